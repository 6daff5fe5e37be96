// Starts the workers, and hands them to the pool in `src/wasm/threads.rs`.

import sentences from '#bindings/core/sentences';
import source from '#built/worker';
import { CodedError } from '../../ui/errors.js';

/** @typedef {{ module: WebAssembly.Module, memory: WebAssembly.Memory }} Shared */

const MAX_THREADS = 64;
/** Unless more are asked for. Each further one has less to do, and takes as long to wake. */
const USUAL_MOST = 16;
/** A worker that has not answered by then is not waited for. */
const PATIENCE_MS = 5000;

/** @param {number} [asked] */
export function threadsFor(asked) {
  if (asked === undefined)
    return Math.min(globalThis.navigator?.hardwareConcurrency || 1, USUAL_MOST);
  if (Number.isInteger(asked) && asked >= 1 && asked <= MAX_THREADS) return asked;
  const found = typeof asked === 'string' ? JSON.stringify(asked) : String(asked);
  const values = { field: 'threads', found, min: 1, max: MAX_THREADS };
  throw Object.assign(new CodedError(sentences.integer, 'integer', values), { field: 'threads' });
}

/** @type {(worker: Worker, shared: Shared) => Promise<unknown>} */
const prepare = (worker, shared) =>
  new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    setTimeout(reject, PATIENCE_MS);
    worker.postMessage(shared);
  });

/**
 * @param {{ startPool?: (threads: number) => void }} bindings which lack it where the threaded wasm could not be built
 * @param {Shared} shared
 * @param {number} wanted
 * @returns {Promise<number>} how many threads there are
 */
export async function startThreads({ startPool }, shared, wanted) {
  /** @type {Worker[]} */
  const workers = [];
  let threads = startPool && globalThis.crossOriginIsolated ? wanted : 1;
  if (threads > 1) {
    // From a blob, a worker has no file to find, and shares the page's isolation without headers.
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    try {
      while (workers.length < wanted - 1) workers.push(new Worker(url, { name: 'garapon' }));
      await Promise.all(workers.map((worker) => prepare(worker, shared)));
    } catch {
      threads = 1;
    }
    URL.revokeObjectURL(url);
  }
  startPool?.(threads);
  // They end themselves: stopped from outside, one might be holding the allocator's lock.
  for (const worker of workers) worker.postMessage(threads > 1 ? 'join' : 'end');
  return threads;
}
