// Gives a clear error when a freed wasm object is used. wasm-bindgen's own error for that is
// "null pointer passed to rust".
import { commonError } from '../ui/errors.js';

/**
 * Returns whether an object has been freed, which gives it a `free` property of its own.
 * @param {object} object an instance of a class that was passed to `explainFreed`
 */
export function isFreed(object) {
  return Object.hasOwn(object, 'free');
}

/** @param {object} object */
function markFreed(object) {
  // Every call into wasm starts by reading this pointer.
  Object.defineProperty(object, '__wbg_ptr', {
    get() {
      throw commonError('freed');
    },
  });
  Object.defineProperty(object, 'free', { value() {} });
}

/**
 * Makes a class's freed objects throw a "freed" error when used, and a second `free()` harmless.
 * @param {{ prototype: { free(): void } }} wasmClass
 */
export function explainFreed({ prototype }) {
  const generatedFree = prototype.free;
  prototype.free = function () {
    try {
      generatedFree.call(this);
    } finally {
      markFreed(this);
    }
  };
  if (!Symbol.dispose) return;
  // The generated `Symbol.dispose` method would bypass the new `free`.
  Object.assign(prototype, {
    /** @this {{ free(): void }} */
    [Symbol.dispose]() {
      this.free();
    },
  });
}
