// wasm-bindgen answers the use of a freed object with "null pointer passed to rust".
import { failure } from '../ui/errors.js';

/** @param {object} object */
export const isFreed = (object) => Object.hasOwn(object, 'free');

/**
 * Makes a freed object of a class say so, and a second `free()` harmless.
 * @param {{ prototype: { free(): void } }} Class
 */
export function explainFreed({ prototype }) {
  const { free } = prototype;
  const refuse = () => {
    throw failure('freed');
  };
  prototype.free = function () {
    try {
      free.call(this);
    } finally {
      // Every call into wasm starts by reading this pointer.
      Object.defineProperties(this, { __wbg_ptr: { get: refuse }, free: { value() {} } });
    }
  };
  if (!Symbol.dispose) return;
  Object.assign(prototype, {
    /** @this {{ free(): void }} */
    [Symbol.dispose]() {
      this.free();
    },
  });
}
