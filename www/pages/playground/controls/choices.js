// Switches, and rows of alternatives.
import { make } from '../../../ui/dom.js';
import { valueAt } from '../editor.js';
import { hasString, t } from '../strings.js';

/** @typedef {import('#bindings/core').FieldDescription} Field */
/** @typedef {import('../editor.js').Editor} Editor */

/**
 * @param {string} key of its label, and the input's name
 * @param {(on: boolean) => void} set
 */
export function switchRow(key, set) {
  const input = make('input', { type: 'checkbox', role: 'switch', name: key });
  input.addEventListener('change', () => set(input.checked));
  const words = make('span', {}, make('span', { class: 'name', 'data-text': key }));
  if (hasString(`${key}.note`)) words.append(make('small', { 'data-text': `${key}.note` }));
  /** @param {boolean} on */
  const show = (on) => {
    input.checked = on;
  };
  return { node: make('label', { class: 'switch' }, words, input), input, show };
}

/**
 * A choice that has a string `<key>.<choice>.note` shows it while it is chosen.
 * @param {string} key of its label, and the inputs' name
 * @param {string[]} choices
 * @param {(choice: string) => void} set
 */
export function choiceRow(key, choices, set) {
  const inputs = choices.map((value) => make('input', { type: 'radio', name: key, value }));
  const labels = inputs.map((input) =>
    make('label', {}, input, make('span', { 'data-text': `${key}.${input.value}` })),
  );
  const note = make('p', { class: 'note', id: `note-${key}` });
  const node = make(
    'fieldset',
    { class: 'choice', 'aria-describedby': note.id, 'data-label': key },
    make('legend', { 'data-text': key }),
    make('div', { class: 'segments' }, ...labels),
    note,
  );
  for (const input of inputs) input.addEventListener('change', () => set(input.value));

  /** @param {string | undefined} choice */
  function show(choice) {
    for (const input of inputs) input.checked = input.value === choice;
    note.textContent = hasString(`${key}.${choice}.note`) ? t(`${key}.${choice}.note`) : '';
  }
  return { node, inputs, show };
}

/** @type {(field: Field, editor: Editor) => HTMLElement} */
export function flagControl({ path }, editor) {
  const { node, show } = switchRow(path, (on) => editor.set(path, on));
  editor.watch((scene) => show(valueAt(scene, path)));
  return node;
}

/** @type {(field: Field, editor: Editor) => HTMLElement} */
export function choiceControl({ path, choices = [] }, editor) {
  const { node, show } = choiceRow(path, choices, (choice) => editor.set(path, choice));
  editor.watch((scene) => show(valueAt(scene, path)));
  return node;
}

/** @type {(section: 'drum' | 'flock', editor: Editor) => HTMLElement} */
export function sectionSwitch(section, editor) {
  const { node, show } = switchRow(section, (on) => editor.switchSection(section, on));
  editor.watch((scene) => show(!!scene[section]));
  node.classList.add('section');
  return node;
}
