// `npm run bench` measures the built wasm beside its peers, and prints Markdown tables.
//
//   npm run bench                     one run of every section
//   npm run bench -- drum flock       one run of these sections
//   npm run bench -- --write          three runs of every section, written to docs/performance.md
//   RUNS=5 npm run bench -- --write   the same with five runs
import { read, replacePart, write } from '../scripts/build/output.js';
import { ensurePackages } from '../scripts/setup.js';
import { fail, fromRoot, run } from '../scripts/shell.js';
import { parseOptions } from './options.js';
import { plotCosts } from './plot.js';
import { formatResults } from './tables.js';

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
 * @param {string[]} sections
 * @param {number} runCount
 * @returns {Promise<import('./sections.js').BenchmarkRun[]>}
 */
async function makeRuns(sections, runCount) {
  const folder = `target/bench/${new Date().toISOString().replaceAll(':', '-')}`;
  const runs = [];
  for (let number = 1; number <= runCount; number++) {
    console.error(`Run ${number} of ${runCount}`);
    const output = `${folder}/run-${number}.json`;
    const args = ['bench/run-once.js', `--output=${output}`, ...sections];
    if (number > 1) args.push(`--first-run=${folder}/run-1.json`);
    await run('node', args);
    runs.push(JSON.parse(read(output)));
  }
  return runs;
}

const options = readOptions();
await ensurePackages(fromRoot('bench'));
await run('node', ['scripts/build.js']);

const runs = await makeRuns(options.sections, options.runCount);
const results = formatResults(runs);
console.log(results);

if (options.write) {
  write('docs/images/cost.svg', plotCosts(runs));
  await replacePart('docs/performance.md', 'results', results);
}
