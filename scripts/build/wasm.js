// Compiles the crate and writes its bindings into target/bindings/. There are three variants:
// `core` for the element and the library, `draw` for the prize draw, and `threads` for
// `garapon/threads`.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { splitStreams } from '../../www/engine/split-streams.js';
import { ensureRustSource, WASM_TARGET } from '../setup.js';
import { capture, fail, fromRoot, toolPath } from '../shell.js';

/** @typedef {'core' | 'draw' | 'threads'} Variant */

/** @type {Variant[]} */
export const VARIANTS = ['core', 'draw', 'threads'];

/**
 * The Cargo features of each variant, and of the one wasm that `npm run dev` uses for all three.
 * @type {Record<Variant | 'dev', string>}
 */
export const FEATURES = {
  core: 'allocator',
  draw: 'draw,no-simulation,fast-growth',
  threads: 'threads',
  dev: 'draw,panic-messages',
};

/** A shared memory must declare its largest size. A gigabyte holds several of the largest scenes. */
const MAX_SHARED_MEMORY = 2 ** 30;

const SHARED_MEMORY_FLAGS = [
  '-Ctarget-feature=+atomics,+bulk-memory',
  '-Clink-arg=--shared-memory',
  '-Clink-arg=--import-memory',
  `-Clink-arg=--max-memory=${MAX_SHARED_MEMORY}`,
  // wasm-bindgen needs these to give each worker its thread-local storage.
  '-Clink-arg=--export=__wasm_init_tls',
  '-Clink-arg=--export=__tls_size',
  '-Clink-arg=--export=__tls_align',
  '-Clink-arg=--export=__tls_base',
];

const LZMA_LEVEL = { fastest: '0', best: '9' };

const WASM_OPT_FLAGS = [
  '-Os',
  // Rebuilding the control flow lets the later passes find more. A step is as fast as without it.
  '--flatten',
  '--rereloop',
  '-Oz',
  '-Oz',
  // The lowest addresses are the far end of the stack, and a new memory is all zeros.
  '--low-memory-unused',
  '--zero-filled-memory',
  // The hot loops are separate functions on purpose. Inlined, they would compete for registers.
  '--one-caller-inline-max-function-size=40',
  // Functions of one module are alike, so they compress better side by side.
  '--reorder-functions-by-name',
  '--strip-debug',
  '--strip-producers',
  '--strip-target-features',
];

/**
 * @param {Variant} variant
 * @param {string} [file]
 */
export const bindingsPath = (variant, file = '') => fromRoot('target', 'bindings', variant, file);

/** @param {Variant} variant */
export const readWasm = (variant) => readFileSync(bindingsPath(variant, 'garapon_bg.wasm'));

/**
 * Runs a command. If it fails, throws what it printed.
 * @param {Parameters<typeof capture>} call
 */
async function runOrThrow(...call) {
  const { ok, stderr } = await capture(...call);
  if (!ok) throw new Error(stderr);
}

/**
 * Compiles the crate, and returns the path of its wasm.
 * @param {Variant | 'dev'} variant
 */
async function compile(variant) {
  // Each variant has a folder of its own, or each build would overwrite the previous one.
  const targetFolder = fromRoot('target', `wasm-${variant}`);
  const profile = variant === 'dev' ? 'wasm-dev' : 'release';
  // The wasm holds source paths for its panics, and they should not name the builder's home folder.
  const rustFlags = [`--remap-path-prefix=${homedir()}=~`];
  const env = { ...process.env };
  const args = [
    'rustc',
    '--quiet',
    '--locked',
    '--lib',
    '--crate-type=cdylib',
    `--profile=${profile}`,
    `--features=${FEATURES[variant]}`,
    `--target=${WASM_TARGET}`,
    `--target-dir=${targetFolder}`,
  ];
  if (variant === 'threads') {
    // The standard library that comes with Rust has no atomics, and rebuilding it is unstable.
    env.RUSTC_BOOTSTRAP = '1';
    args.push('-Zbuild-std=panic_abort,std');
    rustFlags.push(...SHARED_MEMORY_FLAGS);
  }
  args.push('--config', `target.${WASM_TARGET}.rustflags=${JSON.stringify(rustFlags)}`);
  await runOrThrow('cargo', args, { env });
  return join(targetFolder, WASM_TARGET, profile, 'garapon.wasm');
}

/**
 * Runs the program in xtask/.
 * @param {string[]} xtaskArgs
 */
function xtask(...xtaskArgs) {
  return runOrThrow('cargo', [
    'run',
    '--quiet',
    '--locked',
    '--package=xtask',
    '--config=profile.dev.opt-level=0',
    `--target-dir=${fromRoot('target', 'xtask')}`,
    '--',
    ...xtaskArgs,
  ]);
}

/**
 * Writes the compressed form of a wasm beside it.
 * @param {string} wasm its path
 * @param {string} level
 */
function compress(wasm, level) {
  writeFileSync(`${wasm}.split`, splitStreams(readFileSync(wasm)));
  return xtask('compress', `${wasm}.split`, `${wasm}.lzma`, level);
}

/**
 * A digest of everything that the bindings are made from.
 * @param {string} compiledWasm
 */
function digestOfInputs(compiledWasm) {
  const xtaskSources = readdirSync(fromRoot('xtask/src')).map((name) =>
    fromRoot('xtask/src', name),
  );
  const hash = createHash('sha256');
  const scripts = [new URL(import.meta.url), fromRoot('www/engine/split-streams.js')];
  for (const file of [compiledWasm, ...scripts, ...xtaskSources]) {
    hash.update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** @param {Variant} variant */
async function buildVariant(variant) {
  const compiledWasm = await compile(variant);
  const stamp = bindingsPath(variant, 'stamp');
  const digest = digestOfInputs(compiledWasm);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  rmSync(stamp, { force: true });
  await xtask('bindings', compiledWasm, bindingsPath(variant));
  const output = bindingsPath(variant, 'garapon_bg.wasm');
  const wasmOpt = toolPath('binaryen/bin/wasm-opt');
  await runOrThrow('node', [wasmOpt, output, ...WASM_OPT_FLAGS, '-o', output]);
  await compress(output, LZMA_LEVEL.best);
  writeFileSync(stamp, digest);
}

/**
 * Lets the `core` bindings stand in for another variant.
 * @param {Variant} variant
 */
function copyCoreTo(variant) {
  rmSync(bindingsPath(variant), { recursive: true, force: true });
  cpSync(bindingsPath('core'), bindingsPath(variant), { recursive: true });
}

/** Builds the three optimised variants. */
export async function buildWasm() {
  await buildVariant('core').catch((error) => fail(error.message));
  await buildVariant('draw').catch((error) => fail(error.message));
  try {
    await ensureRustSource();
    await buildVariant('threads');
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    const cause = message.match(/^error.*/m)?.[0] ?? message.trim().split('\n')[0];
    console.error(`The threaded build cannot be made here, so all runs on one thread (${cause})`);
    copyCoreTo('threads');
  }
}

/**
 * Builds the `core` variant without its last pass of optimisation, which would strip the function
 * names that a profiler needs. Returns the folder of its bindings.
 */
export async function buildProfilingWasm() {
  const folder = fromRoot('target', 'bindings', 'profiling');
  await xtask('bindings', await compile('core'), folder);
  return folder;
}

/** Builds one wasm quickly, with function names and panic messages, and uses it for every variant. */
export async function buildDevWasm() {
  try {
    const compiledWasm = await compile('dev');
    rmSync(bindingsPath('core', 'stamp'), { force: true });
    await xtask('bindings', compiledWasm, bindingsPath('core'), '--keep-panics');
  } catch (error) {
    fail(/** @type {Error} */ (error).message);
  }
  const output = bindingsPath('core', 'garapon_bg.wasm');
  await compress(output, LZMA_LEVEL.fastest);
  copyCoreTo('draw');
  copyCoreTo('threads');
}
