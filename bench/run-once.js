// One run of the named sections, saved as JSON. `run.js` starts this script once for each run.
//
//   node bench/run-once.js --output=<file> [--first-run=<file>] [--baseline=<JSON>] <section>...
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { read, write } from '../scripts/build/output.js';
import { fail } from '../scripts/shell.js';
import { SECTION_MODULES } from './sections.js';

/** @import { BenchmarkRun, SectionName } from './sections.js' */

const { values: options, positionals } = parseArgs({
  options: {
    output: { type: 'string' },
    'first-run': { type: 'string' },
    baseline: { type: 'string' },
  },
  allowPositionals: true,
});
const output = options.output ?? fail('Name the file for the results with --output.');

/**
 * A section is given its own result from the first run, so that it can skip a repeated search.
 * @type {BenchmarkRun | undefined}
 */
const firstRun = options['first-run'] ? JSON.parse(read(options['first-run'])) : undefined;
const baseline = options.baseline && JSON.parse(options.baseline);

/** @type {BenchmarkRun} */
const thisRun = {
  machine: { cores: cpus().length, processor: cpus()[0].model.trim(), node: process.versions.node },
  sections: {},
};
for (const name of /** @type {SectionName[]} */ (positionals)) {
  const startMs = performance.now();
  const section = await import(SECTION_MODULES[name]);
  thisRun.sections[name] = await section.measure(firstRun?.sections[name], baseline);
  const seconds = (performance.now() - startMs) / 1000;
  console.error(`  ${name} took ${seconds.toFixed(0)} s`);
  // Saving after each section keeps its data even if a later section fails.
  write(output, JSON.stringify(thisRun, null, 2));
}
console.error(`  Saved ${output}`);
