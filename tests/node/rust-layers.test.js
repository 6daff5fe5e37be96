// The crate's modules import each other in one direction only.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { read } from '../../scripts/build/output.js';
import { fromRoot } from '../../scripts/shell.js';

/** The modules directly below each one. A module may import these, and all that they may. */
const DIRECTLY_BELOW = {
  draw: ['raster'],
  wasm: ['raster'],
  raster: ['world'],
  world: ['drum', 'flock'],
  drum: ['balls'],
  balls: ['scene'],
  flock: ['scene'],
  scene: ['walls'],
  walls: ['support'],
  support: [],
};

const allowedFor = (module) => [module, ...DIRECTLY_BELOW[module].flatMap(allowedFor)];

/** Each file below src/, as its path and its code without comments. */
const SOURCES = readdirSync(fromRoot('src'), { recursive: true })
  .filter((path) => path.endsWith('.rs') && path !== 'lib.rs')
  .map((path) => [path.replaceAll('\\', '/'), read(`src/${path}`).replace(/^\s*\/\/.*/gm, '')]);

/**
 * The imports of a file that break the rule. A name that the crate's root re-exports, a group in
 * braces and a chain of `super` that reaches the root count too, since they hide the real module.
 */
function forbiddenImports(path, code) {
  const [module] = path.split('/');
  const named = [...code.matchAll(/\bcrate::(\w+|[{*])/g)];
  const upwards = named.filter(([, name]) => !allowedFor(module).includes(name));

  const depth = path.replace(/\/mod\.rs$/, '').split('/').length;
  // Inside an inline module of tests, `super` is the file itself.
  const [outsideTests] = code.split(/^mod tests \{/m);
  const toRoot = outsideTests.matchAll(new RegExp(`\\b(super::){${depth}}`, 'g'));
  return [...upwards, ...toRoot].map(([text]) => text);
}

test('every folder of src/ has its place in the order', () => {
  const folders = new Set(SOURCES.map(([path]) => path.split('/')[0]));
  assert.deepEqual([...folders].sort(), Object.keys(DIRECTLY_BELOW).sort());
});

test('a Rust module imports only the modules below it', () => {
  for (const [path, code] of SOURCES) assert.deepEqual(forbiddenImports(path, code), [], path);
});

test('the check finds each way of importing upwards', () => {
  const cases = [
    ['balls/solver.rs', 'use crate::drum::Drum;', ['crate::drum']],
    ['flock/mod.rs', 'fn f(ball: crate::balls::Ball) {}', ['crate::balls']],
    ['scene/fit.rs', 'use crate::World;', ['crate::World']],
    ['scene/fit.rs', 'use crate::{walls, world};', ['crate::{']],
    ['walls/mod.rs', 'use super::scene::Error;', ['super::']],
    ['walls/layer.rs', 'use super::super::scene::Error;', ['super::super::']],
    ['drum/shell.rs', 'use super::Drum; use crate::support::DT;', []],
  ];
  for (const [path, code, expected] of cases) {
    assert.deepEqual(forbiddenImports(path, code), expected, code);
  }
});

test('only lib.rs names the draw feature, and the draw adds no methods to the engine', () => {
  for (const [path, code] of SOURCES) {
    assert.doesNotMatch(code, /feature = "draw"/, path);
    if (path.startsWith('draw/')) assert.doesNotMatch(code, /^impl (Drum|Balls|World)\b/m, path);
  }
});
