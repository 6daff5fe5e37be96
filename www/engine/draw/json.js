// Callers' objects on their way into wasm.
import { maxBalls, maxJsonBytes } from '#bindings/draw';
import { checkSize, DrawError } from './problem.js';

/** More than any real document has: for each ball, an entry of four values and a result of seven. */
const VALUES_PER_BALL = 12;

/**
 * The JSON of an object, or the text itself if it already is JSON. Gives up on an oversized one
 * before building its text.
 * @param {unknown} value
 */
export function toJson(value) {
  const [maxItems, maxBytes] = [maxBalls(), maxJsonBytes()];
  if (typeof value === 'string') {
    checkSize(value.length, maxBytes);
    return value.replace(/^\ufeff/, '');
  }
  let [values, length] = [0, 0];
  /** @type {(key: string, item: unknown) => unknown} */
  const measure = (key, item) => {
    const items = Array.isArray(item) || ArrayBuffer.isView(item) ? Object(item).length : 0;
    if (items > maxItems || ++values > VALUES_PER_BALL * maxItems) {
      throw new DrawError('tooManyBalls', { limit: maxItems });
    }
    length += key.length + (typeof item === 'string' ? item.length : 0);
    checkSize(length, maxBytes);
    return item;
  };
  try {
    return JSON.stringify(value, measure) ?? 'null';
  } catch (error) {
    // Anything else is a cycle, a BigInt, or nesting deeper than the stack.
    throw error instanceof DrawError ? error : new DrawError('notPlain');
  }
}
