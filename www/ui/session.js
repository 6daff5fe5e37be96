// What a tab keeps through a reload. It is a convenience: the address alone holds the work.
import { recall, remember } from './preferences.js';

/** Of all that is stored here, and of the playground's state in a history entry. */
export const VERSION = 1;

/** Safari throws when a page writes its history over 100 times in 30 seconds. */
export const WRITE_INTERVAL_MS = 400;

/**
 * Stores what `now` gives whenever the page is left.
 * @template T
 * @param {string} name
 * @param {() => T} now
 * @returns {T | undefined} what was stored when it was last left
 */
export function keepInTab(name, now) {
  const keep = () =>
    remember(name, JSON.stringify({ version: VERSION, value: now() }), 'sessionStorage');
  // When a reload makes the page isolated, Firefox starts it before `pagehide` has been stored.
  for (const type of ['beforeunload', 'pagehide']) window.addEventListener(type, keep);
  const { version, value } = JSON.parse(recall(name, 'sessionStorage') ?? '{}');
  return version === VERSION ? value : undefined;
}

/** @returns {NavigationTimingType | undefined} */
export const howOpened = () => Object(performance.getEntriesByType('navigation')[0]).type;
