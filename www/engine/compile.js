// The wasm is embedded in the script, so no browser or bundler has to locate a separate file.
import lzma from 'js-lzma';
import { commonError } from '../ui/errors.js';
import { joinStreams } from './split-streams.js';

const MODULE_HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
/** One function type that takes a `v128`, which is valid only where SIMD works. */
const TYPE_SECTION = [1, 5, 1, 96, 1, 123, 0];
/** One memory of one page. */
const MEMORY_SECTION = [5, 3, 1, 0, 1];
/** A tiny module that needs all that the real ones need. */
const TEST_MODULE = new Uint8Array([...MODULE_HEADER, ...TYPE_SECTION, ...MEMORY_SECTION]);

/** Where the header of LZMA data holds the unpacked size. */
const LZMA_SIZE_FIELD = [5, 9];

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiledModules = new Map();

/**
 * Compiles a wasm module, or returns the result of an earlier call. It rejects with an error whose
 * `code` is "unsupported", "blocked" or "noMemory".
 * @param {string} packed the module, split into streams, compressed with LZMA and encoded as base64
 */
export function compile(packed) {
  const module = compiledModules.get(packed) ?? compileUncached(packed);
  compiledModules.set(packed, module);
  // Memory may be free by the next call.
  module.catch(() => compiledModules.delete(packed));
  return module;
}

/** @param {string} packed */
async function compileUncached(packed) {
  const hasSimd = globalThis.WebAssembly?.validate(TEST_MODULE);
  if (!hasSimd) throw commonError('unsupported');
  // Only a tiny module tells a lack of memory, or a Content-Security-Policy that forbids compiling,
  // from a feature that the browser lacks.
  await WebAssembly.instantiate(TEST_MODULE).catch((error) => {
    throw commonError(error instanceof RangeError ? 'noMemory' : 'blocked');
  });
  return WebAssembly.compile(unpack(packed)).catch(() => {
    throw commonError('unsupported');
  });
}

/** @param {string} packed */
function unpack(packed) {
  const text = atob(packed);
  let readCount = 0;
  const header = Uint8Array.from(text.slice(...LZMA_SIZE_FIELD), (byte) => byte.charCodeAt(0));
  const [size] = new Uint32Array(header.buffer);
  const bytes = new Uint8Array(size);
  let writtenCount = 0;
  const input = { readByte: () => text.charCodeAt(readCount++) };
  const output = {
    /** @param {number} byte */
    writeByte(byte) {
      bytes[writtenCount++] = byte;
    },
  };
  lzma.decompressFile(input, output);
  return joinStreams(bytes);
}
