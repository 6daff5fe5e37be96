// What the built files carry.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../../scripts/build/output.js';
import { elementBytes, MAX_ELEMENT_BYTES } from '../../scripts/build/size.js';
import { bindingsPath, readWasm, VARIANTS } from '../../scripts/build/wasm.js';
import { joinStreams, splitStreams } from '../../www/engine/split-streams.js';

const element = read('dist/garapon-sim.js');

test('the element is at most 200 kB gzipped, wasm included', () => {
  assert.equal(MAX_ELEMENT_BYTES, 200_000);
  assert.ok(elementBytes() <= MAX_ELEMENT_BYTES, `${elementBytes()} bytes`);
});

test('the build’s rewrites find their functions by name, with this version of Rust', () => {
  const expected = [
    'trap core::panicking::panic_fmt',
    'trap core::panicking::panic_bounds_check',
    'instruction libm::math::sqrt::sqrt',
    'instruction libm::math::sqrt::sqrtf',
  ];
  for (const variant of VARIANTS) {
    const found = read(bindingsPath(variant, 'rewrites.txt')).split('\n');
    const missing = expected.filter((line) => !found.includes(line));
    assert.deepEqual(missing, [], `See xtask/src/rewrite.rs: the ${variant} wasm lacks rewrites`);
  }
});

test('the element leaves out Rust’s float formatter, which one `expect` can pull in', () => {
  // The wasm holds the path of each source file whose code can panic.
  const paths = readWasm('core').toString('latin1');
  assert.match(paths, /src.balls.solver\.rs/);
  assert.doesNotMatch(paths, /flt2dec/);
});

test('the element carries nothing of the threads', () => {
  assert.doesNotMatch(element, /rayon|Worker|startPool|shared: ?(true|!0)/);
});

test('the element is plain ASCII, so no host’s charset can garble it', () => {
  assert.doesNotMatch(element, /[^\0-\x7f]/);
});

test('the two wasms share only the ball’s sprite, so neither carries the other', () => {
  const [core, draw] = ['core', 'draw'].map((variant) =>
    WebAssembly.Module.exports(new WebAssembly.Module(readWasm(variant))).map(({ name }) => name),
  );
  const isRuntime = (name) => /^__(wbindgen|externref|abort|instance)/.test(name);
  const shared = draw.filter((name) => core.includes(name) && !isRuntime(name));
  assert.deepEqual(shared.sort(), ['ballSprite', 'memory']);
});

test('a file that is copied alone has the licences of what is in it, and no others', () => {
  const contents = {
    'garapon.js': ['glam'],
    'garapon-threads.js': ['glam'],
    'garapon-sim.js': ['fflate', 'glam'],
    'garapon-draw.js': ['glam', 'sha2'],
    'draw.html': ['fflate', 'glam', 'sha2'],
    'assets/playground.js': ['fflate', 'jsonc-parser', 'uplot'],
    'assets/learn.js': ['uplot'],
    'assets/embed.js': ['fflate'],
    'assets/result.js': ['acorn', 'fflate', 'glam'],
    'assets/code.js': ['acorn', 'fflate', 'glam'],
    'assets/gif.js': ['gifenc'],
    'assets/mp4.js': ['mediabunny'],
  };
  for (const [file, packages] of Object.entries(contents)) {
    const text = read(`dist/${file}`);
    const notices = text.match(/\/\*!\n.*?^\*\//gms).join();
    assert.match(notices, /The Garapon contributors\nPermission is hereby granted/, file);
    const named =
      notices.match(/^(glam|sha2|jsonc-parser|uplot|acorn|gifenc|mediabunny|fflate)(?= )/gm) ?? [];
    assert.deepEqual(named.sort(), packages, file);
  }
});

test('any bytes come back whole from their split streams, wherever they end', () => {
  const wasm = new Uint8Array(readWasm('core'));
  const middle = wasm.length >> 1;
  const endings = Array.from({ length: 200 }, (_, length) => wasm.slice(middle, middle + length));
  for (const bytes of [wasm, ...endings]) assert.deepEqual(joinStreams(splitStreams(bytes)), bytes);
});
