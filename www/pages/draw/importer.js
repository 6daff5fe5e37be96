// The dialog that shows a pasted or dropped table, and the list that it makes, before it is used.
import { readWorkbook } from '../../engine/draw/index.js';
import { listOf, listText, readTable } from '../../engine/draw/list.js';
import { byId, find, make } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { Choices } from './choices.js';
import { LongList, prizeRow } from './parts.js';
import { totalOf } from './rows.js';
import { describe, t } from './strings.js';

/** @import { Table } from '../../engine/draw/list.js' */
/** @typedef {'prizes' | 'names' | 'awards'} Kind */

/** A longer text would make the text box crawl, so it is previewed without being shown. */
const EDITABLE_LENGTH = 200_000;
/** Enough of a list to tell names from prizes. */
const SAMPLE_ROWS = 50;
const NOTHING = { prizes: [], notes: [] };

export class Importer {
  #dialog = byId('import', HTMLDialogElement);
  #text = byId('pasted', HTMLTextAreaElement);
  #sheet = byId('sheet', HTMLSelectElement);
  #encoding = byId('encoding', HTMLSelectElement);
  #use = byId('use-list', HTMLButtonElement);
  #prizes = new LongList('preview');
  #notes = new LongList('notes');
  #choices = new Choices(() => this.#preview());
  /** @type {Kind} */
  #kind = 'prizes';
  /** Whether the kind is left to the list, as for a file that was dropped on the page. */
  #isKindOpen = false;
  /** @type {string | string[][]} */
  #source = '';
  /** @type {Uint8Array | undefined} of a text file */
  #bytes;
  /** @type {{ name: string, rows: string[][] }[]} kept after use, since the awards may be there too */
  #sheets = [];
  #isLocked;
  #editor;

  /**
   * @param {() => boolean} isLocked whether a draw has started
   * @param {import('./editor.js').Editor} editor
   */
  constructor(isLocked, editor) {
    this.#isLocked = isLocked;
    this.#editor = editor;
    this.#text.addEventListener('input', () => {
      this.#hold();
      this.#source = this.#text.value;
      this.#preview();
    });
    this.#text.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (text.length <= EDITABLE_LENGTH) return;
      event.preventDefault();
      this.paste(text);
    });
    this.#sheet.addEventListener('change', () =>
      this.#read(this.#sheets[this.#sheet.selectedIndex].rows),
    );
    this.#encoding.addEventListener('change', () => this.#decode());
    byId('kind').addEventListener('change', ({ target }) => this.open(Object(target).value));
  }

  /** @param {Kind} kind */
  open(kind) {
    [this.#kind, this.#isKindOpen] = [kind, false];
    this.#choices.reset();
    this.#preview();
  }

  /** @param {string} text */
  paste(text) {
    this.#hold();
    this.#read(text);
  }

  /** @param {Uint8Array} bytes @param {boolean} isWorkbook */
  async load(bytes, isWorkbook) {
    if (!isWorkbook) {
      this.#hold(bytes);
      return this.#decode();
    }
    this.refuse(undefined);
    byId('preview-heading').textContent = t('reading');
    const sheets = (await readWorkbook(bytes)).filter(({ rows }) => rows.length > 0);
    // Cancel may have been pressed meanwhile.
    if (!this.#dialog.open) return;
    this.#hold(undefined, sheets);
    this.#read(sheets[0]?.rows ?? []);
  }

  /** @param {unknown} error why a file could not be read */
  refuse(error) {
    this.#isKindOpen ||= !this.#dialog.open;
    this.#show(undefined, NOTHING, error);
  }

  /** @param {Uint8Array} [bytes] @param {{ name: string, rows: string[][] }[]} [sheets] */
  #hold(bytes, sheets = []) {
    [this.#bytes, this.#sheets, this.#encoding.value] = [bytes, sheets, ''];
    this.#sheet.replaceChildren(...sheets.map(({ name }) => make('option', {}, name)));
  }

  #decode() {
    try {
      this.#read(listText(this.#bytes ?? new Uint8Array(), this.#encoding.value));
    } catch (error) {
      [this.#source, this.#text.value] = ['', ''];
      this.refuse(error);
    }
  }

  /** @param {string | string[][]} source */
  #read(source) {
    this.#source = source;
    this.#text.value = typeof source === 'string' && source.length <= EDITABLE_LENGTH ? source : '';
    this.#text.setSelectionRange(0, 0);
    this.#choices.reset();
    if (this.#isKindOpen || !this.#dialog.open) this.#guessKind();
    this.#preview(true);
  }

  /** A list with no counts is one of names. */
  #guessKind() {
    const source = this.#source;
    const sample =
      typeof source === 'string'
        ? source.split(/\r\n?|\n/, SAMPLE_ROWS).join('\n')
        : source.slice(0, SAMPLE_ROWS);
    [this.#kind, this.#isKindOpen] = ['prizes', true];
    try {
      const { count, sheet } = readTable(sample, {});
      if (sheet.Ok && count === null) this.#kind = 'names';
    } catch {
      // The preview says why.
    }
  }

  #preview(isFile = false) {
    if (!isFile && typeof this.#source === 'string' && !this.#source.trim())
      return this.#show(undefined, NOTHING);
    let table;
    try {
      table = this.#choices.read(this.#source, this.#kind === 'names');
      this.#show(table, listOf(table));
    } catch (error) {
      this.#show(table, NOTHING, error);
    }
  }

  /** @type {(table: Table | undefined, list: ReturnType<typeof listOf>, error?: unknown) => void} */
  #show(table, { prizes, notes }, error) {
    const [kind, isLocked] = [this.#kind, this.#isLocked()];
    find(byId('kind'), 'input', `[value=${kind}]`).checked = true;
    this.#text.placeholder = t(`${kind}Sample`);
    byId('sheet-choice').hidden = this.#sheets.length === 0;
    byId('encoding-choice').hidden = !this.#bytes;
    this.#text.rows = table ? 2 : 6;
    this.#choices.show(table);
    byId('import-error').textContent = error ? describe(error) : isLocked ? t('importLocked') : '';
    const figures = { entries: prizes.length, balls: totalOf(prizes) };
    byId('preview-heading').textContent = prizes.length
      ? t(kind === 'awards' ? 'previewAwards' : 'preview', figures)
      : '';
    this.#prizes.show(prizes.length, (place) => {
      const { color, name, count } = prizes[place];
      return prizeRow(color, name, formatNumber(count));
    });
    this.#notes.show(notes.length, (place) => make('li', {}, describe(notes[place])));
    this.#use.disabled = prizes.length === 0 || isLocked;
    this.#use.onclick = () => this.#take(prizes);
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** @param {import('./rows.js').Row[]} rows */
  async #take(rows) {
    const awards = () => rows.flatMap(({ name, count }) => (count ? { name, count } : []));
    if (!(await this.#editor.offer(this.#kind === 'awards' ? { awards: awards() } : { rows })))
      return;
    this.#dialog.close();
    if (this.#sheets.length === 0) {
      this.#hold();
      [this.#source, this.#text.value] = ['', ''];
    } else {
      // The other list is likeliest on the next sheet.
      this.#sheet.selectedIndex = Math.min(this.#sheet.selectedIndex + 1, this.#sheets.length - 1);
      this.#source = this.#sheets[this.#sheet.selectedIndex].rows;
    }
  }
}
