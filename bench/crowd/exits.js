// Times how long the crowd presets take to rebuild their exit fields when a wall is drawn.
import { median } from '../aggregate.js';
import { preset, Simulation } from '../library.js';
import { cpuMs } from '../measure.js';

/** @import { Simulation as SimulationType } from '#bindings/core' */

/**
 * @typedef {object} ExitsResult
 * @property {string} name The preset.
 * @property {number} [nodes] The number of nodes in the first group's field, if it has one.
 * @property {number} stepMs An ordinary step.
 * @property {number} rebuildMs Drawing a wall, and the step after it.
 * @property {number} maxRebuildMs
 */

const PRESETS = ['exit', 'corridor', 'crossing'];
const MAX_REBUILD_MS = 50;
const WARM_UP_STEPS = 120;
const ROUNDS = 15;

/**
 * A copy of the distances in the first group's field, if it has one.
 * @param {SimulationType} simulation
 */
function distancesOf(simulation) {
  return simulation.exitField()?.distances.slice();
}

/**
 * @param {string} name
 * @returns {ExitsResult}
 */
function measurePreset(name) {
  const simulation = new Simulation(preset(name, { seed: 1 }));
  const { width, height, walls } = simulation.scene();
  simulation.step(WARM_UP_STEPS);
  const stepTimes = [];
  const rebuildTimes = [];
  let distances = distancesOf(simulation);
  for (let round = 1; round <= ROUNDS; round++) {
    // The wall stands across the middle of the world, a little further right in each round.
    const x = width * (0.4 + (0.2 * round) / ROUNDS);
    const wall = { points: [0.45, 0.55].map((share) => [x, share * height]) };
    // The step is timed too, so that it makes no difference which of the two calls does the work.
    const drawAndStep = () => {
      simulation.set({ walls: [...walls, wall] });
      simulation.step();
    };
    rebuildTimes.push(cpuMs(drawAndStep));
    stepTimes.push(cpuMs(() => simulation.step()));

    const previous = distances;
    distances = distancesOf(simulation);
    const isUnchanged = distances?.every((distance, node) => distance === previous?.[node]);
    if (isUnchanged) throw new Error(`${name}: the wall did not change the exit field.`);
  }
  simulation.free();
  return {
    name,
    nodes: distances?.length,
    stepMs: median(stepTimes),
    rebuildMs: median(rebuildTimes),
    maxRebuildMs: MAX_REBUILD_MS,
  };
}

/** @returns {ExitsResult[]} */
export function measure() {
  return PRESETS.map(measurePreset);
}
