// Refusals. Each has a code and values, so that a page can word it in its own language.
import english from '../../locales/draw.problems.en.js';
import { CodedError } from '../../ui/errors.js';

export class DrawError extends CodedError {
  name = 'DrawError';

  /** @param {keyof typeof english} code @param {import('../../ui/language.js').Values} [values] */
  constructor(code, values) {
    super(english[code], code, values);
  }
}

/**
 * Calls into wasm, which throws its refusals as JSON.
 * @template T
 * @param {() => T} call
 */
export function attempt(call) {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== 'string') throw thrown;
    const { code, values } = JSON.parse(thrown);
    throw new DrawError(code, values);
  }
}

/**
 * @param {number} size
 * @param {number} limit both in bytes
 */
export function checkSize(size, limit) {
  if (size > limit) throw new DrawError('tooLarge', { megabytes: limit / 1e6 });
}
