// Turns a caller's object into the JSON that the wasm reads.
import { maxBalls, maxJsonBytes } from '#bindings/draw';
import { checkSize, DrawError } from './problem.js';

/**
 * No real document has more JSON values than this for each ball: its entry in the list has four,
 * and its result has seven.
 */
const MAX_VALUES_PER_BALL = 12;
const BYTE_ORDER_MARK = /^\ufeff/;

/**
 * Returns the JSON of an object. A string is taken to be JSON already.
 * @param {unknown} value
 */
export function toJson(value) {
  if (typeof value === 'string') {
    checkSize(value.length, maxJsonBytes());
    return value.replace(BYTE_ORDER_MARK, '');
  }
  const replacer = createSizeGuard();
  try {
    return JSON.stringify(value, replacer) ?? 'null';
  } catch (error) {
    if (error instanceof DrawError) throw error;
    // Any other error means a cycle, a BigInt, or nesting that is deeper than the stack.
    throw new DrawError('notPlain');
  }
}

/**
 * Returns a replacer for `JSON.stringify` that changes nothing, but throws as soon as the object
 * proves too large. An oversized object is thus refused before its whole text is built.
 * @returns {(key: string, value: unknown) => unknown}
 */
function createSizeGuard() {
  const maxItems = maxBalls();
  const maxBytes = maxJsonBytes();
  let valueCount = 0;
  let textLength = 0;
  return (key, value) => {
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    const itemCount = isList ? Object(value).length : 0;
    valueCount++;
    if (itemCount > maxItems || valueCount > MAX_VALUES_PER_BALL * maxItems) {
      throw new DrawError('tooManyBalls', { limit: maxItems });
    }
    textLength += key.length;
    if (typeof value === 'string') textLength += value.length;
    checkSize(textLength, maxBytes);
    return value;
  };
}
