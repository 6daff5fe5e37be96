// How the playground's scene goes into a history entry and comes out of one. The address holds the
// link of the effective scene, and the entry's state holds the requested settings. An entry with a
// replay's link is never rewritten, so that a reload and Back play it again.
//
// The requested settings are stored under the key `wish`, in `history.state` and in
// `sessionStorage`. Released versions wrote that key, so it must stay.
import { tapeStatus } from '../../engine/tape.js';
import { isReplayLink } from '../../share/stage.js';
import { t as shareT } from '../../share/strings.js';
import { Address } from '../../ui/address.js';
import { isSameJson } from '../../ui/json.js';
import { VERSION } from '../../ui/session.js';
import { t } from './strings.js';

/** @import { Encoded, Entry, SessionFormat, Visit } from '../../ui/address.js' */
/** @import { RequestedSettings } from './requested.js' */

/**
 * @typedef {object} StoredSession
 * @property {string[]} entries the current entry, and the one that it replaced
 * @property {RequestedSettings} wish
 */

/** @param {Entry | undefined} entry */
const serializeEntry = (entry) => (entry ? JSON.stringify([entry.hash, entry.state]) : '');

/**
 * @param {string} text
 * @returns {Entry | undefined}
 */
function parseEntry(text) {
  if (!text) return undefined;
  const [hash, state] = JSON.parse(text);
  return { hash, state };
}

/**
 * @param {() => RequestedSettings} getRequested
 * @returns {SessionFormat<RequestedSettings, StoredSession>}
 */
function sessionFormat(getRequested) {
  return {
    name: 'latest',
    serialize: ({ current, replaced }) => ({
      entries: [serializeEntry(current), serializeEntry(replaced)],
      wish: getRequested(),
    }),
    parse: ({ entries, wish }) => ({
      content: wish,
      entry: parseEntry(entries[0]),
      replaced: parseEntry(entries[1]),
    }),
  };
}

/**
 * Keeps the scene and the tab's history entry in sync.
 * @param {import('../../ui/session.js').Tab} tab
 * @param {import('../../share/stage.js').Stage} stage
 * @param {import('./editor.js').Editor} editor
 */
export function connectAddress(tab, stage, editor) {
  /** The scene after the last edit. When another scene is opened, this is the one that was left. */
  let latest = { requested: editor.edited, scene: editor.editedScene };
  /** While an entry is being shown, the scene's changes are not the visitor's edits. */
  let isShowing = false;
  let dismissTooLarge = () => {};

  const address = new Address(tab, {
    encode,
    show,
    isAnchor: (hash) => !!hash && !!document.getElementById(hash.slice(1)),
    session: sessionFormat(() => latest.requested),
  });

  /**
   * Encodes the latest scene, and warns for as long as no link can hold it.
   * @param {RequestedSettings} requested those of the latest scene
   * @returns {Encoded}
   */
  function encode(requested) {
    const fragment = latest.scene ? stage.fragmentOf(latest.scene) : '';
    dismissTooLarge();
    if (!fragment) dismissTooLarge = stage.warn(() => t('address.tooLarge'));
    return { fragment, state: { version: VERSION, wish: requested } };
  }

  /** @param {Visit<RequestedSettings>} visit */
  function show({ entry: { hash, state }, unwritten, isFirst }) {
    const stored = unwritten ?? (state?.version === VERSION ? state.wish : undefined);
    const requested = isReplayLink(hash) ? undefined : stored;
    // The element starts with the default scene by itself.
    if (isFirst && !hash && !requested) {
      address.keepUntilChanged(stage.fragment);
      return;
    }
    isShowing = true;
    const isRestored = !!requested && tryToRestore(requested);
    if (!isRestored) openLink(hash.slice(1));
    isShowing = false;

    const encoded = encode(latest.requested);
    const isStateOutdated = !isSameJson(requested, state?.wish);
    // Earlier releases left the address of a long scene empty.
    const isLinkMissing = !hash && !encoded.fragment.startsWith('v');
    if (isRestored && (isStateOutdated || isLinkMissing)) address.replace(encoded);
    else address.keepUntilChanged(encoded.fragment);
  }

  /**
   * @param {RequestedSettings} requested
   * @returns {boolean} false if the settings could not be read or were refused
   */
  function tryToRestore(requested) {
    try {
      editor.restore(requested);
    } catch {
      return false;
    }
    stage.dismissWarning();
    return true;
  }

  /** @param {string} fragment */
  function openLink(fragment) {
    const isFromOtherEngine = stage.openLink(fragment);
    if (isFromOtherEngine) stage.warn(() => shareT('link.otherEngine'));
  }

  editor.onEdit(({ isOpened }) => {
    const isAtReplay = isReplayLink(tab.location.hash);
    const isStillReplay = isAtReplay && tapeStatus(editor.element.simulation)?.isUntouchedReplay;
    const needsNewEntry = !isShowing && (isOpened || (isAtReplay && !isStillReplay));
    // Back must return to the scene that is being left, also if that one was never edited.
    if (needsNewEntry && !isAtReplay) address.replace(encode(latest.requested));
    latest = { requested: editor.edited, scene: editor.editedScene };
    if (needsNewEntry) address.push(encode(latest.requested));
    else if (!isShowing && !isAtReplay) address.edit(latest.requested);
  });
  // A page that is loaded at an anchor is shown no entry, and keeps that address until an edit.
  address.keepUntilChanged(stage.fragment);
  address.start();
}
