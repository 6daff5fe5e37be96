// Keeps the history entry and the scene alike, whichever of them changes. The address holds the
// scene's link, and the entry's state holds the wish behind it.
import { t } from '../../share/strings.js';
import { howOpened, keepInTab, VERSION, WRITE_INTERVAL_MS } from '../../ui/session.js';

/** @import { RequestedSettings as Wish } from './requested.js' */

/** Tells one history entry from another. */
const entryNow = () => JSON.stringify([location.hash, history.state]);

/** Whether the tab is back where it was left. @param {string[]} entries the last, and the one that it replaced */
function isReturnTo([last, replaced]) {
  if (history.state) return [last, replaced].includes(entryNow());
  // Chromium drops the state on a reload that overtook a write, and when the page becomes isolated.
  const isHere = (/** @type {string} */ entry) =>
    entry.startsWith(`[${JSON.stringify(location.hash)},`);
  const hadState = isHere(last) && last !== entryNow();
  return (hadState && howOpened() !== 'navigate') || (isHere(replaced) && howOpened() === 'reload');
}

/** @type {(stage: import('../../share/stage.js').Stage, editor: import('./editor.js').Editor) => void} */
export function followAddress(stage, editor) {
  /** The entry as last read or written, and the scene's link at that moment. */
  let known = { entry: JSON.stringify(['', null]), fragment: stage.fragment };
  let latest = { wish: editor.requested, fragment: stage.fragment };
  /** A change that is waiting to be written. @type {{ entry: string, wish: Wish } | undefined} */
  let unwritten;
  /** What the last write replaced. A reload that had just begun comes back to that. */
  let replaced = '';
  const left = keepInTab('latest', () => ({ entries: [known.entry, replaced], wish: latest.wish }));
  if (left && isReturnTo(left.entries)) {
    [unwritten, known.entry] = [{ entry: entryNow(), wish: left.wish }, ''];
  }
  let [isReading, isResting] = [false, false];

  /** Says whether it could. @param {Wish | undefined} wish */
  function resume(wish) {
    if (!wish) return false;
    try {
      editor.restore(wish);
    } catch {
      return false;
    }
    stage.retract();
    return true;
  }

  function read() {
    const [{ hash }, { state }, entry] = [location, history, entryNow()];
    const isAnchor = !!hash && !!document.getElementById(hash.slice(1));
    if (entry === known.entry || isAnchor) return;
    const waiting = unwritten?.entry === entry ? unwritten.wish : undefined;
    isReading = true;
    const isResumed = resume(waiting ?? (state?.version === VERSION ? state.wish : undefined));
    if (!isResumed && stage.openLink(hash.slice(1))) stage.warn(() => t('link.otherEngine'));
    isReading = false;
    const isBehind =
      isResumed && !!waiting && JSON.stringify(waiting) !== JSON.stringify(state?.wish);
    [known, replaced] = [{ entry, fragment: isBehind ? '' : stage.fragment }, ''];
    if (isBehind) write();
    else if (waiting) unwritten = undefined;
  }

  /** @param {'replaceState' | 'pushState'} [how] */
  function write(how = 'replaceState') {
    const { wish, fragment } = latest;
    // Until the scene changes, the address stays as it came, so that a bad link can be repaired.
    const address = fragment === known.fragment && how === 'replaceState' ? null : `#${fragment}`;
    replaced = how === 'replaceState' ? known.entry : '';
    history[how]({ version: VERSION, wish }, '', address);
    known = { entry: entryNow(), fragment };
    unwritten = undefined;
  }

  function writeIfDue() {
    // A link that was pasted a moment ago may not have sent its event yet.
    read();
    if (isResting || unwritten?.entry !== known.entry) return;
    write();
    isResting = true;
    setTimeout(() => {
      isResting = false;
      writeIfDue();
    }, WRITE_INTERVAL_MS);
  }

  editor.onEdit(({ isOpened }) => {
    // Back should return to the scene that is being left.
    if (isOpened && !isReading) write();
    latest = { wish: editor.requested, fragment: stage.fragment };
    if (isReading) return;
    if (isOpened) return write('pushState');
    unwritten = { entry: known.entry, wish: editor.requested };
    queueMicrotask(writeIfDue);
  });
  window.addEventListener('popstate', read);
  window.addEventListener('hashchange', read);
  read();
}
