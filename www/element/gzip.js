// Unpacks the gzipped data of a long link or a replay, within a limit. This file needs no DOM.
//
// The browser's compression streams are not used, because they are asynchronous. The element loads
// a scene within one call, and Safari lets Share copy a link only during the click.
import { Gunzip, gzipSync } from 'fflate';
import linkSentences from '#bindings/core/link-sentences';
import attributeSentences from '../locales/attributes.en.js';
import { CodedError } from '../ui/errors.js';
import { fromBase64Url, startsLikeGzip } from './base64url.js';

/** This is over five times what the largest scene needs. */
export const MAX_FRAGMENT_LENGTH = 1_000_000;
/** A link's version and data. The data ends in a letter or a digit, never in punctuation. */
const GZIPPED_LINK = /^#?[a-z](\d+)(?:\.([\w-]*[^\W_]))?/;
/** Gzipped data has at least 20 bytes, which take this many characters. */
const MIN_DATA_LENGTH = 27;
/** Gzipped data ends with the checksum and the size of what it unpacks to. */
const GZIP_TRAILER_BYTES = 8;
/** Gzip can grow a thousandfold, so the unpacked size is checked after each chunk of this size. */
const CHUNK_BYTES = 1024;

/**
 * Makes the error for a link. A fault that the engine can find too has the engine's code.
 * @param {keyof typeof linkSentences | keyof typeof attributeSentences} code
 * @param {import('../ui/language.js').Values} [values]
 */
export function linkError(code, values) {
  const english = { ...linkSentences, ...attributeSentences };
  return new CodedError(english[code], code, values);
}

/** @param {Uint8Array} bytes */
export function gzip(bytes) {
  // Without a time in the header, the same bytes always give the same link.
  return gzipSync(bytes, { mtime: 0 });
}

/**
 * Returns the gzipped data in a fragment such as `z1.<data>`, or throws an error with a `code`.
 * @param {string} fragment
 */
export function gzippedDataOf(fragment) {
  if (fragment.length > MAX_FRAGMENT_LENGTH) {
    throw linkError('too-long', { most: MAX_FRAGMENT_LENGTH });
  }
  const [, version, data = ''] = fragment.match(GZIPPED_LINK) ?? [];
  if (version !== '1') throw linkError('newer');
  if (!startsLikeGzip(data)) throw linkError('altered');
  // A last group of one character holds no whole byte, so only a cut can leave one.
  if (data.length < MIN_DATA_LENGTH || data.length % 4 === 1) throw linkError('cut-off');
  return fromBase64Url(data);
}

/**
 * Unpacks data. It throws `tooLarge` as soon as the result outgrows `maxBytes`, and an error with
 * the code `cut-off` or `altered` if the data is damaged.
 * @param {Uint8Array} gzipped
 * @param {number} maxBytes
 * @param {CodedError} tooLarge
 */
export function gunzip(gzipped, maxBytes, tooLarge) {
  const buffer = new Uint8Array(maxBytes);
  let size = 0;
  const stream = new Gunzip((chunk) => {
    if (size + chunk.length > maxBytes) throw tooLarge;
    buffer.set(chunk, size);
    size += chunk.length;
  });
  try {
    for (let start = 0; start < gzipped.length; start += CHUNK_BYTES) {
      stream.push(gzipped.subarray(start, start + CHUNK_BYTES));
    }
  } catch (error) {
    throw error === tooLarge ? error : damageError(gzipped, maxBytes);
  }

  // fflate does not verify the checksum, but it writes one when it packs.
  const bytes = buffer.slice(0, size);
  const isIntact = trailerOf(gzipped) === trailerOf(gzipSync(bytes, { level: 0 }));
  if (!isIntact) throw damageError(gzipped, maxBytes);
  return bytes;
}

/**
 * Tells data that was cut off from data that was altered. Whole data ends with a size that is
 * allowed, and four bytes from its middle hardly ever make such a size.
 * @param {Uint8Array} gzipped
 * @param {number} maxBytes
 */
function damageError(gzipped, maxBytes) {
  const size = gzipped.subarray(-4).reduceRight((sum, byte) => 256 * sum + byte, 0);
  const isWhole = gzipped.length > 2 * GZIP_TRAILER_BYTES && size > 0 && size <= maxBytes;
  return linkError(isWhole ? 'altered' : 'cut-off');
}

/** @param {Uint8Array} gzipped */
function trailerOf(gzipped) {
  return gzipped.subarray(-GZIP_TRAILER_BYTES).join();
}
