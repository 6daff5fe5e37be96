// What the plots measure: each method, at counts that double until a step would take too long.
import { timeStep } from './measure.js';

/** @typedef {import('./text.js').Key} Key */
/** @typedef {{ time: number, tests: number }} Cost the time is in milliseconds */
/** @typedef {Cost[][]} Results for each method, its costs at the first so many counts */

/**
 * @typedef {object} Experiment
 * @property {Key} title
 * @property {Key} axis what is counted
 * @property {number[]} counts
 * @property {Key[]} methods
 * @property {'wallTests' | 'pairTests' | 'neighborTests'} counter
 * @property {(count: number, method: any) => import('#bindings/core').Scene} scene
 */

/** No step that is predicted to take longer is begun. */
const MAX_STEP_MS = 50;

/** @type {(first: number, length: number) => number[]} */
const doubling = (first, length) => Array.from({ length }, (_, index) => first * 2 ** index);

/** @type {(count: number, spacing: number) => object} a world with the same room for each body */
function roomFor(count, spacing) {
  const side = spacing * Math.sqrt(count);
  return { seed: 1, width: side, height: side };
}

// With no gravity and no steering, bodies stay evenly spread however many steps are timed.
/** @type {Experiment[]} */
export const EXPERIMENTS = [
  {
    title: 'wallPlot',
    axis: 'sides',
    counts: doubling(4, 11),
    methods: ['edges', 'circle', 'sector'],
    counter: 'wallTests',
    scene: (sides, wallTest) => ({ seed: 1, drum: { sides, wallTest } }),
  },
  {
    title: 'ballPlot',
    axis: 'ballCount',
    counts: doubling(50, 9),
    methods: ['all-pairs', 'grid'],
    counter: 'pairTests',
    scene: (balls, search) => ({
      ...roomFor(balls, 32),
      drum: { balls, search, ballRadius: 8, gravity: 0, rpm: 0, pivot: 0 },
    }),
  },
  {
    title: 'birdPlot',
    axis: 'birdCount',
    counts: doubling(100, 11),
    methods: ['all-pairs', 'own-cell', 'grid'],
    counter: 'neighborTests',
    scene: (boids, search) => ({
      ...roomFor(boids, 40),
      flock: { boids, search, separation: 0, alignment: 0, cohesion: 0 },
    }),
  },
];

/**
 * @param {import('./figure.js').Engine} engine
 * @param {Experiment} experiment
 * @param {Key} method
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Cost>}
 */
export async function* measureCosts(engine, { counts, counter, scene }, method, signal) {
  let maxWorkload = Number.POSITIVE_INFINITY;
  for (const count of counts) {
    const timing = await timeStep(engine, scene(count, method), signal, maxWorkload);
    if (!timing) return;
    // The last count says how much work this device does in a millisecond.
    maxWorkload = (MAX_STEP_MS * timing.workload) / timing.ms;
    yield { time: timing.ms, tests: timing.stats[counter] };
  }
}

/**
 * The slope on log–log axes of the line that best fits the last five points, if there are two.
 * @param {number[]} counts
 * @param {number[]} costs
 */
export function slope(counts, costs) {
  const points = costs.map((cost, at) => [Math.log(counts[at]), Math.log(cost)]).slice(-5);
  if (points.length < 2) return null;
  const middle = points.reduce((sum, [x]) => sum + x, 0) / points.length;
  const rise = points.reduce((sum, [x, y]) => sum + (x - middle) * y, 0);
  return rise / points.reduce((sum, [x]) => sum + (x - middle) ** 2, 0);
}
