// `garapon/threads`: the exports of `garapon`, on a wasm whose memory workers can share.
import * as bindings from '#bindings/threads';
import packed from '#bindings/threads/packed';
import { compile } from '../compile.js';
import { extendBindings } from '../extend-bindings.js';
import { resolveThreadCount, startThreads } from './pool.js';

extendBindings(bindings, init);

export {
  decodeScene,
  describeFields,
  encodeScene,
  engineVersion,
  fitScene,
  linkEngineVersion,
  preset,
  presetNames,
  Simulation,
} from '#bindings/threads';
export type * from '../types.ts';

export interface Started {
  memory: WebAssembly.Memory;
  /** The number of threads in use, including the caller's own. */
  threads: number;
}

let started: Promise<Started> | undefined;

async function start(requested: number): Promise<Started> {
  const module = await compile(packed);
  const { memory } = await bindings.default({ module_or_path: module });
  const threads = await startThreads(Object(bindings), { module, memory }, requested);
  return { memory, threads };
}

/**
 * Compiles the wasm and starts the workers. Await it before anything else. Only the first call's
 * options count, and there is one thread unless the page is cross-origin isolated.
 */
export default async function init(options?: { threads?: number }): Promise<Started> {
  const requested = resolveThreadCount(options?.threads);
  started ??= start(requested);
  return { ...(await started) };
}
