// `garapon`: the package's main export. The build makes dist/garapon.d.ts of this file.
import * as bindings from '#bindings/core';
import packed from '#bindings/core/packed';
import { compile } from './compile.js';
import { equip } from './equip.js';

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
} from '#bindings/core';
export type * from './types.ts';

/** Compiles the wasm that is inside this module. Await it once, before anything else. */
export default async function init(): Promise<{ memory: WebAssembly.Memory }> {
  const { memory } = await bindings.default({ module_or_path: await compile(packed) });
  return { memory };
}
