// The controls and read-outs under a figure. The controls are all native, so the keyboard works.
import { button, setSlider } from '../../ui/controls.js';
import { make, setText } from '../../ui/dom.js';
import { formatFixed, translatedText, UNKNOWN } from './text.js';

/** @import { StringKey } from './text.js' */

/** The slider for restitution goes from 0 to 1 in this many steps. */
const RESTITUTION_STEPS = 20;

/**
 * Makes a slider with one notch for each value, so that every key press lands on a round number.
 * @param {StringKey} name the key of its label, which is also the input's name
 * @param {object} range
 * @param {number[]} range.values
 * @param {number} range.initial which must be one of the values
 * @param {(value: number) => string} [range.format]
 * @param {(value: number) => void} onChange
 */
export function makeSlider(name, { values, initial, format = formatFixed }, onChange) {
  const input = make('input', { type: 'range', name, max: String(values.length - 1) });
  const valueText = make('b', { 'aria-hidden': 'true' });
  /** @param {number} notch */
  function showValue(notch) {
    valueText.textContent = format(values[notch]);
    setSlider(input, notch, valueText.textContent);
  }
  showValue(values.indexOf(initial));
  input.addEventListener('input', () => {
    showValue(input.valueAsNumber);
    onChange(values[input.valueAsNumber]);
  });
  const title = make('span', {}, translatedText(name));
  return make('label', { class: 'slider' }, title, valueText, input);
}

/**
 * @param {number} initial
 * @param {(restitution: number) => void} onChange
 */
export function makeRestitutionSlider(initial, onChange) {
  const values = Array.from(
    { length: RESTITUTION_STEPS + 1 },
    (_, notch) => notch / RESTITUTION_STEPS,
  );
  /** @param {number} value */
  const format = (value) => formatFixed(value, 2);
  return makeSlider('restitution', { values, initial, format }, onChange);
}

/**
 * Makes a group of radio buttons, of which the first is selected.
 * @template {StringKey} Option
 * @param {StringKey} name the key of the group's label, which is also the inputs' name
 * @param {readonly Option[]} options the keys of the buttons' labels, which are also their values
 * @param {(option: Option) => void} onChange
 */
export function makeRadioGroup(name, options, onChange) {
  const labels = options.map((value) => {
    const input = make('input', { type: 'radio', name, value });
    input.checked = value === options[0];
    input.addEventListener('change', () => onChange(value));
    return make('label', {}, input, make('span', {}, translatedText(value)));
  });
  const legend = make('legend', { class: 'visually-hidden' }, translatedText(name));
  return make('fieldset', { class: 'choice segments strong' }, legend, ...labels);
}

/**
 * @param {StringKey} name the key of its label, which is also the button's name
 * @param {() => void} onPress
 */
export function makeActionButton(name, onPress) {
  return button({ class: 'action', name }, onPress, translatedText(name));
}

/**
 * A list of named values. Most change too often to be announced, so it is not a live region.
 * @template {StringKey} Name
 */
export class Readout {
  node = make('dl', { class: 'readout' });
  /** @type {Map<Name, HTMLElement>} */
  #cells = new Map();

  /** @param {Name[]} names the keys of the values' labels */
  constructor(names) {
    for (const name of names) {
      const cell = make('dd', { 'data-name': name }, UNKNOWN);
      this.#cells.set(name, cell);
      this.node.append(make('div', {}, make('dt', {}, translatedText(name)), cell));
    }
  }

  /**
   * @param {Name} name
   * @param {string} text
   * @param {{ isAlarming?: boolean }} [style] an alarming value is shown in the colour of a warning
   */
  show(name, text, { isAlarming = false } = {}) {
    const cell = /** @type {HTMLElement} */ (this.#cells.get(name));
    setText(cell, text);
    cell.classList.toggle('alarming', isAlarming);
  }
}
