// Bingo is a draw whose list is 1 to 75 or 1 to 90, however that list was made.
import { ballColors } from '#bindings/draw';
import { byId, make } from '../../ui/dom.js';
import { numberedBall } from './parts.js';
import { t } from './strings.js';

export const BINGO_SIZES = [75, 90];
/** A row of the board, and a column of the players' cards in the game of 75. */
const ROW = 15;
const ROW_COLORS = ['blue', 'red', 'purple', 'green', 'orange', 'pink'];

/** @param {{ name: string, count: number | string }[]} prizes */
export const isBingo = (prizes) =>
  BINGO_SIZES.includes(prizes.length) &&
  prizes.every(({ name, count }, place) => name === String(place + 1) && Number(count) === 1);

/** @param {number} size */
export function bingoBalls(size) {
  const colors = ballColors(JSON.stringify(ROW_COLORS.map((name) => ({ name, count: 1 }))));
  const ball = (/** @type {number} */ place) => ({
    name: String(place + 1),
    count: 1,
    color: colors[Math.floor(place / ROW)],
  });
  return Array.from({ length: size }, (_, place) => ball(place));
}

/** The board of calls. @param {import('./view.js').View | null} view */
export function showCalls(view) {
  const board = byId('calls');
  board.hidden = !view?.isBingo;
  if (!view?.isBingo) return;
  const called = new Set(view.entries.filter((_, index) => !view.voids.has(index)));
  const cells = view.prizes.map(({ name }, place) => {
    if (!called.has(place)) return make('li', { 'aria-hidden': 'true' }, name);
    const isLast = place === view.entries.at(-1);
    return make(
      'li',
      { class: isLast ? 'called last-call' : 'called' },
      numberedBall(view.colors[place], name),
    );
  });
  board.setAttribute('aria-label', t('calls', { count: called.size }));
  board.replaceChildren(...cells);
}
