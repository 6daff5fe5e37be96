// The benchmark's command line.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SECTION_NAMES } from './sections.js';

/** @import { Baseline } from './baseline.js' */
/** @import { SectionName } from './sections.js' */

/** With fewer runs, one unusual run could decide a published figure. */
const MIN_PUBLISHED_RUNS = 3;

/**
 * The sections to run, in the order of the published tables.
 * @param {string[]} named The sections that the command names. None stands for all that can run.
 * @param {boolean} hasBaseline
 */
function chooseSections(named, hasBaseline) {
  const unknown = named.find((name) => !SECTION_NAMES.some((section) => section === name));
  if (unknown !== undefined) {
    throw new Error(`"${unknown}" is not one of the sections: ${SECTION_NAMES.join(', ')}`);
  }
  if (named.includes('baseline') && !hasBaseline) {
    throw new Error('The baseline section needs --baseline=<the dist folder of another build>.');
  }
  if (named.length === 0) return SECTION_NAMES.filter((name) => hasBaseline || name !== 'baseline');
  // A baseline is given for no other purpose than to run its section.
  return SECTION_NAMES.filter((name) => (name === 'baseline' ? hasBaseline : named.includes(name)));
}

/**
 * Decides what to run. Throws an error that explains a command that cannot be followed.
 * @param {string[]} args The command's arguments.
 * @param {string} [runsSetting] The value of the `RUNS` environment variable.
 * @returns {{ write: boolean, runCount: number, sections: SectionName[], baseline?: Baseline }}
 */
export function parseOptions(args, runsSetting) {
  const { values, positionals } = parseArgs({
    args,
    options: {
      write: { type: 'boolean' },
      baseline: { type: 'string' },
      'baseline-name': { type: 'string' },
    },
    allowPositionals: true,
  });
  const { write = false, baseline: folder, 'baseline-name': name } = values;
  const sections = chooseSections(positionals, Boolean(folder));

  const minRuns = write ? MIN_PUBLISHED_RUNS : 1;
  const runCount = runsSetting ? Number(runsSetting) : minRuns;
  if (!Number.isInteger(runCount) || runCount < minRuns) {
    const condition = write ? ' with --write' : '';
    throw new Error(`RUNS must be a whole number of at least ${minRuns}${condition}.`);
  }

  if (!folder) return { write, runCount, sections };
  // A folder on this machine would mean nothing to a reader of the published table.
  if (write && !name) {
    throw new Error('With --write, say which build the baseline is with --baseline-name=<text>.');
  }
  const baseline = { folder: resolve(folder), name: name || 'the baseline' };
  return { write, runCount, sections, baseline };
}
