// Lists of words: the balls' labels, and the parts that are not drawn.
import { make } from '../../../ui/dom.js';
import { valueAt } from '../editor.js';
import { parseLabels } from '../strings.js';
import { choiceRow, switchRow } from './choices.js';

/** @typedef {import('#bindings/core').FieldDescription} Field */
/** @typedef {import('../editor.js').Editor} Editor */

/** @type {(field: Field, editor: Editor) => HTMLElement} */
export function labelsControl({ path, choices = [] }, editor) {
  const box = make('input', {
    type: 'text',
    class: 'labels',
    autocomplete: 'off',
    'data-label': `${path}.own`,
  });
  /** They wait here while another choice is made. */
  let own = ['🍎', '🍋', '🍇', '🍓', '⭐'];
  const { node, show } = choiceRow(path, [...choices, 'own'], (choice) =>
    editor.set(path, choice === 'own' ? own : choice),
  );
  box.addEventListener('change', () => {
    const typed = box.value;
    // What was refused stays in the box, to be corrected.
    if (!editor.set(path, parseLabels(typed))) box.value = typed;
  });
  editor.watch((scene) => {
    const value = valueAt(scene, path);
    box.hidden = !Array.isArray(value);
    if (!box.hidden) own = value;
    box.value = box.defaultValue = own.join(', ');
    show(box.hidden ? value : 'own');
  });
  node.lastChild?.before(box);
  return node;
}

/** @type {(field: Field, editor: Editor) => HTMLElement} */
export function namesControl({ path, item }, editor) {
  const names = item?.choices ?? [];
  const set = () =>
    editor.set(
      path,
      names.filter((_, at) => rows[at].input.checked),
    );
  const rows = names.map((name) => switchRow(`${path}.${name}`, set));
  editor.watch((scene) => {
    for (const [at, row] of rows.entries()) row.show(valueAt(scene, path).includes(names[at]));
  });
  return make('div', { role: 'group', 'data-label': path }, ...rows.map((row) => row.node));
}
