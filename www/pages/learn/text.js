// The article's strings in the reader's language, and the formats of its numbers.
import en from '../../locales/learn.en.js';
import ja from '../../locales/learn.ja.js';
import { setText } from '../../ui/dom.js';
import { currentLanguage, renderOnLanguageChange, translator } from '../../ui/language.js';

/** @typedef {keyof typeof en} StringKey */

export const t = translator({ en, ja });

/** This is shown in place of a number that has not been measured. */
export const UNKNOWN = '–';
const NO_BREAK_SPACE = '\u00a0';

/**
 * Makes a text node that is translated again whenever the page's language changes.
 * @param {StringKey} key
 */
export function translatedText(key) {
  const node = new Text();
  renderOnLanguageChange(() => setText(node, t(key)));
  return node;
}

/**
 * Formats a number with a fixed number of decimals, separated thousands and a true minus sign.
 * @param {number} value
 * @param {number} [decimals]
 */
export function formatFixed(value, decimals = 0) {
  // Adding zero turns a rounded −0 into 0.
  const rounded = Number(value.toFixed(decimals)) + 0;
  return rounded.toLocaleString('en', { minimumFractionDigits: decimals }).replace('-', '−');
}

/** @param {number} fraction where 1 is 100% */
export function formatPercent(fraction) {
  return `${formatFixed(100 * fraction)}%`;
}

/**
 * @param {number} length in pixels
 * @param {number} [decimals] by default, only a length of less than a pixel has any
 */
export function formatPixels(length, decimals = Math.abs(length) < 1 ? 2 : 0) {
  return `${formatFixed(length, decimals)}${NO_BREAK_SPACE}px`;
}

/** @param {number} length in metres */
export function formatMetres(length) {
  return `${formatFixed(length, 1)}${NO_BREAK_SPACE}m`;
}

/** @param {number} speed in pixels per second */
export function formatSpeed(speed) {
  return `${formatFixed(speed)}${NO_BREAK_SPACE}px/s`;
}

/**
 * Formats a time to two significant digits, which is all that a browser's timer is good for.
 * @param {number} ms
 */
export function formatDuration(ms) {
  const rounded = Number(ms.toPrecision(2));
  if (rounded < 1) return `${(1000 * rounded).toLocaleString('en')}${NO_BREAK_SPACE}µs`;
  return `${rounded.toLocaleString('en')}${NO_BREAK_SPACE}ms`;
}

/**
 * Formats a count in the short form of the reader's language, such as "10K" or "1万".
 * @param {number} count
 */
export function formatCompact(count) {
  return count.toLocaleString(currentLanguage(), { notation: 'compact' });
}
