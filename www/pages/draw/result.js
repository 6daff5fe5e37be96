// A turn's results, large enough for the back of the room, and spoken to screen readers.
import { byId, make } from '../../ui/dom.js';
import { resultRow } from './board.js';
import { ball, span } from './parts.js';
import { t } from './strings.js';

/** @typedef {ReturnType<typeof import('./board.js').resultAt>} Result */

const CONFETTI = 70;
const CONFETTI_COLORS = ['#d8342c', '#f3cf5f', '#ffffff', '#f08bb0', '#e6b422', '#6cc5ea'];

/** @param {Result[]} results none hides the placard */
export function showResults(results) {
  const placard = byId('result');
  placard.hidden = results.length === 0;
  const [first] = results;
  if (!first) return;

  const isTop = results.some((result) => result.isTop && !result.isVoid);
  const [number, last] = [first.index + 1, first.index + results.length];
  const numbers =
    number < last ? t('ballNumbers', { first: number, last }) : t('ballNumber', { number });
  const caption = make('p', { class: 'caption' }, numbers);
  if (isTop) caption.append(make('strong', {}, t('winner')));

  /** @type {HTMLElement} */
  let body;
  if (results.length === 1) {
    body = make('p', { class: 'single' }, ball(first.color), span('name', first.name));
    if (first.isVoid) body.append(span('stamp', t('voided')));
    body.classList.toggle('void', first.isVoid);
  } else {
    const attributes = { class: 'several', tabindex: '0', 'aria-label': numbers };
    const rows = results.map(resultRow);
    for (const [place, row] of rows.entries()) row.classList.toggle('won', results[place].isTop);
    body = make('ol', attributes, ...rows);
  }
  // The lettering shrinks as there is more of it. Kanji are about twice as wide as Latin letters.
  const widths = results.map(({ name }) => name.replace(/[\u2e80-\uffff]/g, '..').length);
  const widest = Math.max(...widths);
  const letters = (widest + 8) * results.length - 8;
  placard.style.setProperty('--widest', String(widest));
  placard.style.setProperty('--root-of-letters', String(Math.sqrt(letters)));
  placard.classList.toggle('top', isTop);
  placard.replaceChildren(caption, body);
}

/**
 * @param {Result[]} results
 * @param {boolean} isEmpty whether they were the drum's last
 */
export function announce(results, isEmpty) {
  const lines = results.map(({ index, name }) => t('announce', { number: index + 1, name }));
  byId('announcer').textContent = [...lines, isEmpty ? t('empty') : ''].join(' ').trim();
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
