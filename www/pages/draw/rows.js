// A list that can be typed: what goes into the drum, or the awards.
import { ballColors, readCount } from '#bindings/draw';
import { button } from '../../ui/controls.js';
import { make, setPressed } from '../../ui/dom.js';
import { dress } from '../../ui/icons.js';
import { LongList, PAGE } from './parts.js';
import { t } from './strings.js';
import { usualBells } from './view.js';

/**
 * @typedef {object} Row as far as it is typed
 * @property {string} name
 * @property {number | string} count
 * @property {string} [color]
 * @property {boolean} [bell] if the organiser has said
 */

/** @param {{ name: string, count: number, color?: string }[]} prizes */
export const colorsOf = (prizes) => ballColors(JSON.stringify(prizes));

/** @param {Row} row */
export const countOf = ({ count }) => (typeof count === 'number' ? count : readCount(count));

/** @param {Row[]} rows */
export const totalOf = (rows) => rows.reduce((sum, row) => sum + (countOf(row) ?? 0), 0);

export class Rows {
  /** @type {Row[]} */
  all = [];
  #list;
  #kind;
  #adder;
  #onEdit;

  /**
   * @param {string} id of the list
   * @param {HTMLElement} adder the button that adds a row
   * @param {'Prize' | 'Award'} kind
   * @param {() => void} onEdit
   */
  constructor(id, adder, kind, onEdit) {
    this.#list = new LongList(id);
    this.#adder = adder;
    this.#kind = kind;
    this.#onEdit = onEdit;
    adder.addEventListener('click', () => this.#add());
    // Enter in a name, as when confirming Japanese input, must not seal the list.
    this.#list.node.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
    });
  }

  /** Whether each row rings the bell. */
  get bells() {
    const usual = usualBells(this.all.map((row) => countOf(row) ?? 0));
    return this.all.map(({ bell }, place) => bell ?? usual[place]);
  }

  /** Removes the rows that were added and left blank. */
  tidy() {
    this.all = this.all.filter(({ name, count }) => name !== '' || count !== 1);
  }

  render() {
    const { bells } = this;
    this.#list.show(this.all.length, (place) => this.#line(place, bells[place]));
  }

  /** @param {number} place @param {boolean} rings */
  #line(place, rings) {
    const row = this.all[place];
    const label = (/** @type {'name' | 'count' | 'color' | 'bell' | 'remove'} */ part) =>
      t(`${part}Of`, { what: t(`nth${this.#kind}`, { number: place + 1 }) });
    /** @type {(field: 'name' | 'count' | 'color', attributes: Record<string, string>) => HTMLElement} */
    const input = (field, attributes) => {
      const node = make('input', { class: field, 'aria-label': label(field), ...attributes });
      const paint = () =>
        field === 'color' && node.style.setProperty('background-color', node.value);
      node.value = String(row[field]);
      paint();
      node.addEventListener('input', () => {
        row[field] = node.value;
        paint();
        this.#edited();
      });
      return node;
    };
    const bell = button({ class: 'bell', 'aria-pressed': String(rings) }, () => {
      row.bell = !this.bells[place];
      this.#edited();
    });
    dress(bell, 'bell', label('bell'));
    const remove = () => {
      this.all.splice(place, 1);
      this.render();
      this.#edited();
      this.#adder.focus();
    };
    return make(
      'li',
      {},
      row.color ? input('color', { type: 'color' }) : '',
      input('name', { maxlength: '200', placeholder: t(`sample${this.#kind}`) }),
      input('count', { inputmode: 'numeric', maxlength: '9' }),
      bell,
      button({ class: 'remove', 'aria-label': label('remove') }, remove, '×'),
    );
  }

  #edited() {
    const { bells } = this;
    for (const [place, bell] of this.#list.node.querySelectorAll('.bell').entries()) {
      setPressed(bell, bells[place]);
    }
    this.#onEdit();
  }

  #add() {
    // The end of a long list is out of sight, so its new rows go first.
    const place = this.all.length < PAGE ? this.all.length : 0;
    const colors = colorsOf(Array(place + 1).fill({ name: '?', count: 1 }));
    this.all.splice(place, 0, {
      name: '',
      count: 1,
      color: this.#kind === 'Prize' ? colors[place] : '',
    });
    this.render();
    this.#edited();
    Object(this.#list.node.children[place].querySelector('.name')).focus();
  }
}
