// A view is a read-only snapshot of a draw, with all that the page needs in order to show it. It is
// plain data, so unlike a `Draw` it holds no wasm memory and need not be freed.
import { ballColors, topPrizes } from '#bindings/draw';
import { Draw } from '../../engine/draw/index.js';
import { isBingoList } from './bingo.js';

/** @import { Prize, Round, SavedDraw } from '../../engine/draw/index.js' */

/**
 * What the page stores beside a draw. No commitment or seal covers it.
 * @typedef {object} Metadata
 * @property {number} lastTurn how many balls the last turn drew
 * @property {[start: number, end: number, timestamp: number][]} times for each turn, the indices of
 *   its balls (the end is excluded) and when it was made, in milliseconds since 1970
 * @property {number[] | null} bells the indices of the rounds that ring the bell, or of the entries
 *   if there are no rounds. `null` stands for the default, which rings for the rare ones.
 */

/**
 * A draw as it is stored. `saved` is the JSON of `Draw.save()`.
 * @typedef {Metadata & { saved: string }} StoredDraw
 */

/**
 * What a view works out from its draw.
 * @typedef {object} Derived
 * @property {Round[]} rounds which is empty if the draw has no awards
 * @property {Uint32Array} openPlaces for each round, how many of its places have no winner
 * @property {number} nextRound the round that the next ball goes to, or -1 if there is none
 * @property {Uint32Array} drawnEntries for each ball drawn, the index of its entry in `prizes`
 * @property {Uint32Array} drawnRounds for each ball drawn, the index of its round
 * @property {Set<number>} voidedBalls the indices of the balls whose results are void
 * @property {number} remaining how many balls are still in the drum
 * @property {string[]} colors for each entry, the colour of its balls
 * @property {boolean[]} ringsBell for each round, or for each entry if there are no rounds
 * @property {boolean} isBingo
 * @property {string} seal the closing seal, which is empty until the draw has ended
 */

/** @typedef {Omit<SavedDraw, 'rounds'> & StoredDraw & Derived} View */

/**
 * A ball that was drawn, as the page shows it.
 * @typedef {object} Result
 * @property {number} index the ball's place in the order, from 0
 * @property {string} name
 * @property {string} color
 * @property {boolean} isVoid
 * @property {boolean} [ringsBell]
 * @property {string} [award]
 */

/** @type {Metadata} */
export const DEFAULT_METADATA = { lastTurn: 1, times: [], bells: null };

/**
 * Copies the metadata out of a view or a stored draw, and leaves their other members behind.
 * @param {Metadata} source
 * @returns {Metadata}
 */
export function pickMetadata({ lastTurn, times, bells }) {
  return { lastTurn, times, bells };
}

/**
 * Opens a saved draw for the length of one call, and frees it afterwards.
 * @template T
 * @param {string} saved
 * @param {(draw: Draw) => T} use
 */
export function withDraw(saved, use) {
  const draw = Draw.resume(saved);
  try {
    return use(draw);
  } finally {
    draw.free();
  }
}

/**
 * Returns the colour of each entry's balls as `#rrggbb`.
 * @param {Prize[]} prizes
 */
export function prizeColors(prizes) {
  return ballColors(JSON.stringify(prizes));
}

/**
 * Returns whether each item of a list rings the bell, unless the organiser chooses otherwise.
 * @param {number[]} counts each item's number of balls or winners
 */
export function defaultBells(counts) {
  return Array.from(topPrizes(Uint32Array.from(counts)), Boolean);
}

/**
 * @param {Draw} draw the open draw that `stored` holds
 * @param {StoredDraw} stored
 * @param {string[]} [knownColors] from an earlier view of this draw, to save working them out again
 * @returns {View}
 */
export function createView(draw, stored, knownColors) {
  /** @type {SavedDraw} */
  const saved = JSON.parse(stored.saved);
  const { prizes, rounds = [] } = saved;
  const hasRounds = rounds.length > 0;
  const isBingo = !hasRounds && isBingoList(prizes);
  const openPlaces = draw.openPlaces();

  const counts = hasRounds
    ? rounds.map(({ winners }) => winners)
    : prizes.map(({ count }) => count);
  const chosenBells = new Set(stored.bells);
  const usesDefaultBells = !stored.bells && !isBingo;
  const ringsBell = usesDefaultBells
    ? defaultBells(counts)
    : counts.map((_, index) => chosenBells.has(index));

  return {
    ...saved,
    saved: stored.saved,
    ...pickMetadata(stored),
    rounds,
    openPlaces,
    nextRound: openPlaces.findIndex((places) => places > 0),
    drawnEntries: draw.drawnEntries(),
    drawnRounds: draw.drawnRounds(),
    voidedBalls: new Set(saved.voided),
    remaining: draw.remaining,
    colors: knownColors ?? prizeColors(prizes),
    ringsBell,
    isBingo,
    seal: saved.ended ? draw.reveal().seal : '',
  };
}

/**
 * Whether no more balls can be drawn, because the drum is empty or every award is won.
 * @param {View} view
 */
export function isExhausted({ remaining, rounds, nextRound }) {
  return remaining === 0 || (rounds.length > 0 && nextRound < 0);
}

/**
 * @param {View} view
 * @param {number} index the ball's place in the order, from 0
 * @returns {Result}
 */
export function resultAt(view, index) {
  const entry = view.drawnEntries[index];
  // This is `undefined` if the draw has no rounds.
  const round = view.drawnRounds[index];
  return {
    index,
    name: view.prizes[entry].name,
    award: view.rounds[round]?.award,
    color: view.colors[entry],
    isVoid: view.voidedBalls.has(index),
    ringsBell: view.ringsBell[round ?? entry],
  };
}

/**
 * Returns results in the order that they were drawn.
 * @param {View} view
 * @param {number} [count] how many of the latest to return, which is all of them by default
 */
export function listResults(view, count = view.drawn) {
  const first = Math.max(0, view.drawn - count);
  return Array.from({ length: view.drawn - first }, (_, offset) => resultAt(view, first + offset));
}

/**
 * Returns the results of a draw's last turn, or none if there is no draw.
 * @param {View | null | undefined} view
 */
export function lastTurnResults(view) {
  return view ? listResults(view, view.lastTurn) : [];
}

/**
 * Returns, for each entry, how many of its balls are still in the drum.
 * @param {View} view
 */
export function remainingCounts({ prizes, drawnEntries }) {
  const counts = prizes.map(({ count }) => count);
  for (const entry of drawnEntries) counts[entry]--;
  return counts;
}

/**
 * Whether the drum holds people or tickets, and not prizes.
 * @param {View} view
 */
export function holdsNames({ prizes, rounds }) {
  return rounds.length > 0 || prizes.every(({ count }) => count === 1);
}

/**
 * Returns how many results some draws have in all.
 * @param {View[]} views
 */
export function countResults(views) {
  return views.reduce((sum, { drawn }) => sum + drawn, 0);
}
