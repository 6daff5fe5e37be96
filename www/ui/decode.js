// A file's bytes into text, for prize lists and scene files alike.
//
// The guess is ours because each detector that was tried misreads lists that this reads: jschardet
// takes names in half-width kana for Windows-1252, and chardet and chardetng miss about half of the
// short lists in Shift_JIS. Do not add to it: where it fails, the user names the encoding.

/** @typedef {'isWorkbook' | 'isPicture' | 'isDocument'} Kind */

/** @type {[Kind, RegExp][]} on the first bytes, in hex */
const SIGNATURES = [
  // Zip (.xlsx, .ods, .numbers) and the container of .xls.
  ['isWorkbook', /^(504b0304|d0cf11e0)/],
  // JPEG, PNG, GIF, TIFF, BMP, WebP, and HEIC or AVIF.
  ['isPicture', /^(ffd8ff|89504e47|474946383[79]61|49492a00|4d4d002a|424d.{8}0{8})/],
  ['isPicture', /^(52494646.{8}57454250|0000.{4}66747970)/],
  // `%PDF-` and `{\rtf`.
  ['isDocument', /^(255044462d|7b5c727466)/],
];

/** What a file is, if it is no plain table. @type {(bytes: Uint8Array) => Kind | undefined} */
export function kindOf(bytes) {
  const head = bytes.subarray(0, 64);
  const hex = Array.from(head, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const markup = /^\s*(<(\?xml|!doctype|html|table)|\[?\s*\{\s*")/i;
  if (markup.test(new TextDecoder().decode(head))) return 'isDocument';
  return SIGNATURES.find(([, signature]) => signature.test(hex))?.[0];
}

/**
 * @param {Uint8Array} bytes
 * @param {string} encoding
 * @returns {string | undefined} nothing if there is no such encoding or, if `fatal`, no such text
 */
export function decodeAs(bytes, encoding, fatal = false) {
  try {
    const decoder = new TextDecoder(encoding, { fatal });
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses € and the curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** @type {(bytes: Uint8Array, encoding: string) => string | undefined} */
const tryDecoding = (bytes, encoding) => decodeAs(bytes, encoding, true);

/** @type {(bytes: Uint8Array, separators: string) => string | undefined} */
function utf16Order(bytes, separators) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, the separators show it: each is paired with a zero.
  const votes = { little: 0, big: 0, unpaired: 0 };
  for (let at = 0; at < Math.min(bytes.length, 4096); at++) {
    if (!separators.includes(String.fromCharCode(bytes[at]))) continue;
    if (bytes[at ^ 1] !== 0) votes.unpaired++;
    else if (at % 2) votes.big++;
    else votes.little++;
  }
  // Many kanji and kana hold such bytes too, so unpaired ones count for little.
  if (bytes.length % 2 || (votes.little + votes.big) * 3 <= votes.unpaired) return undefined;
  return votes.little > votes.big ? 'utf-16le' : 'utf-16be';
}

const JAPANESE = /[ぁ-ヿ一-鿿]/;
const JAPANESE_IN_A_WORD = /[a-z][^\0-\x7f]|[^\0-\x7f][a-z]/i;
/** What Western text lacks: rare signs, and long runs of accents and curly punctuation. */
const NOT_WESTERN = /[^\0-\x7fÀ-ÿŒœŠšŽž‘’„“”–—…•€£¥°®©™«»ºª¡¿½\u00a0]|[^\0-\x7f]{4}/;

/**
 * Text that is not Unicode. The same bytes are often valid in several encodings (`Bob’s` in
 * Windows-1252 is `Bob痴` in Shift_JIS), so each reading must also look like its language.
 * @param {Uint8Array} bytes
 */
function decodeLegacy(bytes) {
  const western = tryDecoding(bytes, 'windows-1252');
  const isWestern = western !== undefined && !NOT_WESTERN.test(western) && /[a-z]/i.test(western);
  const japanese = tryDecoding(bytes, 'shift_jis');
  // Kana and the common kanji begin with these bytes, which EUC and Cyrillic text do not use.
  const isCommon = bytes.some((byte) => byte >= 0x81 && byte <= 0x9f);
  if (japanese !== undefined && isCommon) {
    if (!isWestern || (JAPANESE.test(japanese) && !JAPANESE_IN_A_WORD.test(japanese))) {
      return japanese;
    }
  }
  const euc = tryDecoding(bytes, 'euc-jp');
  if (euc !== undefined && /[ぁ-ヿ]{2}/.test(euc)) return euc;
  if (isWestern) return western;
  const isHalfWidthKana = euc === undefined && /^[\0-\x7f｡-ﾟ]+$/.test(japanese ?? '');
  return isHalfWidthKana ? japanese : undefined;
}

/** @param {Uint8Array} bytes */
function decodeUnmarked(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd')) return text;
  // UTF-8 with a few damaged bytes is not another encoding.
  const sample = text.slice(text.search(/[^\0-\x7f]/)).slice(0, 10_000);
  const count = (/** @type {RegExp} */ pattern) => sample.match(pattern)?.length ?? 0;
  const isUtf8 = count(/[^\0-\x7f\ufffd]/g) > 3 * count(/\ufffd/g) || tryDecoding(bytes, 'utf-8');
  return isUtf8 ? text : decodeLegacy(bytes);
}

/**
 * Reads UTF-8, UTF-16, Shift_JIS, EUC-JP or Windows-1252. Anything else keeps only its ASCII.
 * @param {Uint8Array} bytes
 * @param {string} separators ASCII characters that this kind of file is sure to have some of
 */
export function decode(bytes, separators) {
  const order = utf16Order(bytes, separators);
  const text = order ? new TextDecoder(order).decode(bytes) : decodeUnmarked(bytes);
  return { text: text ?? new TextDecoder().decode(bytes), isKnown: text !== undefined };
}
