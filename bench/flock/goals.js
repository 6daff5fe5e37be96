// Measures what goals and a held lure add to a step of 100,000 boids.
import { TAU } from '../../www/paint/shapes.js';
import { preset, Simulation } from '../library.js';
import { timeInTurns } from '../measure.js';
import { flockScene, WARM_UP_STEPS } from './start.js';

/** @import { Goal, Scene, Simulation as SimulationType } from '#bindings/core' */

/**
 * @typedef {object} GoalResult
 * @property {string} name
 * @property {number} maxCost The highest acceptable ratio of the two times.
 * @property {number} crowding The number of neighbours with the change, divided by that without.
 * @property {number} plainMs
 * @property {number} changedMs
 */

const SCENE = flockScene(100_000);
const MIDDLE = { x: Number(SCENE.width) / 2, y: Number(SCENE.height) / 2 };
const HALF_HEIGHT = MIDDLE.y;
const RING_RADIUS = 0.8 * HALF_HEIGHT;
const RING = Array.from({ length: 256 }, (_, corner) => {
  const angle = (TAU * corner) / 256;
  return [MIDDLE.x + RING_RADIUS * Math.cos(angle), MIDDLE.y + RING_RADIUS * Math.sin(angle)];
});
/** @type {Goal} */
const PATH = { type: 'path', points: RING, radius: 50 };

/** @type {Record<string, Goal[]>} */
const GOAL_SETS = {
  'Seek, flee and arrive': [
    { type: 'seek', ...MIDDLE },
    { type: 'flee', ...MIDDLE, radius: HALF_HEIGHT },
    { type: 'arrive', ...MIDDLE, radius: HALF_HEIGHT },
  ],
  'Wander, flow and a path of 256 points': [{ type: 'wander' }, { type: 'flow', scale: 500 }, PATH],
  'Three such paths': [PATH, PATH, PATH],
};
/** A goal costs the same at any weight, and this weight leaves the flock's shape unchanged. */
const TINY_WEIGHT = 1e-6;
/** After half a minute, the swirl around a lure has stopped growing denser. */
const LURE_STEPS = 1800;

/**
 * Times a scene against a copy of it to which a change was made.
 * @param {Scene} scene
 * @param {(simulation: SimulationType) => void} change
 */
function timeChange(scene, change) {
  const plain = new Simulation(scene);
  const changed = new Simulation(scene);
  plain.step(WARM_UP_STEPS);
  changed.step(WARM_UP_STEPS);
  change(changed);
  const jobs = [() => plain.step(), () => changed.step()];
  const [plainMs, changedMs] = timeInTurns(jobs, { rounds: 101, callsPerTurn: 1 });
  const crowding = changed.stats().neighbors / plain.stats().neighbors;
  plain.free();
  changed.free();
  return { crowding, plainMs, changedMs };
}

/**
 * Holds a lure in the middle of the `murmuration` preset.
 * @param {SimulationType} simulation
 */
function holdLure(simulation) {
  simulation.lure(8000, 4500, 4050, 1);
  simulation.step(LURE_STEPS);
}

/** @returns {GoalResult[]} */
export function measure() {
  const results = Object.entries(GOAL_SETS).map(([name, goalSet]) => {
    const goals = goalSet.map((goal) => ({ ...goal, weight: TINY_WEIGHT }));
    const times = timeChange(SCENE, (simulation) => simulation.set({ flock: { goals } }));
    return { name, maxCost: 1.3, ...times };
  });
  const lureTimes = timeChange(preset('murmuration', { seed: 1 }), holdLure);
  results.push({ name: 'A lure held on `murmuration` for 30 s', maxCost: 4, ...lureTimes });
  return results;
}
