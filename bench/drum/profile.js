// `node bench/drum/profile.js`: prints the share of the drum's step that each stage takes.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildProfilingWasm } from '../../scripts/build/wasm.js';
import { createSimulation, makeStart, WARM_UP_STEPS } from './scene.js';

/** @import { DrumStart } from './scene.js' */

const BALL_COUNTS = [500, 2000, 5000];
/** The same steps are profiled as the benchmark times. */
const PROFILED_STEPS = 180;
/** A case is repeated until the profiler has taken this many samples of it. */
const MIN_SAMPLES = 10_000;
const SAMPLING_INTERVAL_MICROSECONDS = 200;

/** A function belongs to the first stage whose pattern matches its name. */
const STAGES = Object.entries({
  'Sorting the balls into cells': /PairSearch.*sort|grid::/,
  'Finding pairs': /find_pairs/,
  'Colouring, and carrying impulses over': /_batches|cache_impulses/,
  'Solving the contacts between balls': /solve_ball_contacts|BallContacts/,
  'Warm start, the shell’s contacts, and moving the balls': /solve_pass|SurfaceContacts/,
  'Wall tests': /drum::|find_surfaces|atan/,
  'Everything else': /./,
});

/** Loads an optimised build that has kept its function names. */
async function loadSimulation() {
  const folder = await buildProfilingWasm();
  const bindings = await import(String(pathToFileURL(join(folder, 'garapon.js'))));
  bindings.initSync({ module: readFileSync(join(folder, 'garapon_bg.wasm')) });
  return bindings.Simulation;
}

const Simulation = await loadSimulation();
const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.setSamplingInterval', { interval: SAMPLING_INTERVAL_MICROSECONDS });

/**
 * Runs a drum once, and returns the wasm functions that the profiler found it in.
 * @param {DrumStart} start
 */
async function profileRun(start) {
  const drum = createSimulation(start, Simulation);
  drum.step(WARM_UP_STEPS);
  await session.post('Profiler.start');
  drum.step(PROFILED_STEPS);
  const { profile } = await session.post('Profiler.stop');
  drum.free();
  return profile.nodes.filter(({ callFrame }) => callFrame.url.startsWith('wasm'));
}

/**
 * Returns the share of each stage.
 * @param {DrumStart} start
 */
async function sharesOf(start) {
  const samples = STAGES.map(() => 0);
  let total = 0;
  while (total < MIN_SAMPLES) {
    for (const { callFrame, hitCount = 0 } of await profileRun(start)) {
      const stage = STAGES.findIndex(([, pattern]) => pattern.test(callFrame.functionName));
      samples[stage] += hitCount;
      total += hitCount;
    }
  }
  return samples.map((count) => count / total);
}

/** @type {Record<string, Record<string, string>>} */
const table = Object.fromEntries(STAGES.map(([name]) => [name, {}]));
for (const balls of BALL_COUNTS) {
  const shares = await sharesOf(makeStart(balls));
  for (const [stage, [name]] of STAGES.entries()) {
    table[name][`${balls} balls`] = `${Math.round(100 * shares[stage])}%`;
  }
}
console.table(table);
