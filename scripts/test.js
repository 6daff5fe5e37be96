// `npm test`: every lint, type check and test. Name some stages (`npm test -- lint`) to run only
// those. `--long` adds the long sweeps, and runs every browser test that it can in Firefox too.
import { ensureBrowser, ensurePackages, ensureRust, tryInstallingHeadlessShell } from './setup.js';
import { fail } from './shell.js';
import { BUILD_JOB, browserJobs, lintJobs, nodeJobs, packageJob, rustJobs } from './test/jobs.js';
import { runJobs } from './test/queue.js';
import { printSlowestTests } from './test/timings.js';

const STAGES = ['build', 'lint', 'rust', 'node', 'browser'];
const ENGINES = /** @type {const} */ (['chromium', 'firefox']);

/** Returns the stages that the command line names, or every stage if it names none. */
function chosenStages() {
  const named = process.argv.slice(2).filter((argument) => argument !== '--long');
  const unknown = named.find((stage) => !STAGES.includes(stage));
  if (unknown) fail(`There is no stage "${unknown}". Try ${STAGES.join(', ')}.`);
  return named.length > 0 ? named : STAGES;
}

/** Returns the browser engines that `BROWSERS` names, or both if it is not set. */
function chosenEngines() {
  const named = process.env.BROWSERS?.split(',') ?? [...ENGINES];
  const engines = ENGINES.filter((engine) => named.includes(engine));
  if (engines.length === 0) fail(`BROWSERS must name ${ENGINES.join(' or ')}.`);
  return engines;
}

/**
 * Stops this process with a list of the commands that failed, if any did.
 * @param {import('./test/queue.js').Result[]} results
 */
function exitOnFailure(results) {
  const failed = results.filter((result) => !result.ok).map((result) => result.command);
  if (failed.length > 0) fail(`Failed:\n${failed.join('\n')}`);
}

const stages = chosenStages();
const isLong = process.argv.includes('--long');
// The test files read this to decide how much to do.
if (isLong) process.env.LONG = '1';

await ensurePackages();
await ensureRust();
// The type check and the JavaScript tests read what the build writes, so it runs first and alone.
if (stages.includes('build')) exitOnFailure(await runJobs([BUILD_JOB]));

const jobs = [];
if (stages.includes('lint')) jobs.push(...lintJobs());
if (stages.includes('rust')) jobs.push(...rustJobs({ isLong }));
if (stages.includes('node')) jobs.push(...nodeJobs());
if (stages.includes('browser')) {
  for (const engine of chosenEngines()) {
    await ensureBrowser(engine);
    if (engine === 'chromium' && !isLong) await tryInstallingHeadlessShell();
    jobs.push(...browserJobs(engine, { isLong }));
  }
  jobs.push(packageJob({ isLong }));
}

const results = await runJobs(jobs);
printSlowestTests(results.map((result) => result.output));
exitOnFailure(results);
