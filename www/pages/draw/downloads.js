// The JSON files that the page offers: a draw's record, and the saved event.
import { download } from '../../ui/files.js';
import { serializeEvent } from './event-file.js';
import { withDraw } from './view.js';

/** @import { Branding } from './banner.js' */
/** @import { Session } from './session.js' */
/** @import { View } from './view.js' */

const JSON_TYPE = 'application/json';
/** A file's name holds this many digits of its draw's commitment. */
const DRAW_ID_DIGITS = 8;

/**
 * Returns a file name that says which draw it is of and how far that has come, so that one day's
 * file never replaces another's.
 * @param {'record' | 'saved' | 'results'} kind
 * @param {View | undefined} view which is `undefined` if the stored draw cannot be opened
 * @param {string} extension
 */
export function fileName(kind, view, extension) {
  const drawId = view?.commitment.slice(0, DRAW_ID_DIGITS) ?? 'unreadable';
  return `garapon-${kind}-${drawId}-${view?.drawn ?? 0}.${extension}`;
}

/**
 * Returns one member of a record as JSON, with each item of an array on a line of its own.
 * @param {string} key
 * @param {unknown} value
 */
function formatMember(key, value) {
  if (!Array.isArray(value) || value.length === 0) return `"${key}": ${JSON.stringify(value)}`;
  const lines = value.map((item) => `  ${JSON.stringify(item)}`);
  return `"${key}": [\n${lines.join(',\n')}\n]`;
}

/**
 * Returns the name and the text of a draw's record.
 * @param {View} view
 */
export function createRecordFile(view) {
  const record = withDraw(view.saved, (draw) => draw.reveal());
  const members = Object.entries(record).map(([key, value]) => formatMember(key, value));
  return { name: fileName('record', view, 'json'), text: `{\n${members.join(',\n')}\n}\n` };
}

/** @param {View} view */
export function downloadRecord(view) {
  const { name, text } = createRecordFile(view);
  download(name, text, JSON_TYPE);
}

/**
 * Downloads the file from which the event can be resumed. Between draws, the last draw stands in
 * for the current one. A stored draw that cannot be opened is downloaded as it is.
 * @param {Session} session
 * @param {Branding} branding
 */
export function downloadSavedEvent(session, branding) {
  const isBetweenDraws = !session.saved;
  const view = session.view ?? (isBetweenDraws ? session.earlier.at(-1) : undefined);
  const earlier = session.earlier.filter((draw) => draw !== view);
  const text = view ? serializeEvent(view, earlier, branding) : session.saved;
  download(fileName('saved', view, 'json'), text ?? '', JSON_TYPE);
}
