// Colour pickers: one colour beside a few named choices, and a list of colours.
import { BALL_COLORS, GROUP_COLORS, THEMES, themeFor } from '../../../paint/theme.js';
import { button } from '../../../ui/controls.js';
import { make, setAriaDisabled, setLabel } from '../../../ui/dom.js';
import { icon } from '../../../ui/icons.js';
import { valueAt, withItem } from '../editor.js';
import { t } from '../strings.js';
import { choiceRow } from './choices.js';

/** @import { FieldDescription, FullScene } from '#bindings/core' */
/** @import { Editor } from '../editor.js' */

/**
 * The colour with which a field's picker starts.
 * @type {Record<string, string>}
 */
const INITIAL_COLORS = {
  'view.background': '#fdf0e2',
  'view.drumColor': '#2f74d8',
  'view.wallColor': '#b93a1d',
};

/**
 * Builds a colour picker. All the changes that are made while it is open are one step of undo.
 * @param {(color: string, gesture: object) => void} set
 */
function colorPicker(set) {
  const input = make('input', { type: 'color', class: 'swatch' });
  let gesture = {};
  input.addEventListener('input', () => set(input.value, gesture));
  input.addEventListener('change', () => {
    gesture = {};
  });
  return input;
}

/**
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function colorControl({ path, choices = [] }, editor) {
  const picker = colorPicker((color, gesture) => editor.set(path, color, gesture));
  picker.dataset.label = `${path}.color`;
  const { node, show } = choiceRow(path, [...choices, 'color'], (choice) =>
    editor.set(path, choice === 'color' ? picker.value : choice),
  );
  editor.watch((scene) => {
    const value = valueAt(scene, path);
    const isColor = !choices.includes(value);
    picker.value = editor.recall(path) ?? INITIAL_COLORS[path];
    show(isColor ? 'color' : value);
  });
  return make('div', { class: 'color' }, node, picker);
}

/**
 * Returns the colours in which bodies are painted while their list is empty.
 * @param {string} path
 * @param {FullScene} scene
 */
function defaultColors(path, { view }) {
  if (path === 'view.ballColors') return BALL_COLORS;
  if (view.color === 'group' || view.shape === 'person') return GROUP_COLORS;
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  return THEMES[themeFor(view, prefersDark)].boids;
}

/**
 * Builds a picker for each colour of a list. An empty list shows the default colours, as a
 * starting point.
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function colorsControl({ path, maxLength = 0 }, editor) {
  /** @type {string[]} */
  let colors = [];
  const pickers = Array.from({ length: maxLength }, (_, index) =>
    colorPicker((color, gesture) => editor.set(path, withItem(colors, index, color), gesture)),
  );

  /**
   * @param {string} name
   * @param {string} iconName
   * @param {() => string[]} newColors
   */
  function editButton(name, iconName, newColors) {
    const attributes = { class: 'round', name, 'data-label': `colors.${name}` };
    return button(attributes, () => editor.set(path, newColors()), icon(iconName));
  }

  const addButton = editButton('add', 'plus', () => {
    const unused = BALL_COLORS.find((color) => !colors.includes(color)) ?? colors[0];
    return [...colors, unused].slice(0, maxLength);
  });
  const removeButton = editButton('remove', 'minus', () =>
    colors.slice(0, Math.max(1, colors.length - 1)),
  );
  const resetButton = editButton('reset', 'reset', () => []);

  editor.watch((scene) => {
    const ownColors = valueAt(scene, path);
    colors = ownColors.length > 0 ? ownColors : defaultColors(path, scene);
    for (const [index, picker] of pickers.entries()) {
      picker.hidden = index >= colors.length;
      picker.value = colors[index] ?? colors[0];
      setLabel(picker, t('colors.one', { number: index + 1 }));
    }
    setAriaDisabled(addButton, colors.length === maxLength);
    setAriaDisabled(removeButton, colors.length === 1);
    setAriaDisabled(resetButton, ownColors.length === 0);
  });
  const title = make('span', { 'data-text': path });
  const head = make('div', { class: 'head' }, title, removeButton, addButton, resetButton);
  return make('div', { role: 'group', class: 'colors', 'data-label': path }, head, ...pickers);
}
