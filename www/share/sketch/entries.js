// The console entries that a sketch's frame sends. A sketch can forge them, so they are sanitised
// and are only ever shown as text.
import { currentLanguage } from '../../ui/language.js';
import { explainSketch } from '../strings.js';

/**
 * A line of the console.
 * @typedef {object} Entry
 * @property {'log' | 'warn' | 'error'} kind
 * @property {string} [text] in English, if the entry also has a code
 * @property {string} [code] of one of Garapon's own errors
 * @property {import('../../ui/language.js').Values} [values] for the sentence of that code
 * @property {string} [field] of a refused scene
 * @property {number} [line]
 */

const MAX_TEXT_LENGTH = 2000;

/** @param {unknown} value */
function sanitizeText(value) {
  return typeof value === 'string' ? value.slice(0, MAX_TEXT_LENGTH) : '';
}

/**
 * Returns an entry that has only the members of an entry, each with the right type.
 * @param {unknown} untrusted
 * @returns {Entry}
 */
export function sanitizeEntry(untrusted) {
  const { kind, text, code, values, field, line } = Object(untrusted);
  return {
    kind: kind === 'error' || kind === 'warn' ? kind : 'log',
    text: sanitizeText(text),
    code: sanitizeText(code),
    field: sanitizeText(field),
    values: Object(values),
    line: Number.isSafeInteger(line) && line > 0 ? line : undefined,
  };
}

/**
 * Returns the text to show for an entry. Garapon's own errors are given in the page's language.
 * @param {Entry} entry
 */
export function entryText(entry) {
  const text = entry.text ?? '';
  const isInPageLanguage = !!text && currentLanguage() === 'en';
  if (!entry.code || isInPageLanguage) return text;
  try {
    return explainSketch(entry).slice(0, MAX_TEXT_LENGTH);
  } catch {
    // The sketch forged the entry, without the values that its sentence needs.
    return text;
  }
}
