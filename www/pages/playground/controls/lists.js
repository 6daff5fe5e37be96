// Lists of words: the balls' labels, and the parts of the picture that are not drawn.
import { make } from '../../../ui/dom.js';
import { valueAt } from '../editor.js';
import { parseLabels } from '../strings.js';
import { choiceRow, switchRow } from './choices.js';
import { showInBox } from './numbers.js';

/** @import { FieldDescription } from '#bindings/core' */
/** @import { Editor } from '../editor.js' */

/**
 * Builds a choice between the built-in labels and the visitor's own, with a box for those.
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function labelsControl({ path, choices = [] }, editor) {
  const box = make('input', {
    type: 'text',
    class: 'labels',
    autocomplete: 'off',
    'data-label': `${path}.own`,
  });
  /** The visitor's own labels are remembered while another choice is made. */
  let ownLabels = ['🍎', '🍋', '🍇', '🍓', '⭐'];
  const { node, show } = choiceRow(path, [...choices, 'own'], (choice) =>
    editor.set(path, choice === 'own' ? ownLabels : choice),
  );
  box.addEventListener('change', () => {
    const typed = box.value;
    const isAccepted = editor.set(path, parseLabels(typed));
    // What was refused stays in the box, to be corrected.
    if (!isAccepted) box.value = typed;
  });
  editor.watch((scene) => {
    const value = valueAt(scene, path);
    const isOwn = Array.isArray(value);
    if (isOwn) ownLabels = value;
    box.hidden = !isOwn;
    showInBox(box, ownLabels.join(', '));
    show(isOwn ? 'own' : value);
  });
  // The box goes between the choices and their note.
  node.lastChild?.before(box);
  return node;
}

/**
 * Builds a switch for each name that the list may hold.
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function namesControl({ path, item }, editor) {
  const names = item?.choices ?? [];
  const rows = names.map((name) => switchRow(`${path}.${name}`, setFromSwitches));

  function setFromSwitches() {
    const checkedNames = names.filter((_, index) => rows[index].input.checked);
    editor.set(path, checkedNames);
  }

  editor.watch((scene) => {
    const listed = valueAt(scene, path);
    for (const [index, row] of rows.entries()) row.show(listed.includes(names[index]));
  });
  return make('div', { role: 'group', 'data-label': path }, ...rows.map((row) => row.node));
}
