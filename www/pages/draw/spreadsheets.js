// Exports an event's results as a CSV file or as an .xlsx workbook.
import writeXlsxFile from 'write-excel-file/universal';
import { download } from '../../ui/files.js';
import { toCsv } from './csv.js';
import { fileName } from './downloads.js';
import { t } from './strings.js';
import { listResults } from './view.js';

/** @import { Sheet } from 'write-excel-file/universal' */
/** @import { View } from './view.js' */

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const TIME_FORMAT = 'yyyy-mm-dd hh:mm:ss';
/** The number format that makes a spreadsheet keep a cell as text. */
const TEXT_FORMAT = '@';
const MS_PER_SECOND = 1000;
const MS_PER_MINUTE = 60_000;
/** A column's width is fitted to its header and to this many rows. */
const MEASURED_ROWS = 200;
/** The widest content that a column grows to fit, in characters. A hash has 64. */
const MAX_CONTENT_WIDTH = 66;
const COLUMN_PADDING = 3;

/**
 * Returns a header and one row for each result. The columns for the draw's number and for the award
 * are left out if they would say nothing.
 * @param {View[]} draws
 */
function createResultsTable(draws) {
  const columns = [
    { title: t('drawColumn'), isIncluded: draws.length > 1 },
    { title: t('numberColumn'), isIncluded: true },
    { title: t('awardColumn'), isIncluded: draws.some(({ rounds }) => rounds.length > 0) },
    { title: t('resultColumn'), isIncluded: true },
    { title: t('voidColumn'), isIncluded: true },
  ];
  /** @type {(string | number)[][]} */
  const rows = [columns.map(({ title }) => title)];
  for (const [drawIndex, view] of draws.entries()) {
    for (const { index, award = '', name, isVoid } of listResults(view)) {
      rows.push([drawIndex + 1, index + 1, award, name, isVoid ? t('voided') : '']);
    }
  }
  return rows.map((row) => row.filter((_, column) => columns[column].isIncluded));
}

/**
 * Returns a header and one row for each draw, with its codes and the audience's values.
 * @param {View[]} draws
 */
function createCodesTable(draws) {
  const header = [t('drawColumn'), t('commitment'), t('mixColumn'), t('seal')];
  const rows = draws.map(({ commitment, mix, seal }, drawIndex) => [
    drawIndex + 1,
    commitment,
    mix.join(' + '),
    seal,
  ]);
  return [header, ...rows];
}

/**
 * Returns, for each ball, the cell that says when it was drawn, or `null` if that is not known.
 * A spreadsheet's times have no zone, so they are written in this device's.
 * @param {View} view
 */
function createTimeCells({ drawn, times }) {
  const cells = Array(drawn).fill(null);
  for (const [start, end, timestamp] of times) {
    const wholeSeconds = timestamp - (timestamp % MS_PER_SECOND);
    const zoneOffset = new Date(timestamp).getTimezoneOffset() * MS_PER_MINUTE;
    cells.fill({ value: new Date(wholeSeconds - zoneOffset), format: TIME_FORMAT }, start, end);
  }
  return cells;
}

/**
 * Turns a string into a cell that stays text. A number or a time's cell is returned as it is.
 * @param {any} value
 */
function toWorkbookCell(value) {
  if (typeof value !== 'string') return value;
  if (value === '') return null;
  // Excel reads `_x0041_` in a cell as an escape, so its first underscore must itself be escaped.
  return { value: value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'), format: TEXT_FORMAT };
}

/**
 * Returns roughly how many characters wide a cell is. Counting bytes leaves more room for kanji.
 * @param {unknown} value
 */
function estimateCellWidth(value) {
  const isTime = value instanceof Object;
  return isTime ? TIME_FORMAT.length : new Blob([String(value)]).size;
}

/**
 * Returns a sheet with a bold header that stays in view, and columns that fit their contents.
 * @param {string} name
 * @param {any[][]} table whose first row is the header
 * @returns {Sheet<Blob>}
 */
function createSheet(name, table) {
  const [header, ...rows] = table;
  const measured = [header, ...rows.slice(0, MEASURED_ROWS)];
  const columns = header.map((_, column) => {
    const widest = Math.max(...measured.map((row) => estimateCellWidth(row[column])));
    return { width: COLUMN_PADDING + Math.min(MAX_CONTENT_WIDTH, widest) };
  });
  return {
    sheet: name,
    data: [
      header.map((value) => ({ value, fontWeight: 'bold' })),
      ...rows.map((row) => row.map(toWorkbookCell)),
    ],
    columns,
    stickyRowsCount: 1,
  };
}

/** @param {View[]} draws */
export function downloadCsv(draws) {
  download(fileName('results', draws.at(-1), 'csv'), toCsv(createResultsTable(draws)), 'text/csv');
}

/**
 * Downloads a workbook with one sheet for the results and their times, and one for the codes.
 * @param {View[]} draws
 */
export async function downloadWorkbook(draws) {
  const timeColumn = [t('timeColumn'), ...draws.flatMap(createTimeCells)];
  const results = createResultsTable(draws).map((row, index) => [...row, timeColumn[index]]);
  const sheets = [
    createSheet(t('history'), results),
    createSheet(t('codes'), createCodesTable(draws)),
  ];
  const file = await writeXlsxFile(sheets).toBlob();
  download(fileName('results', draws.at(-1), 'xlsx'), file, XLSX_TYPE);
}
