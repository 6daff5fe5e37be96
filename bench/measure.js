// Timing in Node.
import { median } from './aggregate.js';

/**
 * Calls `work` a number of times.
 * @param {number} times
 * @param {() => unknown} work
 */
export function repeat(times, work) {
  for (let i = 0; i < times; i++) work();
}

/**
 * The CPU milliseconds that `work` takes.
 * @param {() => unknown} work
 */
export function cpuMs(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/**
 * The median CPU milliseconds of one call of each job. The jobs take turns, so whatever else the
 * machine is doing slows all of them alike.
 * @param {(() => unknown)[]} jobs
 * @param {object} schedule
 * @param {number} schedule.rounds How many turns each job gets.
 * @param {number} schedule.callsPerTurn
 * @param {() => void} [schedule.afterRound] Runs after each round, and is not timed.
 */
export function timeInTurns(jobs, { rounds, callsPerTurn, afterRound }) {
  /** @type {number[][]} */
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const turnMs = cpuMs(() => repeat(callsPerTurn, job));
      times[index].push(turnMs / callsPerTurn);
    }
    afterRound?.();
  }
  return times.map(median);
}
