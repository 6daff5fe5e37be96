// Keeps a page's content and its history entry in sync, whichever of them changes. The playground's
// content is a scene, and the code page's is a sketch.
//
// - An edit replaces the current entry. Writes are throttled, so an edit may briefly be unwritten.
// - Content that is opened, such as a preset, gets a new entry, so that Back returns to the last.
// - Back, Forward and a pasted link make the page show that entry's content.
// - A page cannot write to an entry that it has left. So an unwritten edit is kept for each entry,
//   also through a reload, and is shown and written when the tab returns there.

import { isSameJson } from './json.js';
import { keepInTab } from './session.js';

/** Safari throws when a page writes its history over 100 times in 30 seconds. */
export const WRITE_INTERVAL_MS = 400;
/** Nothing tells a page that an entry is gone, so only this many unwritten edits are kept. */
const MAX_UNWRITTEN_EDITS = 20;

/**
 * A history entry, as `location.hash` and `history.state` give it.
 * @typedef {{ hash: string, state: any }} Entry
 */

/**
 * Content in the form in which it is written: the address's fragment, without `#`, and the state.
 * @typedef {{ fragment: string, state: unknown }} Encoded
 */

/**
 * An edit that is not yet in the history, and the entry to which it belongs.
 * @template Content
 * @typedef {{ entry: Entry, content: Content }} UnwrittenEdit
 */

/**
 * An arrival at a history entry, whose content the page must show.
 * @template Content
 * @typedef {object} Visit
 * @property {Entry} entry
 * @property {Content | undefined} unwritten an edit of this entry that may never have reached it.
 *   The page shows that instead, and has it written.
 * @property {boolean} isFirst whether the page has only just loaded
 * @property {() => boolean} isCurrent false once another entry has been read or written
 */

/**
 * The state of an `Address` at the moment when the page is left.
 * @template Content
 * @typedef {object} Status
 * @property {Entry} current the entry as it was last read or written
 * @property {Entry | undefined} replaced what that entry held before the last write
 * @property {UnwrittenEdit<Content> | undefined} unwritten the current entry's
 */

/**
 * What the page held when it was last left.
 * @template Content
 * @typedef {object} LastSession
 * @property {Content} content
 * @property {Entry | undefined} entry the entry to which the content belongs
 * @property {Entry | undefined} replaced what that entry held before the last write
 * @property {boolean} [isUnwritten] whether the content is known never to have reached its entry
 */

/**
 * A page's format in `sessionStorage`.
 * @template Content, Stored
 * @typedef {object} SessionFormat
 * @property {string} name
 * @property {(status: Status<Content>) => Stored | undefined} serialize
 * @property {(stored: Stored) => LastSession<Content>} parse
 */

/**
 * What differs from one page to another.
 * @template Content, Stored
 * @typedef {object} Adapter
 * @property {(content: Content) => Encoded | Promise<Encoded>} encode
 * @property {(visit: Visit<Content>) => void} show
 * @property {(hash: string) => boolean} [isAnchor] whether a hash names a place in the page. Going
 *   there leaves the content as it is.
 * @property {SessionFormat<Content, Stored>} session
 */

/**
 * @param {Entry | undefined} a
 * @param {Entry | undefined} b
 */
function isSameEntry(a, b) {
  if (!a || !b) return false;
  // A state can be large, and is compared after each edit.
  if (a === b) return true;
  return a.hash === b.hash && isSameJson(a.state, b.state);
}

/** @template Content, Stored */
export class Address {
  #tab;
  #adapter;
  /**
   * The entry as it was last read or written.
   * @type {Entry}
   */
  #current = { hash: '', state: null };
  /**
   * What the last write replaced. A reload that had already begun comes back to that entry.
   * @type {Entry | undefined}
   */
  #replaced;
  /**
   * The fragment for which the current address stands. Writing it again leaves the address alone.
   * @type {string | undefined}
   */
  #currentFragment;
  /**
   * At most one for each entry, oldest first.
   * @type {UnwrittenEdit<Content>[]}
   */
  #unwrittenEdits = [];
  /** Whether edits are being written, which includes the pause after each write. */
  #isWriting = false;

  /**
   * @param {import('./session.js').Tab} tab
   * @param {Adapter<Content, Stored>} adapter
   */
  constructor(tab, adapter) {
    this.#tab = tab;
    this.#adapter = adapter;
  }

  /** Shows the entry at which the page was loaded, and from then on each that the tab goes to. */
  start() {
    this.#connectSession();
    this.#tab.addEventListener('popstate', () => this.#followNavigation());
    this.#tab.addEventListener('hashchange', () => this.#followNavigation());
    this.#visit(this.#tabEntry(), { isFirst: true });
  }

  /**
   * Writes edited content to the current entry, as soon as the throttle allows.
   * @param {Content} content
   */
  edit(content) {
    this.#keepUnwritten(this.#current, content);
    // All the changes that a script makes in one go become one write.
    queueMicrotask(() => this.#writeThrottled());
  }

  /** Writes any edit of the current entry without waiting for the throttle. */
  async flush() {
    for (let edit = this.#nextEdit(); edit; edit = this.#nextEdit()) await this.#write(edit);
  }

  /**
   * Leaves the address unchanged for as long as the content encodes to this fragment. So a bad link
   * can still be repaired in the address bar, until the content changes.
   * @param {string} fragment
   */
  keepUntilChanged(fragment) {
    this.#currentFragment = fragment;
  }

  /**
   * Writes content to the current entry at once.
   * @param {Encoded} encoded
   */
  replace({ fragment, state }) {
    const url = fragment === this.#currentFragment ? null : `#${fragment}`;
    this.#tab.history.replaceState(state, '', url);
    this.#replaced = this.#current;
    this.#markWritten(fragment);
  }

  /**
   * Writes content to a new entry at once.
   * @param {Encoded} encoded
   */
  push({ fragment, state }) {
    this.#tab.history.pushState(state, '', `#${fragment}`);
    this.#replaced = undefined;
    this.#markWritten(fragment);
  }

  /** @param {string} fragment */
  #markWritten(fragment) {
    this.#dropUnwritten(this.#current);
    this.#current = this.#tabEntry();
    this.#currentFragment = fragment;
  }

  /** @param {Entry} entry */
  #unwrittenAt(entry) {
    return this.#unwrittenEdits.find((edit) => isSameEntry(edit.entry, entry));
  }

  /**
   * @param {Entry} entry
   * @param {Content} content
   */
  #keepUnwritten(entry, content) {
    this.#dropUnwritten(entry);
    const edits = [...this.#unwrittenEdits, { entry, content }];
    this.#unwrittenEdits = edits.slice(-MAX_UNWRITTEN_EDITS);
  }

  /** @param {Entry} entry */
  #dropUnwritten(entry) {
    this.#unwrittenEdits = this.#unwrittenEdits.filter((edit) => !isSameEntry(edit.entry, entry));
  }

  /**
   * Returns the entry at which the tab is at this moment.
   * @returns {Entry}
   */
  #tabEntry() {
    return { hash: this.#tab.location.hash, state: this.#tab.history.state };
  }

  /** Shows the tab's entry, unless it is the one that was last read or written. */
  #followNavigation() {
    const entry = this.#tabEntry();
    if (!isSameEntry(entry, this.#current)) this.#visit(entry, { isFirst: false });
  }

  /**
   * @param {Entry} entry
   * @param {{ isFirst: boolean }} options
   */
  #visit(entry, { isFirst }) {
    if (this.#adapter.isAnchor?.(entry.hash)) return;
    const edit = this.#unwrittenAt(entry);
    this.#dropUnwritten(entry);
    this.#current = entry;
    this.#currentFragment = undefined;
    this.#replaced = undefined;
    const isCurrent = () => isSameEntry(entry, this.#current);
    this.#adapter.show({ entry, unwritten: edit?.content, isFirst, isCurrent });
  }

  /** Writes edits, with a pause after each, until there are no more. */
  async #writeThrottled() {
    if (this.#isWriting) return;
    this.#isWriting = true;
    try {
      for (let edit = this.#nextEdit(); edit; edit = this.#nextEdit()) {
        await this.#write(edit);
        await new Promise((resolve) =>
          this.#tab.setTimeout(() => resolve(null), WRITE_INTERVAL_MS),
        );
      }
    } finally {
      this.#isWriting = false;
    }
  }

  /** Returns the unwritten edit, if it belongs to the entry at which the tab is. */
  #nextEdit() {
    if (this.#unwrittenEdits.length === 0) return undefined;
    // A link that was pasted a moment ago may not have sent its event yet.
    this.#followNavigation();
    return this.#unwrittenAt(this.#current);
  }

  /**
   * Encodes an edit and writes it. Encoding may take a moment, during which the visitor can go to
   * another entry or edit again.
   * @param {UnwrittenEdit<Content>} edit
   */
  async #write(edit) {
    const target = this.#tabEntry();
    const encoded = await this.#adapter.encode(edit.content);
    if (!isSameEntry(target, this.#tabEntry())) return;
    const newestEdit = this.#unwrittenAt(this.#current);
    this.replace(encoded);
    if (newestEdit && newestEdit !== edit) this.#keepUnwritten(this.#current, newestEdit.content);
  }

  /** Takes over what the tab kept when the page was last left, and has it keep the same again. */
  #connectSession() {
    const { session } = this.#adapter;
    const lastSession = keepInTab(this.#tab, session.name, {
      serialize: () =>
        session.serialize({
          current: this.#current,
          replaced: this.#replaced,
          unwritten: this.#unwrittenAt(this.#current),
        }),
      parse: session.parse,
    });
    const keptEdits = keepInTab(this.#tab, `${session.name}.unwritten`, {
      serialize: () => this.#unwrittenEdits,
      parse: (edits) => edits.filter(({ entry, content }) => entry && content !== undefined),
      shrink: (edits) => (edits.length > 1 ? edits.slice(1) : undefined),
    });
    this.#unwrittenEdits = keptEdits ?? [];
    if (lastSession) this.#recover(lastSession);
  }

  /**
   * Takes over the content of the last session, where the history may lack it.
   * @param {LastSession<Content>} lastSession
   */
  #recover(lastSession) {
    const { content, entry, isUnwritten } = lastSession;
    if (this.#isBackAt(lastSession)) this.#keepUnwritten(this.#tabEntry(), content);
    else if (entry && isUnwritten) this.#keepUnwritten(entry, content);
  }

  /**
   * Whether the page was loaded at the entry where it was left, although that may look different.
   * @param {LastSession<Content>} lastSession
   */
  #isBackAt({ entry, replaced }) {
    const here = this.#tabEntry();
    if (here.state) return isSameEntry(here, entry) || isSameEntry(here, replaced);
    // Without a state only the hashes can be compared, and the same link may have been opened anew.
    // Chromium drops the state on a reload that began just before a write, and when the page
    // becomes cross-origin isolated.
    const { navigationType } = this.#tab;
    const lostState = here.hash === entry?.hash && !!entry.state && navigationType !== 'navigate';
    const reloadedBeforeWrite = here.hash === replaced?.hash && navigationType === 'reload';
    return lostState || reloadedBeforeWrite;
  }
}
