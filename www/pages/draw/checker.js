// The dialog in which anyone checks a record against the codes that they saw.
import { verify } from '../../engine/draw/index.js';
import { byId } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { LongList, mixedText, prizeRow, resultRow, showHash } from './parts.js';
import { colorsOf, totalOf } from './rows.js';
import { describe, t } from './strings.js';

/** @import { DrawRecord } from '../../engine/draw/index.js' */

/** Two different hashes agree in only one digit in 16, so a few wrong ones are a slip. */
const MOST_SLIPS = 6;

/** @param {string} id */
const typed = (id) =>
  byId(id, HTMLTextAreaElement).value.normalize('NFKC').replace(/\s/g, '').toLowerCase();

/**
 * Where a code that is almost right goes wrong.
 * @type {(given: string, right: string) => number[]}
 */
function slipsIn(given, right) {
  const wrong = [...right].flatMap((digit, at) => (digit === given[at] ? [] : at));
  if (given.length === right.length) return wrong.length <= MOST_SLIPS ? wrong : [];
  // A digit too many or too few shifts all that follow.
  const rest = right.slice((wrong[0] ?? right.length) + MOST_SLIPS);
  const isNear = Math.abs(given.length - right.length) <= MOST_SLIPS && given.endsWith(rest);
  return isNear ? [wrong[0] ?? right.length - 1] : [];
}

export class Checker {
  #dialog = byId('checker', HTMLDialogElement);
  #prizes = new LongList('record-prizes');
  #results = new LongList('record-results');
  /** @type {string | undefined} */
  #text;
  /** @type {DrawRecord | undefined} if it agrees with itself */
  #record;

  constructor() {
    this.#dialog.addEventListener('input', () => this.#judge());
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {{ name: string, text: string }} [file] */
  open(file) {
    this.#text = file?.text;
    this.#record = file && verify(file.text).ok ? JSON.parse(file.text) : undefined;
    byId('record-name').textContent = file?.name ?? t('noRecord');
    if (this.#record) this.#describe(this.#record);
    byId('findings').hidden = !this.#record;
    this.#judge();
    if (!this.isOpen) this.#dialog.showModal();
  }

  /** @param {unknown} error why a file could not be read */
  refuse(error) {
    this.open();
    this.#announce('failed', t('failed', { reason: describe(error) }));
  }

  /** The mark is green only if both codes match and nothing is in doubt. */
  #judge() {
    byId('slips').hidden = true;
    if (this.#text === undefined) return this.#announce('', '');
    const [commitment, seal] = [typed('published'), typed('published-seal')];
    const ownSeal = typeof this.#record?.seal === 'string' ? this.#record.seal : undefined;
    const verdict = verify(this.#text, commitment || undefined, seal || ownSeal);
    if (verdict.ok) {
      const kind = verdict.cautions
        ? 'caution'
        : !commitment
          ? 'consistent'
          : seal
            ? 'passed'
            : 'unsealed';
      return this.#announce(kind, t(kind));
    }
    const isOfSeal = verdict.code.endsWith('Seal');
    const right = (isOfSeal ? ownSeal : this.#record?.commitment)?.toLowerCase().slice(0, 64);
    const slips = right ? slipsIn(isOfSeal ? seal : commitment, right) : [];
    if (!right || slips.length === 0) {
      const reason = isOfSeal && !seal ? t('edited') : describe(verdict);
      return this.#announce('failed', t('failed', { reason }));
    }
    const values = {
      code: t(isOfSeal ? 'seal' : 'commitment'),
      group: (slips[0] >> 3) + 1,
      place: (slips[0] % 8) + 1,
    };
    this.#announce('typo', t('typo', values));
    showHash(byId('slips'), right, slips);
    byId('slips').hidden = false;
  }

  /** @type {(kind: string, text: string) => void} */
  #announce(kind, text) {
    byId('verdict').dataset.kind = kind;
    byId('verdict').textContent = text;
  }

  /** What the reader must compare with their own memory. @param {DrawRecord} record */
  #describe({ version, mix, prizes, results }) {
    const colors = colorsOf(prizes);
    const colorOf = new Map(prizes.map(({ name }, place) => [name, colors[place]]));
    const voided = results.filter((result) => result.void).length;
    const facts = t('facts', { drawn: results.length, balls: totalOf(prizes), voided });
    byId('record-facts').textContent = `${facts} ${mixedText(mix) || t('notMixed')}`;
    this.#prizes.show(prizes.length, (place) =>
      prizeRow(colors[place], prizes[place].name, formatNumber(prizes[place].count)),
    );
    this.#results.show(results.length, (index) => {
      const { prize, void: isVoid, award } = results[index];
      // Version 1 vouches for no award, whatever the file holds.
      const won = version > 1 ? award : undefined;
      return resultRow({ index, name: prize, color: colorOf.get(prize) ?? '', isVoid, award: won });
    });
  }
}
