// The controls and read-outs under a figure. All are native inputs, so the keyboard works.
import { button, showNotch } from '../../ui/controls.js';
import { make, say } from '../../ui/dom.js';
import { number, UNKNOWN, words } from './text.js';

/** @typedef {import('./text.js').Key} Key */

/**
 * A slider with a notch for each of `values`, so that every key press lands on a round number.
 * @param {Key} name
 * @param {{ values: number[], start: number, format?: (value: number) => string }} range
 * @param {(value: number) => void} changed
 */
export function slider(name, { values, start, format = number }, changed) {
  const input = make('input', { type: 'range', name, max: String(values.length - 1) });
  const shown = make('b', { 'aria-hidden': 'true' });
  /** @param {number} notch */
  const show = (notch) => {
    shown.textContent = format(values[notch]);
    showNotch(input, notch, shown.textContent);
  };
  show(values.indexOf(start));
  input.addEventListener('input', () => {
    show(input.valueAsNumber);
    changed(values[input.valueAsNumber]);
  });
  return make('label', { class: 'slider' }, make('span', {}, words(name)), shown, input);
}

/** @param {number} start @param {(value: number) => void} changed */
export function restitutionSlider(start, changed) {
  const values = Array.from({ length: 21 }, (_, notch) => notch / 20);
  return slider('restitution', { values, start, format: (value) => number(value, 2) }, changed);
}

/**
 * One of a few options, the first to begin with.
 * @template {Key} Option
 * @param {Key} name
 * @param {Option[]} options
 * @param {(option: Option) => void} changed
 */
export function choice(name, options, changed) {
  const labels = options.map((value) => {
    const input = make('input', { type: 'radio', name, value });
    input.checked = value === options[0];
    input.addEventListener('change', () => changed(value));
    return make('label', {}, input, make('span', {}, words(value)));
  });
  const legend = make('legend', { class: 'visually-hidden' }, words(name));
  return make('fieldset', { class: 'choice segments strong' }, legend, ...labels);
}

/** @type {(name: Key, pressed: () => void) => HTMLElement} */
export const action = (name, pressed) => button({ class: 'action', name }, pressed, words(name));

/**
 * Named numbers. They change too often to be announced, so this is no live region.
 * @template {Key} Name
 * @param {Name[]} names
 */
export function readout(names) {
  const cells = new Map(names.map((name) => [name, make('dd', { 'data-name': name }, UNKNOWN)]));
  const rows = [...cells].map(([name, cell]) => make('div', {}, make('dt', {}, words(name)), cell));
  return {
    node: make('dl', { class: 'readout' }, ...rows),
    /** @param {Name} name @param {string} text @param {boolean} [alarming] */
    show(name, text, alarming = false) {
      const cell = /** @type {HTMLElement} */ (cells.get(name));
      say(cell, text);
      cell.classList.toggle('alarming', alarming);
    },
  };
}
