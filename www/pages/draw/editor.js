// The drum's list and the awards before a draw starts. What is typed survives a reload, and every
// tab edits the same draft.
import { byId, say } from '../../ui/dom.js';
import { BINGO_SIZES, bingoBalls, isBingo } from './bingo.js';
import { ask, notify } from './prompts.js';
import { colorsOf, countOf, Rows, totalOf } from './rows.js';
import { load, newRevision, update } from './storage.js';
import { describe, Refusal, t } from './strings.js';

/** @import { Row } from './rows.js' */

/**
 * Version 1 had only `version` and `rows`.
 * @typedef {{ version: number, revision?: string, rows: Row[] | null, awards?: Row[] }} Draft
 */

const KEY = 'draft';
const VERSION = 2;
const EXAMPLE = /** @type {const} */ ([
  ['gold', 1],
  ['silver', 3],
  ['red', 10],
  ['blue', 26],
  ['white', 60],
]);

/** @returns {Row[]} */
function example() {
  const colors = colorsOf(EXAMPLE.map(([name, count]) => ({ name, count })));
  return EXAMPLE.map(([name, count], place) => ({ name: t(name), count, color: colors[place] }));
}

export class Editor {
  #drum = new Rows('editor', byId('add'), 'Prize', () => this.#keep(false));
  #awards = new Rows('awards', byId('add-award'), 'Award', () => this.#keep(this.#isExample));
  /** Until it is edited, the example follows the page's language. */
  #isExample = true;
  /** @type {string | undefined} of the draft that this tab shows */
  #revision;
  /** @type {Promise<unknown>} */
  #writes = Promise.resolve();
  #channel = new BroadcastChannel('garapon-draft');
  /** @type {unknown} */
  #error;

  constructor() {
    this.#channel.onmessage = () => this.catchUp().catch(notify);
    byId('example').addEventListener('click', () => this.offer({ rows: null, awards: [] }));
    for (const size of BINGO_SIZES) {
      const fill = () => this.offer({ rows: bingoBalls(size), awards: [] });
      byId(`bingo-${size}`).addEventListener('click', fill);
    }
  }

  /** Takes over the stored draft, and says whether it was another than this tab's. */
  async catchUp() {
    const writes = this.#writes;
    await writes;
    const draft = /** @type {Draft | undefined} */ (await load(KEY));
    return writes === this.#writes && this.#adopt(draft);
  }

  /**
   * Replaces one list or both, asking first if anything typed or imported would go.
   * @param {{ rows?: Row[] | null, awards?: Row[] }} lists
   * @returns {Promise<boolean>} whether it did
   */
  async offer({ rows, awards }) {
    const isOwn = !this.#isExample && !isBingo(this.#drum.all);
    const lost = [
      ...(rows !== undefined && isOwn ? this.#drum.all : []),
      ...(awards ? this.#awards.all : []),
    ];
    const count = lost.filter(({ name }) => name !== '').length;
    if (count > 0 && !(await ask(t('askReplace', { count }), t('replace')))) return false;
    this.set(rows, awards);
    return true;
  }

  /**
   * A list that is left out stays.
   * @param {Row[] | null} [rows] `null` for the example
   * @param {Row[]} [awards]
   */
  set(rows, awards = this.#awards.all) {
    this.#drum.all = rows ?? this.#drum.all;
    this.#awards.all = awards;
    const written = this.#keep(rows === undefined ? this.#isExample : rows === null);
    this.render();
    return written;
  }

  /** What a draw starts from. */
  terms() {
    this.#error = undefined;
    this.#drum.tidy();
    this.#awards.tidy();
    this.render();
    const prizes = this.#drum.all.map((row, place) => {
      const count = countOf(row);
      if (count === undefined) throw new Refusal('needsCount', { entry: place + 1 });
      return { name: row.name.trim(), count, color: row.color };
    });
    const rounds = this.#awards.all.map((row) => ({
      award: row.name.trim(),
      winners: countOf(row) ?? 0,
    }));
    const ringing = rounds.length ? this.#awards : this.#drum;
    const isMarked = ringing.all.some(({ bell }) => bell !== undefined);
    const bells = isMarked ? ringing.bells.flatMap((rings, place) => (rings ? place : [])) : null;
    return { prizes, rounds, bells, places: totalOf(this.#awards.all) };
  }

  /** @param {unknown} error why the list cannot start a draw; nothing hides the last one */
  refuse(error) {
    this.#error = error;
    say(byId('setup-error'), error === undefined ? '' : describe(error));
    if (error) byId('setup-error').scrollIntoView({ block: 'center' });
  }

  render() {
    this.refuse(this.#error);
    if (this.#isExample) this.#drum.all = example();
    this.#drum.render();
    this.#awards.render();
    this.#showTotals();
  }

  #showTotals() {
    const hasAwards = this.#awards.all.length > 0;
    byId('setup-total').textContent = t('total', { count: totalOf(this.#drum.all) });
    byId('awards-text').textContent = hasAwards
      ? t('awardsTotal', { count: totalOf(this.#awards.all) })
      : t('awardsText');
    byId('editor').classList.toggle('silent', hasAwards || isBingo(this.#drum.all));
  }

  /** @param {Draft | undefined} draft */
  #adopt(draft) {
    const revision = draft && (draft.revision ?? '');
    if (!draft || draft.version > VERSION || revision === this.#revision) return false;
    [this.#revision, this.#isExample] = [revision, !draft.rows];
    [this.#drum.all, this.#awards.all] = [draft.rows ?? [], draft.awards ?? []];
    this.render();
    return true;
  }

  /** Stores the draft, unless another tab has changed it unseen. @param {boolean} isExample */
  #keep(isExample) {
    this.#isExample = isExample;
    this.refuse(undefined);
    this.#showTotals();
    const write = async () => {
      // A later write is waiting, and will store this edit too.
      if (this.#writes !== written) return;
      const rows = this.#isExample ? null : this.#drum.all;
      const draft = { version: VERSION, revision: newRevision(), rows, awards: this.#awards.all };
      const stored = await update(KEY, (/** @type {Draft | undefined} */ found) =>
        found?.version === VERSION && found.revision !== this.#revision ? undefined : draft,
      );
      if (stored !== draft) return void (this.#adopt(stored) && notify(new Refusal('listChanged')));
      this.#revision = draft.revision;
      this.#channel.postMessage(null);
    };
    // Storage that fails is reported on loading and on starting, not at every key.
    /** @type {Promise<unknown>} */
    const written = this.#writes.then(write).catch(() => {});
    this.#writes = written;
    return written;
  }
}
