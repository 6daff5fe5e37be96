// Writes and reads the `event` member of a saved draw's file. The page adds this member so that
// another device can show the same event, and the library ignores it. Nothing read here is trusted.
import { maxBallsATurn, maxJsonBytes } from '#bindings/draw';
import { checkSize, DrawError } from '../../engine/draw/problem.js';
import { MAX_TITLE_LENGTH } from './banner.js';
import { pickMetadata, withDraw } from './view.js';

/** @import { Branding } from './banner.js' */
/** @import { Metadata, StoredDraw, View } from './view.js' */

/**
 * What a file holds beside its draw.
 * @typedef {object} SavedEvent
 * @property {Metadata} metadata of the file's own draw
 * @property {StoredDraw[]} earlier the event's earlier draws, oldest first
 * @property {Branding} [branding]
 */

const FORMAT_VERSION = 1;
const PNG_DATA_URL_START = 'data:image/png;base64,';

/**
 * Returns the text of the file that saves a draw together with its event.
 * @param {View} view
 * @param {View[]} earlier the draws before it, oldest first
 * @param {Branding} branding
 */
export function serializeEvent(view, earlier, branding) {
  const event = {
    version: FORMAT_VERSION,
    ...branding,
    ...pickMetadata(view),
    earlier: earlier.map((draw) => ({ saved: JSON.parse(draw.saved), ...pickMetadata(draw) })),
  };
  const text = JSON.stringify({ ...JSON.parse(view.saved), event });
  // A file that is too large to be opened again must not be mistaken for a backup.
  checkSize(new Blob([text]).size, maxJsonBytes());
  return text;
}

/**
 * Throws an error that names a field of the event, unless that field is valid.
 * @param {string} field
 * @param {boolean} isValid
 */
function checkField(field, isValid) {
  if (!isValid) throw new DrawError('malformed', { detail: `event.${field}` });
}

/** @param {any} value */
function isWholeNumber(value) {
  return Number.isSafeInteger(value) && value >= 0;
}

/** @param {unknown} value */
function isWholeNumberList(value) {
  return Array.isArray(value) && value.every(isWholeNumber);
}

/**
 * Whether a value is an item of `Metadata.times`, which is a start, an end and a timestamp.
 * @param {any} value
 */
function isTurnTime(value) {
  return isWholeNumberList(value) && value.length === 3;
}

/** @param {unknown} value */
function isLogo(value) {
  return value === '' || (typeof value === 'string' && value.startsWith(PNG_DATA_URL_START));
}

/**
 * @param {any} untrusted
 * @returns {Metadata}
 */
function parseMetadata({ lastTurn, times, bells }) {
  checkField('lastTurn', isWholeNumber(lastTurn) && lastTurn <= maxBallsATurn());
  checkField('times', Array.isArray(times) && times.every(isTurnTime));
  checkField('bells', bells === null || isWholeNumberList(bells));
  return { lastTurn, times, bells };
}

/**
 * @param {any} untrusted
 * @returns {StoredDraw}
 */
function parseEarlierDraw(untrusted) {
  // Opening the draw validates it, and saving it again drops any unknown members.
  const saved = withDraw(JSON.stringify(untrusted?.saved ?? null), (draw) => draw.save());
  checkField('earlier', saved.ended);
  return { saved: JSON.stringify(saved), ...parseMetadata(untrusted) };
}

/**
 * Returns a file's event, or `undefined` if it has none. Throws if the event is malformed.
 * @param {string} fileText a saved draw that the library has already accepted
 * @returns {SavedEvent | undefined}
 */
export function parseEvent(fileText) {
  const { event } = JSON.parse(fileText);
  if (typeof event?.version !== 'number') return undefined;
  const { version, title, logo, earlier } = event;
  if (version !== FORMAT_VERSION) throw new DrawError('unknownVersion', { version });
  checkField('title', typeof title === 'string' && title.length <= MAX_TITLE_LENGTH);
  checkField('logo', isLogo(logo));
  checkField('earlier', Array.isArray(earlier));
  return {
    metadata: parseMetadata(event),
    earlier: earlier.map(parseEarlierDraw),
    branding: { title, logo },
  };
}
