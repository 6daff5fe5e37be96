// How the code page's sketch goes into a history entry and comes out of one. The address holds the
// whole text, and the entry has no state.
import { decodeSketch, encodeSketch } from '../../share/sketch/link.js';
import { explainSketch } from '../../share/strings.js';
import { Address } from '../../ui/address.js';
import { firstSketch, translatedStarter } from './starters.js';
import { t } from './strings.js';

/** @import { Encoded, SessionFormat, Visit } from '../../ui/address.js' */

/**
 * The last edit, as `sessionStorage` holds it. Released versions wrote these keys, so they must
 * stay.
 * @typedef {object} StoredEdit
 * @property {string} text
 * @property {string} hash of the entry to which the text belongs
 * @property {boolean} isWritten whether that entry holds the text
 * @property {string} [replaced] the entry's hash before the last write
 */

/** A link to a scene or a replay, which belongs to the playground. */
const SCENE_LINK = /^#[vzr]\d/;

/**
 * @param {() => string} getText
 * @returns {SessionFormat<string, StoredEdit>}
 */
function sessionFormat(getText) {
  return {
    name: 'sketch',
    serialize({ current, replaced, unwritten }) {
      if (!unwritten && !replaced) return undefined;
      return {
        text: unwritten?.content ?? getText(),
        hash: (unwritten?.entry ?? current).hash,
        isWritten: !unwritten,
        replaced: replaced?.hash,
      };
    },
    parse: ({ text, hash, isWritten, replaced }) => ({
      content: text,
      entry: { hash, state: null },
      replaced: replaced === undefined ? undefined : { hash: replaced, state: null },
      isUnwritten: !isWritten,
    }),
  };
}

/**
 * @param {string} sketch
 * @returns {Promise<Encoded>}
 */
async function encode(sketch) {
  return { fragment: await encodeSketch(sketch), state: null };
}

/**
 * Keeps the editor's text and the tab's history entry in sync.
 * @param {import('../../ui/session.js').Tab} tab
 * @param {import('./editor.js').Editor} editor
 * @param {import('../../ui/notices.js').Notify} notify
 * @returns {(sketch: string) => Promise<void>} opens a sketch in an entry of its own
 */
export function connectAddress(tab, editor, notify) {
  const { location } = tab;
  const address = new Address(tab, { encode, show, session: sessionFormat(() => editor.text) });
  let dismissBadLink = () => {};

  /** @param {Visit<string>} visit */
  async function show({ entry: { hash }, unwritten, isFirst, isCurrent }) {
    if (SCENE_LINK.test(hash)) {
      location.replace(`index.html${location.search}${hash}`);
      return;
    }
    dismissBadLink();
    if (unwritten !== undefined) {
      editor.open(unwritten);
      address.edit(unwritten);
      return;
    }
    const sketch = hash ? await readLink(hash.slice(1), { isFirst, isCurrent }) : firstSketch();
    if (sketch !== undefined && isCurrent()) editor.open(sketch);
  }

  /**
   * Returns the sketch to show for a link. A bad link is explained, and stays in the address until
   * the text changes, so that it can be repaired.
   * @param {string} fragment
   * @param {Pick<Visit<string>, 'isFirst' | 'isCurrent'>} visit
   * @returns {Promise<string | undefined>} `undefined` if the editor should keep its text
   */
  async function readLink(fragment, { isFirst, isCurrent }) {
    const textBefore = editor.text;
    try {
      return await decodeSketch(fragment);
    } catch (error) {
      // Decoding takes a moment, in which the visitor may have gone elsewhere or typed on.
      if (!isCurrent() || editor.text !== textBefore) return undefined;
      const key = isFirst ? 'badLink.first' : 'badLink.kept';
      dismissBadLink = notify(() => t(key, { cause: explainSketch(error) }), 'problem');
      return isFirst ? firstSketch() : undefined;
    }
  }

  /** @param {string} sketch */
  async function openSketch(sketch) {
    const encoded = await encode(sketch);
    // Back must return to the text that is being left, with its last edit.
    await address.flush();
    if (location.hash === `#${encoded.fragment}`) address.replace(encoded);
    else address.push(encoded);
    dismissBadLink();
    editor.open(sketch);
  }

  editor.onChange(({ isOpened }) => {
    if (isOpened) return;
    dismissBadLink();
    address.edit(editor.text);
  });
  document.addEventListener('languagechange', () => {
    const sketch = translatedStarter(editor.text);
    if (!sketch || sketch === editor.text) return;
    editor.open(sketch);
    // An empty address already stands for the first starter, in any language.
    if (location.hash) address.edit(sketch);
  });
  address.start();
  return openSketch;
}
