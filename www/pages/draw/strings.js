// The page's words, and its errors in the reader's language.
import en from '../../locales/draw.en.js';
import ja from '../../locales/draw.ja.js';
import problemsEn from '../../locales/draw.problems.en.js';
import problemsJa from '../../locales/draw.problems.ja.js';
import { CodedError, explain } from '../../ui/errors.js';
import { translator } from '../../ui/language.js';

const [STRINGS, PROBLEMS] = [
  { en, ja },
  { en: problemsEn, ja: problemsJa },
];

export const t = translator(STRINGS);

/** A refusal of the page's own, as opposed to the library's. */
export class Refusal extends CodedError {
  /**
   * @param {keyof typeof en} code
   * @param {Record<string, any>} [values] a `cause` is another error
   */
  constructor(code, values) {
    super(en[code], code, values);
  }
}

/** @param {unknown} problem an error or a note */
export const describe = (problem) => explain(problem, [PROBLEMS, STRINGS]);
