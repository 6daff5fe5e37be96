// What a tab keeps through a reload. It is a convenience: the address alone holds the scene.
import { recall, remember } from '../../ui/preferences.js';

/** Of all that is stored with a wish in it: here, and in the state of a history entry. */
export const VERSION = 1;

/**
 * Stores what `now` gives whenever the page is left.
 * @template T
 * @param {string} name
 * @param {() => T} now
 * @returns {T | undefined} what was stored when it was last left
 */
export function keepInTab(name, now) {
  window.addEventListener('pagehide', () => {
    remember(name, JSON.stringify({ version: VERSION, value: now() }), 'sessionStorage');
  });
  const { version, value } = JSON.parse(recall(name, 'sessionStorage') ?? '{}');
  return version === VERSION ? value : undefined;
}
