// Errors that can be shown in either language. Each has a code, which selects a sentence, and the
// values for that sentence's placeholders.
import en from '../locales/errors.en.js';
import ja from '../locales/errors.ja.js';
import { currentLanguage, fillPlaceholders } from './language.js';

/** @import { Language, Values } from './language.js' */

/** The sentences for errors that any page or entry point may meet. */
const COMMON_SENTENCES = { en, ja };

export class CodedError extends Error {
  /**
   * @param {string} english the English sentence, from which `message` is made
   * @param {string} code
   * @param {Values} [values]
   */
  constructor(english, code, values = {}) {
    super(fillPlaceholders(english, values, 'en'));
    this.code = code;
    this.values = values;
  }
}

/**
 * Makes one of the errors that any page or entry point may meet.
 * @param {keyof typeof en} code
 */
export function commonError(code) {
  return new CodedError(en[code], code);
}

/**
 * Returns the sentence that describes an error to the reader.
 * @param {unknown} error an error, or any object with a `code` and `values`
 * @param {Record<Language, Record<string, string>>[]} tables sentences by code, searched in order
 * @param {Language} [language]
 * @returns {string}
 */
export function explain(error, tables, language = currentLanguage()) {
  const { code, values = {} } = Object(error);
  /** @type {Record<string, string>[]} */
  const tablesInLanguage = [...tables, COMMON_SENTENCES].map((table) => table[language]);
  const sentence = tablesInLanguage.find((table) => Object.hasOwn(table, code))?.[code];
  if (!sentence) {
    const { unexpected } = COMMON_SENTENCES[language];
    return fillPlaceholders(unexpected, { detail: String(error) }, language);
  }
  // A `cause` is another error, whose sentence is nested in this one.
  const cause = values.cause && explain(values.cause, tables, language);
  return fillPlaceholders(sentence, { ...values, cause }, language);
}
