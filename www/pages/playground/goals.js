// Goals as the playground makes them. This file needs no DOM.
import { roundCoordinate } from './lines.js';

/** @import { FullScene, Goal } from '#bindings/core' */

/** A new path is a ring with this many corners. */
const RING_CORNERS = 16;
/** The radius of a ring round the drum, in drum radii. */
const RING_ROUND_DRUM = 1.4;

/**
 * Returns a goal with sizes that suit the scene, and a weight that shows against the three rules.
 * @param {string} type
 * @param {FullScene} scene
 * @param {number[]} position for the types that have one
 * @returns {Goal}
 */
export function newGoal(type, scene, position) {
  const [x, y] = position.map(roundCoordinate);
  switch (type) {
    case 'seek':
      return { type, x, y, weight: 1 };
    case 'flee':
      return { type, x, y, radius: fractionOfWorld(scene, 0.22), weight: 3 };
    case 'arrive':
      return { type, x, y, radius: fractionOfWorld(scene, 0.3), weight: 2 };
    case 'wander':
      return { type, weight: 1.5 };
    case 'exit':
      return { type, weight: 2 };
    case 'flow':
      return { type, scale: fractionOfWorld(scene, 0.4), weight: 2 };
    default: {
      const radius = fractionOfWorld(scene, 0.05);
      return { type: 'path', points: ringIn(scene), radius, closed: true, weight: 3 };
    }
  }
}

/**
 * Whether a scene has a sink to which the exit goal can lead.
 * @param {FullScene} scene
 */
export function hasExit({ sinks }) {
  return sinks.some(({ bodies }) => bodies !== 'balls');
}

/**
 * Returns a fraction of the world's shorter side, as a whole number that is at least 1.
 * @param {FullScene} scene
 * @param {number} fraction
 */
function fractionOfWorld({ width, height }, fraction) {
  return Math.max(1, roundCoordinate(fraction * Math.min(width, height)));
}

/**
 * Returns the corners of a ring round the middle of the world.
 * @param {FullScene} scene
 */
function ringIn(scene) {
  const { width, height, drum } = scene;
  const radius = drum ? RING_ROUND_DRUM * drum.radius : fractionOfWorld(scene, 0.3);
  return Array.from({ length: RING_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / RING_CORNERS;
    const x = width / 2 + radius * Math.cos(angle);
    const y = height / 2 + radius * Math.sin(angle);
    return [x, y].map(roundCoordinate);
  });
}
