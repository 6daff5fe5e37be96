// The wasm is embedded in the script, so no browser or bundler has to locate a separate file.
import { commonError } from '../ui/errors.js';

/** A tiny module with one function type that takes a `v128`. It is valid only where SIMD works. */
const SIMD_TEST_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiledModules = new Map();

/**
 * Compiles a wasm module, or returns the result of an earlier call. It rejects with an error whose
 * `code` is "unsupported" or "blocked".
 * @param {string} packed the module, gzipped and then encoded as base64
 */
export function compile(packed) {
  const module = compiledModules.get(packed) ?? compileUncached(packed);
  compiledModules.set(packed, module);
  return module;
}

/** @param {string} packed */
async function compileUncached(packed) {
  const hasSimd = globalThis.WebAssembly?.validate(new Uint8Array(SIMD_TEST_MODULE));
  if (!hasSimd || !globalThis.DecompressionStream) throw commonError('unsupported');
  const bytes = await unpack(packed);
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    // A Content-Security-Policy can forbid compiling, but not validating.
    throw commonError(WebAssembly.validate(bytes) ? 'blocked' : 'unsupported');
  }
}

/** @param {string} packed */
function unpack(packed) {
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}
