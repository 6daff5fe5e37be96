// The dialog in which anyone checks a record against the commitment that they saw.
import { ballColors } from '#bindings/draw';
import { verify } from '../../engine/draw/index.js';
import { byId } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { mixedText, resultRow } from './board.js';
import { LongList, prizeRow, showHash } from './parts.js';
import { describe, t } from './strings.js';

export class Checker {
  #dialog = byId('checker', HTMLDialogElement);
  #published = byId('published', HTMLTextAreaElement);
  #prizes = new LongList('record-prizes');
  #results = new LongList('record-results');
  /** @type {string | undefined} */
  #record;

  constructor() {
    this.#published.addEventListener('input', () => this.#judge());
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {{ name: string, text: string }} [file] */
  open(file) {
    this.#record = file?.text;
    byId('record-name').textContent = file?.name ?? t('noRecord');
    this.#judge();
    const isReadable = file !== undefined && verify(file.text).ok;
    if (isReadable) this.#describe(JSON.parse(file.text));
    byId('findings').hidden = !isReadable;
    if (!this.isOpen) this.#dialog.showModal();
  }

  /** @param {unknown} error why a file could not be read */
  refuse(error) {
    this.open();
    this.#announce('failed', describe(error));
  }

  #judge() {
    if (this.#record === undefined) return this.#announce();
    const published = this.#published.value.normalize('NFKC').trim() || undefined;
    const verdict = verify(this.#record, published);
    if (verdict.ok) this.#announce(published ? 'passed' : 'consistent');
    else this.#announce('failed', describe(verdict));
  }

  /** @param {'passed' | 'consistent' | 'failed'} [kind] */
  #announce(kind, reason = '') {
    byId('verdict').dataset.kind = kind ?? '';
    byId('verdict').textContent = kind ? t(kind, { reason }) : '';
  }

  /**
   * What the reader must compare with their own memory, since no hash can vouch for it.
   * @param {import('../../engine/draw/index.js').DrawRecord} record
   */
  #describe({ commitment, mix, prizes, results }) {
    const colors = ballColors(JSON.stringify(prizes));
    const colorOf = new Map(prizes.map(({ name }, place) => [name, colors[place]]));
    const facts = t('facts', {
      drawn: results.length,
      balls: prizes.reduce((sum, { count }) => sum + count, 0),
      voided: results.filter((result) => result.void).length,
    });
    byId('record-facts').textContent = `${facts} ${mixedText(mix) || t('notMixed')}`;
    showHash(byId('record-commitment'), commitment.toLowerCase());
    this.#prizes.show(prizes.length, (place) =>
      prizeRow(colors[place], prizes[place].name, formatNumber(prizes[place].count)),
    );
    this.#results.show(results.length, (index) => {
      const { prize, void: isVoid } = results[index];
      return resultRow({ index, name: prize, color: colorOf.get(prize) ?? '', isVoid });
    });
  }
}
