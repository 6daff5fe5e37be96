// The library's errors. Each has a code and values, so that a page can word it in its own language.
import english from '../../locales/draw.problems.en.js';
import { CodedError } from '../../ui/errors.js';

/** @import { Values } from '../../ui/language.js' */

const BYTES_PER_MEGABYTE = 1e6;

/** What the library throws when it refuses its input. */
export class DrawError extends CodedError {
  name = 'DrawError';

  /**
   * @param {keyof typeof english} code
   * @param {Values} [values] for the placeholders in the code's message
   */
  constructor(code, values) {
    super(english[code], code, values);
  }
}

/**
 * Calls into wasm. The wasm throws an error as a string of JSON, which becomes a `DrawError` here.
 * @template T
 * @param {() => T} call
 */
export function callWasm(call) {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== 'string') throw thrown;
    const { code, values } = JSON.parse(thrown);
    throw new DrawError(code, values);
  }
}

/**
 * Throws if a size is over its limit.
 * @param {number} bytes
 * @param {number} maxBytes
 */
export function checkSize(bytes, maxBytes) {
  if (bytes > maxBytes) {
    throw new DrawError('tooLarge', { megabytes: maxBytes / BYTES_PER_MEGABYTE });
  }
}

/**
 * Whether a value is a whole number that wasm can take as a 32-bit index without changing it.
 * @param {unknown} value
 */
export function isIndex(value) {
  return typeof value === 'number' && value >>> 0 === value;
}
