// The loop guard cannot stop a single call that never returns, such as a regular expression that
// backtracks for ever. A tab that had to be killed for that must not run the same sketch again as
// soon as it is reloaded.
import { loadPreference, savePreference } from '../../ui/preferences.js';

const STORAGE_NAME = 'code-open';

/** @param {boolean} isOpen */
function markOpen(isOpen) {
  savePreference(STORAGE_NAME, String(isOpen), 'sessionStorage');
}

/**
 * Marks this page as open in its tab until it is left or hidden. A page that freezes never gets to
 * remove that mark.
 * @returns {{ wasFrozen: boolean }} whether the tab's last page left its mark behind
 */
export function trackFreezes() {
  const wasFrozen = loadPreference(STORAGE_NAME, 'sessionStorage') === 'true';
  // A hidden page runs no frames, and the browser may discard it without any event.
  document.addEventListener('visibilitychange', () => markOpen(!document.hidden));
  addEventListener('pagehide', () => markOpen(false));
  markOpen(!document.hidden);
  return { wasFrozen };
}
