// The form in which the drum's list and the awards are edited before a draw starts. The two lists
// are stored as a draft, so that they survive a reload and every tab edits the same ones.
import { byId, setText } from '../../ui/dom.js';
import { BINGO_SIZES, createBingoList, isBingoList } from './bingo.js';
import { askToConfirm, showNotice } from './prompts.js';
import { RowEditor } from './row-editor.js';
import { parseCount, totalCount } from './rows.js';
import { newRevision, readStored, updateStored } from './storage.js';
import { describeProblem, PageError, t } from './strings.js';
import { prizeColors } from './view.js';

/** @import { Row } from './rows.js' */

/**
 * The lists as they are stored. Version 1 of the format has only `version` and `rows`.
 * @typedef {object} Draft
 * @property {number} version
 * @property {string} [revision] which changes with every write
 * @property {Row[] | null} rows the drum's list, or `null` for the example
 * @property {Row[]} [awards]
 */

/**
 * New contents for the form. A list that is left out stays as it is.
 * @typedef {object} Lists
 * @property {Row[] | null} [prizes] the drum's list, or `null` for the example
 * @property {Row[]} [awards]
 */

const STORAGE_KEY = 'draft';
const FORMAT_VERSION = 2;
/** Each name is a colour, and also the key of the string that names that prize. */
const EXAMPLE_PRIZES = /** @type {const} */ ([
  { name: 'gold', count: 1 },
  { name: 'silver', count: 3 },
  { name: 'red', count: 10 },
  { name: 'blue', count: 26 },
  { name: 'white', count: 60 },
]);

/** @returns {Row[]} */
function createExampleRows() {
  const colors = prizeColors([...EXAMPLE_PRIZES]);
  return EXAMPLE_PRIZES.map(({ name, count }, index) => ({
    name: t(name),
    count,
    color: colors[index],
  }));
}

export class Editor {
  #prizes = new RowEditor({
    listId: 'editor',
    addButton: byId('add'),
    kind: 'Prize',
    onEdit: () => {
      this.#isExample = false;
      this.#afterEdit();
    },
  });
  #awards = new RowEditor({
    listId: 'awards',
    addButton: byId('add-award'),
    kind: 'Award',
    onEdit: () => this.#afterEdit(),
  });
  /** Whether the drum's list is the unedited example, which follows the page's language. */
  #isExample = true;
  /**
   * The revision of the draft that this tab shows.
   * @type {string | undefined}
   */
  #revision;
  /**
   * The last write in the queue. Each write waits for the one before it, and none rejects.
   * @type {Promise<unknown>}
   */
  #lastWrite = Promise.resolve();
  #channel = new BroadcastChannel('garapon-draft');
  /**
   * The error under the form. It is kept so that it can be worded again when the language changes.
   * @type {unknown}
   */
  #error;

  constructor() {
    this.#channel.onmessage = () => this.refresh().catch(showNotice);
    byId('example').addEventListener('click', () => {
      this.confirmAndSetLists({ prizes: null, awards: [] });
    });
    for (const size of BINGO_SIZES) {
      byId(`bingo-${size}`).addEventListener('click', () => {
        this.confirmAndSetLists({ prizes: createBingoList(size), awards: [] });
      });
    }
  }

  /**
   * Loads the stored draft, which another tab may have changed.
   * @returns {Promise<boolean>} whether it replaced the draft that this tab was showing
   */
  async refresh() {
    const lastWrite = this.#lastWrite;
    await lastWrite;
    /** @type {Draft | undefined} */
    const draft = await readStored(STORAGE_KEY);
    const wasEditedMeanwhile = lastWrite !== this.#lastWrite;
    if (wasEditedMeanwhile) return false;
    return this.#adopt(draft);
  }

  /**
   * Replaces one list or both, but asks first if anything that was typed or imported would be lost.
   * @param {Lists} lists
   * @returns {Promise<boolean>} whether the lists were replaced
   */
  async confirmAndSetLists(lists) {
    const count = this.#countRowsLostTo(lists);
    if (count > 0) {
      const question = { text: t('askReplace', { count }), confirmLabel: t('replace') };
      if (!(await askToConfirm(question))) return false;
    }
    this.setLists(lists);
    return true;
  }

  /**
   * Replaces one list or both.
   * @param {Lists} lists
   * @returns {Promise<unknown>} which resolves when the write of the draft is over
   */
  setLists({ prizes, awards }) {
    if (prizes !== undefined) this.#isExample = prizes === null;
    if (prizes) this.#prizes.rows = prizes;
    if (awards) this.#awards.rows = awards;
    this.#afterEdit();
    this.render();
    return this.#lastWrite;
  }

  /** Removes the blank rows, and returns what a draw starts from. Throws if a count is invalid. */
  readSetup() {
    this.#error = undefined;
    this.#prizes.removeBlankRows();
    this.#awards.removeBlankRows();
    this.render();
    const prizes = this.#prizes.rows.map((row, index) => {
      const count = parseCount(row);
      if (count === undefined) throw new PageError('needsCount', { entry: index + 1 });
      return { name: row.name.trim(), count, color: row.color };
    });
    const rounds = this.#awards.rows.map((row) => ({
      award: row.name.trim(),
      winners: parseCount(row) ?? 0,
    }));
    const listWithBells = rounds.length > 0 ? this.#awards : this.#prizes;
    return {
      prizes,
      rounds,
      bells: listWithBells.chosenBells(),
      awardPlaces: totalCount(this.#awards.rows),
    };
  }

  /**
   * Shows why the lists cannot start a draw.
   * @param {unknown} error or `undefined` to hide the last one
   */
  showError(error) {
    this.#error = error;
    setText(byId('setup-error'), error === undefined ? '' : describeProblem(error));
    if (error) byId('setup-error').scrollIntoView({ block: 'center' });
  }

  render() {
    this.showError(this.#error);
    if (this.#isExample) this.#prizes.rows = createExampleRows();
    this.#prizes.render();
    this.#awards.render();
    this.#renderTotals();
  }

  #renderTotals() {
    const hasAwards = this.#awards.rows.length > 0;
    byId('setup-total').textContent = t('total', { count: totalCount(this.#prizes.rows) });
    byId('awards-text').textContent = hasAwards
      ? t('awardsTotal', { count: totalCount(this.#awards.rows) })
      : t('awardsText');
    // The drum's list has no bell buttons in bingo, or when the awards have them instead.
    byId('editor').classList.toggle('silent', hasAwards || isBingoList(this.#prizes.rows));
  }

  /**
   * Counts the named rows that new lists would replace. The example and a bingo list do not count,
   * since one press makes them again.
   * @param {Lists} lists
   */
  #countRowsLostTo({ prizes, awards }) {
    const hasOwnPrizes = !this.#isExample && !isBingoList(this.#prizes.rows);
    const lostPrizes = prizes !== undefined && hasOwnPrizes ? this.#prizes.rows : [];
    const lostAwards = awards ? this.#awards.rows : [];
    return [...lostPrizes, ...lostAwards].filter(({ name }) => name !== '').length;
  }

  /**
   * Shows a stored draft, unless it is already showing or comes from a later release.
   * @param {Draft | undefined} draft
   * @returns {boolean} whether the form changed
   */
  #adopt(draft) {
    if (!draft || draft.version > FORMAT_VERSION) return false;
    const revision = draft.revision ?? '';
    if (revision === this.#revision) return false;
    this.#revision = revision;
    this.#isExample = !draft.rows;
    this.#prizes.rows = draft.rows ?? [];
    this.#awards.rows = draft.awards ?? [];
    this.render();
    return true;
  }

  #afterEdit() {
    this.showError(undefined);
    this.#renderTotals();
    this.#queueWrite();
  }

  #queueWrite() {
    const writeIfLast = async () => {
      // If a later write is waiting, that one will store this edit too.
      if (this.#lastWrite === thisWrite) await this.#writeDraft();
    };
    // A failure of storage is reported on loading and on starting a draw, and not at every key.
    /** @type {Promise<unknown>} */
    const thisWrite = this.#lastWrite.then(writeIfLast).catch(() => {});
    this.#lastWrite = thisWrite;
  }

  /** Stores the draft. If another tab has changed it since this tab read it, that tab's wins. */
  async #writeDraft() {
    const draft = {
      version: FORMAT_VERSION,
      revision: newRevision(),
      rows: this.#isExample ? null : this.#prizes.rows,
      awards: this.#awards.rows,
    };
    /** @param {Draft | undefined} found */
    const writeUnlessStale = (found) => {
      const isStale = found?.version === FORMAT_VERSION && found.revision !== this.#revision;
      return isStale ? undefined : draft;
    };
    const stored = await updateStored(STORAGE_KEY, writeUnlessStale);
    if (stored === draft) {
      this.#revision = draft.revision;
      this.#channel.postMessage(null);
      return;
    }
    const formChanged = this.#adopt(stored);
    if (formChanged) showNotice(new PageError('listChanged'));
  }
}
