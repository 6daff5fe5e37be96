// Chooses a page's language, and writes translated strings into the document.
//
// A set of strings is two objects with the same keys, the default exports of
// `locales/<name>.en.js` and `locales/<name>.ja.js`. `{name}` in a string is a placeholder.
import { byId, setLabel } from './dom.js';
import { loadPreference, savePreference } from './preferences.js';

/** @typedef {'en' | 'ja'} Language */
/** @typedef {Record<string, string | number>} Values */

const SUPPORTED_TAG = /^(en|ja)\b/i;

/**
 * Returns the language to use for a tag such as "ja-JP". Anything but Japanese gets English.
 * @param {string} tag
 * @returns {Language}
 */
export function languageOf(tag) {
  return /^ja\b/i.test(tag) ? 'ja' : 'en';
}

export function currentLanguage() {
  return languageOf(document.documentElement.lang);
}

/**
 * @param {number} value
 * @param {number} [maxDecimals]
 */
export function formatNumber(value, maxDecimals = 3) {
  return value.toLocaleString(currentLanguage(), { maximumFractionDigits: maxDecimals });
}

/**
 * @param {string} text
 * @param {Values} values
 * @param {Language} language decides how numbers are written
 */
export function fillPlaceholders(text, values, language) {
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(language));
}

/**
 * Returns a function that looks up a string in the current language and fills its placeholders.
 * @template {string} Key
 * @param {Record<Language, Record<Key, string>>} strings
 * @param {() => Language} [getLanguage]
 * @returns {(key: Key, values?: Values) => string}
 */
export function translator(strings, getLanguage = currentLanguage) {
  return (key, values = {}) => {
    const language = getLanguage();
    const text = strings[language][key];
    if (text === undefined) throw new Error(`No ${language} string for "${key}"`);
    return fillPlaceholders(text, values, language);
  };
}

/**
 * Calls `render` now, and again after each change of language.
 * @param {() => void} render
 */
export function renderOnLanguageChange(render) {
  render();
  document.addEventListener('languagechange', render);
}

/**
 * Sets the text of each element with `data-text="key"`, and the accessible name of each with
 * `data-label="key"`. A subtree that had its own call of `translate` uses other strings, and is
 * skipped.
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

/** Returns the language of `?lang=`, or else the reader's last choice, or else the browser's. */
function initialLanguage() {
  const fromUrl = new URLSearchParams(location.search).get('lang');
  const candidates = [fromUrl, loadPreference('language'), ...navigator.languages];
  const supported = candidates.find((tag) => SUPPORTED_TAG.test(tag ?? ''));
  return languageOf(supported ?? '');
}

/**
 * Stores the reader's choice, and removes the `?lang=` that would override it after a reload.
 * @param {string} language
 */
function saveLanguage(language) {
  const wasSaved = savePreference('language', language);
  if (!wasSaved) return;
  const url = new URL(location.href);
  url.searchParams.delete('lang');
  history.replaceState(history.state, '', url);
}

/**
 * Translates a page, now and whenever its `#language` button is pressed.
 * @template {string} Key
 * @param {(key: Key) => string} t
 */
export function connectLanguage(t) {
  const page = document.documentElement;
  const button = byId('language');
  const otherLanguage = () => (page.lang === 'ja' ? 'en' : 'ja');
  page.lang = initialLanguage();
  renderOnLanguageChange(() => {
    translate(page, t);
    // The button names the language that it switches to, in that language.
    button.lang = otherLanguage();
  });
  button.addEventListener('click', () => {
    page.lang = otherLanguage();
    document.dispatchEvent(new Event('languagechange'));
    saveLanguage(page.lang);
  });
}
