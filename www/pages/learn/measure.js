// Runs scenes out of sight to count and time them, in slices short enough not to hold up the page.

/** @import { Scene, Simulation } from '#bindings/core' */
/** @import { Engine } from './figure.js' */
/** @typedef {{ ms: number, workload: number, stats: import('#bindings/core').Stats }} Timing */

/** Long enough for a timer that is rounded to a millisecond, and shorter than a frame. */
const SLICE_MS = 10;
const SLICES = 4;

const breathe = () => new Promise((resume) => setTimeout(resume));

/**
 * Reads something from a simulation that lasts only for the call.
 * @template Result
 * @param {Engine} engine
 * @param {Scene} scene
 * @param {(simulation: Simulation) => Result} read
 */
export function inspect(engine, scene, read) {
  const simulation = new engine.Simulation(scene);
  try {
    return read(simulation);
  } finally {
    simulation.free();
  }
}

/**
 * The time of one step, in the fastest of a few slices: an interruption only ever adds time.
 * @param {Engine} engine
 * @param {Scene} scene
 * @param {AbortSignal} [signal]
 * @param {number} [maxWorkload] a scene whose step is predicted to cost more is not run
 * @returns {Promise<Timing | null>} `null` if stopped, or too heavy
 */
export async function timeStep(engine, scene, signal, maxWorkload = Number.POSITIVE_INFINITY) {
  await breathe();
  if (signal?.aborted) return null;
  const simulation = new engine.Simulation(scene);
  try {
    const workload = simulation.workload();
    if (workload > maxWorkload) return null;
    let ms = Number.POSITIVE_INFINITY;
    for (let slice = 0; slice < SLICES; slice++) {
      await breathe();
      if (signal?.aborted) return null;
      const start = performance.now();
      let [steps, spentMs] = [0, 0];
      for (; spentMs < SLICE_MS; spentMs = performance.now() - start) {
        simulation.step();
        steps++;
      }
      ms = Math.min(ms, spentMs / steps);
    }
    return { ms, workload, stats: simulation.stats() };
  } finally {
    simulation.free();
  }
}
