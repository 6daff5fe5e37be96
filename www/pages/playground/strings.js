// The playground's words, and numbers as people type them.
import en from '../../locales/playground.en.js';
import ja from '../../locales/playground.ja.js';
import { currentLanguage, translator } from '../../ui/language.js';

/**
 * The type allows any key, because keys are also built from the paths of a scene's fields.
 * @type {Record<string, string>}
 */
const english = en;

const lookUp = translator({ en: english, ja });

/** What the boids are taken to be. A string `<key>:<subject>` then stands in for `<key>`. */
let subject = '';

/** @param {string} key */
export const hasString = (key) => key in english;

/** @type {typeof lookUp} */
export const t = (key, values) => {
  const keyForSubject = `${key}:${subject}`;
  return lookUp(hasString(keyForSubject) ? keyForSubject : key, values);
};

/** Returns a name that changes whenever the strings do. */
export const currentWording = () => `${currentLanguage()}:${subject}`;

/**
 * Has the strings speak of a scene's boids as what they are, such as fish or people.
 * @param {import('#bindings/core').FullScene} scene
 * @returns {boolean} whether that changes them
 */
export function wordStringsFor({ flock, view }) {
  const before = subject;
  subject = flock?.bodyRadius ? 'person' : view.shape;
  return subject !== before;
}

/** A number with commas between its thousands, such as 12,000.5. */
const GROUPED_NUMBER = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const DECIMAL_NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/**
 * Reads a decimal number, also in forms such as "12,000" and "−5", and in the full-width digits of
 * a Japanese keyboard.
 * @param {string} text
 * @returns {number} NaN for any other text
 */
export function parseNumber(text) {
  const ascii = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−ー]/, '-');
  const ungrouped = GROUPED_NUMBER.test(ascii) ? ascii.replaceAll(',', '') : ascii;
  return DECIMAL_NUMBER.test(ungrouped) ? Number(ungrouped) : Number.NaN;
}
