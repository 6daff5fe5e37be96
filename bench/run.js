// `npm run bench`: measures the built wasm beside its peers, and prints Markdown tables.
//
//   npm run bench -- drum flock     only these sections
//   npm run bench -- --write        all, and puts the results into docs/performance.md
import { cpus } from 'node:os';
import { replacePart } from '../scripts/build/output.js';
import { ensurePackages } from '../scripts/setup.js';
import { fail, fromRoot, run } from '../scripts/shell.js';

/** Each module's `report()` returns its part of the results. */
const SECTIONS = {
  drum: './drum/compare.js',
  walls: './drum/segments.js',
  flock: './flock/compare.js',
  goals: './flock/goals.js',
  frame: './flock/frame.js',
  scale: './scale.js',
  cliffs: './cliffs.js',
  methods: './methods.js',
  threads: './flock/threads.js',
};

const write = process.argv.includes('--write');
const named = process.argv.slice(2).filter((argument) => argument !== '--write');
if (named.some((name) => !(name in SECTIONS)) || (write && named.length > 0)) {
  fail(`Give either --write or some of: ${Object.keys(SECTIONS).join(', ')}`);
}

await ensurePackages(fromRoot('bench'));
await run(process.execPath, ['scripts/build.js']);

const parts = [
  `Measured on ${cpus().length} cores of: ${cpus()[0].model.trim()}, under Node ${process.versions.node}.\n\n## One thread\n\nEvery peer runs on one thread, and so does Garapon here.`,
];
console.log(`${parts[0]}\n`);
for (const [name, path] of Object.entries(SECTIONS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  parts.push(await (await import(path)).report({ write }));
  console.log(`${parts.at(-1)}\n`);
}

if (write) await replacePart('docs/performance.md', 'results', parts.join('\n\n'));
