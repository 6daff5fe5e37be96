// Runs the jobs of `npm test` from one queue, two at a time.
import { capture } from '../shell.js';

/**
 * @typedef {object} Job Commands that one worker runs in order.
 * @property {string[]} commands Each is split into its words at spaces.
 * @property {number} seconds Roughly how long they take. It decides only the order of the jobs.
 * @property {Record<string, string>} [env] Extra environment variables for the commands.
 */

/**
 * @typedef {object} Result What became of one command.
 * @property {string} command
 * @property {boolean} ok
 * @property {string} output
 */

/** A browser keeps more than one core busy, so two workers fill a small machine. */
const WORKER_COUNT = 2;

/**
 * Runs a command, and prints its output when it ends so that two outputs are never interleaved.
 * @param {string} command
 * @param {Job['env']} env
 * @returns {Promise<Result>}
 */
async function runCommand(command, env) {
  const [program, ...args] = command.split(' ');
  const startedAt = Date.now();
  console.log(`── started: ${command}`);
  const { ok, stdout, stderr } = await capture(program, args, { env: { ...process.env, ...env } });
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  const output = stderr + stdout;
  console.log(`${output}── ${ok ? 'passed' : 'FAILED'} in ${seconds} s: ${command}`);
  return { command, ok, output };
}

/**
 * Runs every command of every job, also after one has failed. The longest jobs start first, so
 * that the workers finish at about the same time.
 * @param {Job[]} jobs
 */
export async function runJobs(jobs) {
  const longestFirst = [...jobs].sort((a, b) => b.seconds - a.seconds);
  // The workers share one iterator, so each job goes to whichever of them is free first.
  const queue = longestFirst.values();
  /** @type {Result[]} */
  const results = [];

  async function work() {
    for (const job of queue) {
      for (const command of job.commands) results.push(await runCommand(command, job.env));
    }
  }

  await Promise.all(Array.from({ length: WORKER_COUNT }, work));
  return results;
}
