// Times the flock's step against a tuned grid in plain JavaScript. Both find every neighbour.
import { Simulation } from '../library.js';
import { repeat, timeInTurns } from '../measure.js';
import { flockScene, snapshotFlock, WARM_UP_STEPS } from './start.js';

/** @import { Simulation as SimulationType } from '#bindings/core' */

/**
 * @typedef {object} FlockCase
 * @property {string} name
 * @property {number} boids
 * @property {number} [target] The lowest acceptable speed-up.
 * @property {number} [squeeze] Divides every coordinate, to make one clump.
 */

/**
 * @typedef {object} FlockResult
 * @property {string} name
 * @property {number} [target]
 * @property {number} neighborsPerBoid
 * @property {number} agreement
 * @property {number} garaponMs
 * @property {number} peerMs
 */

/** @type {FlockCase[]} */
const CASES = [
  { name: '3,000', boids: 3000 },
  { name: '30,000', boids: 30_000, target: 4.2 },
  { name: '100,000', boids: 100_000, target: 4.8 },
  { name: '30,000 in one clump', boids: 30_000, squeeze: 8 },
];

/** In px/s. */
const VELOCITY_TOLERANCE = 0.01;

/**
 * Steps both flocks once, and returns the share of velocity components on which they agree. A boid
 * disagrees when a neighbour is so near a radius that `f32` and `f64` see it on different sides.
 * @param {SimulationType} simulation
 * @param {ReturnType<typeof import('./js-grid.js').createJsGrid>} peer
 */
function compareFirstStep(simulation, peer) {
  simulation.step();
  peer.step();
  const peerVelocities = peer.velocities();
  const agreeing = simulation
    .velocities()
    .filter((velocity, index) => Math.abs(velocity - peerVelocities[index]) < VELOCITY_TOLERANCE);
  return agreeing.length / peerVelocities.length;
}

/**
 * Moves the whole flock into one corner of its world.
 * @param {SimulationType} simulation
 * @param {number} factor
 */
function squeezeFlock(simulation, factor) {
  const { count, positions, velocities } = snapshotFlock(simulation);
  for (let boid = 0; boid < count; boid++) {
    const x = positions[2 * boid] / factor;
    const y = positions[2 * boid + 1] / factor;
    simulation.place(boid, x, y, velocities[2 * boid], velocities[2 * boid + 1]);
  }
}

/**
 * @param {FlockCase} flockCase
 * @returns {Promise<FlockResult>}
 */
async function measureCase({ name, boids, target, squeeze }) {
  // A copy of the module for each flock lets the JIT specialise for it, as it would on a page.
  const { createJsGrid } = await import(`./js-grid.js?${encodeURIComponent(name)}`);
  const simulation = new Simulation(flockScene(boids));
  if (squeeze) squeezeFlock(simulation, squeeze);
  const peer = createJsGrid(snapshotFlock(simulation));
  const agreement = compareFirstStep(simulation, peer);

  const stepGarapon = () => {
    simulation.step();
    simulation.positions();
  };
  const jobs = [stepGarapon, peer.step];
  // A clump gets no warm-up, so that it is timed before it has flown apart.
  if (!squeeze) {
    for (const job of jobs) repeat(WARM_UP_STEPS - 1, job);
  }
  const [garaponMs, peerMs] = timeInTurns(jobs, { rounds: 21, callsPerTurn: squeeze ? 2 : 5 });
  const neighborsPerBoid = simulation.stats().neighbors / boids;
  simulation.free();
  return { name, target, neighborsPerBoid, agreement, garaponMs, peerMs };
}

/** @returns {Promise<FlockResult[]>} */
export async function measure() {
  const results = [];
  for (const flockCase of CASES) results.push(await measureCase(flockCase));
  return results;
}
