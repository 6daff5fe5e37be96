// Extreme scenes of walkers, groups, a field of view and the exit goal.
import { randomFlock, randomObstaclesAndWalls } from './closed.js';
import { populationDisturbances, randomSources } from './open.js';

/** @import { Scene, Simulation } from '#bindings/core' */
/** @import { Dice, Region } from './dice.js' */

const EIGHT_GROUPS = Array(8).fill({});
const CORRIDORS = 60;

/**
 * Scenes whose steps are known to be hard to estimate. They come first in every sweep.
 * @type {Scene[]}
 */
export const KNOWN_CLIFFS = [
  // Small, fast walkers need the most substeps.
  { flock: { boids: 20_000, bodyRadius: 0.5, maxSpeed: 1e5, goals: [{ type: 'wander' }] } },
  // Each group needs a field of its own, in the largest world.
  {
    width: 1e5,
    height: 1e5,
    flock: { boids: 1000, bodyRadius: 8, groups: EIGHT_GROUPS, goals: [{ type: 'exit' }] },
    sinks: EIGHT_GROUPS.map((_, group) => ({ x: 1e4 * group, y: 0, width: 99, height: 99, group })),
  },
  // The way to the exit turns back at the end of every corridor.
  {
    width: 6000,
    height: 100 * CORRIDORS,
    flock: { boids: 10_000, bodyRadius: 4, edges: 'turn', goals: [{ type: 'exit' }] },
    walls: Array.from({ length: CORRIDORS - 1 }, (_, wall) => {
      const left = wall % 2 === 0 ? -100 : 100;
      return { points: [left, left + 6000].map((x) => [x, 100 * (wall + 1)]) };
    }),
    sinks: [{ x: 0, y: 0, width: 90, height: 90 }],
  },
];

/**
 * @param {Dice} dice
 * @param {Region} region
 */
export function randomScene(dice, region) {
  const { random, pick, number, integer } = dice;
  const basicFlock = randomFlock(dice, region);
  const boids = integer(1000, 3e5);
  // The bodies cover from a thousandth to half of the world.
  const areaPerBody = (number(0.001, 0.5) * region.width * region.height) / boids;
  const bodyRadius = Math.min(1000, Math.sqrt(areaPerBody / Math.PI));
  const randomGroup = () => pick({}, { share: number(0.01, 100), maxSpeed: number(1, 1e5) });
  const groups = Array.from({ length: integer(1, 8) }, randomGroup);
  const randomSink = () => ({
    ...region.box(),
    ...pick({}, { group: Math.floor(random() * groups.length) }),
  });
  const flock = {
    ...basicFlock,
    boids,
    spare: pick(0, integer(1000, 3e5)),
    bodyRadius: pick(bodyRadius, bodyRadius, bodyRadius, 0),
    fieldOfView: pick(360, number(1, 360)),
    groups,
    goals: [{ type: 'exit' }, ...basicFlock.goals.slice(1)],
  };
  return /** @type {Scene} */ ({
    ...randomObstaclesAndWalls(dice, region),
    flock,
    sources: randomSources(dice, region),
    sinks: Array.from({ length: integer(1, 16) }, randomSink),
  });
}

/**
 * @param {Simulation} simulation
 * @param {Dice} dice
 * @param {number[]} point Where the change happens.
 */
export function disturbances(simulation, dice, point) {
  const { width, height, walls } = simulation.scene();
  return {
    ...populationDisturbances(simulation, dice, point),
    bodyRadius() {
      simulation.set({ flock: { bodyRadius: dice.number(0.1, 1000) } });
    },
    maxSpeed() {
      simulation.set({ flock: { maxSpeed: dice.number(1, 1e5) } });
    },
    drawWall() {
      const end = [width * dice.random(), height * dice.random()];
      simulation.set({ walls: [...walls, { points: [point, end] }] });
    },
  };
}
