// `garapon/threads`: the exports of `garapon`, on a wasm whose memory workers can share.
import * as bindings from '#bindings/threads';
import packed from '#bindings/threads/packed';
import { compile } from '../compile.js';
import { equip } from '../equip.js';
import { startThreads, threadsFor } from './pool.js';

equip(bindings, init);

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
  /** How many are in use, with the caller's own. */
  threads: number;
}

let started: Promise<Started> | undefined;

async function start(wanted: number): Promise<Started> {
  const module = await compile(packed);
  const { memory } = await bindings.default({ module_or_path: module });
  return { memory, threads: await startThreads(Object(bindings), { module, memory }, wanted) };
}

/**
 * Compiles the wasm and starts the workers. Await it before anything else; the first call decides.
 * There is one thread unless the page is cross-origin isolated.
 */
export default async function init(options?: { threads?: number }): Promise<Started> {
  const wanted = threadsFor(options?.threads);
  started ??= start(wanted);
  return { ...(await started) };
}
