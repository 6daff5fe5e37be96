// Keeps the address and the text alike, whichever of them changes. Each sketch that is opened gets
// an entry of its own in the history, so Back returns to the last.
import { decodeSketch, encodeSketch } from '../../share/sketch/link.js';
import { explainSketch } from '../../share/strings.js';
import { howOpened, keepInTab, WRITE_INTERVAL_MS } from '../../ui/session.js';
import { FIRST_SKETCH } from './starters.js';
import { t } from './strings.js';

/**
 * @param {import('./editor.js').Editor} editor
 * @param {import('../../ui/notices.js').Notify} notify
 * @returns {(sketch: string) => Promise<void>} opens one
 */
export function followAddress(editor, notify) {
  /**
   * The last edit, and the address that stands for it. Writing the address takes a moment, and a
   * reload that had just begun comes back to the one that was replaced.
   * @type {{ text: string, hash: string, isWritten: boolean, replaced?: string } | undefined}
   */
  let edit = keepInTab('sketch', () => edit);
  if (edit?.replaced === location.hash && howOpened() === 'reload') {
    edit = { text: edit.text, hash: location.hash, isWritten: false };
  }
  /** The address as last read or written. @type {string | undefined} */
  let known;
  let isWriting = false;
  let retract = () => {};

  async function read() {
    const [{ hash }, isFirst] = [location, known === undefined];
    if (hash === known) return;
    if (/^#v\d/.test(hash)) return location.replace(`index.html${location.search}${hash}`);
    known = hash;
    retract();
    if (edit?.isWritten) edit = undefined;
    let text = edit?.hash === hash ? edit.text : undefined;
    const isBehind = text !== undefined;
    try {
      text ??= hash ? await decodeSketch(hash.slice(1)) : FIRST_SKETCH;
    } catch (error) {
      // The address stays as it came until the text changes, so that it can be repaired.
      const outcome = isFirst ? 'badLink.first' : 'badLink.kept';
      retract = notify(() => t(outcome, { cause: explainSketch(error) }), 'problem');
      if (isFirst) text = FIRST_SKETCH;
    }
    if (hash !== known || text === undefined) return;
    editor.open(text);
    if (isBehind) keepUp();
  }

  const isDue = () => edit?.hash === location.hash && !edit.isWritten;

  async function write() {
    const written = edit;
    if (!written) return;
    const hash = `#${await encodeSketch(written.text)}`;
    if (location.hash !== written.hash) return;
    history.replaceState(null, '', hash);
    known = hash;
    edit &&= { text: edit.text, hash, isWritten: edit === written, replaced: written.hash };
  }

  async function keepUp() {
    if (isWriting) return;
    isWriting = true;
    while (isDue()) {
      await write();
      await new Promise((resume) => setTimeout(resume, WRITE_INTERVAL_MS));
    }
    isWriting = false;
  }

  editor.onChange(({ isOpened }) => {
    if (isOpened) return;
    retract();
    const replaced = edit?.hash === known ? edit?.replaced : undefined;
    edit = { text: editor.text, hash: known ?? '', isWritten: false, replaced };
    keepUp();
  });
  addEventListener('hashchange', read);
  read();

  return async (sketch) => {
    while (isDue()) await write();
    edit = undefined;
    known = `#${await encodeSketch(sketch)}`;
    if (known !== location.hash) history.pushState(null, '', known);
    retract();
    editor.open(sketch);
  };
}
