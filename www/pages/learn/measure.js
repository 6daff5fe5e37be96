// Runs scenes that are not shown, in order to count and time their work. A timing is made in slices
// that are short enough not to hold up the page.

/** @import { Scene, Simulation, Stats } from '#bindings/core' */
/** @import { Engine } from './figure.js' */

/**
 * @typedef {object} Timing
 * @property {number} ms the time of one step
 * @property {number} workload the engine's estimate of the work in one step
 * @property {Stats} stats those of the last step
 */

/** A slice is long enough for a timer that is rounded to 1 ms, and shorter than a frame. */
const SLICE_MS = 10;
const SLICE_COUNT = 4;

/** Lets the browser paint and handle input before the work goes on. */
function yieldToBrowser() {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * Creates a simulation for the length of one call, and frees it afterwards.
 * @template Result
 * @param {Engine} engine
 * @param {Scene} scene
 * @param {(simulation: Simulation) => Result} use
 */
export function withSimulation(engine, scene, use) {
  const simulation = new engine.Simulation(scene);
  try {
    return use(simulation);
  } finally {
    simulation.free();
  }
}

/**
 * Steps a simulation for one slice of time, and returns the mean milliseconds per step.
 * @param {Simulation} simulation
 */
function timeSlice(simulation) {
  const start = performance.now();
  let steps = 0;
  let elapsedMs = 0;
  while (elapsedMs < SLICE_MS) {
    simulation.step();
    steps++;
    elapsedMs = performance.now() - start;
  }
  return elapsedMs / steps;
}

/**
 * Times one step of a scene. It takes the fastest of a few slices, since an interruption only ever
 * adds time.
 * @param {Engine} engine
 * @param {Scene} scene
 * @param {AbortSignal} [signal]
 * @param {number} [maxWorkload] a scene whose step is predicted to cost more is not run
 * @returns {Promise<Timing | null>} `null` if it was aborted, or if the workload is too high
 */
export async function timeStep(engine, scene, signal, maxWorkload = Number.POSITIVE_INFINITY) {
  await yieldToBrowser();
  if (signal?.aborted) return null;
  const simulation = new engine.Simulation(scene);
  try {
    const workload = simulation.workload();
    if (workload > maxWorkload) return null;
    let fastestMs = Number.POSITIVE_INFINITY;
    for (let slice = 0; slice < SLICE_COUNT; slice++) {
      await yieldToBrowser();
      if (signal?.aborted) return null;
      fastestMs = Math.min(fastestMs, timeSlice(simulation));
    }
    return { ms: fastestMs, workload, stats: simulation.stats() };
  } finally {
    simulation.free();
  }
}
