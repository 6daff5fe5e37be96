// The list of walls. Its buttons serve those who cannot draw one.
import { button } from '../../../ui/controls.js';
import { emit, make } from '../../../ui/dom.js';
import { whole } from '../lines.js';
import { cardList } from './cards.js';
import { nextPlace } from './obstacles.js';

/** @import { FieldDescription, FullScene, Wall } from '#bindings/core' */

/** A ramp, where it will be in the way. @type {(scene: FullScene) => Wall} */
function nextWall(scene) {
  const [x, y] = nextPlace(scene, scene.walls.length);
  const [dx, dy] = [x - scene.width / 2, y - scene.height / 2];
  const half = 0.4 * Math.hypot(dx, dy);
  const end = (/** @type {number} */ way) => [x + way * half, y - 0.3 * way * half * Math.sign(dx)];
  return { points: [-1, 1].map((way) => end(way).map(whole)), thickness: 1 + whole(half / 8) };
}

/** @type {(field: FieldDescription, editor: import('../editor.js').Editor) => HTMLElement} */
export function wallsControl({ path, item }, editor) {
  const add = button({ class: 'button', name: 'add', 'data-text': 'walls.add' }, () => {
    const { scene } = editor;
    if (scene && editor.set(path, [...scene.walls, nextWall(scene)])) emit(document, 'walladded');
  });
  const clear = button({ class: 'button', name: 'clear', 'data-text': 'walls.clear' }, () => {
    add.focus();
    editor.set(path, []);
  });
  editor.watch(({ walls }) => clear.toggleAttribute('disabled', walls.length === 0));
  return make(
    'div',
    { role: 'group', 'data-label': path },
    make('div', { class: 'buttons' }, add, clear),
    make('p', { class: 'note', 'data-text': 'walls.note' }),
    cardList(editor, path, 'wall', add, () => ({ type: 'line', members: item?.members ?? [] })),
  );
}
