// Bingo is any draw whose list is the numbers 1 to 75 or 1 to 90, however that list was made.
import { ballColors } from '#bindings/draw';
import { byId, make } from '../../ui/dom.js';
import { makeNumberedBall } from './parts.js';
import { t } from './strings.js';

/** @import { View } from './view.js' */

export const BINGO_SIZES = [75, 90];
/** One row of the board. In the game of 75, that is also one column of the players' cards. */
const NUMBERS_PER_ROW = 15;
const ROW_COLOR_NAMES = ['blue', 'red', 'purple', 'green', 'orange', 'pink'];

/**
 * Whether a list has one ball for each bingo number, in order.
 * @param {{ name: string, count: number | string }[]} prizes
 */
export function isBingoList(prizes) {
  if (!BINGO_SIZES.includes(prizes.length)) return false;
  return prizes.every(
    ({ name, count }, index) => name === String(index + 1) && Number(count) === 1,
  );
}

/**
 * Returns the list for a game of bingo, with one colour for each row of the board.
 * @param {number} size
 */
export function createBingoList(size) {
  // A prize that is named after a colour gets balls of that colour.
  const colorPrizes = ROW_COLOR_NAMES.map((name) => ({ name, count: 1 }));
  const rowColors = ballColors(JSON.stringify(colorPrizes));
  return Array.from({ length: size }, (_, index) => ({
    name: String(index + 1),
    count: 1,
    color: rowColors[Math.floor(index / NUMBERS_PER_ROW)],
  }));
}

/**
 * Shows the board of numbers that have been called, or hides it if the draw is not bingo.
 * @param {View | null} view
 */
export function renderBingoBoard(view) {
  const board = byId('calls');
  board.hidden = !view?.isBingo;
  if (!view?.isBingo) return;
  const called = new Set(view.drawnEntries.filter((_, ball) => !view.voidedBalls.has(ball)));
  const lastCalled = view.drawnEntries.at(-1);
  const cells = view.prizes.map(({ name }, entry) => {
    if (!called.has(entry)) return make('li', { 'aria-hidden': 'true' }, name);
    const classes = entry === lastCalled ? 'called last-call' : 'called';
    return make('li', { class: classes }, makeNumberedBall(view.colors[entry], name));
  });
  board.setAttribute('aria-label', t('calls', { count: called.size }));
  board.replaceChildren(...cells);
}
