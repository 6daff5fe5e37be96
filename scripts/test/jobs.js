// What each stage of `npm test` runs. The times are for two cores and a warm build.
import { readdirSync } from 'node:fs';
import { WASM_TARGET } from '../setup.js';
import { fromRoot } from '../shell.js';

/** @import { Job } from './queue.js' */

/** @type {Job} */
export const BUILD_JOB = { commands: ['node scripts/build.js'], seconds: 5 };

/**
 * The seconds that each group of browser tests takes in Chromium. A file belongs to the group that
 * its name starts with, or else to `other`. Starting a browser takes seconds, so the files of a
 * group share one.
 */
const BROWSER_GROUP_SECONDS = {
  playground: 135,
  draw: 90,
  element: 45,
  code: 45,
  learn: 40,
  other: 130,
};

/**
 * Returns the names of the test files in a folder.
 * @param {string} folder The path from the project's root.
 */
function testFilesIn(folder) {
  return readdirSync(fromRoot(folder)).filter((name) => name.endsWith('.test.js'));
}

/**
 * Returns the command that lints one configuration of the Rust code.
 * @param {string} options
 */
function clippy(options) {
  return `cargo clippy -q --locked ${options} -- -D warnings`;
}

/**
 * Returns the formatters' checks, the linters, the type check and the build of the Rust docs.
 * @returns {Job[]}
 */
export function lintJobs() {
  const javaScript = {
    commands: [
      'node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings',
      'node node_modules/typescript/bin/tsc',
    ],
    seconds: 3,
  };
  // Cargo locks its target folder, so two workers would only wait for each other.
  const rust = {
    commands: [
      'cargo fmt --all --check',
      'cargo fmt --manifest-path fuzz/Cargo.toml --check',
      clippy('--workspace --all-targets --all-features'),
      clippy(`--target ${WASM_TARGET} --features draw,allocator,threads`),
      clippy(`--target ${WASM_TARGET}`),
      clippy(`--target ${WASM_TARGET} --features threads`),
      clippy(`--target ${WASM_TARGET} --all-features`),
      clippy('--manifest-path fuzz/Cargo.toml --target-dir target'),
      'cargo doc -q --locked --no-deps --all-features',
    ],
    seconds: 20,
    env: {
      // Checking the fuzz targets links nothing, so libFuzzer need not be compiled.
      CUSTOM_LIBFUZZER_PATH: 'unused/libfuzzer.a',
      RUSTDOCFLAGS: '-D warnings',
    },
  };
  return [javaScript, rust];
}

/**
 * Returns the Rust tests. The whole suite runs without threads, which is how the element is built.
 * With threads, the quick run has only the tests that threads can affect.
 * @param {{ isLong: boolean }} options
 * @returns {Job[]}
 */
export function rustJobs({ isLong }) {
  const withoutThreads = 'cargo test --locked --workspace --features draw';
  const withThreads = 'cargo test --locked --all-features';
  if (isLong) {
    return [{ commands: [withoutThreads, `${withThreads} -- --include-ignored`], seconds: 900 }];
  }
  const commands = [
    withoutThreads,
    `${withThreads} --test allocation`,
    `${withThreads} --test core -- threads:: flock:: raster:: workload::`,
  ];
  return [{ commands, seconds: 50 }];
}

/**
 * Returns the tests of the built libraries in Node.
 * @returns {Job[]}
 */
export function nodeJobs() {
  const paths = testFilesIn('tests/node').map((name) => `tests/node/${name}`);
  const command = `node --test --test-concurrency=1 --test-reporter=spec ${paths.join(' ')}`;
  return [{ commands: [command], seconds: 60 }];
}

/**
 * Returns the group that a file of browser tests belongs to.
 * @param {string} fileName
 */
function browserGroupOf(fileName) {
  return Object.keys(BROWSER_GROUP_SECONDS).find((group) => fileName.startsWith(group)) ?? 'other';
}

/**
 * Returns the browser tests for one engine.
 * @param {'chromium' | 'firefox'} engine
 * @param {{ isLong: boolean }} options
 * @returns {Job[]}
 */
export function browserJobs(engine, { isLong }) {
  const command = `node --test-reporter=spec tests/browser/all.js ${engine}`;
  // The quick run has so few tests in Firefox that they are one job.
  if (engine === 'firefox' && !isLong) return [{ commands: [command], seconds: 55 }];

  const fileNames = testFilesIn('tests/browser');
  return Object.entries(BROWSER_GROUP_SECONDS).map(([group, seconds]) => {
    const members = fileNames.filter((name) => browserGroupOf(name) === group);
    return { commands: [`${command} ${members.join(' ')}`], seconds };
  });
}
