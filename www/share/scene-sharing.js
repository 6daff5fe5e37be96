// Shares the running scene or its replay: as a link, as code in the editor, or through the embed dialog.
import { fitForExport } from '../paint/drawing-bounds.js';
import { make } from '../ui/dom.js';
import { saveScene } from './files.js';
import { packReplay, replaySketch, replayStarts } from './replay.js';
import { linkTo, shareLink } from './share-link.js';
import { sketchOf } from './sketch/from-scene.js';
import { encodeSketch, fitsInLink } from './sketch/link.js';
import { t } from './strings.js';
import { formatTime } from './timeline.js';

/** @import { Stage } from './stage.js' */

/**
 * Shares a link to the scene. A scene that is too large for one is saved as a file.
 * @param {Stage} stage
 */
export async function shareScene(stage) {
  const { fragment } = stage;
  if (!fragment) {
    saveScene(stage);
    stage.warn(() => t('link.savedInstead'));
    return;
  }
  await shareLink(linkTo(fragment), 'link.copied', (getText) => stage.showInfo(getText));
}

/**
 * Opens the scene in the code editor.
 * @param {Stage} stage
 */
export async function editAsCode(stage) {
  const scene = stage.element.simulation?.scene();
  if (!scene) return;
  const sketch = sketchOf(stage.engine, scene, fitForExport(scene));
  if (fitsInLink(sketch)) {
    const fragment = await encodeSketch(sketch);
    location.assign(`code.html${location.search}#${fragment}`);
  } else {
    stage.warn(() => t('link.tooLargeForCode'));
  }
}

/**
 * Returns the replays that can be embedded in place of the plain scene.
 * @param {Stage} stage
 * @returns {import('./snippets.js').ReplayWork[]}
 */
function replaysToEmbed({ element }) {
  const { input, moment } = replayStarts(element) ?? {};
  const steps = new Set([input, moment].filter((step) => step !== undefined));
  return [...steps].map((step) => {
    const { attribute, fragment, warning } = packReplay(element, step);
    return {
      label: t('embed.replay', { time: formatTime(step) }),
      sketch: replaySketch(attribute),
      fragment,
      scene: attribute,
      note: warning,
      error: attribute ? undefined : t('embed.replayTooLong'),
    };
  });
}

/**
 * Adapts a stage to what the embed dialog needs.
 * @param {Stage} stage
 * @returns {import('./embed-dialog.js').Host}
 */
export function embedHostFor(stage) {
  return {
    async describe() {
      const scene = stage.element.simulation?.scene();
      const { fragment } = stage;
      return {
        replays: replaysToEmbed(stage),
        sketch: scene ? sketchOf(stage.engine, scene) : '',
        fragment,
        scene: fragment || JSON.stringify(scene),
        fit: scene && fitForExport(scene),
        isTransparent: scene?.view.background === 'transparent',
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

    preview(box, { scene = '', fit = '', theme }) {
      const element = box.querySelector('garapon-sim') ?? box.appendChild(make('garapon-sim'));
      Object.assign(element, { scene, fit, theme, controls: true });
    },
  };
}
