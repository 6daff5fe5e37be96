// The size of the element's script, which every embed downloads.
import { gzipSync } from 'node:zlib';
import { read } from './output.js';

/** A test enforces this. It guards against accidents, and is no reason to obscure code. */
export const MAX_ELEMENT_BYTES = 200_000;

/** The size of the built element in bytes, gzipped as a server would send it. */
export const elementBytes = () => gzipSync(read('dist/garapon-sim.js')).length;

export function printElementSize() {
  const kilobytes = (elementBytes() / 1000).toFixed(1);
  const limit = MAX_ELEMENT_BYTES / 1000;
  // This goes to stderr, which keeps the output of `npm pack --json` readable.
  console.error(`dist/garapon-sim.js is ${kilobytes} kB gzipped. The limit is ${limit} kB.`);
}
