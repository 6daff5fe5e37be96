// `npm run bench` measures the built wasm beside its peers, and prints Markdown tables.
//
//   npm run bench                        one run of every section
//   npm run bench -- drum flock          one run of these sections
//   npm run bench -- --write             three runs of every section, written to docs/performance.md
//   npm run bench -- --write drum        the same for one section; the other tables stay as they are
//   RUNS=5 npm run bench -- --write      five runs instead of three
//   npm run bench -- baseline --baseline=../old/dist     this build against another
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { read, replacePart, write } from '../scripts/build/output.js';
import { ensurePackages } from '../scripts/setup.js';
import { fail, fromRoot, run } from '../scripts/shell.js';
import { parseOptions } from './options.js';
import { plotCosts } from './plot.js';
import { formatResults, formatSection } from './tables.js';

/** Reads the command line, and stops with a message if it is wrong. */
function readOptions() {
  try {
    return parseOptions(process.argv.slice(2), process.env.RUNS);
  } catch (error) {
    return fail(/** @type {Error} */ (error).message);
  }
}

/**
 * Makes each run in a fresh process, so that none inherits another's compiled code or memory.
 * @param {ReturnType<typeof parseOptions>} options
 * @returns {Promise<import('./sections.js').BenchmarkRun[]>}
 */
async function makeRuns({ sections, runCount, baseline }) {
  const folder = `target/bench/${new Date().toISOString().replaceAll(':', '-')}`;
  const runs = [];
  for (let number = 1; number <= runCount; number++) {
    console.error(`Run ${number} of ${runCount}`);
    const output = `${folder}/run-${number}.json`;
    const args = ['bench/run-once.js', `--output=${output}`, ...sections];
    if (number > 1) args.push(`--first-run=${folder}/run-1.json`);
    if (baseline) args.push(`--baseline=${JSON.stringify(baseline)}`);
    await run('node', args);
    runs.push(JSON.parse(read(output)));
  }
  return runs;
}

const options = readOptions();
if (options.baseline && !existsSync(join(options.baseline.folder, 'garapon.js'))) {
  fail(`${options.baseline.folder} has no garapon.js. The baseline is the dist folder of a build.`);
}
await ensurePackages(fromRoot('bench'));
await run('node', ['scripts/build.js']);

const runs = await makeRuns(options);
console.log(formatResults(runs));

if (options.write) {
  if (options.sections.includes('methods')) write('docs/images/cost.svg', plotCosts(runs));
  for (const name of options.sections) {
    await replacePart('docs/performance.md', `${name} results`, formatSection(runs, name));
  }
}
