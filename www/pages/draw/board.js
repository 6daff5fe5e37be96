// Beside the stage: the awards, what is still in the drum, and the results of the whole event.
import { button } from '../../ui/controls.js';
import { byId, make } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { downloadRecord } from './exports.js';
import { LongList, nameOf, prizeRow, resultRow, span } from './parts.js';
import { t } from './strings.js';
import { countsLeft, holdsNames, resultAt } from './view.js';

/** @import { Result, View } from './view.js' */

/** A short list of prizes keeps those that have run out, at 0. */
const SHORT_LIST = 12;

/** @type {(result: Result, onVoid: (result: Result) => void) => HTMLElement} */
export function voidButton(result, onVoid) {
  const words = result.award ? 'absent' : 'void';
  const label = t(`${words}Of`, { number: result.index + 1, name: result.name });
  return button({ class: 'small', 'aria-label': label }, () => onVoid(result), t(words));
}

export class Board {
  #remaining = new LongList('remaining');
  #rounds = new LongList('rounds');
  #history = new LongList('history');
  #earlier = new LongList('earlier');
  #onVoid;

  /** @param {(result: Result) => void} onVoid */
  constructor(onVoid) {
    this.#onVoid = onVoid;
  }

  /** @param {View | null} view @param {View[]} earlier */
  render(view, earlier) {
    this.#showEarlier(earlier);
    byId('rounds-card').hidden = !view?.rounds.length;
    if (!view) return;
    this.#showRemaining(view);
    this.#rounds.show(view.rounds.length, (place) => {
      const { award, winners } = view.rounds[place];
      const won = [
        span('amount', formatNumber(winners - view.open[place])),
        span('of', `/ ${formatNumber(winners)}`),
      ];
      return make('li', { 'aria-current': String(place === view.round) }, nameOf(award), ...won);
    });
    this.#history.show(view.drawn, (place) => {
      const result = resultAt(view, view.drawn - 1 - place);
      const row = resultRow(result);
      if (!result.isVoid && !view.ended) row.append(voidButton(result, this.#onVoid));
      return row;
    });
  }

  /** @param {View} view */
  #showRemaining(view) {
    const [{ prizes, colors }, left, isNames] = [view, countsLeft(view), holdsNames(view)];
    const keepsAll = !isNames && prizes.length <= SHORT_LIST;
    const listed = [...left.keys()].filter((at) => keepsAll || left[at] > 0);
    this.#remaining.show(listed.length || 1, (place) => {
      const entry = listed[place];
      if (entry === undefined) return make('li', { class: 'gone' }, t('none'));
      const { name, count } = prizes[entry];
      if (isNames && count === 1) return prizeRow(colors[entry], name, '');
      const row = prizeRow(colors[entry], name, formatNumber(left[entry]));
      row.append(span('of', `/ ${formatNumber(count)}`));
      row.classList.toggle('gone', left[entry] === 0);
      return row;
    });
  }

  /** Newest first, each draw under a line of its own. @param {View[]} earlier */
  #showEarlier(earlier) {
    byId('earlier-card').hidden = earlier.length === 0;
    const lines = earlier
      .flatMap((view, at) => Array.from({ length: view.drawn + 1 }, (_, index) => [at, index]))
      .reverse();
    this.#earlier.show(lines.length, (place) => {
      const [at, index] = lines[place];
      const view = earlier[at];
      if (index < view.drawn) return resultRow(resultAt(view, index));
      const record = button({ class: 'small' }, () => downloadRecord(view), t('downloadRecord'));
      return make(
        'li',
        { class: 'draw' },
        make('strong', {}, t('nthDraw', { number: at + 1 })),
        record,
      );
    });
  }
}
