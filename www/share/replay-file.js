// Reads replay files, which hold a gzipped tape. This needs no DOM.
import { tapeTooLarge, unpackTape } from '../element/replay-link.js';
import { MAX_TAPE_BYTES } from '../engine/tape.js';
import english from '../locales/engine.en.js';
import { CodedError } from '../ui/errors.js';

const GZIP_SIGNATURE = [0x1f, 0x8b];
const TAPE_SIGNATURE = [...new TextEncoder().encode('GRPT')];
/** This many bytes tell a replay file from a scene file. */
export const SIGNATURE_BYTES = TAPE_SIGNATURE.length;

/** The faults of gzipped data are worded for a link, and these are their words for a file. */
const FILE_FAULTS = new Map([
  ['cut-off', /** @type {const} */ ('tapeCutOff')],
  ['altered', /** @type {const} */ ('tapeAltered')],
]);

/**
 * @param {Uint8Array} bytes
 * @param {number[]} signature
 */
function startsWith(bytes, signature) {
  return signature.every((byte, index) => bytes[index] === byte);
}

/**
 * A tape that is not gzipped counts too: `tape()` gives one, and Safari may unpack a download.
 * @param {Uint8Array} bytes the file's first ones
 */
export function isReplayFile(bytes) {
  return startsWith(bytes, GZIP_SIGNATURE) || startsWith(bytes, TAPE_SIGNATURE);
}

/**
 * Returns a file's tape, which the engine has yet to check, or throws an error with a `code`.
 * @param {Uint8Array} bytes
 */
export function readReplayFile(bytes) {
  if (bytes.length > MAX_TAPE_BYTES) throw tapeTooLarge();
  if (!startsWith(bytes, GZIP_SIGNATURE)) return bytes;
  try {
    return unpackTape(bytes);
  } catch (error) {
    const code = FILE_FAULTS.get(Object(error).code);
    throw code ? new CodedError(english[code], code) : error;
  }
}
