// The benchmark's command line.
import { SECTION_NAMES } from './sections.js';

/** With fewer runs, one unusual run could decide a published figure. */
const MIN_PUBLISHED_RUNS = 3;

/**
 * Decides what to run. Throws an error that explains a command that cannot be followed.
 * @param {string[]} args The command's arguments.
 * @param {string} [runsSetting] The value of the `RUNS` environment variable.
 * @returns {{ write: boolean, runCount: number, sections: string[] }}
 */
export function parseOptions(args, runsSetting) {
  const write = args.includes('--write');
  const named = args.filter((argument) => argument !== '--write');
  const known = SECTION_NAMES.filter((name) => named.includes(name));
  if (known.length < new Set(named).size || (write && named.length > 0)) {
    throw new Error(`Give either --write or some of: ${SECTION_NAMES.join(', ')}`);
  }

  const minRuns = write ? MIN_PUBLISHED_RUNS : 1;
  const runCount = runsSetting ? Number(runsSetting) : minRuns;
  if (!Number.isInteger(runCount) || runCount < minRuns) {
    const condition = write ? ' with --write' : '';
    throw new Error(`RUNS must be a whole number of at least ${minRuns}${condition}.`);
  }
  return { write, runCount, sections: known.length > 0 ? known : SECTION_NAMES };
}
