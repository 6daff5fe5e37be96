// The dialog in which anyone can check a record against the codes that they saw.
import { verify } from '../../engine/draw/index.js';
import { byId } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { describeMix } from './audience.js';
import { DIGITS_PER_GROUP, renderHash } from './codes.js';
import { PagedList } from './paged-list.js';
import { makePrizeRow, makeResultRow } from './parts.js';
import { totalCount } from './rows.js';
import { describeProblem, t } from './strings.js';
import { prizeColors } from './view.js';

/** @import { Coded, DrawRecord } from '../../engine/draw/index.js' */

/**
 * The codes that the reader has typed. One that they left out is empty.
 * @typedef {{ commitment: string, seal: string }} TypedCodes
 */

const HASH_DIGITS = 64;
/** Two unrelated hashes agree in only one digit in 16, so this few wrong digits must be typos. */
const MAX_TYPOS = 6;

/**
 * Returns the code in a text box as lower-case half-width characters, without spaces.
 * @param {string} id
 */
function readTypedCode(id) {
  return byId(id, HTMLTextAreaElement).value.normalize('NFKC').replace(/\s/g, '').toLowerCase();
}

/**
 * Returns the indices at which a code was mistyped, or none if it is not close to the right one.
 * @param {string} typed
 * @param {string} expected
 * @returns {number[]}
 */
function findTypos(typed, expected) {
  const digits = [...expected];
  const mismatches = [...digits.keys()].filter((index) => digits[index] !== typed[index]);
  if (typed.length === expected.length) return mismatches.length <= MAX_TYPOS ? mismatches : [];

  // A digit too many or too few shifts all that follow, so the codes are compared from their ends,
  // and only the first mismatch is reported.
  const [firstMismatch] = mismatches;
  const tail = expected.slice((firstMismatch ?? expected.length) + MAX_TYPOS);
  const isClose = Math.abs(typed.length - expected.length) <= MAX_TYPOS && typed.endsWith(tail);
  return isClose ? [firstMismatch ?? expected.length - 1] : [];
}

/**
 * Returns how much has been proved about a record that passed. Only `passed` is shown in green,
 * and it needs both codes and no caution.
 * @param {TypedCodes} typed
 * @param {string[] | undefined} cautions
 */
function gradeSuccess({ commitment, seal }, cautions) {
  if (cautions) return 'caution';
  if (!commitment) return 'consistent';
  return seal ? 'passed' : 'unsealed';
}

/**
 * @param {string} kind which the style sheet turns into a colour
 * @param {string} text
 */
function showVerdict(kind, text) {
  byId('verdict').dataset.kind = kind;
  byId('verdict').textContent = text;
}

export class Checker {
  #dialog = byId('checker', HTMLDialogElement);
  #prizeList = new PagedList('record-prizes');
  #resultList = new PagedList('record-results');
  /**
   * The text of the file that is being checked.
   * @type {string | undefined}
   */
  #fileText;
  /**
   * The file's record, if it agrees with itself.
   * @type {DrawRecord | undefined}
   */
  #record;

  constructor() {
    this.#dialog.addEventListener('input', () => this.#check());
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /**
   * Opens the dialog, and checks a file if one is given.
   * @param {{ name: string, text: string }} [file]
   */
  open(file) {
    this.#fileText = file?.text;
    this.#record = file && verify(file.text).ok ? JSON.parse(file.text) : undefined;
    byId('record-name').textContent = file?.name ?? t('noRecord');
    if (this.#record) this.#renderRecord(this.#record);
    byId('findings').hidden = !this.#record;
    this.#check();
    if (!this.isOpen) this.#dialog.showModal();
  }

  /**
   * Opens the dialog to say why a file could not be read.
   * @param {unknown} error
   */
  showError(error) {
    this.open();
    showVerdict('failed', t('failed', { reason: describeProblem(error) }));
  }

  /** The closing seal that the record itself holds, if it has one. */
  get #recordSeal() {
    const seal = this.#record?.seal;
    return typeof seal === 'string' ? seal : undefined;
  }

  /** Checks the file against the codes that are typed, and shows the verdict. */
  #check() {
    byId('slips').hidden = true;
    if (this.#fileText === undefined) {
      showVerdict('', '');
      return;
    }
    const typed = { commitment: readTypedCode('published'), seal: readTypedCode('published-seal') };
    const seal = typed.seal || this.#recordSeal;
    const verdict = verify(this.#fileText, typed.commitment || undefined, seal);
    if (verdict.ok) {
      const grade = gradeSuccess(typed, verdict.cautions);
      showVerdict(grade, t(grade));
    } else {
      this.#explainFailure(verdict, typed);
    }
  }

  /**
   * Shows why a record failed, or points out the typos if a typed code is nearly right.
   * @param {Coded} failure
   * @param {TypedCodes} typed
   */
  #explainFailure(failure, typed) {
    const failedCode = failure.code.endsWith('Seal') ? 'seal' : 'commitment';
    const inRecord = failedCode === 'seal' ? this.#recordSeal : this.#record?.commitment;
    const expected = inRecord?.toLowerCase().slice(0, HASH_DIGITS);
    const typos = expected ? findTypos(typed[failedCode], expected) : [];
    if (!expected || typos.length === 0) {
      const failedOwnSeal = failedCode === 'seal' && !typed.seal;
      const reason = failedOwnSeal ? t('edited') : describeProblem(failure);
      showVerdict('failed', t('failed', { reason }));
      return;
    }
    const [firstTypo] = typos;
    const group = Math.floor(firstTypo / DIGITS_PER_GROUP) + 1;
    const place = (firstTypo % DIGITS_PER_GROUP) + 1;
    showVerdict('typo', t('typo', { code: t(failedCode), group, place }));
    renderHash(byId('slips'), expected, typos);
    byId('slips').hidden = false;
  }

  /**
   * Shows what the record says, which the reader must compare with what they remember.
   * @param {DrawRecord} record
   */
  #renderRecord({ version, mix, prizes, results }) {
    const voided = results.filter((result) => result.void).length;
    const facts = t('facts', { drawn: results.length, balls: totalCount(prizes), voided });
    byId('record-facts').textContent = `${facts} ${describeMix(mix) || t('notMixed')}`;

    const colors = prizeColors(prizes);
    this.#prizeList.render(prizes.length, (entry) =>
      makePrizeRow(colors[entry], prizes[entry].name, formatNumber(prizes[entry].count)),
    );

    const colorByName = new Map(prizes.map(({ name }, entry) => [name, colors[entry]]));
    // Awards are not verified in a record of version 1, so any that it holds must not be shown.
    const showsAwards = version > 1;
    this.#resultList.render(results.length, (index) => {
      const result = results[index];
      return makeResultRow({
        index,
        name: result.prize,
        color: colorByName.get(result.prize) ?? '',
        isVoid: result.void,
        award: showsAwards ? result.award : undefined,
      });
    });
  }
}
