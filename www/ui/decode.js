// Decodes a file's bytes as text, for prize lists and scene files alike.
//
// The encoding is guessed here because each library that was tried misreads lists that this reads:
// jschardet takes names in half-width kana for Windows-1252, and chardet and chardetng miss about
// half of the short lists in Shift_JIS. Do not add more guesses: where these fail, the user names
// the encoding.

/** @typedef {'isWorkbook' | 'isPicture' | 'isDocument'} Kind */

const HEADER_BYTES = 64;

/**
 * Each pattern matches the first bytes of a format, written in hexadecimal.
 * @type {{ kind: Kind, pattern: RegExp }[]}
 */
const SIGNATURES = [
  { kind: 'isWorkbook', pattern: /^504b0304/ }, // Zip: .xlsx, .ods and .numbers
  { kind: 'isWorkbook', pattern: /^d0cf11e0/ }, // .xls
  { kind: 'isPicture', pattern: /^ffd8ff/ }, // JPEG
  { kind: 'isPicture', pattern: /^89504e47/ }, // PNG
  { kind: 'isPicture', pattern: /^474946383[79]61/ }, // GIF
  { kind: 'isPicture', pattern: /^(49492a00|4d4d002a)/ }, // TIFF
  { kind: 'isPicture', pattern: /^424d.{8}0{8}/ }, // BMP
  { kind: 'isPicture', pattern: /^52494646.{8}57454250/ }, // WebP
  { kind: 'isPicture', pattern: /^0000.{4}66747970/ }, // HEIC and AVIF
  { kind: 'isDocument', pattern: /^255044462d/ }, // PDF
  { kind: 'isDocument', pattern: /^7b5c727466/ }, // RTF
];

const START_OF_XML_HTML_OR_JSON = /^\s*(<(\?xml|!doctype|html|table)|\[?\s*\{\s*")/i;

/**
 * Recognises a file that is not a plain-text table.
 * @param {Uint8Array} bytes
 * @returns {Kind | undefined}
 */
export function detectFileKind(bytes) {
  const header = bytes.subarray(0, HEADER_BYTES);
  if (START_OF_XML_HTML_OR_JSON.test(new TextDecoder().decode(header))) return 'isDocument';
  const hex = Array.from(header, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return SIGNATURES.find(({ pattern }) => pattern.test(hex))?.kind;
}

/**
 * @param {Uint8Array} bytes
 * @param {string} encoding
 * @param {TextDecoderOptions} [options]
 * @returns {string | undefined} nothing if the encoding is unknown or, with `fatal`, if the bytes
 *   are not valid in it
 */
export function decodeAs(bytes, encoding, options) {
  try {
    const decoder = new TextDecoder(encoding, options);
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses € and the curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/**
 * Returns the text, or nothing if the bytes are not valid in the encoding.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function decodeStrictly(bytes, encoding) {
  return decodeAs(bytes, encoding, { fatal: true });
}

const UTF16_SAMPLE_BYTES = 4096;

/**
 * Returns the name of the encoding if the bytes are UTF-16, and otherwise nothing.
 * @param {Uint8Array} bytes
 * @param {string} separators
 */
function detectUtf16(bytes, separators) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes.length % 2 !== 0) return undefined;

  // Without a byte-order mark, the separators decide. In UTF-16 each is paired with a zero byte.
  const votes = { littleEndian: 0, bigEndian: 0, unpaired: 0 };
  for (let index = 0; index < Math.min(bytes.length, UTF16_SAMPLE_BYTES); index++) {
    if (!separators.includes(String.fromCharCode(bytes[index]))) continue;
    const isFirstOfPair = index % 2 === 0;
    const partner = bytes[isFirstOfPair ? index + 1 : index - 1];
    if (partner !== 0) votes.unpaired++;
    else if (isFirstOfPair) votes.littleEndian++;
    else votes.bigEndian++;
  }
  // Many kanji and kana also contain a separator's byte, so an unpaired one counts for a third.
  if (3 * (votes.littleEndian + votes.bigEndian) <= votes.unpaired) return undefined;
  return votes.littleEndian > votes.bigEndian ? 'utf-16le' : 'utf-16be';
}

const KANA_OR_KANJI = /[ぁ-ヿ一-鿿]/;
const TWO_KANA = /[ぁ-ヿ]{2}/;
const ONLY_ASCII_AND_HALF_WIDTH_KANA = /^[\0-\x7f｡-ﾟ]+$/;
const NON_ASCII_IN_A_LATIN_WORD = /[a-z][^\0-\x7f]|[^\0-\x7f][a-z]/i;
/** Western text has no rare signs, and no long runs of accents and curly punctuation. */
const NOT_WESTERN = /[^\0-\x7fÀ-ÿŒœŠšŽž‘’„“”–—…•€£¥°®©™«»ºª¡¿½\u00a0]|[^\0-\x7f]{4}/;

/** @param {string} text */
function looksWestern(text) {
  return !NOT_WESTERN.test(text) && /[a-z]/i.test(text);
}

/** @param {string} text */
function looksJapanese(text) {
  return KANA_OR_KANJI.test(text) && !NON_ASCII_IN_A_LATIN_WORD.test(text);
}

/**
 * Decodes text that is not Unicode. The same bytes are often valid in several encodings (`Bob’s` in
 * Windows-1252 is `Bob痴` in Shift_JIS), so each reading must also look like its language.
 * @param {Uint8Array} bytes
 */
function decodeLegacy(bytes) {
  const western = decodeStrictly(bytes, 'windows-1252');
  const isWestern = western !== undefined && looksWestern(western);

  const shiftJis = decodeStrictly(bytes, 'shift_jis');
  // Kana and the common kanji begin with these bytes, which EUC and Cyrillic text do not use.
  const hasShiftJisLeadByte = bytes.some((byte) => byte >= 0x81 && byte <= 0x9f);
  if (shiftJis !== undefined && hasShiftJisLeadByte) {
    if (!isWestern || looksJapanese(shiftJis)) return shiftJis;
  }

  const eucJp = decodeStrictly(bytes, 'euc-jp');
  if (eucJp !== undefined && TWO_KANA.test(eucJp)) return eucJp;
  if (isWestern) return western;

  const isHalfWidthKana =
    eucJp === undefined && ONLY_ASCII_AND_HALF_WIDTH_KANA.test(shiftJis ?? '');
  return isHalfWidthKana ? shiftJis : undefined;
}

const UTF8_SAMPLE_LENGTH = 10_000;

/**
 * Returns whether text has far more valid non-ASCII characters than replacement characters.
 * @param {string} text the result of decoding as UTF-8
 */
function isMostlyValid(text) {
  const firstNonAscii = text.search(/[^\0-\x7f]/);
  const sample = text.slice(firstNonAscii, firstNonAscii + UTF8_SAMPLE_LENGTH);
  const valid = sample.match(/[^\0-\x7f\ufffd]/g)?.length ?? 0;
  const damaged = sample.match(/\ufffd/g)?.length ?? 0;
  return valid > 3 * damaged;
}

/** @param {Uint8Array} bytes */
function decodeUtf8OrLegacy(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd')) return text;
  // UTF-8 may have a few damaged bytes, or may itself contain replacement characters.
  if (isMostlyValid(text) || decodeStrictly(bytes, 'utf-8')) return text;
  return decodeLegacy(bytes);
}

/**
 * Decodes UTF-8, UTF-16, Shift_JIS, EUC-JP or Windows-1252. With any other encoding, `isKnown` is
 * false and only the ASCII characters survive.
 * @param {Uint8Array} bytes
 * @param {string} separators ASCII characters, some of which this kind of file is sure to contain
 */
export function decode(bytes, separators) {
  const utf16 = detectUtf16(bytes, separators);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeUtf8OrLegacy(bytes);
  if (text === undefined) return { text: new TextDecoder().decode(bytes), isKnown: false };
  return { text, isKnown: true };
}
