// The dialog that previews a pasted or dropped list before it is used.
import { previewPrizes } from '../../engine/draw/index.js';
import { byId, make } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { LongList, prizeRow } from './parts.js';
import { describe, t } from './strings.js';

/** A longer text would make the text box crawl, so it is previewed without being shown. */
const EDITABLE_LENGTH = 200_000;

export class Importer {
  #dialog = byId('import', HTMLDialogElement);
  #text = byId('pasted', HTMLTextAreaElement);
  #use = byId('use-list', HTMLButtonElement);
  #prizes = new LongList('preview');
  #notes = new LongList('notes');
  #isLocked;
  #onUse;

  /**
   * @param {() => boolean} isLocked whether a draw has started
   * @param {(prizes: import('./editor.js').Row[]) => void} onUse
   */
  constructor(isLocked, onUse) {
    this.#isLocked = isLocked;
    this.#onUse = onUse;
    this.#text.addEventListener('input', () => this.#preview(this.#text.value));
    this.#text.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (text.length <= EDITABLE_LENGTH) return;
      event.preventDefault();
      this.read(text);
    });
  }

  /** @param {'Prizes' | 'Names'} kind */
  open(kind) {
    byId('import-heading').textContent = t(`import${kind}Heading`);
    this.#text.placeholder = t(kind === 'Names' ? 'namesSample' : 'prizesSample');
    this.#dialog.showModal();
    this.#preview(this.#text.value);
  }

  /** @param {string} text */
  read(text) {
    this.#text.value = '';
    if (!this.#dialog.open) this.open('Prizes');
    if (text.length <= EDITABLE_LENGTH) this.#text.value = text;
    this.#text.setSelectionRange(0, 0);
    this.#preview(text, true);
  }

  /** @param {unknown} error why a file could not be read */
  refuse(error) {
    if (!this.#dialog.open) this.open('Prizes');
    this.#show({ prizes: [], notes: [] }, describe(error));
  }

  /** @param {string} text */
  #preview(text, isFile = false) {
    const nothing = { prizes: [], notes: [] };
    try {
      const sheet = isFile || text.trim() ? previewPrizes(text) : nothing;
      this.#show(sheet, this.#isLocked() ? t('importLocked') : '');
    } catch (error) {
      this.#show(nothing, describe(error));
    }
  }

  /** @param {ReturnType<typeof previewPrizes>} sheet @param {string} error */
  #show({ prizes, notes }, error) {
    const balls = prizes.reduce((sum, { count }) => sum + count, 0);
    byId('import-error').textContent = error;
    byId('preview-heading').textContent = t('preview', { entries: prizes.length, balls });
    byId('preview-heading').hidden = prizes.length === 0;
    this.#prizes.show(prizes.length, (place) => {
      const { color, name, count } = prizes[place];
      return prizeRow(color, name, formatNumber(count));
    });
    this.#notes.show(notes.length, (place) => make('li', {}, describe(notes[place])));
    this.#use.disabled = prizes.length === 0 || error !== '';
    this.#use.onclick = () => {
      this.#onUse(prizes);
      this.#dialog.close();
    };
  }
}
