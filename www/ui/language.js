// Which language a page speaks, and how its strings reach the document.
//
// A set of strings is two objects with the same keys, the default exports of
// `locales/<name>.en.js` and `locales/<name>.ja.js`. `{name}` in a string is a placeholder.
import { byId, setLabel } from './dom.js';
import { recall, remember } from './preferences.js';

/** @typedef {'en' | 'ja'} Language */
/** @typedef {Record<string, string | number>} Values */

/** @type {(tag: string) => Language} */
export const languageOf = (tag) => (/^ja\b/i.test(tag) ? 'ja' : 'en');

export const currentLanguage = () => languageOf(document.documentElement.lang);

/** @type {(value: number, mostDecimals?: number) => string} */
export const formatNumber = (value, mostDecimals = 3) =>
  value.toLocaleString(currentLanguage(), { maximumFractionDigits: mostDecimals });

/** @type {(text: string, values: Values, language: Language) => string} */
export const fill = (text, values, language) =>
  text.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(language));

/**
 * @template {string} Key
 * @param {Record<Language, Record<Key, string>>} strings
 * @param {() => Language} [spoken]
 * @returns {(key: Key, values?: Values) => string}
 */
export function translator(strings, spoken = currentLanguage) {
  return (key, values = {}) => {
    const text = strings[spoken()][key];
    if (text === undefined) throw new Error(`No ${spoken()} string for "${key}"`);
    return fill(text, values, spoken());
  };
}

/** Runs `write` now, and again after each change of language. @param {() => void} write */
export function inEachLanguage(write) {
  write();
  document.addEventListener('languagechange', write);
}

/**
 * Fills in the text of each `data-text="key"` and the name of each `data-label="key"`. A part of
 * `root` that was translated by itself has strings of its own, and is passed over.
 * @template {string} Key
 * @param {Element} root
 * @param {(key: Key) => string} t
 */
export function translate(root, t) {
  root.toggleAttribute('data-translated', true);
  for (const node of root.querySelectorAll('[data-text], [data-label]')) {
    if (node.closest('[data-translated]') !== root) continue;
    const { text, label } = /** @type {HTMLElement} */ (node).dataset;
    if (text) node.textContent = t(/** @type {Key} */ (text));
    if (label) setLabel(node, t(/** @type {Key} */ (label)));
  }
}

/**
 * Translates a page, now and whenever its `#language` button is pressed. It starts in the language
 * of `?lang=`, else of the reader's last choice, else of the browser.
 * @template {string} Key
 * @param {(key: Key) => string} t
 */
export function connectLanguage(t) {
  const [page, button] = [document.documentElement, byId('language')];
  const other = () => (page.lang === 'ja' ? 'en' : 'ja');
  const asked = new URLSearchParams(location.search).get('lang');
  const wishes = [asked, recall('language'), ...navigator.languages];
  page.lang = languageOf(wishes.find((wish) => /^(en|ja)\b/i.test(wish ?? '')) ?? '');
  inEachLanguage(() => {
    translate(page, t);
    button.lang = other();
  });
  button.addEventListener('click', () => {
    page.lang = other();
    document.dispatchEvent(new Event('languagechange'));
    const url = new URL(location.href);
    url.searchParams.delete('lang');
    if (remember('language', page.lang)) history.replaceState(history.state, '', url);
  });
}
