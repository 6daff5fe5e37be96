// The room that the figures of people share, and the measurement of how many people a door passes.

import { STEPS_PER_SECOND } from '../../engine/time.js';
import { withSimulation } from './measure.js';

/** @import { Scene, Wall } from '#bindings/core' */
/** @import { Engine } from './figure.js' */

const PIXELS_PER_METRE = 40;
export const ROOM_WIDTH = 16 * PIXELS_PER_METRE;
export const ROOM_HEIGHT = 9 * PIXELS_PER_METRE;
/** The door is in a wall that runs down the room at this x. */
const DOOR_X = 13 * PIXELS_PER_METRE;
const WALL_THICKNESS = 8;
const ENTRANCE_WIDTH = 24;
/** The sink is no larger than the widest door, so that a search has few points to start from. */
const SINK = {
  x: DOOR_X + 1.5 * PIXELS_PER_METRE,
  y: ROOM_HEIGHT / 2 - 1.5 * PIXELS_PER_METRE,
  width: PIXELS_PER_METRE,
  height: 3 * PIXELS_PER_METRE,
};

/** This many people make a queue that lasts for the whole measurement of a door. */
const QUEUE_LENGTH = 80;
/** The first people meet no queue, and the last have nobody behind them. Neither are counted. */
const UNCOUNTED_AT_EACH_END = 10;
/** The people are counted once in this many steps. */
const STEPS_PER_COUNT = 5;
/** A measurement ends after this many steps even if people are left, so that it cannot hang. */
const MAX_MEASURED_STEPS = 120 * STEPS_PER_SECOND;

/**
 * Returns the two pieces of the wall that has the door in its middle.
 * @param {number} doorWidth the clear width, in metres
 * @returns {Wall[]}
 */
export function wallWithDoor(doorWidth) {
  // A wall's round end reaches half of its thickness beyond its last point.
  const halfGap = (doorWidth * PIXELS_PER_METRE + WALL_THICKNESS) / 2;
  return [
    [0, ROOM_HEIGHT / 2 - halfGap],
    [ROOM_HEIGHT / 2 + halfGap, ROOM_HEIGHT],
  ].map(([top, bottom]) => ({
    points: [
      [DOOR_X, top],
      [DOOR_X, bottom],
    ],
    thickness: WALL_THICKNESS,
  }));
}

/**
 * Returns the source through which people come in, along the room's left side.
 * @param {number} rate in people a second
 */
export function entrance(rate) {
  return { x: 0, y: 0, width: ENTRANCE_WIDTH, height: ROOM_HEIGHT, rate };
}

/**
 * Returns a room whose people make for a sink on its right.
 * @param {object} contents
 * @param {Wall[]} contents.walls
 * @param {number} contents.people who are in the room at the start
 * @param {number} [contents.spare] how many more there are slots for
 * @param {number} [contents.startX] they start between this x and the door
 * @returns {Scene}
 */
export function roomScene({ walls, people, spare = 0, startX = 0 }) {
  return {
    seed: 1,
    width: ROOM_WIDTH,
    height: ROOM_HEIGHT,
    flock: {
      boids: people,
      spare,
      bodyRadius: 0.2 * PIXELS_PER_METRE,
      maxSpeed: 1.34 * PIXELS_PER_METRE,
      edges: 'turn',
      goals: [{ type: 'exit' }],
      groups: [{ start: { x: startX, y: 0, width: DOOR_X - startX, height: ROOM_HEIGHT } }],
    },
    walls,
    sinks: [SINK],
    view: { shape: 'person', hide: ['sources'] },
  };
}

/**
 * Returns how many people a second pass through a door that has a queue at it.
 * @param {Engine} engine
 * @param {number} doorWidth in metres
 */
export function measureCapacity(engine, doorWidth) {
  const walls = wallWithDoor(doorWidth);
  const scene = roomScene({ walls, people: QUEUE_LENGTH, startX: DOOR_X / 2 });
  return withSimulation(engine, scene, (simulation) => {
    /** @param {number} people */
    function runUntilLeftWith(people) {
      let stats = simulation.stats();
      while (stats.boids > people && stats.step < MAX_MEASURED_STEPS) {
        simulation.step(STEPS_PER_COUNT);
        stats = simulation.stats();
      }
      return stats;
    }
    const first = runUntilLeftWith(QUEUE_LENGTH - UNCOUNTED_AT_EACH_END);
    const last = runUntilLeftWith(UNCOUNTED_AT_EACH_END);
    return (STEPS_PER_SECOND * (first.boids - last.boids)) / (last.step - first.step);
  });
}
