// Starts the Web Workers, and hands them to the thread pool in `src/wasm/threads.rs`.
import sentences from '#bindings/core/sentences';
import workerSource from '#built/worker';
import { CodedError } from '../../ui/errors.js';

/** @typedef {{ module: WebAssembly.Module, memory: WebAssembly.Memory }} SharedWasm */

const MAX_THREADS = 64;
/** The default stops here, because each further thread has less to do but takes as long to wake. */
const MAX_DEFAULT_THREADS = 16;
/** A worker that has not answered within this time counts as failed. */
const WORKER_TIMEOUT_MS = 5000;

/**
 * Returns the number of threads to start, or throws if the requested number is invalid.
 * @param {number} [requested] one for each core if it is left out
 */
export function resolveThreadCount(requested) {
  if (requested === undefined) {
    const cores = globalThis.navigator?.hardwareConcurrency || 1;
    return Math.min(cores, MAX_DEFAULT_THREADS);
  }
  if (Number.isInteger(requested) && requested >= 1 && requested <= MAX_THREADS) return requested;
  const found = typeof requested === 'string' ? JSON.stringify(requested) : String(requested);
  const values = { field: 'threads', found, min: 1, max: MAX_THREADS };
  throw Object.assign(new CodedError(sentences.integer, 'integer', values), { field: 'threads' });
}

/**
 * Sends the wasm to a worker, and resolves when the worker answers that it is ready.
 * @param {Worker} worker
 * @param {SharedWasm} wasm
 * @returns {Promise<unknown>}
 */
function initWorker(worker, wasm) {
  return new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    setTimeout(reject, WORKER_TIMEOUT_MS);
    worker.postMessage(wasm);
  });
}

/**
 * Starts the pool. If any worker fails to start, the engine runs on the caller's thread alone.
 * @param {{ startPool?: (threads: number) => void }} bindings they have no `startPool` if the
 *   threaded wasm could not be built
 * @param {SharedWasm} wasm
 * @param {number} requested
 * @returns {Promise<number>} the number of threads in use, including the caller's
 */
export async function startThreads({ startPool }, wasm, requested) {
  /** @type {Worker[]} */
  const workers = [];
  let threads = startPool && globalThis.crossOriginIsolated ? requested : 1;
  if (threads > 1) {
    // A worker made from a blob needs no file, and inherits the page's isolation without headers.
    const url = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
    try {
      while (workers.length < requested - 1) workers.push(new Worker(url, { name: 'garapon' }));
      await Promise.all(workers.map((worker) => initWorker(worker, wasm)));
    } catch {
      threads = 1;
    }
    URL.revokeObjectURL(url);
  }
  startPool?.(threads);
  // Unused workers are asked to close themselves. One that was terminated from outside might be
  // holding the allocator's lock.
  for (const worker of workers) worker.postMessage(threads > 1 ? 'join' : 'end');
  return threads;
}
