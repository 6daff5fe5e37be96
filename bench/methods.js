// Times each wall test against the number of sides, and each search against the number of bodies.
import { flockScene } from './flock/start.js';
import { Simulation } from './library.js';
import { timeInTurns } from './measure.js';

/**
 * A comparison of several methods while one setting grows.
 * @typedef {object} Study
 * @property {string} title
 * @property {string} variable The name of the setting that grows.
 * @property {number[]} values The values that it takes.
 * @property {string[]} methods
 * @property {'wallTests' | 'pairTests' | 'neighborTests'} counter The statistic that counts the checks.
 * @property {(value: number, method: any) => import('#bindings/core').Scene} scene
 */

/**
 * @typedef {object} StudyResult
 * @property {string} title
 * @property {string} variable
 * @property {number[]} values
 * @property {string[]} methods
 * @property {{ ms: number, tests: number }[][]} rows A row for each value, a column for each method.
 */

/** A row is light if its slowest method has a lower workload than this, which is about 3 ms. */
const MAX_LIGHT_WORKLOAD = 3e6;
const LIGHT_ROW = { warmUpSteps: 120, callsPerTurn: 40 };
const HEAVY_ROW = { warmUpSteps: 2, callsPerTurn: 1 };

/** @type {Study[]} */
const STUDIES = [
  {
    title: 'Wall tests, 50 balls',
    variable: 'Sides',
    values: [8, 32, 256, 1024, 4096],
    methods: ['edges', 'sector', 'circle'],
    counter: 'wallTests',
    scene: (sides, wallTest) => ({ seed: 1, drum: { sides, wallTest } }),
  },
  {
    title: 'Ball pairs',
    variable: 'Balls',
    values: [100, 1000, 10_000],
    methods: ['all-pairs', 'grid'],
    counter: 'pairTests',
    scene: (balls, search) => ({ seed: 1, drum: { balls, search } }),
  },
  {
    title: 'Neighbour searches',
    variable: 'Boids',
    values: [300, 1000, 3000, 10_000, 30_000],
    methods: ['all-pairs', 'grid', 'own-cell'],
    counter: 'neighborTests',
    scene: (boids, search) => flockScene(boids, { search }),
  },
];

/**
 * The time and the number of checks of a step with each method, at one value of the variable.
 * @param {Study} study
 * @param {number} value
 */
function measureRow({ methods, counter, scene }, value) {
  const simulations = methods.map((method) => new Simulation(scene(value, method)));
  const maxWorkload = Math.max(...simulations.map((simulation) => simulation.workload()));
  const { warmUpSteps, callsPerTurn } = maxWorkload < MAX_LIGHT_WORKLOAD ? LIGHT_ROW : HEAVY_ROW;
  for (const simulation of simulations) simulation.step(warmUpSteps);
  const jobs = simulations.map((simulation) => () => simulation.step());
  const times = timeInTurns(jobs, { rounds: 7, callsPerTurn });
  const row = simulations.map((simulation, index) => ({
    ms: times[index],
    tests: simulation.stats()[counter],
  }));
  for (const simulation of simulations) simulation.free();
  return row;
}

/** @returns {StudyResult[]} */
export function measure() {
  return STUDIES.map((study) => {
    const { title, variable, values, methods } = study;
    const rows = values.map((value) => measureRow(study, value));
    return { title, variable, values, methods, rows };
  });
}
