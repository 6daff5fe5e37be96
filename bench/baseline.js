// Times this build against another build of the library, closely enough to see a change of 3%.
import { median } from './aggregate.js';
import { createSimulation, WARM_UP_STEPS as DRUM_WARM_UP_STEPS, makeStart } from './drum/scene.js';
import { WARM_UP_STEPS as FLOCK_WARM_UP_STEPS, flockScene } from './flock/start.js';
import { loadLibrary } from './library.js';
import { cpuMs } from './measure.js';

/** @import { Simulation } from '#bindings/core' */

/**
 * Another build of the library.
 * @typedef {object} Baseline
 * @property {string} folder Its `dist` folder.
 * @property {string} name What the table calls it.
 */

/**
 * @typedef {object} BuildComparison
 * @property {string} name
 * @property {boolean} isSameMotion Whether both builds ended with the same positions.
 * @property {number} baselineMs
 * @property {number} presentMs
 * @property {number} cost This build's time divided by the baseline's.
 * @property {number} control The same ratio between two copies of the baseline.
 */

/** @typedef {{ baselineName: string, maxCost: number, cases: BuildComparison[] }} BaselineResult */

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {number} stepsPerTurn Enough for a turn to take a few milliseconds.
 * @property {(Engine: typeof Simulation) => Simulation} start Returns a warmed-up simulation.
 */

const MAX_COST = 1.03;
/** It is a multiple of three, so each of the three simulations goes first equally often. */
const ROUNDS = 240;

/**
 * @param {number} balls
 * @param {number} stepsPerTurn
 * @returns {Case}
 */
function drumCase(balls, stepsPerTurn) {
  return {
    name: `A closed drum of ${balls.toLocaleString('en')} balls`,
    stepsPerTurn,
    start(Engine) {
      const simulation = createSimulation(makeStart(balls), Engine);
      simulation.step(DRUM_WARM_UP_STEPS);
      return simulation;
    },
  };
}

/**
 * @param {number} boids
 * @param {number} stepsPerTurn
 * @returns {Case}
 */
function flockCase(boids, stepsPerTurn) {
  return {
    name: `A flock of ${boids.toLocaleString('en')} boids`,
    stepsPerTurn,
    start(Engine) {
      const simulation = new Engine(flockScene(boids));
      simulation.step(FLOCK_WARM_UP_STEPS);
      return simulation;
    },
  };
}

// The largest of each kind comes first, so that V8 has optimised the wasm before a short one runs.
const CASES = [
  drumCase(5000, 1),
  drumCase(2000, 2),
  drumCase(500, 8),
  flockCase(50_000, 1),
  flockCase(3000, 10),
  flockCase(300, 100),
];

/**
 * The milliseconds of a step of each simulation in each round. The order of the turns rotates.
 * @param {Simulation[]} simulations
 * @param {number} stepsPerTurn
 */
function timeRounds(simulations, stepsPerTurn) {
  /** @type {number[][]} */
  const times = simulations.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (let turn = 0; turn < simulations.length; turn++) {
      const index = (round + turn) % simulations.length;
      const turnMs = cpuMs(() => simulations[index].step(stepsPerTurn));
      times[index].push(turnMs / stepsPerTurn);
    }
  }
  return times;
}

/**
 * The median of the rounds' ratios. Within a round, both sides ran the same steps at nearly the
 * same moment, so the load on the machine and the state of the scene cancel out.
 * @param {number[]} times
 * @param {number[]} referenceTimes
 */
function pairedRatio(times, referenceTimes) {
  return median(times.map((ms, round) => ms / referenceTimes[round]));
}

/**
 * Each case gets fresh instances of the library, so that what earlier cases left on the heap does
 * not decide where its buffers lie.
 * @param {Case} comparedCase
 * @param {string} baselineFolder
 * @returns {Promise<BuildComparison>}
 */
async function measureCase({ name, stepsPerTurn, start }, baselineFolder) {
  const libraries = [
    await loadLibrary(baselineFolder),
    await loadLibrary(),
    await loadLibrary(baselineFolder),
  ];
  const simulations = libraries.map((library) => start(library.Simulation));
  const [baselineTimes, presentTimes, controlTimes] = timeRounds(simulations, stepsPerTurn);
  const [expected, actual] = simulations.map((simulation) => simulation.positions().slice());
  for (const simulation of simulations) simulation.free();
  return {
    name,
    isSameMotion: actual.every((coordinate, index) => coordinate === expected[index]),
    baselineMs: median(baselineTimes),
    presentMs: median(presentTimes),
    cost: pairedRatio(presentTimes, baselineTimes),
    control: pairedRatio(controlTimes, baselineTimes),
  };
}

/**
 * @param {unknown} _firstRun
 * @param {Baseline} baseline
 * @returns {Promise<BaselineResult>}
 */
export async function measure(_firstRun, baseline) {
  const cases = [];
  for (const comparedCase of CASES) cases.push(await measureCase(comparedCase, baseline.folder));
  return { baselineName: baseline.name, maxCost: MAX_COST, cases };
}
