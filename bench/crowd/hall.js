// The reference crowd: a square of people, one to the square metre, in a hall with a wall along each
// side and an exit at each end. Lengths are in metres.
import { seededRandom } from '../../tests/support/random.js';
import { Simulation } from '../library.js';

/**
 * @typedef {object} Person
 * @property {number} x
 * @property {number} y
 * @property {number} direction 1 towards the exit on the right, and -1 towards that on the left.
 */

/** @typedef {{ length: number, width: number, people: Person[] }} Hall */

/**
 * One engine running the crowd.
 * @typedef {object} CrowdEngine
 * @property {() => void} step
 * @property {() => Float32Array} positions The x and y of each person in turn.
 * @property {() => void} free
 */

export const BODY_RADIUS = 0.2;
/** In m/s. */
export const WALKING_SPEED = 1.34;
export const WARM_UP_STEPS = 120;
/** The free floor at each end. Nobody reaches an exit while the crowd is measured. */
const END_LENGTH = 10;
export const EXIT_DEPTH = 1;
/** Each person starts up to this far from a site of a lattice, along each axis. */
const MAX_OFFSET = 0.25;
const PIXELS_PER_METER = 40;
const WALL_PIXELS = 8;

/**
 * Lays out a hall. With `isTwoWay`, each person is as likely to head left as right.
 * @param {number} count
 * @param {boolean} isTwoWay
 * @returns {Hall}
 */
export function makeHall(count, isTwoWay) {
  const random = seededRandom(1);
  const offset = () => MAX_OFFSET * (2 * random() - 1);
  const side = Math.ceil(Math.sqrt(count));
  const people = Array.from({ length: count }, (_, index) => ({
    x: END_LENGTH + Math.floor(index / side) + 0.5 + offset(),
    y: 1 + (index % side) + offset(),
    direction: isTwoWay && random() < 0.5 ? -1 : 1,
  }));
  // Garapon deals its groups out in index order.
  people.sort((a, b) => b.direction - a.direction);
  return { length: side + 2 * END_LENGTH, width: side + 1, people };
}

/**
 * The hall as a scene. Group 0 walks to the right, and group 1 to the left.
 * @param {Hall} hall
 * @returns {import('#bindings/core').Scene}
 */
function hallScene(hall) {
  const width = hall.length * PIXELS_PER_METER;
  const height = hall.width * PIXELS_PER_METER;
  const exit = { y: 0, width: EXIT_DEPTH * PIXELS_PER_METER, height };
  const rightShare =
    hall.people.filter(({ direction }) => direction > 0).length / hall.people.length;
  return {
    seed: 1,
    width,
    height,
    flock: {
      boids: hall.people.length,
      bodyRadius: BODY_RADIUS * PIXELS_PER_METER,
      maxSpeed: WALKING_SPEED * PIXELS_PER_METER,
      edges: 'turn',
      goals: [{ type: 'exit' }],
      groups: rightShare < 1 ? [{ share: rightShare }, { share: 1 - rightShare }] : [],
    },
    walls: [0, height].map((y) => ({
      points: [
        [0, y],
        [width, y],
      ],
      thickness: WALL_PIXELS,
    })),
    sinks: [
      { ...exit, x: width - exit.width, group: 0 },
      ...(rightShare < 1 ? [{ ...exit, x: 0, group: 1 }] : []),
    ],
  };
}

/**
 * @param {Hall} hall
 * @returns {CrowdEngine}
 */
export function startGarapon(hall) {
  const simulation = new Simulation(hallScene(hall));
  for (const [walker, { x, y }] of hall.people.entries()) {
    simulation.place(walker, x * PIXELS_PER_METER, y * PIXELS_PER_METER, 0, 0);
  }
  return {
    step: () => simulation.step(),
    positions: () => simulation.positions().map((pixels) => pixels / PIXELS_PER_METER),
    free: () => simulation.free(),
  };
}
