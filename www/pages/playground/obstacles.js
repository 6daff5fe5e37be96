// Obstacles as the playground makes, finds and moves them. This file needs no DOM.
import { clamp } from '../../ui/clamp.js';
import { distance } from './lines.js';

/** @import { FullScene, Obstacle } from '#bindings/core' */

/** The largest radius that the engine accepts. */
const MAX_RADIUS = 10_000;
/** A scene with this many obstacles is a board of pegs, and a new one should match them. */
const MIN_PEGS = 10;

/**
 * Returns an obstacle of whole numbers, which keep links short.
 * @param {number[]} center
 * @param {number} radius
 * @returns {Obstacle}
 */
function roundedObstacle([x, y], radius) {
  return {
    x: Math.round(x),
    y: Math.round(y),
    radius: clamp(Math.round(radius), 1, MAX_RADIUS),
  };
}

/**
 * Returns a new obstacle. Among many, it has their median radius.
 * @param {FullScene} scene
 * @param {number[]} center
 * @param {number} radius for a scene with few obstacles
 */
export function newObstacle({ obstacles }, center, radius) {
  const obstacle = roundedObstacle(center, radius);
  if (obstacles.length < MIN_PEGS) return obstacle;
  const radii = obstacles.map((peg) => peg.radius).sort((a, b) => a - b);
  return { ...obstacle, radius: radii[Math.floor(radii.length / 2)] };
}

/**
 * Returns the index of the obstacle at a point, or -1. Of several, it is the one whose centre is
 * nearest.
 * @param {Obstacle[]} obstacles
 * @param {number[]} point
 * @param {number} minRadius a smaller obstacle counts as this large, so that it can be hit
 */
export function indexOfObstacleAt(obstacles, point, minRadius) {
  const distances = obstacles.map(({ x, y, radius }) => {
    const toCenter = distance([x, y], point);
    return toCenter <= Math.max(radius, minRadius) ? toCenter : Infinity;
  });
  const nearest = Math.min(...distances);
  return nearest < Infinity ? distances.indexOf(nearest) : -1;
}

/**
 * Returns an obstacle moved by an offset, with its centre kept in the world.
 * @param {Obstacle} obstacle
 * @param {number[]} offset
 * @param {FullScene} scene
 * @returns {Obstacle}
 */
export function movedObstacle({ x, y, radius }, [dx, dy], { width, height }) {
  return {
    x: clamp(Math.round(x + dx), 0, width),
    y: clamp(Math.round(y + dy), 0, height),
    radius,
  };
}
