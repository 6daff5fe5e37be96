// Timing, and tables of the results.

/** @type {(times: number, work: () => unknown) => void} */
export function repeat(times, work) {
  for (let i = 0; i < times; i++) work();
}

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * The median CPU milliseconds of one call of each job. The jobs take turns, so whatever else the
 * machine is doing slows all of them alike.
 * @param {(() => unknown)[]} jobs
 * @param {number} rounds
 * @param {number} calls of each job in a round
 * @param {() => void} [afterRound]
 */
export function inTurns(jobs, rounds, calls, afterRound) {
  const times = jobs.map(() => /** @type {number[]} */ ([]));
  repeat(rounds, () => {
    for (const [index, job] of jobs.entries()) {
      const start = process.cpuUsage();
      repeat(calls, job);
      const { user, system } = process.cpuUsage(start);
      times[index].push((user + system) / 1000 / calls);
    }
    afterRound?.();
  });
  return times.map(median);
}

/** Three significant digits, or all of a count. @param {number} value */
export const figure = (value) =>
  value.toLocaleString('en', Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });

/** @param {number} share */
export const percent = (share) => `${(100 * share).toFixed(1)}%`;

/**
 * A ratio, rounded down. Only a target that it misses is named.
 * @param {number} ratio
 * @param {number} [target] the least that it should be
 */
export function verdict(ratio, target = 0) {
  const digits = ratio < 3 ? 2 : 1;
  const shown = (Math.floor(ratio * 10 ** digits) / 10 ** digits).toFixed(digits);
  return `**${shown}×**${ratio < target ? `, short of ${target}×` : ''}`;
}

/** The same for a cost. @type {(found: number, most: number, unit: string) => string} */
export const atMost = (found, most, unit) =>
  `**${figure(found)}${unit}**${found > most ? `, over ${figure(most)}${unit}` : ''}`;

/** @param {string} title @param {string[]} head @param {(string | number)[][]} rows */
export function table(title, head, rows) {
  const line = (/** @type {(string | number)[]} */ cells) =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`;
  return [`### ${title}`, '', line(head), line(head.map(() => '---')), ...rows.map(line)].join(
    '\n',
  );
}
