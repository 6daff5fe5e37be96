// Compiles the crate twice, into target/bindings/: `core` for the embed, `draw` for the prize draw.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { WASM_TARGET } from '../setup.js';
import { fromRoot, run, runTool } from '../shell.js';

/** @typedef {'core' | 'draw'} Variant */

/** @type {Variant[]} */
export const VARIANTS = ['core', 'draw'];
/** @type {Record<Variant, string[]>} */
export const FEATURES = { core: ['--features', 'allocator'], draw: ['--features', 'draw'] };

/** @param {Variant} variant @param {string} [file] */
export const bindingsPath = (variant, file = '') => fromRoot('target', 'bindings', variant, file);

/** @param {Variant} variant */
export const readWasm = (variant) => readFileSync(bindingsPath(variant, 'garapon_bg.wasm'));

/** @param {Variant} variant */
async function compile(variant) {
  // A folder for each variant, or each build would undo the other's.
  const target = fromRoot('target', `wasm-${variant}`);
  // Panic messages hold source paths, which should not name the builder's home folder.
  const remap = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  await run('cargo', [
    ...['rustc', '--quiet', '--locked', '--release', '--lib', '--crate-type', 'cdylib'],
    ...['--target', WASM_TARGET, '--target-dir', target, ...FEATURES[variant]],
    ...['--config', `target.${WASM_TARGET}.rustflags=${remap}`],
  ]);
  return join(target, WASM_TARGET, 'release', 'garapon.wasm');
}

/** @param {Variant} variant */
async function buildVariant(variant) {
  const compiled = await compile(variant);
  const stamp = bindingsPath(variant, 'stamp');
  const digest = createHash('sha256')
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .update(readFileSync(fromRoot('xtask/src/main.rs')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  rmSync(stamp, { force: true });
  const xtask = [
    '--package',
    'xtask',
    '--config',
    'profile.dev.opt-level=0',
    '--target-dir',
    fromRoot('target', 'xtask'),
  ];
  await run('cargo', [
    'run',
    '--quiet',
    '--locked',
    ...xtask,
    '--',
    compiled,
    bindingsPath(variant),
  ]);
  const output = bindingsPath(variant, 'garapon_bg.wasm');
  // Hot loops are functions of their own on purpose: merged, they would compete for registers.
  const keepFunctions = ['--one-caller-inline-max-function-size', '40'];
  const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
  // The lowest addresses are the far end of the stack, and a fresh memory is all zeros.
  const flags = ['-Os', '--low-memory-unused', '--zero-filled-memory', ...keepFunctions, ...strip];
  await runTool('binaryen/bin/wasm-opt', [output, ...flags, '-o', output]);
  // Zopfli writes ordinary gzip, 4% smaller than zlib's best. It is installed by the time this runs.
  const { gzipAsync } = await import('@gfx/zopfli');
  writeFileSync(`${output}.gz`, await gzipAsync(readWasm(variant), { numiterations: 15 }));
  writeFileSync(stamp, digest);
}

export async function wasm() {
  for (const variant of VARIANTS) await buildVariant(variant);
}
