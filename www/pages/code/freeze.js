// The guard cannot stop one call that never returns, such as a pattern that backtracks for ever. A
// tab that had to be killed for that must not run the same sketch again as soon as it is reloaded.
import { recall, remember } from '../../ui/preferences.js';

/** Whether the page that this tab last showed never got to leave. Marks the present one likewise. */
export function wasFrozen() {
  const wasOpen = recall('code-open', 'sessionStorage') === 'true';
  /** @param {boolean} isOpen */
  const mark = (isOpen) => remember('code-open', String(isOpen), 'sessionStorage');
  // A hidden page runs no frames, and may be discarded without a word.
  document.addEventListener('visibilitychange', () => mark(!document.hidden));
  addEventListener('pagehide', () => mark(false));
  mark(!document.hidden);
  return wasOpen;
}
