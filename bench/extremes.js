// Scenes from the ends of every range, and what a program can do to them in mid-run.
import { seededRandom } from '../tests/support/random.js';

/** @import { Scene, Simulation } from '#bindings/core' */

/** Cliffs that have been met. They come first in every sweep. @type {Scene[]} */
const KNOWN = [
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

/** @param {() => number} random */
function dice(random) {
  /** @type {<Item>(...items: Item[]) => Item} */
  const pick = (...items) => items[Math.floor(random() * items.length)];
  /** An end, or anything between on a logarithmic scale. @type {(low: number, high: number) => number} */
  const within = (low, high) =>
    pick(low, high, ...[0, 0, 0].map(() => low * (high / low) ** random()));
  /** @type {(low: number, high: number) => number} */
  const whole = (low, high) => Math.round(within(low, high));
  /** @type {<Item>(most: number, make: () => Item) => Item[]} */
  const some = (most, make) => Array.from({ length: pick(0, 0, whole(1, most)) }, make);
  return { random, pick, within, whole, some };
}

/** @type {(rolls: ReturnType<typeof dice>) => Scene} */
function sceneFrom({ random, pick, within, whole, some }) {
  const width = within(400, 1e5);
  const height = pick(width, width, within(400, 1e5));
  const [spread, left, top] = [pick(1, 1, 0.3, 0.02), random(), random()];
  /** @type {() => [number, number]} */
  const point = () => [
    width * (left + (random() - left) * spread),
    height * (top + (random() - top) * spread),
  ];
  const disc = () => ({
    x: point()[0],
    y: point()[1],
    radius: within(1, Math.min(1e4, pick(width, width / 50))),
  });
  const line = (/** @type {number} */ most) => Array.from({ length: whole(2, most) }, point);
  const radius = within(0.1, 40);
  const drum = {
    ...{
      balls: whole(100, 5e4),
      sides: pick(8, 0, whole(4, 4096)),
      rpm: pick(12, 0, within(1, 300)),
    },
    ...{
      gravity: pick(980, 0, within(10, 2e4)),
      restitution: pick(0.3, 0, 1),
      paddles: pick(0, 0, 16),
    },
    ...pick({}, { ballRadius: [radius, radius * pick(1, 2, 20)] }),
    ...pick(
      {},
      {},
      { spawn: 'center' },
      { search: 'all-pairs' },
      { wallTest: 'edges' },
      { outline: [1, within(0.2, 1)] },
    ),
  };
  const goal = () =>
    pick(
      { type: 'seek', ...disc() },
      { type: 'wander' },
      { type: 'flow', scale: within(1, width) },
      { type: 'path', points: line(256), radius: 20 },
    );
  const flock = {
    ...{
      boids: whole(1000, 1e6),
      maxSpeed: pick(180, within(1, 1e5)),
      maxForce: pick(180, within(1, 1e6)),
    },
    ...{ neighborRadius: within(1, 500), separationRadius: within(1, 100), goals: some(16, goal) },
    ...{
      separation: pick(1.5, 0),
      cohesion: pick(1, 10),
      swirl: pick(0, 2),
      predators: pick(0, 8),
    },
    ...{
      edges: pick('wrap', 'turn'),
      search: pick('grid', 'grid', 'grid', 'own-cell', 'all-pairs'),
    },
  };
  const wall = () => ({
    points: line(1024),
    thickness: within(1, pick(8, width / 20)),
    turns: pick(true, false),
  });
  const things = { obstacles: some(256, disc), walls: some(2, wall) };
  return /** @type {Scene} */ ({
    width,
    height,
    ...things,
    ...pick({ drum }, { flock }, { drum }, { flock }, { drum, flock }),
  });
}

/** Does something sudden, and says what. @type {(simulation: Simulation, rolls: ReturnType<typeof dice>) => string} */
function meddle(simulation, { random, pick, within, some }) {
  const { width, height, drum, flock } = simulation.scene();
  const [x, y, bodies] = [
    width * random(),
    height * random(),
    simulation.ballCount + simulation.boidCount,
  ];
  const ways = {
    heap() {
      const [count, side] = [bodies * pick(1, 0.1, 0.02), pick(0, 1, width / 50)];
      for (let body = 0; body < count; body++)
        simulation.place(body, x + side * random(), y + side * random(), 0, 0);
    },
    forces: () => simulation.forces().fill(within(1e3, 1e9)),
    crank: () => simulation.turnCrank(6),
    grab: () => simulation.ballCount && simulation.grab(0, x, y),
    lure: () => simulation.lure(x, y, width, pick(10, -10)),
    boxes: () => simulation.avoid(some(64, () => [x * random(), y * random(), x, y])),
    sight: () => flock && simulation.set({ flock: { neighborRadius: within(1, 2000) } }),
    motor: () => drum && simulation.set({ drum: { rpm: 300, gravity: 2e4 } }),
  };
  const [name, way] = pick(...Object.entries(ways));
  way();
  return name;
}

/**
 * Yields a simulation whenever the caller is to run one step of it.
 * @param {typeof Simulation} Class
 * @param {Iterable<number>} seeds one for each scene
 * @param {number} most the workload past which a scene is given up
 */
export function* extremeRuns(Class, seeds, most) {
  for (const seed of seeds) {
    const rolls = dice(seededRandom(seed + 1));
    let simulation;
    while (!simulation) {
      try {
        simulation = new Class({ seed, ...(KNOWN[seed] ?? sceneFrom(rolls)) });
      } catch (error) {
        // Its parts do not fit each other.
        if (seed in KNOWN || !Object(error).field) throw error;
      }
    }
    for (let [step, work, deeds] = [0, 0, '']; step < 12 && work < most; step++) {
      if (step % 4 === 3) deeds += ` ${meddle(simulation, rolls)}`;
      const next = simulation.workload();
      if (next > most) break;
      work += next;
      yield { simulation, about: `seed ${seed}, step ${step}${deeds}` };
    }
    simulation.free();
  }
}
