// An error has a code and values, and is worded from those two alone.
import en from '../locales/errors.en.js';
import ja from '../locales/errors.ja.js';
import { currentLanguage, fill } from './language.js';

/** @import { Language, Values } from './language.js' */

export class CodedError extends Error {
  /**
   * @param {string} english its sentence, which makes the `message`
   * @param {string} code
   * @param {Values} [values]
   */
  constructor(english, code, values = {}) {
    super(fill(english, values, 'en'));
    this.code = code;
    this.values = values;
  }
}

/** An error that any page or entry point may meet. @param {keyof typeof en} code */
export const failure = (code) => new CodedError(en[code], code);

/**
 * @param {unknown} error or a note with the same two members
 * @param {Record<Language, Record<string, string>>[]} tables sentences by code
 * @param {Language} [language]
 * @returns {string}
 */
export function explain(error, tables, language = currentLanguage()) {
  const { code, values = {} } = Object(error);
  /** @type {Record<string, string>[]} */
  const known = [...tables, { en, ja }].map((table) => table[language]);
  const sentence = known.find((sentences) => Object.hasOwn(sentences, code))?.[code];
  if (!sentence) return fill({ en, ja }[language].unexpected, { detail: String(error) }, language);
  const cause = values.cause && explain(values.cause, tables, language);
  return fill(sentence, { ...values, cause }, language);
}
