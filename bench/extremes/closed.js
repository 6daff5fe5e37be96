// Extreme scenes of closed drums and flying boids. The other families are built from their parts.

/** @import { Scene, Simulation } from '#bindings/core' */
/** @import { Dice, Region } from './dice.js' */

/**
 * Scenes whose steps are known to be hard to estimate. They come first in every sweep.
 * @type {Scene[]}
 */
export const KNOWN_CLIFFS = [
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

/** @param {Dice} dice */
export function randomDrum({ pick, number, integer }) {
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
export function randomFlock({ pick, number, integer, list }, { width, disc, line }) {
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

/**
 * @param {Dice} dice
 * @param {Region} region
 */
export function randomObstaclesAndWalls({ pick, number, list }, { width, disc, line }) {
  const obstacles = list(256, disc);
  const walls = list(2, () => ({
    points: line(1024),
    thickness: number(1, pick(8, width / 20)),
    turns: pick(true, false),
  }));
  return { obstacles, walls };
}

/**
 * @param {Dice} dice
 * @param {Region} region
 */
export function randomScene(dice, region) {
  const drum = randomDrum(dice);
  const flock = randomFlock(dice, region);
  const solids = randomObstaclesAndWalls(dice, region);
  const bodies = dice.pick({ drum }, { flock }, { drum }, { flock }, { drum, flock });
  return /** @type {Scene} */ ({ ...solids, ...bodies });
}

/**
 * The sudden changes that a program can make to any running simulation.
 * @param {Simulation} simulation
 * @param {Dice} dice
 * @param {number[]} point Where the change happens.
 */
export function disturbances(simulation, { random, pick, number, list }, [x, y]) {
  const { width, drum, flock } = simulation.scene();
  return {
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
}
