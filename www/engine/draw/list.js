// A list's bytes, text or rows on their way to the reader in src/draw/lottery/sheet/.
import { maxSheetBytes, previewSheet } from '#bindings/draw';
import { decode, decodeAs, kindOf } from '../../ui/decode.js';
import { attempt, checkSize, DrawError } from './problem.js';

/** @import { Coded, ListOptions, ListSource, Prize } from './index.js' */

/**
 * A table and how it was read: `Preview` in Rust.
 * @typedef {object} Table
 * @property {[number: number, cells: string[], isPassed: boolean][]} rows
 * @property {number} width
 * @property {number} headerRow
 * @property {number[]} name
 * @property {number | null} count
 * @property {number | null} beside
 * @property {[value: string, rows: number][]} values
 * @property {{ Ok?: { prizes: Required<Prize>[], notes: Coded[] }, Err?: Coded }} sheet
 */

/** @param {unknown} value */
const isIndex = (value) => typeof value === 'number' && value >>> 0 === value;

/** @type {Record<string, (value: any) => boolean>} */
const OPTIONS = {
  kind: (it) => it === 'names' || it === 'prizes',
  header: (it) => typeof it === 'boolean',
  headerRow: isIndex,
  name: (it) => Array.isArray(it) && it.length > 0 && it.length <= 100 && [...it].every(isIndex),
  count: (it) => it === null || isIndex(it),
  beside: (it) => it === null || typeof it === 'boolean' || isIndex(it),
  leaveOut: (it) => isIndex(it?.column) && Array.isArray(it.values),
  encoding: (it) => decodeAs(new Uint8Array(), it) !== undefined,
};

/** @type {(bytes: Uint8Array, encoding?: string) => string} */
export function listText(bytes, encoding) {
  const kind = kindOf(bytes);
  if (kind) throw new DrawError(kind);
  checkSize(bytes.length, maxSheetBytes());
  const { text = '', isKnown } = encoding
    ? { text: decodeAs(bytes, encoding), isKnown: true }
    : decode(bytes, '\t\n\r,');
  // Padding follows text. Zeros with text after them mean a binary file, or UTF-32.
  if (!isKnown || /\0[^\0\s,;"]/.test(text)) throw new DrawError('unknownEncoding');
  const damage = text.indexOf('\ufffd');
  if (damage < 0) return text;
  throw new DrawError('damagedText', { row: text.slice(0, damage).split(/\r\n?|\n/).length });
}

/** @param {unknown} source */
export function bytesOf(source) {
  if (typeof Object(source).byteLength !== 'number') throw new DrawError('notAFile');
  const { buffer = source, byteOffset, byteLength } = Object(source);
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/**
 * With tabs between the cells, so that one reader and its limits serve all.
 * @param {readonly unknown[]} rows
 */
function rowsText(rows) {
  const quoted = (/** @type {unknown} */ cell) =>
    String(cell ?? '').replace(/^.*["\t\r\n].*$/s, (it) => `"${it.replaceAll('"', '""')}"`);
  let text = '';
  for (const row of rows) {
    if (!Array.isArray(row)) throw new DrawError('notAFile');
    text += `${row.map(quoted).join('\t')}\n`;
    checkSize(text.length, maxSheetBytes());
  }
  return text;
}

/**
 * Throws only if the source is no table at all.
 * @type {(source: ListSource, options: ListOptions) => Table}
 */
export function readTable(source, options) {
  for (const [name, value] of Object.entries(options)) {
    const isGood = Object.hasOwn(OPTIONS, name) && (value === undefined || OPTIONS[name](value));
    if (!isGood) throw new DrawError('badOption', { name });
  }
  const { kind, encoding, leaveOut, beside, ...chosen } = options;
  const isRows = Array.isArray(source);
  let text = isRows ? rowsText(source) : source;
  if (typeof text !== 'string') text = listText(bytesOf(text), encoding);
  checkSize(text.length, maxSheetBytes());
  const choices = {
    ...chosen,
    isNames: kind === 'names',
    beside: beside === null ? false : beside,
    leaveOut: leaveOut && { column: leaveOut.column, values: Array.from(leaveOut.values, String) },
    delimiter: isRows ? '\t'.charCodeAt(0) : null,
  };
  // macOS may store ガ as カ and a mark. Only those are joined: normalising everything would
  // also swap the variant kanji in people's names for the common ones.
  const joined = text.replace(/.[\u0300-\u036f\u3099\u309a]{1,4}/g, (pair) => pair.normalize());
  return JSON.parse(attempt(() => previewSheet(joined, JSON.stringify(choices))));
}

/** The table's list, or the refusal in its place. @param {Table} table */
export function listOf({ sheet: { Ok, Err } }) {
  if (Ok) return Ok;
  throw new DrawError(Object(Err).code, Err?.values);
}
