// The list of goals: a button for each type, and a card for each goal with its members' controls.
import { button } from '../../../ui/controls.js';
import { emit, make } from '../../../ui/dom.js';
import { newGoal } from '../goals.js';
import { cardList } from './cards.js';
import { nextPlace } from './obstacles.js';

/** @import { FieldDescription } from '#bindings/core' */
/** @typedef {import('../editor.js').Editor} Editor */

/** @type {(field: FieldDescription, editor: Editor) => HTMLElement} */
export function goalsControl({ path, item }, editor) {
  const types = item?.types ?? {};
  const adders = Object.keys(types).map((type) =>
    button({ class: 'button', name: type, 'data-text': `goal.${type}` }, () => {
      const [{ scene }, goals] = [editor, editor.scene?.flock?.goals ?? []];
      if (!scene) return;
      const goal = newGoal(type, scene, nextPlace(scene, goals.length));
      // The Goal tool shows where it went.
      if (editor.set(path, [...goals, goal]) && ('x' in goal || 'points' in goal))
        emit(document, 'goaladded');
    }),
  );

  const list = cardList(editor, path, 'goal', adders[0], ({ type }) => ({
    type,
    members: types[type],
  }));
  const note = make('p', { class: 'note', 'data-text': `${path}.note` });
  return make(
    'div',
    { role: 'group', 'data-label': path },
    make('div', { class: 'buttons adders' }, ...adders),
    note,
    list,
  );
}
