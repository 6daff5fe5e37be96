// What a press on the picture does, and the hint that says so.
import { byId, setPressed } from '../../ui/dom.js';
import { currentLanguage } from '../../ui/language.js';
import { toggleObstacle } from './controls/obstacles.js';
import { t } from './strings.js';

/**
 * @param {import('./editor.js').Editor} editor
 * @param {import('./inspector.js').Inspector} inspector
 */
export function connectTools(editor, inspector) {
  const { element } = editor;
  const [hint, hawk] = [byId('hint'), byId('hawk')];
  const buttons = [...byId('tools').querySelectorAll('button')].filter((it) => it.dataset.tool);
  let tool = 'attract';

  /** @param {import('#bindings/core').FullScene | undefined} scene */
  function show(scene) {
    if (tool === 'scatter' && !scene?.flock) tool = 'attract';
    const isDrag = tool === 'attract' || tool === 'scatter';
    element.setAttribute('pointer', isDrag ? tool : 'none');
    element.dataset.tool = tool;
    for (const button of buttons) setPressed(button, button.dataset.tool === tool);
    setPressed(hawk, !!scene?.flock?.predators);

    const gap = currentLanguage() === 'ja' ? '' : ' ';
    const byHand = [scene?.drum && t('hint.drum'), scene?.flock && t('hint.flock')];
    hint.textContent = tool === 'attract' ? byHand.filter(Boolean).join(gap) : t(`hint.${tool}`);
  }
  editor.watch(show);

  for (const button of buttons) {
    button.addEventListener('click', () => {
      tool = button.dataset.tool ?? tool;
      hint.hidden = false;
      show(editor.scene);
    });
  }
  hawk.addEventListener('click', () => {
    editor.set('flock.predators', editor.scene?.flock?.predators ? 0 : 1);
  });

  // Bodies move on between press and release, so the press is what counts.
  element.canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    hint.hidden = true;
    if (tool === 'obstacle') toggleObstacle(editor, element.toWorld(event));
    if (tool === 'inspect') inspector.pick(element.toWorld(event));
  });
}
