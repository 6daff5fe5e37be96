// `npm test`: every lint, type check and test. Name some stages (`npm test -- lint`) to run only
// those. `--long` adds the long sweeps, and runs every browser test that it can in Firefox too.
import { readdirSync } from 'node:fs';
import { ensureBrowser, ensurePackages, ensureRust, WASM_TARGET } from './setup.js';
import { capture, fail, fromRoot } from './shell.js';

const isLong = process.argv.includes('--long');
if (isLong) process.env.LONG = '1';
const engines = (process.env.BROWSERS ?? 'chromium,firefox').split(',');
const nodeTests = readdirSync(fromRoot('tests/node')).map((name) => `tests/node/${name}`);
const clippy = (/** @type {string} */ what) => `cargo clippy -q --locked ${what} -- -D warnings`;

/** Commands, which are split at spaces. @type {Record<string, string[]>} */
const STAGES = {
  build: ['node scripts/build.js'],
  lint: [
    'cargo fmt --all --check',
    'cargo fmt --manifest-path fuzz/Cargo.toml --check',
    'node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings',
    'node node_modules/typescript/bin/tsc',
    clippy('--workspace --all-targets --all-features'),
    clippy(`--target ${WASM_TARGET}`),
    clippy(`--target ${WASM_TARGET} --features threads`),
    clippy(`--target ${WASM_TARGET} --all-features`),
    clippy('--manifest-path fuzz/Cargo.toml --target-dir target'),
  ],
  rust: [`cargo test --locked --all-features${isLong ? ' -- --include-ignored' : ''}`],
  node: [`node --test --test-concurrency=1 --test-reporter=spec ${nodeTests.join(' ')}`],
  browser: engines.map((engine) => `node --test-reporter=spec tests/browser/all.js ${engine}`),
};

const named = process.argv.slice(2).filter((argument) => argument !== '--long');
const unknown = named.find((stage) => !(stage in STAGES));
if (unknown) fail(`There is no stage "${unknown}". Try ${Object.keys(STAGES).join(', ')}.`);
/** @param {string} stage */
const commandsOf = (stage) => (named.length === 0 || named.includes(stage) ? STAGES[stage] : []);

/** @type {string[]} */
const failures = [];

/** Prints each command's output when it ends, since two run at once. @param {string[]} commands */
async function runInTurn(commands) {
  // Checking the fuzz targets links nothing, so libFuzzer need not be compiled.
  const env = { ...process.env, CUSTOM_LIBFUZZER_PATH: 'unused/libfuzzer.a' };
  for (const command of commands) {
    const [[program, ...args], since] = [command.split(' '), Date.now()];
    console.log(`── started: ${command}`);
    const { ok, stdout, stderr } = await capture(program, args, { env });
    if (!ok) failures.push(command);
    const seconds = Math.round((Date.now() - since) / 1000);
    console.log(`${stderr}${stdout}── ${ok ? 'passed' : 'FAILED'} in ${seconds} s: ${command}`);
  }
}

await ensurePackages();
await ensureRust();
await runInTurn(commandsOf('build'));
if (failures.length === 0) {
  const browsers = commandsOf('browser');
  for (const name of /** @type {const} */ (['chromium', 'firefox'])) {
    if (browsers.length > 0 && engines.includes(name)) await ensureBrowser(name);
  }
  // Two lanes, for two cores.
  const rest = [...['lint', 'rust', 'node'].flatMap(commandsOf), ...browsers.slice(1)];
  await Promise.all([runInTurn(browsers.slice(0, 1)), runInTurn(rest)]);
}
if (failures.length > 0) fail(`Failed:\n${failures.join('\n')}`);
