// What a sketch's frame reports. A sketch can forge any of it, so it only ever becomes text.
import { currentLanguage } from '../../ui/language.js';
import { explainSketch } from '../strings.js';

/**
 * @typedef {object} Entry a line of the console
 * @property {'log' | 'warn' | 'error'} kind
 * @property {string} [text] in English, if it also has a code
 * @property {string} [code]
 * @property {import('../../ui/language.js').Values} [values]
 * @property {string} [field] of a refused scene
 * @property {number} [line]
 */

const MAX_TEXT = 2000;

/** An entry with nothing in it but what an entry may have. @type {(given: unknown) => Entry} */
export function checked(given) {
  const { kind, text, code, values, field, line } = Object(given);
  const words = (/** @type {unknown} */ it) =>
    typeof it === 'string' ? it.slice(0, MAX_TEXT) : '';
  return {
    kind: kind === 'error' || kind === 'warn' ? kind : 'log',
    ...{ text: words(text), code: words(code), field: words(field), values: Object(values) },
    line: Number.isSafeInteger(line) && line > 0 ? line : undefined,
  };
}

/** In the page's language, where it is one of Garapon's own errors. @param {Entry} entry */
export function wordsOf(entry) {
  try {
    const isAsItCame = !entry.code || (entry.text && currentLanguage() === 'en');
    return isAsItCame ? (entry.text ?? '') : explainSketch(entry).slice(0, MAX_TEXT);
  } catch {
    // The sketch made it up, with other values than its sentence needs.
    return entry.text ?? '';
  }
}
