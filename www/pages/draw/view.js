// A draw as the page shows it.
import { ballColors, topPrizes } from '#bindings/draw';
import { Draw } from '../../engine/draw/index.js';
import { isBingo } from './bingo.js';

/**
 * What the page keeps beside a draw. No commitment or seal covers it.
 * @typedef {object} Notes
 * @property {number} lastTurn how many balls the last turn gave
 * @property {[from: number, to: number, ms: number][]} times when the balls between two counts came
 * @property {number[] | null} bells the rounds, or else the entries, that ring; `null` for the rare
 */

/** @typedef {Notes & { saved: string }} Kept `saved` is the saved draw's JSON */
/** @typedef {ReturnType<typeof viewOf>} View */

/**
 * @typedef {object} Result
 * @property {number} index
 * @property {string} name
 * @property {string} color
 * @property {boolean} isVoid
 * @property {boolean} [isTop]
 * @property {string} [award]
 */

/** @type {Notes} */
export const NO_NOTES = { lastTurn: 1, times: [], bells: null };

/**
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

/** Which of a list ring the bell until the organiser says otherwise. @param {number[]} counts */
export const usualBells = (counts) => Array.from(topPrizes(Uint32Array.from(counts)), Boolean);

/**
 * @param {Draw} draw
 * @param {Kept} kept
 * @param {string[]} [colors] if they are known already
 */
export function viewOf(draw, kept, colors) {
  const {
    prizes,
    rounds = [],
    ...terms
  } = /** @type {ReturnType<Draw['save']>} */ (JSON.parse(kept.saved));
  const counts = rounds.length ? rounds.map((it) => it.winners) : prizes.map((it) => it.count);
  const [open, marked] = [draw.openPlaces(), new Set(kept.bells)];
  const bingo = rounds.length === 0 && isBingo(prizes);
  return {
    ...{ ...terms, ...kept, prizes, rounds, open, isBingo: bingo },
    entries: draw.drawnEntries(),
    roundOf: draw.drawnRounds(),
    remaining: draw.remaining,
    voids: new Set(terms.voided),
    /** The round that the next ball goes to, or -1. */
    round: open.findIndex((places) => places > 0),
    colors: colors ?? ballColors(JSON.stringify(prizes)),
    rings: kept.bells || bingo ? counts.map((_, place) => marked.has(place)) : usualBells(counts),
    seal: terms.ended ? draw.reveal().seal : '',
  };
}

/** Whether no more balls can come. @param {View} view */
export const isSpent = ({ remaining, rounds, round }) =>
  remaining === 0 || (rounds.length > 0 && round < 0);

/** @type {(view: View, index: number) => Result} */
export function resultAt({ entries, roundOf, prizes, rounds, colors, rings, voids }, index) {
  const [entry, round] = [entries[index], roundOf[index]];
  const [{ name }, award, isTop] = [prizes[entry], rounds[round]?.award, rings[round ?? entry]];
  return { index, name, award, color: colors[entry], isVoid: voids.has(index), isTop };
}

/** The last so many results, or all. @param {View} view */
export function resultsOf(view, count = view.drawn) {
  const first = Math.max(0, view.drawn - count);
  return Array.from({ length: view.drawn - first }, (_, n) => resultAt(view, first + n));
}

/** How many balls of each entry are still in the drum. @param {View} view */
export function countsLeft({ prizes, entries }) {
  const left = prizes.map(({ count }) => count);
  for (const entry of entries) left[entry]--;
  return left;
}

/** Whether the drum holds people or tickets, and not prizes. @param {View} view */
export const holdsNames = ({ prizes, rounds }) =>
  rounds.length > 0 || prizes.every(({ count }) => count === 1);

/** @param {View[]} draws */
export const resultsIn = (draws) => draws.reduce((sum, { drawn }) => sum + drawn, 0);
