// Finds the slowest JavaScript tests in what Node's test runner printed.
import { stripVTControlCharacters } from 'node:util';

const SHOWN_COUNT = 20;
/** The line that the `spec` reporter prints for a test, such as "✔ it works (12.3ms)". */
const TEST_LINE = /^\s*[✔✖] (?<name>.+) \((?<milliseconds>[\d.]+)ms\)$/;

/**
 * Prints the tests that took longest. Cargo does not time single tests, so Rust's are not listed.
 * @param {string[]} outputs What each command printed.
 */
export function printSlowestTests(outputs) {
  // The reporter prints a failed test twice, and the map keeps it once.
  /** @type {Map<string, number>} */
  const secondsByName = new Map();
  for (const line of stripVTControlCharacters(outputs.join('\n')).split('\n')) {
    const test = line.match(TEST_LINE)?.groups;
    if (test) secondsByName.set(test.name, Number(test.milliseconds) / 1000);
  }
  if (secondsByName.size === 0) return;

  const slowestFirst = [...secondsByName].sort(([, a], [, b]) => b - a);
  console.log('\nThe slowest JavaScript tests:');
  for (const [name, seconds] of slowestFirst.slice(0, SHOWN_COUNT)) {
    console.log(`${seconds.toFixed(1).padStart(7)} s  ${name}`);
  }
}
