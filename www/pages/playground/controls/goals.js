// The list of goals: a button for each type, and a card for each goal with its members' controls.
import { button } from '../../../ui/controls.js';
import { emit, make } from '../../../ui/dom.js';
import { hasExit, newGoal } from '../goals.js';
import { notify } from '../notices.js';
import { t } from '../strings.js';
import { cardList } from './cards.js';
import { nextPosition } from './obstacles.js';

/** @import { FieldDescription } from '#bindings/core' */
/** @import { Editor } from '../editor.js' */

/**
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function goalsControl({ path, item }, editor) {
  /** @param {string} type */
  function addGoal(type) {
    const { scene } = editor;
    if (!scene) return;
    const goals = scene.flock?.goals ?? [];
    const goal = newGoal(type, scene, nextPosition(scene, goals.length));
    const isAdded = editor.set(path, [...goals, goal]);
    const hasPosition = 'x' in goal || 'points' in goal;
    // The toolbar then chooses the Goal tool, which shows where the goal went.
    if (isAdded && hasPosition) emit(document, 'goaladded');
    if (isAdded && type === 'exit' && !hasExit(scene)) notify(() => t('goal.exit.noSink'), 'info');
  }

  const membersByType = item?.types ?? {};
  const addButtons = Object.keys(membersByType).map((type) =>
    button({ class: 'button', name: type, 'data-text': `goal.${type}` }, () => addGoal(type)),
  );
  return make(
    'div',
    { role: 'group', 'data-label': path },
    make('div', { class: 'buttons adders' }, ...addButtons),
    make('p', { class: 'note', 'data-text': `${path}.note` }),
    cardList(editor, {
      path,
      noun: 'goal',
      addButton: addButtons[0],
      typeOf: ({ type }) => ({ type, members: membersByType[type] }),
    }),
  );
}
