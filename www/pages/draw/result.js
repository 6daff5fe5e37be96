// A turn's results, large enough for the back of the room, and spoken to screen readers.
import { byId, make } from '../../ui/dom.js';
import { voidButton } from './board.js';
import { ball, isLong, nameOf, numberedBall, resultRow, span, widthOf } from './parts.js';
import { t } from './strings.js';

/** @import { Result } from './view.js' */

const CONFETTI = 70;
const CONFETTI_COLORS = ['#d8342c', '#f3cf5f', '#ffffff', '#f08bb0', '#e6b422', '#6cc5ea'];
/** With more winners than this, their numbers and balls give way to their names. */
const CROWD = 12;
const SMALLEST_PX = 12;
/** Of the scene's shorter side. */
const LARGEST_SHARE = { single: 0.17, several: 0.1 };
const PAGE_MS = 4000;

const placard = byId('result');
new ResizeObserver(() => fit()).observe(byId('drum'));
// What does not fit even in the smallest letters turns its own pages.
setInterval(() => {
  const list = placard.querySelector('.several');
  if (!list) return;
  const { scrollTop, clientHeight, scrollHeight } = list;
  const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
  list.scrollTo(0, isAtEnd ? 0 : scrollTop + clientHeight - 2 * SMALLEST_PX);
}, PAGE_MS);

/** Finds the largest letters in which all of the placard shows. */
function fit() {
  const body = placard.querySelector('.single, .several');
  if (placard.hidden || !(body instanceof HTMLElement)) return;
  const { clientWidth, clientHeight } = byId('drum');
  const share = LARGEST_SHARE[body.matches('.single') ? 'single' : 'several'];
  let [low, high] = [
    SMALLEST_PX,
    Math.max(SMALLEST_PX, share * Math.min(clientWidth, clientHeight)),
  ];
  const fits = (/** @type {number} */ size) => {
    body.style.fontSize = `${size}px`;
    return body.scrollHeight <= body.clientHeight + 1 && body.scrollWidth <= body.clientWidth + 1;
  };
  for (let size = high; high - low > 0.5; size = (low + high) / 2) {
    if (fits(size)) low = size;
    else high = size;
  }
  fits(low);
}

/**
 * @param {Result[]} results none hides the placard
 * @param {{ isBingo?: boolean, onAbsent?: (result: Result) => void }} how
 */
export function showResults(results, { isBingo = false, onAbsent }) {
  const [first] = results;
  placard.hidden = !first;
  if (!first) return;
  const isTop = results.some((result) => result.isTop && !result.isVoid);
  const isCall = isBingo && results.length === 1 && !first.isVoid;
  placard.className = isCall ? 'call' : `result ${results.length > 1 ? 'many' : 'one'}`;
  if (isCall) return placard.replaceChildren(numberedBall(first.color, first.name));

  const [number, last] = [first.index + 1, first.index + results.length];
  const numbers =
    number < last ? t('ballNumbers', { first: number, last }) : t('ballNumber', { number });
  const caption = make('p', { class: 'caption' }, first.award ? '' : numbers);
  caption.classList.toggle('long', isLong(first.award ?? ''));
  if (first.award || isTop) caption.append(make('strong', {}, first.award ?? t('winner')));
  /** @param {Result} result */
  const absent = (result) =>
    onAbsent && result.award && !result.isVoid ? [voidButton(result, onAbsent)] : [];

  placard.classList.toggle('top', isTop);
  placard.style.setProperty(
    '--widest',
    String(Math.max(...results.map(({ name }) => widthOf(name)))),
  );
  if (results.length === 1) {
    const body = make('p', { class: 'single' }, ball(first.color), nameOf(first.name));
    if (first.isVoid) body.append(span('stamp', t('voided')));
    body.classList.toggle('void', first.isVoid);
    placard.replaceChildren(caption, body, ...absent(first));
  } else {
    const rows = results.map((result) => {
      const row = resultRow({ ...result, award: undefined });
      row.classList.toggle('won', result.isTop && results.some((other) => !other.isTop));
      row.append(...absent(result));
      return row;
    });
    const body = make('ol', { class: 'several', tabindex: '0', 'aria-label': numbers }, ...rows);
    body.classList.toggle('crowd', results.length > CROWD);
    placard.replaceChildren(caption, body);
    if (body.querySelector('button'))
      placard.append(make('p', { class: 'aside' }, t('pressAbsent')));
  }
  fit();
}

/**
 * @param {Result[]} results
 * @param {string} after what the drum has to add
 */
export function announce(results, after) {
  const lines = results.map(({ index, name, award }) =>
    award ? t('announceAward', { award, name }) : t('announce', { number: index + 1, name }),
  );
  byId('announcer').textContent = [...lines, after].join(' ').trim();
}

export function throwConfetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, place) => {
    const piece = make('i');
    piece.style.background = CONFETTI_COLORS[place % CONFETTI_COLORS.length];
    for (const name of ['--x', '--drift', '--pace']) {
      piece.style.setProperty(name, String(Math.random()));
    }
    piece.addEventListener('animationend', () => piece.remove());
    return piece;
  });
  byId('confetti').replaceChildren(...pieces);
}
