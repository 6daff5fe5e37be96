// The wasm is compiled once a page, but each element gets an instance of its own. So one element
// cannot disturb another's memory, and removing it gives all of its own back.
import freshBindings from '#bindings/core/fresh';
import packed from '#bindings/core/packed';
import { failure } from '../ui/errors.js';
import { compile } from './compile.js';
import { equip, INSIDE } from './equip.js';

/** @typedef {ReturnType<typeof freshBindings> & { memory: WebAssembly.Memory, threads?: number }} Instance */

/** Chromium gives a page about 120 wasm memories, and the page may want some for itself. */
const MAX_INSTANCES = 64;

/** One entry for each element that has an engine. @type {Promise<Instance>[]} */
const lent = [];

/** @returns {Promise<Instance>} the library's exports, on a new instance */
export async function loadEngine() {
  const [bindings, module_or_path] = [freshBindings(), await compile(packed)];
  const { memory } = await bindings.default({ module_or_path }).catch((error) => {
    throw error instanceof RangeError ? failure('noMemory') : error;
  });
  equip(bindings);
  return { ...bindings, memory };
}

/** @type {(assigned: import('../element/index.ts').GivenEngine) => Promise<Instance>} */
async function open(assigned) {
  const exports = await assigned;
  return exports ? { ...exports, ...(await Object(exports.Simulation)[INSIDE]()) } : loadEngine();
}

/**
 * The `assigned` one, or a new instance or, where the page can have no more, that of another element.
 * @param {import('../element/index.ts').GivenEngine} assigned
 */
export function borrowEngine(assigned) {
  if (assigned) return { engine: open(assigned), giveBack() {} };
  const other = lent[lent.length % MAX_INSTANCES] ?? lent.at(-1);
  const share = (/** @type {unknown} */ error) => other ?? Promise.reject(error);
  const engine = lent.length < MAX_INSTANCES ? loadEngine().catch(share) : other;
  lent.push(engine);
  return { engine, giveBack: () => lent.splice(lent.indexOf(engine), 1) };
}
