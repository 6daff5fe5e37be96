// Installs what is missing. Uses Node's own modules only, because it runs before `npm ci`.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, findProgram, ROOT, run, succeeds } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';

/** A Rust version for which conda-forge has the wasm standard library. */
const CONDA_RUST = '1.96.0';
const CACHE = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
const CONDA_PREFIX = join(CACHE, 'garapon', `rust-${CONDA_RUST}`);
const RUSTUP_TIMEOUT_MS = 90_000;

/** @type {(command: 'create' | 'install', ...packages: string[]) => Promise<unknown>} */
async function conda(command, ...packages) {
  const program = findProgram('micromamba', 'mamba', 'conda');
  const args = [command, '-qy', '-p', CONDA_PREFIX, '-c', 'conda-forge', ...packages];
  return program && succeeds(program, args);
}

/** Installs the npm packages of `folder` unless each is there in its pinned version. */
export async function ensurePackages(folder = ROOT) {
  /** @param {...string} parts */
  const manifest = (...parts) => {
    const path = join(folder, ...parts, 'package.json');
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  };
  const wanted = Object.entries(manifest().devDependencies);
  if (wanted.every(([name, version]) => manifest('node_modules', name).version === version)) return;
  await run('npm', ['ci', '--include=dev', '--ignore-scripts'], { cwd: folder });
}

function hasWasmTarget() {
  const args = ['--print', 'target-libdir', '--target', WASM_TARGET];
  const { status, stdout } = spawnSync('rustc', args, { encoding: 'utf8' });
  return status === 0 && existsSync(stdout.trim());
}

/** Puts a Rust toolchain that can build wasm on this process's PATH. */
export async function ensureRust() {
  if (hasWasmTarget()) return;

  if (!existsSync(join(CONDA_PREFIX, 'lib', 'rustlib', WASM_TARGET))) {
    console.error(`Adding Rust's ${WASM_TARGET} target…`);
    await succeeds('rustup', ['target', 'add', WASM_TARGET], { timeout: RUSTUP_TIMEOUT_MS });
    if (hasWasmTarget()) return;
    await conda('create', `rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`);
  }
  process.env.PATH = join(CONDA_PREFIX, 'bin') + delimiter + process.env.PATH;
  if (hasWasmTarget()) return;
  fail(
    `Garapon needs Rust with the ${WASM_TARGET} target. Install Rust from https://rustup.rs, ` +
      'or micromamba to get it from conda-forge, and run this command again.',
  );
}

/** The standard library's source, which only the threaded build needs. Throws if it cannot be had. */
export async function ensureRustSource() {
  const root = spawnSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).stdout.trim();
  const isThere = () => existsSync(join(root, 'lib', 'rustlib', 'src', 'rust', 'library'));
  if (isThere()) return;
  const quietly = { stdio: /** @type {const} */ ('ignore'), timeout: RUSTUP_TIMEOUT_MS };
  if (root === CONDA_PREFIX) await conda('install', `rust-src=${CONDA_RUST}`);
  else await succeeds('rustup', ['component', 'add', 'rust-src'], quietly);
  if (!isThere()) throw new Error('Rust’s component rust-src is missing');
}

const BROWSERS = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    programs: ['chromium', 'chromium-browser', 'google-chrome'],
    macOs: '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    windows: 'C:/Program Files/Google/Chrome/Application/chrome.exe',
    debian: ['chromium', 'fonts-noto-cjk'],
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    programs: ['firefox-esr', 'firefox'],
    macOs: '/Applications/Firefox.app/Contents/MacOS/firefox',
    windows: 'C:/Program Files/Mozilla Firefox/firefox.exe',
    debian: ['firefox-esr'],
  },
};

/**
 * The path of a browser. Installs Debian's where there is none and that is possible.
 * @param {keyof typeof BROWSERS} name
 */
export async function ensureBrowser(name) {
  const { setting, programs, macOs, windows, debian } = BROWSERS[name];
  const find = () =>
    process.env[setting] || findProgram(...programs) || [macOs, windows].find(existsSync);
  if (!find() && findProgram('apt-get')) {
    const [command, ...prefix] = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', 'apt-get'];
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    console.error(`Installing ${debian.join(' and ')}…`);
    await succeeds(command, [...prefix, 'update', '-qq']);
    await succeeds(command, [...prefix, 'install', '-y', '-qq', ...debian], { env });
  }
  return find() ?? fail(`This needs ${name}. Install it, or set ${setting} to its program.`);
}
