// Runs in an isolated page of Chromium. It times the same work on `garapon` and `garapon/threads`.
import { ALL_BINDINGS } from '../../www/engine/extend-bindings.js';
import { garaponFrame, timeInPage } from './canvas.js';
import { flockScene } from './start.js';

/**
 * Either steps of a reference flock of so many `boids`, or whole frames of a `preset`.
 * @typedef {{ boids?: number, preset?: string, warmUpSteps: number, rounds: number }} Work
 */

/**
 * The milliseconds of each round.
 * @typedef {object} ThreadTimes
 * @property {number[]} single
 * @property {number[]} threaded
 * @property {number[]} serial The part of each threaded time that was outside the parallel loops.
 * @property {boolean} hashesMatch Whether both simulations ended in the same state.
 */

/**
 * Loads one of the built libraries, and returns its wasm instance.
 * @param {string} file
 * @param {number} threads
 * @returns {Promise<import('../../www/engine/instance.js').Instance & { splitMs(): number }>}
 */
async function loadInstance(file, threads) {
  const library = await import(new URL(file, location.href).href);
  await library.default({ threads });
  return library.Simulation[ALL_BINDINGS]();
}

/**
 * Starts and warms up a simulation, and returns it with the job that is to be timed.
 * @param {import('../../www/engine/instance.js').Instance} engine
 * @param {Work} work
 */
function prepare(engine, { boids, preset = '', warmUpSteps }) {
  const scene = boids ? flockScene(boids) : engine.preset(preset, { seed: 1 });
  const simulation = new engine.Simulation(scene);
  simulation.step(warmUpSteps);
  const job = boids ? () => simulation.step() : garaponFrame(engine, simulation);
  return { simulation, job };
}

/**
 * @param {Work} work
 * @param {number} threads
 * @returns {Promise<ThreadTimes>}
 */
async function measureThreads(work, threads) {
  const singleEngine = await loadInstance('garapon.js', 1);
  const threadedEngine = await loadInstance('garapon-threads.js', threads);
  if (threadedEngine.threads !== threads) throw new Error('the threads did not start');
  const singleRun = prepare(singleEngine, work);
  const threadedRun = prepare(threadedEngine, work);

  /** @type {number[]} */
  const parallel = [];
  const threadedJob = () => {
    const before = threadedEngine.splitMs();
    threadedRun.job();
    parallel.push(threadedEngine.splitMs() - before);
  };
  const [single, threaded] = await timeInPage([singleRun.job, threadedJob], work.rounds);
  const serial = threaded.map((ms, round) => ms - parallel[round]);

  const hashesMatch = singleRun.simulation.hash() === threadedRun.simulation.hash();
  singleRun.simulation.free();
  threadedRun.simulation.free();
  return { single, threaded, serial, hashesMatch };
}

Object.assign(globalThis, { measureThreads });
