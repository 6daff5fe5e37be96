// Loads the library as it is shipped.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../scripts/shell.js';

let copiesLoaded = 0;

/**
 * A fresh instance of the library, with a wasm memory of its own.
 * @param {string} [folder] The `dist` folder of the build, which is this project's by default.
 * @returns {Promise<typeof import('#bindings/core') & { memory: WebAssembly.Memory }>}
 */
export async function loadLibrary(folder = fromRoot('dist')) {
  // Node evaluates a module again when its URL has a different query.
  copiesLoaded++;
  const library = await import(`${pathToFileURL(join(folder, 'garapon.js'))}?${copiesLoaded}`);
  const wasmExports = await library.default();
  return { ...library, ...wasmExports };
}

export const { Simulation, preset } = await loadLibrary();
