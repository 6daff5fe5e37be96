// Links that earlier releases wrote still open, and the presets still move as they did.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import init, * as library from '../../dist/garapon.js';
import { readSceneFile } from '../../www/share/scene-file.js';
import { stepsOfFixture } from '../support/motion.js';

const { memory } = await init();
const { decodeScene, engineVersion, linkEngineVersion, preset, presetNames, Simulation } = library;
const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
const LINKS = ['links-v1.json', 'links-v1-groups.json'].flatMap(fixture);

/** Returns a value without the members that `model` lacks, at any depth. */
function withKeysOf(value, model) {
  if (model?.constructor !== Object) return value;
  return Object.fromEntries(
    Object.keys(model).map((key) => [key, withKeysOf(value[key], model[key])]),
  );
}

test('links of version 1 open, whole', () => {
  for (const { link, scene, engine = 1 } of LINKS) {
    // A later release may add fields, but must keep all of these.
    assert.deepEqual(withKeysOf(decodeScene(link), scene), scene);
    assert.equal(linkEngineVersion(link), engine);
  }
});

test('their scenes are still written as the same links', () => {
  // The version, the length and the engine's version come before this part, and the checksum after.
  const fieldsOf = (link) => link.slice(6, -6);
  for (const { link } of LINKS) {
    assert.equal(fieldsOf(library.encodeScene(decodeScene(link))), fieldsOf(link));
  }
});

test('a scene file with sources, sinks and groups opens, whole', () => {
  const url = new URL('../fixtures/scene-v1-groups.json', import.meta.url);
  const { scene } = fixture('scene-v1-groups.json');
  const opened = readSceneFile(library, readFileSync(url));
  assert.deepEqual(withKeysOf(new Simulation(opened.scene).scene(), scene), scene);
});

test('a link that does not open says why, and a huge one is not even copied', () => {
  const [{ link }] = fixture('links-v1.json');
  const bytesBefore = memory.buffer.byteLength;
  const cases = [
    [link.slice(0, -3), 'cut-off', /cut off/],
    [`${link.slice(0, 8)}Z${link.slice(9)}`, 'altered', /altered/],
    [link.replace('v1', 'v2'), 'newer', /newer version/],
    [link.padEnd(1e7, 'x'), 'too-long', /4096/],
    [undefined, 'not-a-link', /not a Garapon link/],
  ];
  for (const [fragment, code, message] of cases) {
    assert.throws(() => decodeScene(fragment), { code, message });
  }
  assert.ok(memory.buffer.byteLength - bytesBefore <= 65_536);
});

test('each preset moves as it did when the engine got its version', () => {
  const hashes = presetNames().map((name) => {
    const simulation = new Simulation(preset(name, { seed: 1 }));
    simulation.step(stepsOfFixture(name));
    return [name, simulation.hash()];
  });
  const actual = { engine: engineVersion(), hashes: Object.fromEntries(hashes) };
  const advice = `The motion changed. Raise ENGINE_VERSION, then store: ${JSON.stringify(actual)}`;
  assert.deepEqual(actual, fixture('motion.json'), advice);
});

test('balls at rest that a smaller drum pushes in have the same hash with any Rust', () => {
  // Their velocities are zeros of both signs, between which `f32::max` may choose freely.
  const simulation = new Simulation({ seed: 1, drum: { balls: 200, ballRadius: [3, 9], rpm: 0 } });
  simulation.set({ drum: { radius: 300 } });
  assert.equal(simulation.hash(), 'd775083390407448');
});
