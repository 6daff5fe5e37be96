// What the plots measure: each method's cost, at counts that double until a step would be too slow.
import { timeStep } from './measure.js';

/** @import { Scene } from '#bindings/core' */
/** @import { Engine } from './figure.js' */
/** @import { StringKey } from './text.js' */

/**
 * The cost of one step.
 * @typedef {object} Cost
 * @property {number} time in milliseconds
 * @property {number} tests
 */

/**
 * @typedef {object} Experiment
 * @property {StringKey} title
 * @property {StringKey} axis the label of the x axis, which says what is counted
 * @property {number[]} counts
 * @property {StringKey[]} methods as a scene names them, which are also their labels' keys
 * @property {'wallTests' | 'pairTests' | 'neighborTests'} counter the member of the engine's
 *   statistics that counts the tests
 * @property {(count: number, method: any) => Scene} createScene
 */

/** A step that is predicted to take longer than this is not begun. */
const MAX_STEP_MS = 50;

/**
 * Returns a list of numbers in which each is twice the one before.
 * @param {number} first
 * @param {number} length
 */
function doublings(first, length) {
  return Array.from({ length }, (_, index) => first * 2 ** index);
}

/**
 * Returns a square world that has the same area for each body, however many there are.
 * @param {number} count
 * @param {number} spacing the side of each body's square of space
 */
function worldFor(count, spacing) {
  const side = spacing * Math.sqrt(count);
  return { seed: 1, width: side, height: side };
}

/**
 * The scenes for balls and birds have no gravity and no steering, so that the bodies stay evenly
 * spread however many steps are timed.
 * @type {Experiment[]}
 */
export const EXPERIMENTS = [
  {
    title: 'wallPlot',
    axis: 'sides',
    counts: doublings(4, 11),
    methods: ['edges', 'circle', 'sector'],
    counter: 'wallTests',
    createScene: (sides, wallTest) => ({ seed: 1, drum: { sides, wallTest } }),
  },
  {
    title: 'ballPlot',
    axis: 'ballCount',
    counts: doublings(50, 9),
    methods: ['all-pairs', 'grid'],
    counter: 'pairTests',
    createScene: (balls, search) => ({
      ...worldFor(balls, 32),
      drum: { balls, search, ballRadius: 8, gravity: 0, rpm: 0, pivot: 0 },
    }),
  },
  {
    title: 'birdPlot',
    axis: 'birdCount',
    counts: doublings(100, 11),
    methods: ['all-pairs', 'own-cell', 'grid'],
    counter: 'neighborTests',
    createScene: (boids, search) => ({
      ...worldFor(boids, 40),
      flock: { boids, search, separation: 0, alignment: 0, cohesion: 0 },
    }),
  },
];

/**
 * Yields a method's cost at each count in turn, until a step would be too slow or `signal` aborts.
 * @param {Engine} engine
 * @param {Experiment} experiment
 * @param {StringKey} method
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Cost>}
 */
export async function* measureCosts(engine, { counts, counter, createScene }, method, signal) {
  let maxWorkload = Number.POSITIVE_INFINITY;
  for (const count of counts) {
    const timing = await timeStep(engine, createScene(count, method), signal, maxWorkload);
    if (!timing) return;
    // This timing shows how much work the device does in a millisecond, which limits the next.
    maxWorkload = (MAX_STEP_MS * timing.workload) / timing.ms;
    yield { time: timing.ms, tests: timing.stats[counter] };
  }
}
