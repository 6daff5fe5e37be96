// Turns the device's state into the record that IndexedDB holds, and back. Records of every earlier
// version are read too.
import { DrawError } from '../../../engine/draw/problem.js';
import { isSameJson } from '../../../ui/json.js';
import { createView, withDraw } from '../view.js';
import { isBingoList } from './bingo-list.js';
import { EMPTY_DRAFT, isSameDraft } from './draft.js';
import { EMPTY_EVENT, listDraws } from './event.js';
import { pickMetadata, upgradeMetadata } from './metadata.js';

/** @import { View } from '../view.js' */
/** @import { Progress } from './compare.js' */
/** @import { Draft } from './draft.js' */
/** @import { DrawEvent } from './event.js' */

/**
 * What IndexedDB holds, by key. Version 3 has everything under `draw`. Versions 1 and 2 had the
 * draft under `draft`, and the title and logo under `look`.
 * @typedef {{ draw?: any, draft?: any, look?: any }} Records
 */

/**
 * @typedef {object} State
 * @property {DrawEvent} event
 * @property {Progress[]} past how far each draw had come when it was removed, newest first
 * @property {{ cause: unknown, text: string }} [unreadable] why the stored draws cannot be opened,
 *   and their JSON. The event then has no draws.
 */

const FORMAT_VERSION = 3;
/** The last version of the draft that had a key of its own. */
const LAST_SEPARATE_DRAFT_VERSION = 2;

/**
 * Returns a text that changes whenever the records do.
 * @param {Records} records
 */
export function revisionOf({ draw, draft, look }) {
  return JSON.stringify([draw?.revision, draft?.revision ?? draft?.version, look]);
}

/** @param {View} view */
function toStoredDraw(view) {
  return { saved: view.saved, ...pickMetadata(view) };
}

/**
 * Returns the record to store under `draw`.
 * @param {State} state
 */
export function toRecord({ event, past }) {
  const { title, logo, earlier, current, draft } = event;
  return {
    version: FORMAT_VERSION,
    revision: crypto.getRandomValues(new Uint32Array(4)).join('-'),
    title,
    logo,
    // Earlier releases cannot open this record, but can still save this member of it to a file.
    ...(current ? toStoredDraw(current) : { saved: null }),
    earlier: earlier.map(toStoredDraw),
    draft,
    past,
  };
}

/**
 * @param {any} old a draft of version 1, which has only `rows`, or of version 2, if there is one
 * @returns {Draft}
 */
function upgradeDraft(old) {
  if (!old || old.version > LAST_SEPARATE_DRAFT_VERSION) return EMPTY_DRAFT;
  const { rows = null, awards = [] } = old;
  return { ...EMPTY_DRAFT, rows, awards, kind: rows && isBingoList(rows) ? 'bingo' : null };
}

/**
 * Returns the stored event without its draws.
 * @param {Records} records
 * @returns {DrawEvent}
 */
function readSettings({ draw, draft, look }) {
  if (draw?.version === FORMAT_VERSION) {
    return { ...EMPTY_EVENT, title: draw.title, logo: draw.logo, draft: draw.draft };
  }
  const { title = '', logo = '' } = look ?? {};
  return { ...EMPTY_EVENT, title, logo, draft: upgradeDraft(draft) };
}

/**
 * @param {any} stored
 * @param {number} version of the record that holds it
 * @param {View[]} knownViews are reused where they can be, since opening a large draw is slow
 * @returns {View}
 */
function openStoredDraw(stored, version, knownViews) {
  const metadata =
    version < FORMAT_VERSION
      ? upgradeMetadata(
          stored,
          withDraw(stored.saved, (draw) => draw.save()),
        )
      : pickMetadata(stored);
  /** @param {View} view */
  const isUnchanged = (view) =>
    view.saved === stored.saved && isSameJson(pickMetadata(view), metadata);
  return (
    knownViews.find(isUnchanged) ?? withDraw(stored.saved, (draw) => createView(draw, metadata))
  );
}

/**
 * Returns the state that the records hold.
 * @param {Records} records
 * @param {DrawEvent} known the event that this tab had, whose unchanged parts are reused
 * @returns {State}
 */
export function fromRecords(records, known) {
  const settings = readSettings(records);
  if (isSameDraft(settings.draft, known.draft)) settings.draft = known.draft;
  const record = records.draw;
  if (!record) return { event: settings, past: [] };
  try {
    const { version, saved, earlier = [], past = [] } = record;
    if (version > FORMAT_VERSION) throw new DrawError('unknownVersion', { version });
    /** @param {any} stored */
    const open = (stored) => openStoredDraw(stored, version, listDraws(known));
    const current = saved === null ? null : open(record);
    return { event: { ...settings, earlier: earlier.map(open), current }, past };
  } catch (cause) {
    const text = record.saved ?? JSON.stringify(record);
    return { event: settings, past: [], unreadable: { cause, text } };
  }
}
