// Colour pickers: one colour beside a few names, a list of colours, and whole palettes.
import { BALL_COLORS, THEMES, themeFor } from '../../../paint/theme.js';
import { button } from '../../../ui/controls.js';
import { make, setIdle, setLabel, setPressed } from '../../../ui/dom.js';
import { icon } from '../../../ui/icons.js';
import { valueAt, withItem } from '../editor.js';
import { t } from '../strings.js';
import { choiceRow } from './choices.js';

/** @typedef {import('#bindings/core').FieldDescription} Field */
/** @typedef {import('../editor.js').Editor} Editor */

/** What a colour starts as when it is first chosen. @type {Record<string, string>} */
const FIRST = { 'view.background': '#fdf0e2', 'view.drumColor': '#2f74d8' };

/** Each gives the background, the drum, the balls and the boids. @type {Record<string, string[]>} */
const PALETTES = {
  standard: ['auto', 'auto', '', ''],
  sakura: [
    '#fdeef0',
    '#c9587c',
    '#ffffff #ffc2d1 #ff8fab #a8d5a2 #f9d976',
    '#b23a62 #e5739a #7a9e6e',
  ],
  indigo: ['#f3efe4', '#27457e', '#fdfaf0 #a9c6e8 #5b8fd0 #e8b94a', '#16305c #3567ad #7aa3d6'],
  matcha: ['#eef0dc', '#6b8a3a', '#fffaf0 #c5dc8a #f6a9b4 #e9c46a', '#39542a #6b8a3a #b0873a'],
  fireworks: [
    '#0c0d21',
    '#3d3a8c',
    '#ff4f7b #ffd23f #3ee0c5 #5aa9ff #c792ff',
    '#ff4f7b #ffd23f #3ee0c5 #5aa9ff',
  ],
  sumi: [
    '#f5f2ea',
    '#3a3a3c',
    '#fbfaf5 #b9b7b0 #fbfaf5 #e0402a',
    '#1c1c1e #55555a #1c1c1e #1c1c1e #d6381e',
  ],
};

/** All the changes of one visit to the picker are one step to undo. @param {(color: string, gesture: object) => void} set */
function picker(set) {
  const input = make('input', { type: 'color', class: 'swatch' });
  let gesture = {};
  input.addEventListener('input', () => set(input.value, gesture));
  input.addEventListener('change', () => {
    gesture = {};
  });
  return input;
}

/** @type {(field: Field, editor: Editor) => HTMLElement} */
export function colorControl({ path, choices = [] }, editor) {
  const input = picker((color, gesture) => editor.set(path, color, gesture));
  [input.value, input.dataset.label] = [FIRST[path], `${path}.color`];
  const { node, show } = choiceRow(path, [...choices, 'color'], (choice) =>
    editor.set(path, choice === 'color' ? input.value : choice),
  );
  editor.watch((scene) => {
    const value = valueAt(scene, path);
    if (!choices.includes(value)) input.value = value;
    show(choices.includes(value) ? value : 'color');
  });
  return make('div', { class: 'color' }, node, input);
}

/** An empty list shows the theme's colours, to start from. @type {(field: Field, editor: Editor) => HTMLElement} */
export function colorsControl({ path, maxLength = 0 }, editor) {
  /** @type {string[]} */
  let colors = [];
  const inputs = Array.from({ length: maxLength }, (_, at) =>
    picker((color, gesture) => editor.set(path, withItem(colors, at, color), gesture)),
  );
  /** @type {(name: string, glyph: string, edit: () => string[]) => HTMLElement} */
  const action = (name, glyph, edit) =>
    button(
      { class: 'round', name, 'data-label': `colors.${name}` },
      () => editor.set(path, edit()),
      icon(glyph),
    );
  const unused = () => BALL_COLORS.find((color) => !colors.includes(color)) ?? colors[0];
  const add = action('add', 'plus', () => [...colors, unused()].slice(0, maxLength));
  const remove = action('remove', 'minus', () => colors.slice(0, Math.max(1, colors.length - 1)));
  const reset = action('reset', 'reset', () => []);

  editor.watch(({ view }) => {
    const own = valueAt({ view }, path);
    const theme = THEMES[themeFor(view, matchMedia('(prefers-color-scheme: dark)').matches)];
    colors = own.length > 0 ? own : path === 'view.ballColors' ? BALL_COLORS : theme.boids;
    for (const [at, input] of inputs.entries()) {
      [input.hidden, input.value] = [at >= colors.length, colors[at] ?? colors[0]];
      setLabel(input, t('colors.one', { number: at + 1 }));
    }
    setIdle(add, colors.length === maxLength);
    setIdle(remove, colors.length === 1);
    setIdle(reset, own.length === 0);
  });
  const head = make(
    'div',
    { class: 'head' },
    make('span', { 'data-text': path }),
    remove,
    add,
    reset,
  );
  return make('div', { role: 'group', class: 'colors', 'data-label': path }, head, ...inputs);
}

/** @param {Editor} editor */
export function paletteCards(editor) {
  const cards = Object.entries(PALETTES).map(([name, [background, drum, ...lists]]) => {
    const [balls, boids] = lists.map((list) => list.split(' ').filter(Boolean));
    const values = {
      ...{ 'view.background': background, 'view.drumColor': drum },
      ...{ 'view.ballColors': balls, 'view.boidColors': boids },
    };
    const dots = (balls.length > 0 ? balls : BALL_COLORS).slice(0, 4);
    const tray = make(
      'span',
      { class: 'tray' },
      ...dots.map((color) => make('i', { style: `--color:${color}` })),
    );
    const style = name === 'standard' ? '' : `--background:${background};--drum:${drum}`;
    const card = button(
      { class: 'card', 'data-palette': name },
      () => editor.setAll(values),
      make('span', { class: 'picture', style }, tray),
      make('small', { 'data-text': `palette.${name}` }),
    );
    editor.watch((scene) => {
      setPressed(
        card,
        Object.entries(values).every(
          ([path, value]) => String(valueAt(scene, path)) === String(value),
        ),
      );
    });
    return card;
  });
  return make('div', { id: 'palettes', role: 'group', 'data-label': 'palettes' }, ...cards);
}
