// The inputs for one editable list, which is either what goes into the drum or the awards.
import { button } from '../../ui/controls.js';
import { make, setPressed } from '../../ui/dom.js';
import { setIconAndLabel } from '../../ui/icons.js';
import { FIRST_PAGE_SIZE, PagedList } from './paged-list.js';
import { parseCount } from './rows.js';
import { t } from './strings.js';
import { defaultBells, prizeColors } from './view.js';

/** @import { Row } from './rows.js' */

const MAX_NAME_LENGTH = 200;
const MAX_COUNT_DIGITS = 9;

/**
 * Returns the colour that an entry gets at an index if it asks for none.
 * @param {number} index
 */
function defaultColorAt(index) {
  const placeholders = Array(index + 1).fill({ name: '?', count: 1 });
  return prizeColors(placeholders)[index];
}

export class RowEditor {
  /** @type {Row[]} */
  rows = [];
  #list;
  #addButton;
  #kind;
  #onEdit;

  /**
   * @param {object} options
   * @param {string} options.listId
   * @param {HTMLElement} options.addButton the button that adds a row
   * @param {'Prize' | 'Award'} options.kind which completes the keys of strings, such as `nthPrize`
   * @param {() => void} options.onEdit
   */
  constructor({ listId, addButton, kind, onEdit }) {
    this.#list = new PagedList(listId);
    this.#addButton = addButton;
    this.#kind = kind;
    this.#onEdit = onEdit;
    addButton.addEventListener('click', () => this.#addRow());
    // Enter in a name, as when confirming Japanese input, must not start the draw.
    this.#list.node.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
    });
  }

  /** Returns whether each row rings the bell, by the organiser's choice or else by default. */
  ringsBell() {
    const defaults = defaultBells(this.rows.map((row) => parseCount(row) ?? 0));
    return this.rows.map(({ bell }, index) => bell ?? defaults[index]);
  }

  /** Returns the indices of the rows that ring the bell, or `null` if none has been chosen. */
  chosenBells() {
    if (this.rows.every(({ bell }) => bell === undefined)) return null;
    const ringsBell = this.ringsBell();
    return [...this.rows.keys()].filter((index) => ringsBell[index]);
  }

  /** Removes the rows that were added and never edited. */
  removeBlankRows() {
    this.rows = this.rows.filter(({ name, count }) => name !== '' || count !== 1);
  }

  render() {
    const ringsBell = this.ringsBell();
    this.#list.render(this.rows.length, (index) => this.#makeRow(index, ringsBell[index]));
  }

  /**
   * @param {number} index
   * @param {boolean} ringsBell
   */
  #makeRow(index, ringsBell) {
    const row = this.rows[index];
    const colorInput = row.color ? this.#makeInput(index, 'color', { type: 'color' }) : '';
    const nameInput = this.#makeInput(index, 'name', {
      maxlength: MAX_NAME_LENGTH,
      placeholder: t(`sample${this.#kind}`),
    });
    const countInput = this.#makeInput(index, 'count', {
      inputmode: 'numeric',
      maxlength: MAX_COUNT_DIGITS,
    });
    const bellButton = button({ class: 'bell', 'aria-pressed': String(ringsBell) }, () => {
      row.bell = !this.ringsBell()[index];
      this.#afterEdit();
    });
    setIconAndLabel(bellButton, 'bell', this.#labelFor(index, 'bell'));
    const removeButton = button(
      { class: 'remove', 'aria-label': this.#labelFor(index, 'remove') },
      () => this.#removeRow(index),
      '×',
    );
    return make('li', {}, colorInput, nameInput, countInput, bellButton, removeButton);
  }

  /**
   * Makes an input that edits one field of a row.
   * @param {number} index
   * @param {'name' | 'count' | 'color'} field
   * @param {Record<string, string | number>} attributes
   */
  #makeInput(index, field, attributes) {
    const row = this.rows[index];
    const label = this.#labelFor(index, field);
    const input = make('input', { class: field, 'aria-label': label, ...attributes });
    const showColor = () => {
      if (field === 'color') input.style.setProperty('background-color', input.value);
    };
    input.value = String(row[field]);
    showColor();
    input.addEventListener('input', () => {
      row[field] = input.value;
      showColor();
      this.#afterEdit();
    });
    return input;
  }

  /**
   * Returns the accessible name of one of a row's controls, such as "Count of prize 3".
   * @param {number} index
   * @param {'name' | 'count' | 'color' | 'bell' | 'remove'} control
   */
  #labelFor(index, control) {
    const rowName = t(`nth${this.#kind}`, { number: index + 1 });
    return t(`${control}Of`, { what: rowName });
  }

  #afterEdit() {
    // The default bells depend on all the counts, so one edit may change the bell of any row.
    const ringsBell = this.ringsBell();
    for (const [index, bellButton] of this.#list.node.querySelectorAll('.bell').entries()) {
      setPressed(bellButton, ringsBell[index]);
    }
    this.#onEdit();
  }

  #addRow() {
    // The end of a long list is not shown, so its new rows go first.
    const index = this.rows.length < FIRST_PAGE_SIZE ? this.rows.length : 0;
    const color = this.#kind === 'Prize' ? defaultColorAt(index) : '';
    this.rows.splice(index, 0, { name: '', count: 1, color });
    this.render();
    this.#afterEdit();
    const nameInput = this.#list.node.children[index].querySelector('.name');
    /** @type {HTMLInputElement} */ (nameInput).focus();
  }

  /** @param {number} index */
  #removeRow(index) {
    this.rows.splice(index, 1);
    this.render();
    this.#afterEdit();
    this.#addButton.focus();
  }
}
