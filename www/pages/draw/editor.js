// The prize list before the draw starts. What is typed survives a reload.
import { ballColors } from '#bindings/draw';
import { button } from '../../ui/controls.js';
import { byId, make, say } from '../../ui/dom.js';
import { LongList, PAGE } from './parts.js';
import { ask } from './prompts.js';
import { load, store } from './storage.js';
import { describe, Refusal, t } from './strings.js';

/** @typedef {{ name: string, count: number | string, color: string }} Row as far as it is typed */

const KEY = 'draft';
const EXAMPLE = /** @type {const} */ ([
  ['gold', 1],
  ['silver', 3],
  ['red', 10],
  ['blue', 26],
  ['white', 60],
]);

/** @param {{ name: string, count: number, color?: string }[]} prizes */
const colorsOf = (prizes) => ballColors(JSON.stringify(prizes));

/** @returns {Row[]} */
function example() {
  const colors = colorsOf(EXAMPLE.map(([name, count]) => ({ name, count })));
  return EXAMPLE.map(([name, count], place) => ({ name: t(name), count, color: colors[place] }));
}

/** @param {Row} row */
const countOf = ({ count }) => Number(/^\d+$/.exec(String(count).normalize('NFKC').trim())?.[0]);

export class Editor {
  /** @type {Row[]} */
  #rows = [];
  /** Until it is edited, the example follows the page's language. */
  #isExample = true;
  #list = new LongList('editor');
  /** @type {unknown} */
  #error;

  constructor() {
    byId('add').addEventListener('click', () => this.#add());
    byId('example').addEventListener('click', async () => {
      if (!this.#isExample && (await ask(t('askExample'), t('replace')))) this.set(null);
    });
  }

  async restore() {
    /** @type {{ version: number, rows: Row[] | null } | undefined} */
    const draft = await load(KEY);
    if (draft?.version !== 1 || !draft.rows) return;
    [this.#rows, this.#isExample] = [draft.rows, false];
  }

  /** @param {Row[] | null} rows `null` for the example */
  set(rows) {
    this.#rows = rows ?? [];
    this.#keep(rows === null);
    this.render();
  }

  /** The list, with a row that was added and left blank counting as none. */
  prizes() {
    this.#error = undefined;
    this.#rows = this.#rows.filter(({ name, count }) => name !== '' || count !== 1);
    this.render();
    return this.#rows.map((row, place) => {
      const count = countOf(row);
      if (Number.isNaN(count)) throw new Refusal('needsCount', { entry: place + 1 });
      return { name: row.name.trim(), count, color: row.color };
    });
  }

  /** @param {unknown} error why the list cannot start a draw; nothing hides the last one */
  refuse(error) {
    this.#error = error;
    say(byId('setup-error'), error === undefined ? '' : describe(error));
  }

  render() {
    this.refuse(this.#error);
    if (this.#isExample) this.#rows = example();
    this.#list.show(this.#rows.length, (place) => this.#line(place));
    this.#showTotal();
  }

  /** @param {number} place */
  #line(place) {
    const row = this.#rows[place];
    const number = place + 1;
    /** @type {(field: keyof Row, attributes: Record<string, string>) => HTMLElement} */
    const input = (field, attributes) => {
      const label = t(`${field}Of`, { number });
      const node = make('input', { class: field, 'aria-label': label, ...attributes });
      const paint = () =>
        field === 'color' && node.style.setProperty('background-color', row.color);
      node.value = String(row[field]);
      paint();
      node.addEventListener('input', () => {
        row[field] = node.value;
        paint();
        this.#keep(false);
        this.#showTotal();
      });
      return node;
    };
    const remove = () => {
      this.set(this.#rows.filter((other) => other !== row));
      byId('add').focus();
    };
    return make(
      'li',
      {},
      input('color', { type: 'color' }),
      input('name', { maxlength: '200' }),
      input('count', { inputmode: 'numeric', maxlength: '9' }),
      button({ class: 'remove', 'aria-label': t('remove', { number }) }, remove, '×'),
    );
  }

  #add() {
    // The end of a long list is out of sight, so its new rows go first.
    const place = this.#rows.length < PAGE ? this.#rows.length : 0;
    const color = colorsOf(Array(place + 1).fill({ name: '?', count: 1 }))[place];
    this.#rows.splice(place, 0, { name: '', count: 1, color });
    this.set(this.#rows);
    byId('editor').children[place].querySelectorAll('input')[1].focus();
  }

  #showTotal() {
    const count = this.#rows.reduce((sum, row) => sum + (countOf(row) || 0), 0);
    byId('setup-total').textContent = t('total', { count });
  }

  /** @param {boolean} isExample */
  #keep(isExample) {
    this.#isExample = isExample;
    this.refuse(undefined);
    // Storage that fails is reported on loading and on starting, not at every key.
    store(KEY, { version: 1, rows: isExample ? null : this.#rows }).catch(() => {});
  }
}
