// `garapon`: the package's main export. The build makes dist/garapon.d.ts of this file.
import start, { Simulation } from '#bindings/core';
import packed from '#bindings/core/packed';
import { compile } from './compile.js';
import { explainFreed } from './freed.js';
import { allowRules } from './rule.js';

explainFreed(Simulation);
allowRules(Simulation);

export type {
  CodedError,
  DrumSettings,
  FieldDescription,
  FlockSettings,
  FullScene,
  Goal,
  GridLayout,
  LinkError,
  Obstacle,
  Scene,
  SceneError,
  Stats,
  ViewSettings,
  WallProbe,
  WorldSettings,
} from '#bindings/core';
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

/** Compiles the wasm that is inside this module. Await it once, before anything else. */
export default async function init(): Promise<{ memory: WebAssembly.Memory }> {
  const { memory } = await start({ module_or_path: await compile(packed) });
  return { memory };
}
