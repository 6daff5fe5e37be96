// Keeps the address bar and the scene alike, whichever of them changes.
import { t } from './strings.js';

/** Safari throws when a page writes its history over 100 times in 30 seconds. */
const WRITE_INTERVAL_MS = 400;

/** @param {import('./stage.js').Stage} stage */
export function followAddress(stage) {
  const { element } = stage;
  /** The address as last read or written, and the scene's link at that moment. */
  let known = { hash: '', fragment: stage.fragment };
  let due = false;
  let revision = element.simulation?.revision;

  function read() {
    const { hash } = location;
    const isAnchor = !!hash && !!document.getElementById(hash.slice(1));
    if (hash === known.hash || isAnchor) return;
    if (stage.openLink(hash.slice(1))) stage.warn(() => t('link.otherEngine'));
    // Until the scene changes, the address stays as it came, so that a bad link can be repaired.
    known = { hash, fragment: stage.fragment };
  }

  function write() {
    due = false;
    // A link that was pasted a moment ago may not have sent its event yet.
    read();
    const { fragment } = stage;
    if (!fragment || fragment === known.fragment) return;
    history.replaceState(history.state, '', `#${fragment}`);
    known = { hash: location.hash, fragment };
  }

  function writeSoon() {
    if (!due) setTimeout(write, WRITE_INTERVAL_MS);
    due = true;
  }

  read();
  window.addEventListener('hashchange', read);
  element.addEventListener('change', writeSoon);
  // A script that calls `simulation.set()` itself sends no event.
  element.addEventListener('paint', () => {
    if (revision !== element.simulation?.revision) writeSoon();
    revision = element.simulation?.revision;
  });
}

/** Leaves out the query, so that the reader gets their own language. @param {string} fragment */
export function linkTo(fragment) {
  const url = new URL(location.href);
  url.search = '';
  url.hash = fragment;
  return url.href;
}
