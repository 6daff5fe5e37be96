// The commitment, what is still in the drum, and the results so far.
import { button } from '../../ui/controls.js';
import { byId, make } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { ball, LongList, prizeRow, showHash, span } from './parts.js';
import { t } from './strings.js';

/** @typedef {import('./session.js').View} View */
/** @typedef {{ index: number, name: string, color: string, isVoid: boolean }} Result */

/** A longer list leaves out what has run out, so that a list of names shows who is still in. */
const SHORT_LIST = 12;

/** @type {(view: View, index: number) => Result & { isTop: boolean }} */
export function resultAt({ entries, prizes, colors, top, voided }, index) {
  const entry = entries[index];
  const [isVoid, isTop] = [voided.includes(index), top[entry] === 1];
  return { index, name: prizes[entry].name, color: colors[entry], isVoid, isTop };
}

/** @param {string[]} mix */
export const mixedText = (mix) => (mix.length ? t('mixed', { values: mix.join(' + ') }) : '');

/** @param {Result} result */
export function resultRow({ index, name, color, isVoid }) {
  const parts = [span('number', formatNumber(index + 1)), ball(color), span('name', name)];
  if (isVoid) parts.push(span('stamp', t('voided')));
  return make('li', isVoid ? { class: 'void' } : {}, ...parts);
}

export class Board {
  #remaining = new LongList('remaining');
  #history = new LongList('history');
  #onVoid;

  /** @param {(result: Result) => void} onVoid */
  constructor(onVoid) {
    this.#onVoid = onVoid;
  }

  /** @param {View} view */
  render(view) {
    showHash(byId('commitment'), view.commitment);
    byId('mixed').textContent = mixedText(view.mix);
    this.#showRemaining(view);
    this.#history.show(view.drawn, (place) => {
      const result = resultAt(view, view.drawn - 1 - place);
      const row = resultRow(result);
      if (!result.isVoid && !view.ended) {
        const label = t('voidOf', { number: result.index + 1, name: result.name });
        const action = () => this.#onVoid(result);
        row.append(button({ class: 'small', 'aria-label': label }, action, t('void')));
      }
      return row;
    });
  }

  /** @param {View} view */
  #showRemaining({ prizes, entries, colors }) {
    const left = prizes.map(({ count }) => count);
    for (const entry of entries) left[entry]--;
    const isNames = prizes.every(({ count }) => count === 1);
    const listed = [...left.keys()].filter((at) => prizes.length <= SHORT_LIST || left[at] > 0);
    this.#remaining.show(listed.length || 1, (place) => {
      const entry = listed[place];
      if (entry === undefined) return make('li', { class: 'gone' }, t('noneLeft'));
      const { name, count } = prizes[entry];
      const row = prizeRow(colors[entry], name, isNames ? '' : formatNumber(left[entry]));
      if (!isNames) row.append(span('of', `/ ${formatNumber(count)}`));
      row.classList.toggle('gone', left[entry] === 0);
      return row;
    });
  }
}
