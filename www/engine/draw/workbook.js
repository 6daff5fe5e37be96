// An .xlsx file into rows of text. read-excel-file trusts what it is given: it checks no checksum,
// unpacks without limit, and pads a sheet out to its farthest cell. So it gets a vetted copy.
import { ZipReader } from '@zip.js/zip.js/lib/zip-core-reader.js';
import { strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { checkSize, DrawError } from './problem.js';

export const MAX_WORKBOOK_BYTES = 20e6;
const MAX_UNPACKED_BYTES = 100e6;
/** Of all sheets, from A1 to the last filled row and column. */
const MAX_CELLS = 12e6;
/** A spreadsheet's own last row. */
const MAX_ROW = 2 ** 20;
/** What holds cells and their formats, as opposed to pictures, charts and pivot tables. */
const PART = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;
const MAX_PARTS = 1000;
const ADDRESS = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br\s*=\s*["']([A-Z]*)([^"'<>]*)([^<>]*)/g;

/** @type {(bytes: Uint8Array) => Promise<Record<string, string>>} */
async function unpack(bytes) {
  // Programs that export workbooks write sloppy zip headers, which the checksums make harmless.
  const options = /** @type {const} */ ({
    useWebWorkers: false,
    checkCrc32: true,
    strictness: 'tolerant',
  });
  const entries = await new ZipReader(new Blob([bytes.slice()]).stream(), options).getEntries();
  if (entries.some(({ encrypted }) => encrypted)) throw new DrawError('lockedWorkbook');
  const parts = entries.flatMap((it) => (!it.directory && PART.test(it.filename) ? it : []));
  if (!parts.some(({ filename }) => filename === 'xl/workbook.xml')) throw new DrawError('notXlsx');
  // A part that is larger than it claims is stopped at its claim.
  const size = parts.reduce((sum, part) => sum + part.uncompressedSize, 0);
  if (size > MAX_UNPACKED_BYTES || parts.length > MAX_PARTS) {
    throw new DrawError('unpacksTooLarge', { megabytes: MAX_UNPACKED_BYTES / 1e6 });
  }
  const texts = await Promise.all(parts.map((part) => part.arrayBuffer()));
  const decoder = new TextDecoder();
  return Object.fromEntries(parts.map((part, at) => [part.filename, decoder.decode(texts[at])]));
}

/** How many cells a sheet spans. @param {string} xml */
function extentOf(xml) {
  let [rows, columns] = [0, 0];
  for (const [, letters, row, rest] of xml.matchAll(ADDRESS)) {
    if (!(Number(row) <= MAX_ROW)) return Number.POSITIVE_INFINITY;
    if (!letters || rest.endsWith('/')) continue;
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

/**
 * Staff and ticket numbers are often 7 shown as `0007`, and the library ignores that format.
 * @type {(styles: string) => (xml: string) => string}
 */
function zeroPadder(styles) {
  const formats = [...styles.matchAll(/<numFmt numFmtId="(\d+)" formatCode="(0{2,20})"/g)];
  const digitsOf = new Map(formats.map(([, id, zeros]) => [id, zeros.length]));
  const cellStyles = styles.split('<cellXfs')[1]?.matchAll(/<xf [^<>]*?numFmtId="(\d+)"/g) ?? [];
  const digits = [...cellStyles].map(([, id]) => digitsOf.get(id));
  return (xml) =>
    xml.replace(/(<c r="\w+") s="(\d+)"(?: t="n")?><v>(\d+)(?=<)/g, (all, start, style, value) =>
      digits[style] ? `${start} t="str"><v>${value.padStart(digits[style], '0')}` : all,
    );
}

/** As a spreadsheet would show it. @param {unknown} cell */
function toText(cell) {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return String(cell).toUpperCase();
  if (!(cell instanceof Date)) return String(cell ?? '');
  // A time is stored as a fraction of a day, and may fall just short of its second.
  const [day, time] = new Date(cell.getTime() + 500).toJSON()?.split(/[T.]/) ?? [''];
  return time && time !== '00:00:00' ? `${day} ${time}` : day;
}

/** @param {Uint8Array} bytes */
export async function sheetsOf(bytes) {
  checkSize(bytes.length, MAX_WORKBOOK_BYTES);
  // A password puts a workbook into the container of the old format.
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) throw new DrawError('lockedWorkbook');
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) throw new DrawError('notXlsx');
  try {
    const parts = await unpack(bytes);
    if (Object.values(parts).reduce((sum, xml) => sum + extentOf(xml), 0) > MAX_CELLS) {
      throw new DrawError('tooManyCells', { limit: MAX_CELLS });
    }
    const pad = zeroPadder(parts['xl/styles.xml'] ?? '');
    const vetted = Object.entries(parts).map(([name, xml]) => [name, strToU8(pad(xml))]);
    const read = await readXlsxFile(zipSync(Object.fromEntries(vetted), { level: 0 }).buffer);
    // A chart's sheet has no data.
    const tables = read.filter(({ data }) => data);
    return tables.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((it) => it.map(toText)),
    }));
  } catch (error) {
    throw error instanceof DrawError ? error : new DrawError('damagedWorkbook');
  }
}
