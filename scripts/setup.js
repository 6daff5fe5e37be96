// Installs whichever npm packages, Rust components and browsers are missing. It uses only Node's
// own modules, because it runs before `npm ci`.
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

/**
 * Installs packages from conda-forge into `CONDA_PREFIX`. Without a conda program it does nothing,
 * so the caller must check the result.
 * @param {'create' | 'install'} command
 * @param {...string} packages
 */
async function conda(command, ...packages) {
  const program = findProgram('micromamba', 'mamba', 'conda');
  if (!program) return;
  await succeeds(program, [command, '-qy', '-p', CONDA_PREFIX, '-c', 'conda-forge', ...packages]);
}

/**
 * Returns the contents of a folder's package.json, or an empty object if it has none.
 * @param {string} folder
 */
function readManifest(folder) {
  const path = join(folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/**
 * Installs a folder's npm packages, unless each is already there in its pinned version.
 * @param {string} [folder]
 */
export async function ensurePackages(folder = ROOT) {
  const dependencies = Object.entries(readManifest(folder).devDependencies);
  const isUpToDate = dependencies.every(
    ([name, version]) => readManifest(join(folder, 'node_modules', name)).version === version,
  );
  if (isUpToDate) return;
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

/**
 * Installs the source of Rust's standard library, which only the threaded build needs. Throws if it
 * cannot be installed.
 */
export async function ensureRustSource() {
  const sysroot = spawnSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).stdout.trim();
  const sourceFolder = join(sysroot, 'lib', 'rustlib', 'src', 'rust', 'library');
  if (existsSync(sourceFolder)) return;
  if (sysroot === CONDA_PREFIX) {
    await conda('install', `rust-src=${CONDA_RUST}`);
  } else {
    await succeeds('rustup', ['component', 'add', 'rust-src'], {
      stdio: 'ignore',
      timeout: RUSTUP_TIMEOUT_MS,
    });
  }
  if (!existsSync(sourceFolder)) throw new Error('Rust’s component rust-src is missing');
}

/** Where to look for each browser, and the Debian packages that provide it. */
const BROWSERS = {
  chromium: {
    envVariable: 'CHROMIUM_PATH',
    programs: ['chromium', 'chromium-browser', 'google-chrome'],
    macOsPath: '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    windowsPath: 'C:/Program Files/Google/Chrome/Application/chrome.exe',
    debianPackages: ['chromium', 'fonts-noto-cjk'],
  },
  firefox: {
    envVariable: 'FIREFOX_PATH',
    programs: ['firefox-esr', 'firefox'],
    macOsPath: '/Applications/Firefox.app/Contents/MacOS/firefox',
    windowsPath: 'C:/Program Files/Mozilla Firefox/firefox.exe',
    debianPackages: ['firefox-esr'],
  },
};

/**
 * Returns the path of a browser's program, if it can be found.
 * @param {keyof typeof BROWSERS} name
 */
function findBrowser(name) {
  const { envVariable, programs, macOsPath, windowsPath } = BROWSERS[name];
  return (
    process.env[envVariable] ||
    findProgram(...programs) ||
    [macOsPath, windowsPath].find(existsSync)
  );
}

const IS_ROOT = process.getuid?.() === 0;

/**
 * Runs `apt-get` as root. A failure is ignored, so the caller must check the result.
 * @param {...string} args
 */
async function aptGet(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (IS_ROOT) await succeeds('apt-get', args, { env });
  else await succeeds('sudo', ['apt-get', ...args], { env });
}

/**
 * Tries to install Debian packages, if this system has `apt-get`.
 * @param {string[]} packages
 */
async function installDebianPackages(packages) {
  if (!findProgram('apt-get')) return;
  console.error(`Installing ${packages.join(' and ')}…`);
  await aptGet('update', '-qq');
  await aptGet('install', '-y', '-qq', ...packages);
}

const HEADLESS_SHELL = 'chromium-headless-shell';

/**
 * Returns the path of Chromium's headless shell, unless it is missing or `CHROMIUM_PATH` names the
 * browser to use. The shell is the same engine without the browser's windows, so it takes less CPU.
 */
export function findHeadlessShell() {
  return process.env.CHROMIUM_PATH ? undefined : findProgram(HEADLESS_SHELL);
}

/** Installs the headless shell if that needs no password. The tests also run without it. */
export async function tryInstallingHeadlessShell() {
  if (IS_ROOT && !process.env.CHROMIUM_PATH && !findHeadlessShell()) {
    await installDebianPackages([HEADLESS_SHELL]);
  }
}

/**
 * Returns the path of a browser's program. If there is none, it tries to install Debian's package.
 * @param {keyof typeof BROWSERS} name
 */
export async function ensureBrowser(name) {
  const { envVariable, debianPackages } = BROWSERS[name];
  if (!findBrowser(name)) await installDebianPackages(debianPackages);
  const path = findBrowser(name);
  if (!path) fail(`This needs ${name}. Install it, or set ${envVariable} to its program.`);
  return path;
}
