// Measures how time and memory grow with the number of bodies.
import { flockScene, WARM_UP_STEPS } from './flock/start.js';
import { loadLibrary, Simulation } from './library.js';
import { timeInTurns } from './measure.js';

/**
 * @typedef {object} ScaleResult
 * @property {number} smallFlockNs The time per boid of a step of 10,000 boids.
 * @property {number} largeFlockNs The time per boid of a step of 1,000,000 boids.
 * @property {number} bytesPerBoid
 * @property {number} bytesPerBall
 * @property {number} growthBytes How much more memory both scenes take after running.
 * @property {typeof LIMITS} limits
 */

const LIMITS = { timeRatio: 2, bytesPerBoid: 100, bytesPerBall: 1500, growthBytes: 0 };
const NS_PER_MS = 1e6;

/**
 * The wasm memory that a scene takes for each body, and how much more it takes by running.
 * @param {import('#bindings/core').Scene} scene
 */
async function measureMemory(scene) {
  const library = await loadLibrary();
  const memoryBytes = () => library.memory.buffer.byteLength;
  const emptyBytes = memoryBytes();
  const simulation = new library.Simulation(scene);
  const filledBytes = memoryBytes();
  simulation.step(120);
  return {
    bytesPerBody: (filledBytes - emptyBytes) / (simulation.ballCount + simulation.boidCount),
    growthBytes: memoryBytes() - filledBytes,
  };
}

/** The nanoseconds that a step takes for each boid, in a small flock and in a large one. */
function measureTimePerBoid() {
  const small = new Simulation(flockScene(10_000));
  const large = new Simulation(flockScene(1_000_000));
  small.step(WARM_UP_STEPS);
  large.step(WARM_UP_STEPS);
  // Both flocks take the same number of steps, so they stay the same age and equally clumped.
  const jobs = [() => small.step(), () => large.step()];
  const [smallMs, largeMs] = timeInTurns(jobs, { rounds: 11, callsPerTurn: 5 });
  const smallFlockNs = (NS_PER_MS * smallMs) / small.boidCount;
  const largeFlockNs = (NS_PER_MS * largeMs) / large.boidCount;
  small.free();
  large.free();
  return { smallFlockNs, largeFlockNs };
}

/** @returns {Promise<ScaleResult>} */
export async function measure() {
  const times = measureTimePerBoid();
  const flock = await measureMemory(flockScene(100_000));
  const drum = await measureMemory({ seed: 1, drum: { balls: 5000 } });
  return {
    ...times,
    bytesPerBoid: flock.bytesPerBody,
    bytesPerBall: drum.bytesPerBody,
    growthBytes: flock.growthBytes + drum.growthBytes,
    limits: LIMITS,
  };
}
