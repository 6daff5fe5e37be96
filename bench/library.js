// Loads the library as it is shipped.
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../scripts/shell.js';

let copiesLoaded = 0;

/**
 * A fresh instance of the library, with a wasm memory of its own.
 * @returns {Promise<typeof import('#bindings/core') & { memory: WebAssembly.Memory }>}
 */
export async function loadLibrary() {
  // Node evaluates a module again when its URL has a different query.
  copiesLoaded++;
  const library = await import(`${pathToFileURL(fromRoot('dist/garapon.js'))}?${copiesLoaded}`);
  const wasmExports = await library.default();
  return { ...library, ...wasmExports };
}

export const { Simulation, preset } = await loadLibrary();
