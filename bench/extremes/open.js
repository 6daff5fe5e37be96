// Extreme scenes in which bodies come and go: drums with gaps or no shell, sources and sinks.
import * as closed from './closed.js';

/** @import { Scene, Simulation } from '#bindings/core' */
/** @import { Dice, Region } from './dice.js' */

/** The most bodies that one disturbance adds. */
const MAX_ADDED = 50_000;

/**
 * Scenes whose steps are known to be hard to estimate. They come first in every sweep.
 * @type {Scene[]}
 */
export const KNOWN_CLIFFS = [
  // Every source asks for far more balls than it has room for.
  {
    width: 4000,
    height: 4000,
    drum: { shell: false, balls: 30_000, spare: 20_000, ballRadius: [4, 4] },
    sources: Array(16).fill({ x: 1000, y: 1000, width: 2000, height: 2000, rate: 10_000 }),
  },
  // The balls are in two clumps, far apart in a huge world.
  {
    width: 1e5,
    height: 1e5,
    drum: { radius: 400, balls: 20_000, spare: 30_000, gaps: [{ angle: 90, span: 90 }] },
    sources: Array(16).fill({ x: 0, y: 0, width: 300, height: 300, rate: 10_000 }),
  },
  {
    drum: {
      sides: 4096,
      outline: [1, 0.6],
      balls: 300,
      ballRadius: [4, 8],
      gaps: Array.from({ length: 8 }, (_, gap) => ({ angle: 45 * gap, span: 20 })),
    },
  },
];

/** @param {Dice} dice */
function randomGaps({ random, number, integer }) {
  const randomGap = () => ({ angle: 360 * random(), span: number(0.1, 360) });
  return Array.from({ length: integer(1, 8) }, randomGap);
}

/**
 * @param {Dice} dice
 * @param {Region} region
 */
export function randomSources({ pick, number, integer }, { box }) {
  const speed = () => pick(0, 0, number(1, 1e5), -number(1, 1e5));
  const randomSource = () => ({ ...box(), rate: number(1, 1e4), vx: speed(), vy: speed() });
  return Array.from({ length: pick(0, integer(1, 16), integer(1, 16)) }, randomSource);
}

/**
 * @param {Dice} dice
 * @param {Region} region
 */
export function randomScene(dice, region) {
  const { pick, number, integer, list } = dice;
  const basicDrum = closed.randomDrum(dice);
  const drum = {
    ...basicDrum,
    ...pick({ gaps: randomGaps(dice) }, { gaps: randomGaps(dice) }, { shell: false }, {}),
    spare: Math.min(integer(100, 5e4), 5e4 - basicDrum.balls),
    drag: pick(0, 0, number(0.1, 100)),
  };
  const basicFlock = closed.randomFlock(dice, region);
  const flock = { ...basicFlock, spare: Math.min(integer(1000, 1e6), 1e6 - basicFlock.boids) };
  return /** @type {Scene} */ ({
    ...closed.randomObstaclesAndWalls(dice, region),
    ...pick({ drum }, { drum }, { drum }, { flock }, { drum, flock }),
    sources: randomSources(dice, region),
    sinks: list(16, region.box),
  });
}

/**
 * The sudden changes of any scene, and those that add or remove many bodies at once.
 * @param {Simulation} simulation
 * @param {Dice} dice
 * @param {number[]} point Where the change happens.
 */
export function populationDisturbances(simulation, dice, point) {
  const { random, pick } = dice;
  const { width, drum } = simulation.scene();
  return {
    ...closed.disturbances(simulation, dice, point),
    addMany() {
      const side = pick(0, 1, width / 50);
      for (let added = 0; added < MAX_ADDED; added++) {
        const body = { x: point[0] + side * random(), y: point[1] + side * random() };
        const index = drum ? simulation.addBall(body) : simulation.addBoid(body);
        if (index < 0) break;
      }
    },
    removeMost() {
      for (let body = 0; body < simulation.ballCount + simulation.boidCount; body++) {
        if (body % 100 !== 0) simulation.remove(body);
      }
    },
  };
}

/**
 * @param {Simulation} simulation
 * @param {Dice} dice
 * @param {number[]} point Where the change happens.
 */
export function disturbances(simulation, dice, point) {
  const { width, height, drum } = simulation.scene();
  return {
    ...populationDisturbances(simulation, dice, point),
    scatterSome() {
      for (let ball = 0; ball < simulation.ballCount; ball += 10) {
        simulation.place(ball, width * dice.random(), height * dice.random(), 0, 0);
      }
    },
    gaps() {
      if (drum) simulation.set({ drum: { shell: true, gaps: dice.pick([], randomGaps(dice)) } });
    },
  };
}
