// The importer's table, with the controls that say what its rows and columns are.
import { readTable } from '../../engine/draw/list.js';
import { byId, make } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { span } from './parts.js';
import { t } from './strings.js';

/** @import { ListOptions, ListSource } from '../../engine/draw/index.js' */
/** @import { Table } from '../../engine/draw/list.js' */

const ROLES = /** @type {const} */ (['unused', 'name', 'count', 'beside']);
const HEADER_ROWS = 30;

/** @type {(select: HTMLSelectElement, options: (string | number)[][], chosen: unknown) => void} */
function offer(select, options, chosen) {
  select.replaceChildren(
    ...options.map(([value, text]) => make('option', { value }, String(text))),
  );
  select.value = String(chosen ?? '');
}

/** A column's letters in a spreadsheet. @type {(column: number) => string} */
const lettersOf = (column) =>
  column < 0
    ? ''
    : lettersOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));

export class Choices {
  #header = byId('header-row', HTMLSelectElement);
  #sorter = byId('leave-by', HTMLSelectElement);
  /** @type {ListOptions} only what was chosen */
  #options = {};
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#header.addEventListener('change', () =>
      this.#choose({ headerRow: Number(this.#header.value) }),
    );
    this.#sorter.addEventListener('change', () => {
      const column = this.#sorter.value;
      this.#choose({ leaveOut: column ? { column: Number(column), values: [] } : undefined });
    });
  }

  reset() {
    this.#options = {};
  }

  /** @type {(source: ListSource, isNames: boolean) => Table} */
  read(source, isNames) {
    const { name, ...chosen } = this.#options;
    const kind = isNames ? 'names' : 'prizes';
    const table = readTable(source, {
      kind,
      beside: isNames || undefined,
      ...chosen,
      name: name?.length ? name : undefined,
    });
    if (table.sheet.Err?.code === 'noColumn') {
      // The text was edited, and has lost a column that was chosen.
      this.reset();
      return this.read(source, isNames);
    }
    return name?.length === 0
      ? { ...table, name: [], sheet: { Err: { code: 'noneChosen', values: {} } } }
      : table;
  }

  /** @param {Table} [table] */
  show(table) {
    for (const id of ['header-choice', 'leave-choice', 'table-box', 'leave-values'])
      byId(id).hidden = !table?.width;
    if (!table) return;
    const focused = document.activeElement?.id ?? '';
    const header = table.rows.find(([number]) => number === table.headerRow)?.[1] ?? [];
    const titles = Array.from({ length: table.width }, (_, column) =>
      `${lettersOf(column)} ${header[column] ?? ''}`.trim(),
    );
    const rows = table.rows
      .slice(0, HEADER_ROWS)
      .map(([row, cells]) => [row, `${row}: ${cells.filter(Boolean).join(', ')}`]);
    offer(this.#header, [[0, t('none')], ...rows], table.headerRow);
    offer(this.#sorter, [['', t('none')], ...titles.entries()], this.#options.leaveOut?.column);
    this.#showValues(table);
    this.#showCells(table);
    document.getElementById(focused)?.focus();
  }

  /** @param {Table} table */
  #showValues({ values }) {
    const { column = 0, values: out = [] } = this.#options.leaveOut ?? {};
    const chips = values.map(([value, rows], place) => {
      const box = make('input', { type: 'checkbox', id: `leave-${place}` });
      box.checked = out.includes(value);
      box.addEventListener('change', () => {
        const others = out.filter((other) => other !== value);
        this.#choose({ leaveOut: { column, values: box.checked ? [...others, value] : others } });
      });
      return make(
        'label',
        {},
        box,
        span('name', value || t('blank')),
        span('of', formatNumber(rows)),
      );
    });
    byId('leave-values').replaceChildren(
      ...(chips.length ? [span('muted', t('leaveThese')), ...chips] : []),
    );
  }

  /** @param {Table} table */
  #showCells(table) {
    const roles = Array.from({ length: table.width }, (_, column) => {
      if (table.name.includes(column)) return 'name';
      if (column === table.count) return 'count';
      return column === table.beside ? 'beside' : 'unused';
    });
    // Where the guess gave up, even "Not used" is an answer, and must be open to choose.
    const isDoubt = table.sheet.Err && this.#options.count === undefined && table.count === null;
    const heads = roles.map((role, column) => {
      const label = t('roleOf', { column: lettersOf(column) });
      const select = make('select', { id: `role-${column}`, 'aria-label': label });
      const isOpen = isDoubt && role === 'unused';
      const options = ROLES.map((it) => [it, t(`${it}Role`)]);
      offer(select, isOpen ? [['', t('chooseRole')], ...options] : options, isOpen ? '' : role);
      select.addEventListener('change', () => this.#assign(table, column, select.value));
      return make(
        'th',
        { class: `as-${role}`, scope: 'col' },
        span('of', lettersOf(column)),
        select,
      );
    });
    const lines = table.rows.map(([number, cells, isPassed]) => {
      const isWrong = number === table.sheet.Err?.values?.row;
      const kind =
        number === table.headerRow ? 'header' : isWrong ? 'wrong' : isPassed ? 'passed' : '';
      const data = roles.map((role, column) =>
        make('td', { class: `as-${role}` }, cells[column] ?? ''),
      );
      return make('tr', { class: kind }, make('th', { scope: 'row' }, String(number)), ...data);
    });
    byId('table').replaceChildren(
      make('thead', {}, make('tr', {}, make('td'), ...heads)),
      make('tbody', {}, ...lines),
    );
  }

  /** @type {(table: Table, column: number, role: string) => void} */
  #assign({ name, count, beside }, column, role) {
    /** @type {(wanted: string, holder: number | null) => number | null} */
    const holderOf = (wanted, holder) =>
      role === wanted ? column : holder === column ? null : holder;
    const others = name.filter((it) => it !== column);
    this.#choose({
      name: role === 'name' ? [...others, column].sort((a, b) => a - b) : others,
      count: holderOf('count', count),
      ...(holderOf('beside', beside) !== beside && { beside: holderOf('beside', beside) }),
    });
  }

  /** @param {ListOptions} options */
  #choose(options) {
    Object.assign(this.#options, options);
    this.#onChange();
  }
}
