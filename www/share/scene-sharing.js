// A stage's scene as a link, as code, and as the embed dialog takes it.
import { make } from '../ui/dom.js';
import { saveScene } from './files.js';
import { shareLink } from './share-link.js';
import { sketchOf } from './sketch/from-scene.js';
import { editorLink, encodeSketch, fits } from './sketch/link.js';
import { t } from './strings.js';

/** @import { Stage } from './stage.js' */

/** The sketch that sets the running scene, and its link if it fits one. @param {Stage} stage */
async function asCode({ element, engine }) {
  const scene = element.simulation?.scene();
  const sketch = scene ? sketchOf(engine, scene) : '';
  return { scene, sketch, fragment: sketch && fits(sketch) ? await encodeSketch(sketch) : '' };
}

/** @param {Stage} stage */
export async function shareScene(stage) {
  const [hash, tell] = [stage.fragment, stage.tell.bind(stage)];
  const own = Object.assign(new URL(location.href), { search: '', hash });
  if (hash) return shareLink(own.href, 'link.copied', tell);
  const { fragment } = await asCode(stage);
  if (fragment) return shareLink(editorLink(fragment), 'link.copiedAsCode', tell);
  saveScene(stage);
  stage.warn(() => t('link.savedInstead'));
}

/** @param {Stage} stage */
export async function editAsCode(stage) {
  const { fragment } = await asCode(stage);
  if (fragment) location.assign(`code.html${location.search}#${fragment}`);
  else stage.warn(() => t('link.tooLargeForCode'));
}

/** @type {(stage: Stage) => import('./embed-dialog.js').Host} */
export const sceneToEmbed = (stage) => ({
  async describe() {
    const { scene, sketch, fragment } = await asCode(stage);
    const link = stage.fragment;
    return { sketch, fragment: link || fragment, scene: link || JSON.stringify(scene) };
  },
  async fetchElement() {
    const response = await fetch('garapon-sim.js');
    return response.ok ? response.text() : '';
  },
  hold() {
    const wasPlaying = !stage.element.paused;
    stage.element.pause();
    return () => wasPlaying && stage.element.play();
  },
  preview(box, { scene = '', theme }) {
    const element = box.querySelector('garapon-sim') ?? box.appendChild(make('garapon-sim'));
    Object.assign(element, { scene, theme, controls: true });
  },
});
