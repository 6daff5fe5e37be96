// What a browser tab keeps through a reload. It is a convenience: the address alone holds the work.
import { loadPreference, savePreference } from './preferences.js';

/** The version of everything that is stored here, and of the playground's `history.state`. */
export const VERSION = 1;

/**
 * The parts of a browser tab that hold a page's work. Tests pass a fake one.
 * @typedef {object} Tab
 * @property {Pick<Location, 'hash' | 'search' | 'replace'>} location
 * @property {Pick<History, 'state' | 'pushState' | 'replaceState'>} history
 * @property {NavigationTimingType | undefined} navigationType how the page was opened
 * @property {(name: string) => string | null} loadFromSession reads from `sessionStorage`
 * @property {(name: string, value: string) => void} saveToSession writes to `sessionStorage`
 * @property {(type: string, listener: () => void) => void} addEventListener
 * @property {(callback: () => void, ms: number) => void} setTimeout
 */

/**
 * Returns the tab that this page is in.
 * @returns {Tab}
 */
export function browserTab() {
  const [navigation] = performance.getEntriesByType('navigation');
  return {
    location,
    history,
    navigationType: /** @type {PerformanceNavigationTiming | undefined} */ (navigation)?.type,
    loadFromSession: (name) => loadPreference(name, 'sessionStorage'),
    saveToSession: (name, value) => savePreference(name, value, 'sessionStorage'),
    addEventListener: (type, listener) => window.addEventListener(type, listener),
    setTimeout: (callback, ms) => window.setTimeout(callback, ms),
  };
}

/**
 * Stores a value in the tab whenever the page is left.
 * @template Value
 * @param {Tab} tab
 * @param {string} name
 * @param {() => Value} getValue
 * @returns {Value | undefined} what was stored when the page was last left
 */
export function keepInTab(tab, name, getValue) {
  const store = () =>
    tab.saveToSession(name, JSON.stringify({ version: VERSION, value: getValue() }));
  // When a reload makes the page isolated, Firefox starts the new page before the old one's
  // `pagehide` has stored anything.
  tab.addEventListener('beforeunload', store);
  tab.addEventListener('pagehide', store);
  const { version, value } = JSON.parse(tab.loadFromSession(name) ?? '{}');
  return version === VERSION ? value : undefined;
}
