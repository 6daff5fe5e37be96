// `npm test`: every lint, type check and test. Name some stages (`npm test -- lint`) to run only
// those. `--long` adds the long sweeps, and runs every browser test that it can in Firefox too.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { ensureBrowser, ensurePackages, ensureRust, WASM_TARGET } from './setup.js';
import { fail, fromRoot, start } from './shell.js';

/** @typedef {[command: string, args: string[], env?: Record<string, string>]} Command */

const isLong = process.argv.includes('--long');
if (isLong) process.env.LONG = '1';
const engines = /** @type {('chromium' | 'firefox')[]} */ (
  (process.env.BROWSERS ?? 'chromium,firefox').split(',')
);

/** @type {(...args: string[]) => Command} */
const node = (...args) => [process.execPath, args];
/** @type {(...args: string[]) => Command} Checking links nothing, so libFuzzer need not be compiled. */
const clippy = (...args) => [
  'cargo',
  ['clippy', '--quiet', '--locked', ...args, '--', '-D', 'warnings'],
  { CUSTOM_LIBFUZZER_PATH: 'unused/libfuzzer.a' },
];
const FUZZ = ['--manifest-path', 'fuzz/Cargo.toml'];
const nodeTests = readdirSync(fromRoot('tests/node')).map((name) => `tests/node/${name}`);

/** @type {Record<string, Command[]>} */
const STAGES = {
  build: [node('scripts/build.js')],
  lint: [
    ['cargo', ['fmt', '--all', '--check']],
    ['cargo', ['fmt', ...FUZZ, '--check']],
    node('node_modules/@biomejs/biome/bin/biome', 'ci', '--error-on-warnings'),
    node('node_modules/typescript/bin/tsc'),
    clippy('--workspace', '--all-targets', '--all-features'),
    clippy('--target', WASM_TARGET),
    clippy('--target', WASM_TARGET, '--all-features'),
    clippy(...FUZZ, '--target-dir', 'target'),
  ],
  rust: [
    [
      'cargo',
      ['test', '--locked', '--all-features', '--', ...(isLong ? ['--include-ignored'] : [])],
    ],
  ],
  node: [node('--test', '--test-concurrency=1', '--test-reporter=spec', ...nodeTests)],
  browser: engines.map((BROWSERS) => [
    process.execPath,
    ['--test-reporter=spec', 'tests/browser/all.js'],
    { BROWSERS },
  ]),
};

const named = process.argv.slice(2).filter((argument) => argument !== '--long');
const unknown = named.find((stage) => !(stage in STAGES));
if (unknown) fail(`There is no stage "${unknown}". Try ${Object.keys(STAGES).join(', ')}.`);
/** @param {string} stage */
const commandsOf = (stage) => (named.length === 0 || named.includes(stage) ? STAGES[stage] : []);

/** @type {string[]} */
const failures = [];

/** Each command's output is printed whole when it ends, since two run at once. @param {Command[]} commands */
async function runInTurn(commands) {
  for (const [command, args, settings] of commands) {
    const title = [
      command === process.execPath ? 'node' : command,
      ...args.slice(0, 4),
      settings?.BROWSERS ?? '',
    ]
      .join(' ')
      .trim();
    console.log(`── ${title} …`);
    const since = performance.now();
    const child = start(command, args, {
      stdio: [0, 'pipe', 'pipe'],
      env: { ...process.env, ...settings },
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    }
    const [status] = await once(child, 'close');
    if (status !== 0) failures.push(title);
    const seconds = Math.round((performance.now() - since) / 1000);
    console.log(`${output}── ${title}: ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);
  }
}

await ensurePackages();
await ensureRust();
await runInTurn(commandsOf('build'));
if (failures.length === 0) {
  const [first, ...others] = commandsOf('browser');
  if (first) for (const engine of engines) await ensureBrowser(engine);
  // Two lanes of about the same length, one for each of two cores.
  const rest = [...['lint', 'rust', 'node'].flatMap(commandsOf), ...others];
  await Promise.all([runInTurn(first ? [first] : []), runInTurn(rest)]);
}
if (failures.length > 0) fail(`Failed:\n${failures.join('\n')}`);
