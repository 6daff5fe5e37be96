// Random scenes from the ends of every range, and sudden changes that a program can make to them.
// A seed decides everything, so the order in which random numbers are drawn must not change.
import { seededRandom } from '../tests/support/random.js';
import { Simulation } from './library.js';

/** @import { Scene, Simulation as SimulationType } from '#bindings/core' */
/** @typedef {ReturnType<typeof createDice>} Dice */
/** @typedef {ReturnType<typeof randomRegion>} Region */

const MAX_STEPS = 12;
const STEPS_PER_DISTURBANCE = 4;

/**
 * Scenes whose steps are known to be hard to estimate. They come first in every sweep.
 * @type {Scene[]}
 */
const KNOWN_CLIFFS = [
  { width: 1e5, height: 1e5, drum: { balls: 4000, spawn: 'center' } },
  { width: 1e5, height: 1e5, drum: { balls: 20_000, spawn: 'center' } },
  { width: 1e5, height: 1e5, drum: { balls: 5000, ballRadius: [0.1, 0.1], spawn: 'center' } },
  {
    width: 14_000,
    height: 14_000,
    flock: { boids: 1e5 },
    obstacles: [{ x: 7000, y: 7000, radius: 1e4 }],
  },
  { drum: { sides: 4096, outline: [1, 0.6], balls: 300, ballRadius: [4, 8] } },
];

/**
 * Random choices that favour the extremes.
 * @param {() => number} random
 */
function createDice(random) {
  /**
   * One of the arguments. An argument that is given twice is twice as likely.
   * @template Item
   * @param {...Item} items
   */
  function pick(...items) {
    return items[Math.floor(random() * items.length)];
  }

  /**
   * Either end of a range, or a number between them on a logarithmic scale.
   * @param {number} min
   * @param {number} max
   */
  function number(min, max) {
    const between = () => min * (max / min) ** random();
    return pick(min, max, between(), between(), between());
  }

  /**
   * Like `number`, but rounded.
   * @param {number} min
   * @param {number} max
   */
  function integer(min, max) {
    return Math.round(number(min, max));
  }

  /**
   * A list that is empty two times out of three.
   * @template Item
   * @param {number} maxLength
   * @param {() => Item} makeItem
   */
  function list(maxLength, makeItem) {
    return Array.from({ length: pick(0, 0, integer(1, maxLength)) }, makeItem);
  }

  return { random, pick, number, integer, list };
}

/**
 * A world's size, and makers of random shapes that lie all over it or crowd around one spot.
 * @param {Dice} dice
 */
function randomRegion({ random, pick, number, integer }) {
  const width = number(400, 1e5);
  const height = pick(width, width, number(400, 1e5));
  const spread = pick(1, 1, 0.3, 0.02);
  const focusX = random();
  const focusY = random();
  const point = () => [
    width * (focusX + (random() - focusX) * spread),
    height * (focusY + (random() - focusY) * spread),
  ];
  const disc = () => ({
    x: point()[0],
    y: point()[1],
    radius: number(1, Math.min(1e4, pick(width, width / 50))),
  });
  /** @param {number} maxPoints */
  const line = (maxPoints) => Array.from({ length: integer(2, maxPoints) }, point);
  return { width, height, disc, line };
}

/** @param {Dice} dice */
function randomDrum({ pick, number, integer }) {
  const minRadius = number(0.1, 40);
  const basics = {
    balls: integer(100, 5e4),
    sides: pick(8, 0, integer(4, 4096)),
    rpm: pick(12, 0, number(1, 300)),
    gravity: pick(980, 0, number(10, 2e4)),
    restitution: pick(0.3, 0, 1),
    paddles: pick(0, 0, 16),
  };
  const sizes = pick({}, { ballRadius: [minRadius, minRadius * pick(1, 2, 20)] });
  const variation = pick(
    {},
    {},
    { spawn: 'center' },
    { search: 'all-pairs' },
    { wallTest: 'edges' },
    { outline: [1, number(0.2, 1)] },
  );
  return { ...basics, ...sizes, ...variation };
}

/**
 * @param {Dice} dice
 * @param {Region} region
 */
function randomFlock({ pick, number, integer, list }, { width, disc, line }) {
  const randomGoal = () =>
    pick(
      { type: 'seek', ...disc() },
      { type: 'wander' },
      { type: 'flow', scale: number(1, width) },
      { type: 'path', points: line(256), radius: 20 },
    );
  return {
    boids: integer(1000, 1e6),
    maxSpeed: pick(180, number(1, 1e5)),
    maxForce: pick(180, number(1, 1e6)),
    neighborRadius: number(1, 500),
    separationRadius: number(1, 100),
    goals: list(16, randomGoal),
    separation: pick(1.5, 0),
    cohesion: pick(1, 10),
    swirl: pick(0, 2),
    predators: pick(0, 8),
    edges: pick('wrap', 'turn'),
    search: pick('grid', 'grid', 'grid', 'own-cell', 'all-pairs'),
  };
}

/** @param {Dice} dice */
function randomScene(dice) {
  const { pick, number, list } = dice;
  const region = randomRegion(dice);
  const { width, height } = region;
  const drum = randomDrum(dice);
  const flock = randomFlock(dice, region);
  const obstacles = list(256, region.disc);
  const walls = list(2, () => ({
    points: region.line(1024),
    thickness: number(1, pick(8, width / 20)),
    turns: pick(true, false),
  }));
  const bodies = pick({ drum }, { flock }, { drum }, { flock }, { drum, flock });
  return /** @type {Scene} */ ({ width, height, obstacles, walls, ...bodies });
}

/**
 * Makes one sudden change to a running simulation.
 * @param {SimulationType} simulation
 * @param {Dice} dice
 * @returns {string} The name of the change.
 */
function disturb(simulation, { random, pick, number, list }) {
  const { width, height, drum, flock } = simulation.scene();
  const x = width * random();
  const y = height * random();
  const disturbances = {
    heap() {
      const count = (simulation.ballCount + simulation.boidCount) * pick(1, 0.1, 0.02);
      const side = pick(0, 1, width / 50);
      for (let body = 0; body < count; body++) {
        simulation.place(body, x + side * random(), y + side * random(), 0, 0);
      }
    },
    forces() {
      simulation.forces().fill(number(1e3, 1e9));
    },
    crank() {
      simulation.turnCrank(6);
    },
    grab() {
      if (simulation.ballCount > 0) simulation.grab(0, x, y);
    },
    lure() {
      simulation.lure(x, y, width, pick(10, -10));
    },
    boxes() {
      simulation.avoid(list(64, () => [x * random(), y * random(), x, y]));
    },
    neighborRadius() {
      if (flock) simulation.set({ flock: { neighborRadius: number(1, 2000) } });
    },
    motor() {
      if (drum) simulation.set({ drum: { rpm: 300, gravity: 2e4 } });
    },
  };
  const [name, apply] = pick(...Object.entries(disturbances));
  apply();
  return name;
}

/**
 * Starts the scene of a seed. A random scene whose parts do not fit each other is drawn again.
 * @param {number} seed
 * @param {Dice} dice
 */
function startScene(seed, dice) {
  if (seed < KNOWN_CLIFFS.length) return new Simulation({ seed, ...KNOWN_CLIFFS[seed] });
  while (true) {
    try {
      return new Simulation({ seed, ...randomScene(dice) });
    } catch (error) {
      const isRefusedScene = Boolean(Object(error).field);
      if (!isRefusedScene) throw error;
    }
  }
}

/**
 * Yields the simulation of one extreme scene each time that the caller should run a step of it.
 * @param {number} seed
 * @param {number} maxWorkload The scene ends when one step, or all its steps so far, exceed this.
 */
export function* extremeSteps(seed, maxWorkload) {
  const dice = createDice(seededRandom(seed + 1));
  const simulation = startScene(seed, dice);
  let totalWorkload = 0;
  let disturbances = '';
  for (let step = 0; step < MAX_STEPS && totalWorkload < maxWorkload; step++) {
    if ((step + 1) % STEPS_PER_DISTURBANCE === 0) disturbances += ` ${disturb(simulation, dice)}`;
    const workload = simulation.workload();
    if (workload > maxWorkload) break;
    totalWorkload += workload;
    yield { simulation, description: `seed ${seed}, step ${step}${disturbances}` };
  }
  simulation.free();
}
