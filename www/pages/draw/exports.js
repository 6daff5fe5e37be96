// An event's results on their way out: the record, a CSV file, a workbook, and paper.
import writeXlsxFile from 'write-excel-file/universal';
import { byId, make } from '../../ui/dom.js';
import { download } from '../../ui/files.js';
import { currentLanguage } from '../../ui/language.js';
import { toCsv } from './csv.js';
import { mixedText, resultRow } from './parts.js';
import { t } from './strings.js';
import { holdsNames, resultsOf, withDraw } from './view.js';

/** @import { Result, View } from './view.js' */

export const JSON_TYPE = 'application/json';
const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/**
 * Names the draw and how far it has come, so that one day's file never replaces another's.
 * @type {(kind: string, view: View | null | undefined, extension?: string) => string}
 */
export const fileName = (kind, view, extension = 'json') =>
  `garapon-${kind}-${view?.commitment.slice(0, 8) ?? 'unreadable'}-${view?.drawn ?? 0}.${extension}`;

/** JSON with each prize and each result on a line of its own. @param {View} view */
export function recordFile(view) {
  const lines = (/** @type {unknown[]} */ items) => items.map((item) => JSON.stringify(item));
  const fields = Object.entries(withDraw(view.saved, (draw) => draw.reveal())).map(
    ([key, value]) =>
      Array.isArray(value) && value.length > 0
        ? `"${key}": [\n  ${lines(value).join(',\n  ')}\n]`
        : `"${key}": ${JSON.stringify(value)}`,
  );
  return { name: fileName('record', view), text: `{\n${fields.join(',\n')}\n}\n` };
}

/** @param {View} view */
export function downloadRecord(view) {
  const { name, text } = recordFile(view);
  download(name, text, JSON_TYPE);
}

/**
 * A header and a row for each result, without the columns that would say nothing.
 * @param {View[]} draws
 */
function tableOf(draws) {
  const isWanted = [
    draws.length > 1,
    true,
    draws.some(({ rounds }) => rounds.length > 0),
    true,
    true,
  ];
  const header = [
    t('drawColumn'),
    t('numberColumn'),
    t('awardColumn'),
    t('resultColumn'),
    t('voidColumn'),
  ];
  const rows = draws.flatMap((view, at) =>
    resultsOf(view).map(({ index, award = '', name, isVoid }) => [
      at + 1,
      index + 1,
      award,
      name,
      isVoid ? t('voided') : '',
    ]),
  );
  return [header, ...rows].map((row) => row.filter((_, column) => isWanted[column]));
}

/** @param {View[]} draws */
export const downloadCsv = (draws) =>
  download(fileName('results', draws.at(-1), 'csv'), toCsv(tableOf(draws)), 'text/csv');

/**
 * When each ball came. A spreadsheet's times have no zone, so they are this device's.
 * @param {View} view
 */
function timesOf({ drawn, times }) {
  const cells = Array(drawn).fill(null);
  for (const [from, to, ms] of times) {
    const value = new Date(ms - (ms % 1000) - new Date(ms).getTimezoneOffset() * 60_000);
    cells.fill({ value, format: 'yyyy-mm-dd hh:mm:ss' }, from, to);
  }
  return cells;
}

/** @param {View[]} draws */
export async function downloadWorkbook(draws) {
  const times = [t('timeColumn'), ...draws.flatMap(timesOf)];
  const results = tableOf(draws).map((row, place) => [...row, times[place]]);
  const codes = [
    [t('drawColumn'), t('commitment'), t('mixColumn'), t('seal')],
    ...draws.map(({ commitment, mix, seal }, at) => [at + 1, commitment, mix.join(' + '), seal]),
  ];
  /** @type {(sheet: string, rows: any[][]) => import('write-excel-file/universal').Sheet<Blob>} */
  const sheetOf = (sheet, [header, ...rows]) => {
    const widthOf = (/** @type {unknown} */ cell) =>
      cell instanceof Object ? 19 : new Blob([String(cell)]).size;
    const sample = [header, ...rows.slice(0, 200)];
    // Excel reads `_x0041_` in a cell as an escape.
    const text = (/** @type {string} */ it) => ({
      value: it.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'),
      format: '@',
    });
    const cell = (/** @type {any} */ it) => (typeof it !== 'string' ? it : it ? text(it) : null);
    return {
      sheet,
      data: [
        header.map((value) => ({ value, fontWeight: 'bold' })),
        ...rows.map((row) => row.map(cell)),
      ],
      columns: header.map((_, at) => ({
        width: 3 + Math.min(66, Math.max(...sample.map((row) => widthOf(row[at])))),
      })),
      stickyRowsCount: 1,
    };
  };
  const file = await writeXlsxFile([
    sheetOf(t('history'), results),
    sheetOf(t('codes'), codes),
  ]).toBlob();
  download(fileName('results', draws.at(-1), 'xlsx'), file, XLSX_TYPE);
}

/** Fills the page that is printed: every result under its award or prize. @param {View[]} draws */
export function preparePrint(draws) {
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();
  for (const [at, view] of draws.entries()) {
    const isNames = holdsNames(view);
    for (const title of isNames
      ? view.rounds.map((it) => it.award)
      : view.prizes.map((it) => it.name)) {
      if (!lists.has(title)) lists.set(title, make('ol'));
    }
    for (const result of resultsOf(view)) {
      const title = result.award ?? (isNames ? t('history') : result.name);
      const row = resultRow({
        ...result,
        award: draws.length > 1 ? t('nthDraw', { number: at + 1 }) : undefined,
      });
      lists
        .set(title, lists.get(title) ?? make('ol'))
        .get(title)
        ?.append(row);
    }
  }
  const parts = [...lists].flatMap(([title, list]) =>
    list.firstChild ? [make('h2', {}, title), list] : [],
  );
  const codes = draws.map(({ commitment, mix, seal }, at) => {
    const lines = [
      `${t('commitment')} ${commitment}`,
      mixedText(mix),
      seal && `${t('seal')} ${seal}`,
    ];
    return make(
      'p',
      { class: 'small-print' },
      [t('nthDraw', { number: at + 1 }), ...lines.filter(Boolean)].join('\n'),
    );
  });
  const now = new Date().toLocaleString(currentLanguage(), {
    dateStyle: 'long',
    timeStyle: 'short',
  });
  byId('paper').replaceChildren(make('p', {}, now), ...parts, ...codes);
}
