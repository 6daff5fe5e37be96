// The wasm travels inside the script, so there is no file to find, in any browser or bundler.
import { failure } from '../ui/errors.js';

/** A module whose one function takes a `v128`. */
const NEEDS_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/**
 * Compiles a wasm, once. A failure has the `code` "unsupported" or "blocked".
 * @param {string} packed gzipped, in base64
 */
export function compile(packed) {
  const module = modules.get(packed) ?? compileNow(packed);
  modules.set(packed, module);
  return module;
}

/** @param {string} packed */
async function compileNow(packed) {
  const hasSimd = globalThis.WebAssembly?.validate(new Uint8Array(NEEDS_SIMD));
  if (!hasSimd || !globalThis.DecompressionStream) throw failure('unsupported');
  const gzipped = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const unpacked = gzipped.stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = await new Response(unpacked).arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    // A Content-Security-Policy forbids compiling, but not validating.
    throw failure(WebAssembly.validate(bytes) ? 'blocked' : 'unsupported');
  }
}
