// Works out what resuming a saved file would do to the event on this device, and what the organiser
// must be warned of first.
import { parseEvent } from './event-file.js';
import { PageError, t } from './strings.js';
import { countResults, DEFAULT_METADATA, pickMetadata } from './view.js';

/** @import { SavedDraw } from '../../engine/draw/index.js' */
/** @import { SavedEvent } from './event-file.js' */
/** @import { Session } from './session.js' */
/** @import { StoredDraw, View } from './view.js' */

/**
 * Returns a map from each voided ball's index to how many balls had been drawn when it was voided.
 * A format that does not record that number gives 0.
 * @param {SavedDraw} draw
 */
function mapVoids({ voided, voidedAt }) {
  return new Map(voided.map((ball, index) => [ball, voidedAt?.[index] ?? 0]));
}

/**
 * Whether going from one state of a draw to another would undo or change what has happened.
 * @param {SavedDraw} current
 * @param {SavedDraw} next
 */
function wouldUndo(current, next) {
  const currentVoids = mapVoids(current);
  const nextVoids = mapVoids(next);
  const losesBalls = next.drawn < current.drawn;
  const addsBallsOrVoids = next.drawn > current.drawn || nextVoids.size > currentVoids.size;
  const reopens = current.ended && (!next.ended || addsBallsOrVoids);
  const changesVoids = [...currentVoids].some(([ball, when]) => nextVoids.get(ball) !== when);
  const changesMix = current.mix.some((value, index) => value !== next.mix[index]);
  const mixesAfterFirstBall = current.drawn > 0 && next.mix.length > current.mix.length;
  return losesBalls || reopens || changesVoids || changesMix || mixesAfterFirstBall;
}

/**
 * Returns the event for a file that has none, such as a file that the library saved. If the file is
 * of the current draw, what the page already knows about that draw is kept.
 * @param {Session} session
 * @param {SavedDraw} fileDraw
 * @returns {SavedEvent}
 */
function fallbackEvent({ view, earlier }, fileDraw) {
  if (view?.commitment !== fileDraw.commitment) return { metadata: DEFAULT_METADATA, earlier: [] };
  const metadata = pickMetadata(view);
  if (fileDraw.drawn > view.drawn) metadata.lastTurn = 1;
  return { metadata, earlier };
}

/**
 * Returns the draws on this device that the file does not hold.
 * @param {Session} session
 * @param {SavedDraw} fileDraw
 * @param {StoredDraw[]} fileEarlier
 * @returns {View[]}
 */
function findLostDraws({ view, earlier }, fileDraw, fileEarlier) {
  const incoming = new Set(fileEarlier.map(({ saved }) => JSON.parse(saved).commitment));
  incoming.add(fileDraw.commitment);
  const onDevice = view ? [view, ...earlier] : earlier;
  return onDevice.filter(({ commitment }) => !incoming.has(commitment));
}

/**
 * @param {Session} session
 * @param {SavedDraw} fileDraw
 * @param {StoredDraw[]} fileEarlier
 */
function listWarnings(session, fileDraw, fileEarlier) {
  const warnings = [];
  const past = session.pastProgress(fileDraw.commitment);
  if (past?.ended && (!fileDraw.ended || fileDraw.drawn !== past.drawn)) {
    warnings.push(t('askEnded'));
  }
  if (past && past.drawn > fileDraw.drawn) {
    warnings.push(t('askRewind', { count: past.drawn, saved: fileDraw.drawn }));
  }
  const lost = findLostDraws(session, fileDraw, fileEarlier);
  if (lost.length > 0) warnings.push(t('askResume', { count: countResults(lost) }));
  if (!session.view && session.saved) warnings.push(t('askUnreadable'));
  return warnings;
}

/**
 * Returns the event that a file would bring, and the warnings to show before it does. Throws if the
 * file is an older copy of the current draw.
 * @param {Session} session
 * @param {SavedDraw} fileDraw the draw that the file holds
 * @param {string} fileText the whole file
 * @returns {{ event: SavedEvent, warnings: string[] }}
 */
export function planResume(session, fileDraw, fileText) {
  const { view } = session;
  const isCurrentDraw = view?.commitment === fileDraw.commitment;
  if (isCurrentDraw && wouldUndo(view, fileDraw)) throw new PageError('olderFile');
  const event = parseEvent(fileText) ?? fallbackEvent(session, fileDraw);
  return { event, warnings: listWarnings(session, fileDraw, event.earlier) };
}
