// The wasm is compiled once a page, but each element gets an instance of its own. So one element
// cannot disturb another's memory, and removing it gives all of its own back.
import freshBindings from '#bindings/core/fresh';
import packed from '#bindings/core/packed';
import { compile } from './compile.js';

/** @typedef {ReturnType<typeof freshBindings> & { memory: WebAssembly.Memory }} Instance */

/** @returns {Promise<Instance>} the library's exports, on a new instance */
export async function loadEngine() {
  const bindings = freshBindings();
  const { memory } = await bindings.default({ module_or_path: await compile(packed) });
  return { ...bindings, memory };
}
