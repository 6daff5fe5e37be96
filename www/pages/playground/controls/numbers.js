// Numbers: a slider for playing, and a box for an exact value anywhere in the allowed range.
import { button, showNotch } from '../../../ui/controls.js';
import { make } from '../../../ui/dom.js';
import { icon } from '../../../ui/icons.js';
import { formatNumber } from '../../../ui/language.js';
import { valueAt } from '../editor.js';
import { parseNumber, t } from '../strings.js';
import { nearestStop, stopsOf } from './stops.js';

/** @typedef {import('#bindings/core').FieldDescription} Field */
/** @typedef {import('../editor.js').Editor} Editor */

/**
 * @param {Field} field
 * @param {string} key of its label
 * @param {(value: number | null) => void} set an emptied box asks for the default
 */
function numberBox(field, key, set, suffix = '') {
  const box = make('input', { type: 'text', id: `field-${key}${suffix}`, autocomplete: 'off' });
  // A phone's decimal keypad has no minus sign.
  if ((field.min ?? 0) >= 0) box.inputMode = 'decimal';
  box.addEventListener('change', () => set(box.value.trim() ? parseNumber(box.value) : null));
  box.addEventListener('focus', () => box.select());
  return { box, label: make('label', { for: box.id, 'data-text': key }) };
}

/**
 * @param {Field} field
 * @param {string} key of its label
 * @param {(value: number | null, gesture?: object) => void} set
 * @param {string} [suffix] tells apart rows that have one label
 */
export function sliderRow(field, key, set, suffix) {
  const stops = stopsOf(field);
  const { box, label } = numberBox(field, key, set, suffix);
  const unit = make('span', { class: 'unit' }, field.unit);
  const slider = make('input', { type: 'range', max: stops.length - 1, 'data-label': key });
  let gesture = {};
  slider.addEventListener('input', () => set(stops[slider.valueAsNumber], gesture));
  for (const type of ['pointerdown', 'change']) {
    slider.addEventListener(type, () => {
      gesture = {};
    });
  }

  /** @param {number} [value] a limit that is left out is infinite */
  function show(value = Number.POSITIVE_INFINITY) {
    box.value = box.defaultValue = formatNumber(value);
    unit.textContent = field.orZero && value === 0 ? t(`${key}.zero`) : field.unit;
    showNotch(
      slider,
      nearestStop(stops, Math.min(value, 1e9)),
      `${box.value} ${unit.textContent}`.trim(),
    );
  }
  return { node: make('div', { class: 'number' }, label, box, unit, slider), show };
}

/** @type {(field: Field, editor: Editor) => HTMLElement} */
export function numberControl(field, editor) {
  const row = sliderRow(field, field.path, (...change) => editor.set(field.path, ...change));
  editor.watch((scene) => row.show(valueAt(scene, field.path) ?? 0));
  return row.node;
}

/**
 * Each end pushes the other ahead of it, and lets it back again.
 * @type {(field: Field, editor: Editor) => HTMLElement}
 */
export function intervalControl(field, editor) {
  const { path } = field;
  /** The ends as they are, and as they would be if neither had been pushed. */
  let [ends, unpushed] = [
    [0, 0],
    [0, 0],
  ];
  const rows = ['low', 'high'].map((name, end) =>
    sliderRow(field, `${path}.${name}`, (to, gesture) => {
      if (to === null) return editor.set(path, null);
      const [low, high] = end ? [unpushed[0], to] : [to, unpushed[1]];
      const wanted = low <= high ? [low, high] : [to, to];
      editor.set(path, wanted, gesture);
      if (String(ends) === String(wanted)) unpushed = [low, high];
    }),
  );
  editor.watch((scene) => {
    const now = valueAt(scene, path) ?? [0, 0];
    if (String(now) !== String(ends)) ends = unpushed = now;
    for (const [end, row] of rows.entries()) row.show(ends[end]);
  });
  return make('div', { role: 'group', 'data-label': path }, ...rows.map((row) => row.node));
}

/**
 * Neighbouring seeds have nothing in common, so this one has a die in place of a slider.
 * @type {(field: Field, editor: Editor) => HTMLElement}
 */
export function seedControl(field, editor) {
  const { box, label } = numberBox(field, field.path, (value) => editor.set(field.path, value));
  const roll = () => editor.set(field.path, null);
  const die = button({ class: 'round', 'data-label': 'seed.roll' }, roll, icon('dice'));
  editor.watch(({ seed }) => {
    box.value = box.defaultValue = String(seed);
  });
  return make('div', { class: 'number seed' }, label, box, die);
}
