// Shares the running scene: as a link, as code in the editor, or through the embed dialog.
import { make } from '../ui/dom.js';
import { saveScene } from './files.js';
import { shareLink } from './share-link.js';
import { sketchOf } from './sketch/from-scene.js';
import { editorLink, encodeSketch, fitsInLink } from './sketch/link.js';
import { t } from './strings.js';

/** @import { Stage } from './stage.js' */

/**
 * Returns the running scene, a sketch that sets it, and that sketch as a link's fragment. The
 * fragment is empty if the sketch is too long for a link.
 * @param {Stage} stage
 */
async function sceneAsSketch({ element, engine }) {
  const scene = element.simulation?.scene();
  const sketch = scene ? sketchOf(engine, scene) : '';
  const sketchFragment = sketch && fitsInLink(sketch) ? await encodeSketch(sketch) : '';
  return { scene, sketch, sketchFragment };
}

/**
 * Shares a link to the scene. A scene that is too large for one is shared as a link to the editor,
 * and if it is too large for that too, it is saved as a file.
 * @param {Stage} stage
 */
export async function shareScene(stage) {
  const showInfo = stage.showInfo.bind(stage);
  const sceneFragment = stage.fragment;
  if (sceneFragment) {
    const url = new URL(location.href);
    url.search = '';
    url.hash = sceneFragment;
    await shareLink(url.href, 'link.copied', showInfo);
    return;
  }
  const { sketchFragment } = await sceneAsSketch(stage);
  if (sketchFragment) {
    await shareLink(editorLink(sketchFragment), 'link.copiedAsCode', showInfo);
    return;
  }
  saveScene(stage);
  stage.warn(() => t('link.savedInstead'));
}

/**
 * Opens the scene in the code editor.
 * @param {Stage} stage
 */
export async function editAsCode(stage) {
  const { sketchFragment } = await sceneAsSketch(stage);
  if (sketchFragment) location.assign(`code.html${location.search}#${sketchFragment}`);
  else stage.warn(() => t('link.tooLargeForCode'));
}

/**
 * Adapts a stage to what the embed dialog needs.
 * @param {Stage} stage
 * @returns {import('./embed-dialog.js').Host}
 */
export function embedHostFor(stage) {
  return {
    async describe() {
      const { scene, sketch, sketchFragment } = await sceneAsSketch(stage);
      const sceneFragment = stage.fragment;
      return {
        sketch,
        fragment: sceneFragment || sketchFragment,
        scene: sceneFragment || JSON.stringify(scene),
      };
    },

    async fetchElement() {
      const response = await fetch('garapon-sim.js');
      return response.ok ? response.text() : '';
    },

    pause() {
      const wasPlaying = !stage.element.paused;
      stage.element.pause();
      return () => {
        if (wasPlaying) stage.element.play();
      };
    },

    preview(box, { scene = '', theme }) {
      const element = box.querySelector('garapon-sim') ?? box.appendChild(make('garapon-sim'));
      Object.assign(element, { scene, theme, controls: true });
    },
  };
}
