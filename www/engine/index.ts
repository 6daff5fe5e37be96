// `garapon`: the package's main export. The build generates dist/garapon.d.ts from this file.
import * as bindings from '#bindings/core';
import packed from '#bindings/core/packed';
import { compile } from './compile.js';
import { extendBindings } from './extend-bindings.js';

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
} from '#bindings/core';
export type * from './types.ts';

/** Compiles the wasm that is inside this module. Await it once, before anything else. */
export default async function init(): Promise<{ memory: WebAssembly.Memory }> {
  const module = await compile(packed);
  const { memory } = await bindings.default({ module_or_path: module });
  return { memory };
}
