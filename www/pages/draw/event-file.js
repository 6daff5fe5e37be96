// A saved draw's `event`: what the page adds to the file so that another device shows the same.
// The library passes over it. Nothing read here is trusted.
import { maxBallsATurn, maxJsonBytes } from '#bindings/draw';
import { checkSize, DrawError } from '../../engine/draw/problem.js';
import { MAX_TITLE } from './banner.js';
import { withDraw } from './view.js';

/** @import { Look } from './banner.js' */
/** @import { Kept, Notes, View } from './view.js' */

const VERSION = 1;

/** @type {(view: View, earlier: View[], look: Look) => string} */
export function savedText(view, earlier, look) {
  /** @param {Notes} notes */
  const notesOf = ({ lastTurn, times, bells }) => ({ lastTurn, times, bells });
  const before = earlier.map((it) => ({ saved: JSON.parse(it.saved), ...notesOf(it) }));
  const event = { version: VERSION, ...look, ...notesOf(view), earlier: before };
  const text = JSON.stringify({ ...JSON.parse(view.saved), event });
  // A file that could not be opened again must not pass for a backup.
  checkSize(new Blob([text]).size, maxJsonBytes());
  return text;
}

/** @param {unknown} holds @param {string} field */
function expect(holds, field) {
  if (!holds) throw new DrawError('malformed', { detail: `event.${field}` });
}

/** @param {unknown} list */
const isCounts = (list) =>
  Array.isArray(list) && list.every((it) => Number.isSafeInteger(it) && it >= 0);

/** @type {(found: any) => Notes} */
function readNotes({ lastTurn, times, bells }) {
  expect(isCounts([lastTurn]) && lastTurn <= maxBallsATurn(), 'lastTurn');
  expect(Array.isArray(times) && times.every((it) => isCounts(it) && it.length === 3), 'times');
  expect(bells === null || isCounts(bells), 'bells');
  return { lastTurn, times, bells };
}

/**
 * @param {string} text a saved draw that opens
 * @returns {{ notes: Notes, earlier: Kept[], look: Look } | undefined}
 */
export function readEvent(text) {
  const { event } = JSON.parse(text);
  if (typeof event?.version !== 'number') return undefined;
  const { version, title, logo, earlier } = event;
  if (version !== VERSION) throw new DrawError('unknownVersion', { version });
  expect(typeof title === 'string' && title.length <= MAX_TITLE, 'title');
  expect(
    logo === '' || (typeof logo === 'string' && logo.startsWith('data:image/png;base64,')),
    'logo',
  );
  expect(Array.isArray(earlier), 'earlier');
  /** @type {(found: any) => Kept} */
  const readKept = (found) => {
    const saved = withDraw(JSON.stringify(found?.saved ?? null), (draw) => draw.save());
    expect(saved.ended, 'earlier');
    return { saved: JSON.stringify(saved), ...readNotes(found) };
  };
  return { notes: readNotes(event), earlier: earlier.map(readKept), look: { title, logo } };
}
