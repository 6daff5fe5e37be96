// Compiles the crate into target/bindings/: `core` for the embed, `draw` for the prize draw, and
// `threads` for `garapon/threads`.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ensureRustSource, WASM_TARGET } from '../setup.js';
import { capture, fail, fromRoot, toolPath } from '../shell.js';

/** @typedef {'core' | 'draw' | 'threads'} Variant */

/** @type {Variant[]} */
export const VARIANTS = ['core', 'draw', 'threads'];
/** @type {Record<Variant, string[]>} */
export const FEATURES = {
  core: ['--features', 'allocator'],
  draw: ['--features', 'draw,no-simulation'],
  threads: ['--features', 'threads'],
};

/** @param {Variant} variant @param {string} [file] */
export const bindingsPath = (variant, file = '') => fromRoot('target', 'bindings', variant, file);

/** @param {Variant} variant */
export const readWasm = (variant) => readFileSync(bindingsPath(variant, 'garapon_bg.wasm'));

const TLS = ['__wasm_init_tls', '__tls_size', '__tls_align', '__tls_base'];
/** A shared memory must name its most. A gigabyte holds several of the largest scenes. */
const LINKING = [
  '--shared-memory',
  '--import-memory',
  `--max-memory=${2 ** 30}`,
  ...TLS.map((name) => `--export=${name}`),
];
const WITH_ATOMICS = [
  '-Ctarget-feature=+atomics,+bulk-memory',
  ...LINKING.map((it) => `-Clink-arg=${it}`),
];

/** Throws what a command printed, if it fails. @param {Parameters<typeof capture>} call */
async function run(...call) {
  const { ok, stderr } = await capture(...call);
  if (!ok) throw new Error(stderr);
}

/** @param {Variant} variant */
async function compile(variant) {
  // A folder for each variant, or each build would undo the other's.
  const target = fromRoot('target', `wasm-${variant}`);
  // The standard library that comes with Rust has no atomics. Building it anew is unstable.
  const isShared = variant === 'threads';
  const env = isShared ? { ...process.env, RUSTC_BOOTSTRAP: '1' } : process.env;
  // Panic messages hold source paths, which should not name the builder's home folder.
  const flags = [`--remap-path-prefix=${homedir()}=~`, ...(isShared ? WITH_ATOMICS : [])];
  const args = [
    ...['rustc', '--quiet', '--locked', '--release', '--lib', '--crate-type', 'cdylib'],
    ...['--target', WASM_TARGET, '--target-dir', target, ...FEATURES[variant]],
    ...['--config', `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`],
    ...(isShared ? ['-Zbuild-std=panic_abort,std'] : []),
  ];
  await run('cargo', args, { env });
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
  // Functions of one module are alike, and compress better side by side.
  const alike = ['--reorder-functions-by-name'];
  // The lowest addresses are the far end of the stack, and a fresh memory is all zeros.
  const flags = [
    '-Os',
    '--low-memory-unused',
    '--zero-filled-memory',
    ...keepFunctions,
    ...alike,
    ...strip,
  ];
  await run('node', [toolPath('binaryen/bin/wasm-opt'), output, ...flags, '-o', output]);
  // Zopfli writes ordinary gzip, 4% smaller than zlib's best. It is installed by the time this runs.
  const { gzipAsync } = await import('@gfx/zopfli');
  writeFileSync(`${output}.gz`, await gzipAsync(readWasm(variant), { numiterations: 15 }));
  writeFileSync(stamp, digest);
}

export async function wasm() {
  await buildVariant('core').catch((error) => fail(error.message));
  await buildVariant('draw').catch((error) => fail(error.message));
  try {
    await ensureRustSource();
    await buildVariant('threads');
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    const cause = message.match(/^error.*/m)?.[0] ?? message.trim().split('\n')[0];
    console.error(`The threaded build cannot be made here, so all runs on one thread (${cause})`);
    cpSync(bindingsPath('core'), bindingsPath('threads'), { recursive: true });
  }
}
