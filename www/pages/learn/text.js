// The article's words and numbers, in the reader's language.
import en from '../../locales/learn.en.js';
import ja from '../../locales/learn.ja.js';
import { say } from '../../ui/dom.js';
import { currentLanguage, inEachLanguage, translator } from '../../ui/language.js';

/** @typedef {keyof typeof en} Key */

export const t = translator({ en, ja });

/** Stands for a number that has not been measured. */
export const UNKNOWN = '–';

/** A text that follows the page's language. @param {Key} key */
export function words(key) {
  const node = new Text();
  inEachLanguage(() => say(node, t(key)));
  return node;
}

/**
 * @param {number} value
 * @param {number} [digits] after the point
 */
export function number(value, digits = 0) {
  // Adding zero turns a rounded −0 into 0.
  const rounded = Number(value.toFixed(digits)) + 0;
  return rounded.toLocaleString('en', { minimumFractionDigits: digits }).replace('-', '−');
}

/** @param {number} share */
export const percent = (share) => `${number(100 * share)}%`;

/** @param {number} length */
export const pixels = (length) => `${number(length, Math.abs(length) < 1 ? 2 : 0)}\u00a0px`;

/** @param {number} speed */
export const pace = (speed) => `${number(speed)}\u00a0px/s`;

/** To two significant digits, which is all that a browser's timer is good for. @param {number} ms */
export function duration(ms) {
  const rounded = Number(ms.toPrecision(2));
  const [amount, unit] = rounded < 1 ? [1000 * rounded, 'µs'] : [rounded, 'ms'];
  return `${amount.toLocaleString('en')}\u00a0${unit}`;
}

/** @param {number} count */
export const compact = (count) => count.toLocaleString(currentLanguage(), { notation: 'compact' });
