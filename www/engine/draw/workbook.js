// Reads an .xlsx file into rows of text. read-excel-file trusts its input: it checks no checksum,
// unpacks without limit, and pads a sheet out to its farthest cell. So the file is unpacked and
// checked here first, and that library is given a repacked copy.
import { ZipReader } from '@zip.js/zip.js/lib/zip-core-reader.js';
import { strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { checkSize, DrawError } from './problem.js';

export const MAX_WORKBOOK_BYTES = 20e6;
const MAX_UNPACKED_BYTES = 100e6;
/** The limit for all sheets together, each counted from A1 to its last filled row and column. */
const MAX_CELLS = 12e6;
/** The last row that a spreadsheet can have. */
const MAX_ROW = 2 ** 20;
/** The files in the zip that hold cells and formats, and not pictures, charts or pivot tables. */
const PART_NAME = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;
const MAX_PARTS = 1000;
/** The tag of a cell or row. The groups are its column's letters, its row, and the tag's end. */
const ADDRESS = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br\s*=\s*["']([A-Z]*)([^"'<>]*)([^<>]*)/g;
/** A number format made of zeros. The groups are its id and the zeros. */
const ZEROS_FORMAT = /<numFmt numFmtId="(\d+)" formatCode="(0{2,20})"/g;
/** A cell style. The group is the id of its number format. */
const CELL_STYLE = /<xf [^<>]*?numFmtId="(\d+)"/g;
/** A cell that holds a whole number. The groups are its tag's start, its style and its value. */
const WHOLE_NUMBER_CELL = /(<c r="\w+") s="(\d+)"(?: t="n")?><v>(\d+)(?=<)/g;
/** A spreadsheet shows a number to this many significant digits. */
const SHOWN_DIGITS = 15;
const HALF_A_SECOND_MS = 500;

/**
 * Returns the XML of each part of the workbook that is needed, by its file name.
 * @param {Uint8Array} bytes
 * @returns {Promise<Record<string, string>>}
 */
async function unpack(bytes) {
  // Programs that export workbooks write sloppy zip headers, which the checksums make harmless.
  const options = /** @type {const} */ ({
    useWebWorkers: false,
    checkCrc32: true,
    strictness: 'tolerant',
  });
  const reader = new ZipReader(new Blob([bytes.slice()]).stream(), options);
  const entries = await reader.getEntries();
  if (entries.some(({ encrypted }) => encrypted)) throw new DrawError('lockedWorkbook');
  const files = entries.filter((entry) => !entry.directory);
  const parts = files.filter(({ filename }) => PART_NAME.test(filename));
  if (!parts.some(({ filename }) => filename === 'xl/workbook.xml')) throw new DrawError('notXlsx');

  // The declared sizes can be trusted, since the reader stops a part that grows past its own.
  const size = parts.reduce((sum, part) => sum + part.uncompressedSize, 0);
  if (size > MAX_UNPACKED_BYTES || parts.length > MAX_PARTS) {
    throw new DrawError('unpacksTooLarge', { megabytes: MAX_UNPACKED_BYTES / 1e6 });
  }
  const buffers = await Promise.all(parts.map((part) => part.arrayBuffer()));
  const decoder = new TextDecoder();
  return Object.fromEntries(
    parts.map((part, index) => [part.filename, decoder.decode(buffers[index])]),
  );
}

/**
 * Returns a column's number from its letters: A is 1, and AA is 27.
 * @param {string} letters
 */
function columnNumber(letters) {
  const beforeA = 'A'.charCodeAt(0) - 1;
  return [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - beforeA, 0);
}

/**
 * Returns how many cells a sheet spans, from A1 to its last filled row and column.
 * @param {string} xml
 */
function countSpannedCells(xml) {
  let lastRow = 0;
  let lastColumn = 0;
  for (const [, letters, rowText, tagEnd] of xml.matchAll(ADDRESS)) {
    const row = Number(rowText);
    if (Number.isNaN(row) || row > MAX_ROW) return Number.POSITIVE_INFINITY;
    const isFilledCell = letters !== '' && !tagEnd.endsWith('/');
    if (!isFilledCell) continue;
    lastRow = Math.max(lastRow, row);
    lastColumn = Math.max(lastColumn, columnNumber(letters));
  }
  return lastRow * lastColumn;
}

/**
 * Returns a function that rewrites a sheet's XML, so that a number with a zero-padded format
 * becomes text with those zeros. Staff and ticket numbers are often 7 shown as `0007`, and
 * read-excel-file ignores that format.
 * @param {string} stylesXml
 * @returns {(xml: string) => string}
 */
function createZeroPadder(stylesXml) {
  const formats = [...stylesXml.matchAll(ZEROS_FORMAT)];
  const digitsByFormat = new Map(formats.map(([, id, zeros]) => [id, zeros.length]));
  const cellStyles = stylesXml.split('<cellXfs')[1]?.matchAll(CELL_STYLE) ?? [];
  const digitsByStyle = [...cellStyles].map(([, id]) => digitsByFormat.get(id));
  return (xml) =>
    xml.replace(WHOLE_NUMBER_CELL, (match, tagStart, style, value) => {
      const digits = digitsByStyle[style];
      return digits ? `${tagStart} t="str"><v>${value.padStart(digits, '0')}` : match;
    });
}

/**
 * Packs the checked parts into a zip again, without compression.
 * @param {Record<string, string>} parts
 */
function repack(parts) {
  const padZeros = createZeroPadder(parts['xl/styles.xml'] ?? '');
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(padZeros(xml))]);
  return zipSync(Object.fromEntries(files), { level: 0 }).buffer;
}

/**
 * Returns a cell's text as a spreadsheet would show it.
 * @param {unknown} cell
 */
function cellText(cell) {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(SHOWN_DIGITS)));
  if (typeof cell === 'boolean') return String(cell).toUpperCase();
  if (!(cell instanceof Date)) return String(cell ?? '');
  // A time is stored as a fraction of a day, and may fall just short of its second.
  const rounded = new Date(cell.getTime() + HALF_A_SECOND_MS);
  const [day, time] = rounded.toJSON()?.split(/[T.]/) ?? [''];
  return time && time !== '00:00:00' ? `${day} ${time}` : day;
}

/**
 * Returns the name and the rows of each sheet that has cells.
 * @param {Uint8Array} bytes
 */
export async function readSheets(bytes) {
  checkSize(bytes.length, MAX_WORKBOOK_BYTES);
  // A workbook with a password is stored in the container of the old .xls format.
  const isOldContainer = bytes[0] === 0xd0 && bytes[1] === 0xcf;
  if (isOldContainer) throw new DrawError('lockedWorkbook');
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  if (!isZip) throw new DrawError('notXlsx');
  try {
    const parts = await unpack(bytes);
    const cellCount = Object.values(parts).reduce((sum, xml) => sum + countSpannedCells(xml), 0);
    if (cellCount > MAX_CELLS) throw new DrawError('tooManyCells', { limit: MAX_CELLS });
    const sheets = await readXlsxFile(repack(parts));
    // A sheet that holds only a chart has no data.
    const tables = sheets.filter(({ data }) => data);
    return tables.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(cellText)),
    }));
  } catch (error) {
    throw error instanceof DrawError ? error : new DrawError('damagedWorkbook');
  }
}
