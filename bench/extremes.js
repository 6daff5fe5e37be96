// Random scenes from the ends of every range, and sudden changes that a program can make to them.
// A seed decides everything, so the order in which random numbers are drawn must not change.
import { seededRandom } from '../tests/support/random.js';
import * as closed from './extremes/closed.js';
import * as crowds from './extremes/crowds.js';
import { createDice, randomRegion } from './extremes/dice.js';
import * as open from './extremes/open.js';
import { Simulation } from './library.js';

/** @import { Scene, Simulation as SimulationType } from '#bindings/core' */
/** @import { Dice, Region } from './extremes/dice.js' */

/**
 * One kind of extreme scene.
 * @typedef {object} Family
 * @property {string} name
 * @property {number} sceneCount How many of its scenes the benchmark tries.
 * @property {Scene[]} KNOWN_CLIFFS
 * @property {(dice: Dice, region: Region) => Scene} randomScene
 * @property {(simulation: SimulationType, dice: Dice, point: number[]) => Record<string, () => void>} disturbances
 */

/** @type {Family[]} */
export const FAMILIES = [
  { name: 'Closed drums and flocks', sceneCount: 120, ...closed },
  { name: 'Gaps, sources and sinks', sceneCount: 60, ...open },
  { name: 'Crowds and groups', sceneCount: 60, ...crowds },
];

const MAX_STEPS = 12;
const STEPS_PER_DISTURBANCE = 4;

/**
 * Whether the engine refused a scene or a change whose parts do not fit each other.
 * @param {unknown} error
 */
function isRefusal(error) {
  return Boolean(Object(error).field);
}

/**
 * Makes one sudden change to a running simulation.
 * @param {SimulationType} simulation
 * @param {Family} family
 * @param {Dice} dice
 * @returns {string} The name of the change.
 */
function disturb(simulation, family, dice) {
  const { width, height } = simulation.scene();
  const point = [width * dice.random(), height * dice.random()];
  const [name, apply] = dice.pick(...Object.entries(family.disturbances(simulation, dice, point)));
  try {
    apply();
    return name;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return `${name} (refused)`;
  }
}

/**
 * Starts the scene of a seed. A random scene that is refused is drawn again.
 * @param {Family} family
 * @param {number} seed
 * @param {Dice} dice
 */
function startScene({ KNOWN_CLIFFS, randomScene }, seed, dice) {
  if (seed < KNOWN_CLIFFS.length) return new Simulation({ seed, ...KNOWN_CLIFFS[seed] });
  while (true) {
    const region = randomRegion(dice);
    const { width, height } = region;
    try {
      return new Simulation({ seed, width, height, ...randomScene(dice, region) });
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
}

/**
 * Yields the simulation of one extreme scene each time that the caller should run a step of it.
 * @param {Family} family
 * @param {number} seed
 * @param {number} maxWorkload The scene ends when one step, or all its steps so far, exceed this.
 */
export function* extremeSteps(family, seed, maxWorkload) {
  const dice = createDice(seededRandom(seed + 1));
  const simulation = startScene(family, seed, dice);
  let totalWorkload = 0;
  let disturbances = '';
  for (let step = 0; step < MAX_STEPS && totalWorkload < maxWorkload; step++) {
    if ((step + 1) % STEPS_PER_DISTURBANCE === 0)
      disturbances += ` ${disturb(simulation, family, dice)}`;
    const workload = simulation.workload();
    if (workload > maxWorkload) break;
    totalWorkload += workload;
    yield { simulation, description: `seed ${seed}, step ${step}${disturbances}` };
  }
  simulation.free();
}
