// Switches, and rows of alternatives.
import { make } from '../../../ui/dom.js';
import { valueAt } from '../editor.js';
import { hasString, t } from '../strings.js';

/** @import { FieldDescription } from '#bindings/core' */
/** @import { Editor } from '../editor.js' */

/**
 * Builds a switch with its label, and with its note if there is a string `<key>.note`.
 * @param {string} key of its label, and the input's name
 * @param {(isOn: boolean) => void} set
 */
export function switchRow(key, set) {
  const input = make('input', { type: 'checkbox', role: 'switch', name: key });
  input.addEventListener('change', () => set(input.checked));
  const words = make('span', {}, make('span', { class: 'name', 'data-text': key }));
  if (hasString(`${key}.note`)) words.append(make('small', { 'data-text': `${key}.note` }));
  /** @param {boolean} isOn */
  const show = (isOn) => {
    input.checked = isOn;
  };
  return { node: make('label', { class: 'switch' }, words, input), input, show };
}

/**
 * Builds a row of radio buttons. A choice that has a string `<key>.<choice>.note` shows that note
 * while it is chosen.
 * @param {string} key of its label, and the inputs' name
 * @param {string[]} choices
 * @param {(choice: string) => void} set
 * @param {string} [nameSuffix] tells apart rows that have the same label
 */
export function choiceRow(key, choices, set, nameSuffix = '') {
  const name = key + nameSuffix;
  const inputs = choices.map((value) => make('input', { type: 'radio', name, value }));
  const labels = inputs.map((input) =>
    make('label', {}, input, make('span', { 'data-text': `${key}.${input.value}` })),
  );
  const note = make('p', { class: 'note', id: `note-${name}` });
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
    const noteKey = `${key}.${choice}.note`;
    note.textContent = hasString(noteKey) ? t(noteKey) : '';
  }
  return { node, inputs, show };
}

/**
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function flagControl({ path }, editor) {
  const { node, show } = switchRow(path, (isOn) => editor.set(path, isOn));
  editor.watch((scene) => show(valueAt(scene, path)));
  return node;
}

/**
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function choiceControl({ path, choices = [] }, editor) {
  const { node, show } = choiceRow(path, choices, (choice) => editor.set(path, choice));
  editor.watch((scene) => show(valueAt(scene, path)));
  return node;
}

/**
 * Builds the switch that turns the whole drum or flock on and off.
 * @param {'drum' | 'flock'} section
 * @param {Editor} editor
 */
export function sectionSwitch(section, editor) {
  const { node, show } = switchRow(section, (isOn) => editor.switchSection(section, isOn));
  editor.watch((scene) => show(!!scene[section]));
  node.classList.add('section');
  return node;
}
