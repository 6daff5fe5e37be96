// Points and lines in the world, as the tools draw and move them. A point is `[x, y]`. This file
// needs no DOM.
import { polar } from '../../paint/shapes.js';
import { clamp } from '../../ui/clamp.js';

/** @import { Goal, Wall } from '#bindings/core' */
/** @typedef {Goal | Wall | { x: number, y: number }} Shape anything that a scene places */

/** The furthest that a point may lie from the world's origin, along either axis. */
const MAX_COORDINATE = 100_000;
/** A drawn line keeps at most this many corners, so that a dozen lines fit in a short link. */
const MAX_CORNERS = 48;

/** @param {number} value */
function clampCoordinate(value) {
  return clamp(value, -MAX_COORDINATE, MAX_COORDINATE);
}

/**
 * Rounds to a whole number that the engine accepts. Whole numbers keep links short.
 * @param {number} value
 */
export function roundCoordinate(value) {
  // Adding zero turns -0 into 0.
  return clampCoordinate(Math.round(value)) + 0;
}

/**
 * @param {number[]} from
 * @param {number[]} to
 */
export function distance([fromX, fromY], [toX, toY]) {
  return Math.hypot(toX - fromX, toY - fromY);
}

/**
 * @param {number[]} point
 * @param {{ width: number, height: number }} world
 */
export function isInWorld([x, y], { width, height }) {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/**
 * Returns the distance from a point to the nearest point of a segment.
 * @param {number[]} point
 * @param {number[]} start
 * @param {number[]} end
 */
export function distanceToSegment([x, y], [startX, startY], [endX, endY]) {
  const dx = endX - startX;
  const dy = endY - startY;
  // A segment of no length gives NaN, and counts as its start.
  const projection = ((x - startX) * dx + (y - startY) * dy) / (dx * dx + dy * dy) || 0;
  const fraction = clamp(projection, 0, 1);
  return Math.hypot(startX + fraction * dx - x, startY + fraction * dy - y);
}

/**
 * Returns a shape moved by an offset, with its coordinates rounded.
 * @template {Shape} Item
 * @param {Item} shape
 * @param {number[]} offset
 */
export function moveAndRound(shape, offset) {
  return translated(shape, offset, roundCoordinate);
}

/**
 * Returns a shape moved by an offset, without rounding, so that it can be moved back.
 * @template {Shape} Item
 * @param {Item} shape
 * @param {number[]} offset
 */
export function moveExactly(shape, offset) {
  return translated(shape, offset, clampCoordinate);
}

/**
 * @template {Shape} Item
 * @param {Item} shape
 * @param {number[]} offset
 * @param {(coordinate: number) => number} adjust is applied to each new coordinate
 * @returns {Item}
 */
function translated(shape, [dx, dy], adjust) {
  if ('x' in shape) return { ...shape, x: adjust(shape.x + dx), y: adjust(shape.y + dy) };
  // Some goals, such as wandering, have no position.
  if (!('points' in shape)) return shape;
  return { ...shape, points: shape.points.map(([x, y]) => [adjust(x + dx), adjust(y + dy)]) };
}

/**
 * Returns a point turned round the middle of the world, as the drum turns.
 * @param {number[]} point
 * @param {{ width: number, height: number }} world
 * @param {number} angle in radians
 */
export function turnPoint([x, y], { width, height }, angle) {
  const dx = x - width / 2;
  const dy = y - height / 2;
  const [offsetX, offsetY] = polar(Math.atan2(dy, dx) + angle, Math.hypot(dx, dy));
  return [width / 2 + offsetX, height / 2 + offsetY];
}

/**
 * Returns a wall that starts or stops turning where it now stands. A scene gives the points of a
 * turning wall as they are at angle 0, so they must change too.
 * @param {Wall} wall
 * @param {boolean} turns
 * @param {{ width: number, height: number }} world
 * @param {number} drumAngle
 * @returns {Wall}
 */
export function withTurning(wall, turns, world, drumAngle) {
  if (drumAngle === 0) return { ...wall, turns };
  const angle = turns ? -drumAngle : drumAngle;
  // Whole numbers would make the wall jump by up to a pixel.
  const round = (/** @type {number} */ value) => clampCoordinate(Number(value.toFixed(2))) + 0;
  const points = wall.points.map((point) => turnPoint(point, world, angle).map(round));
  return { ...wall, points, turns };
}

/**
 * Reduces a stroke to the corners that matter, as the Ramer-Douglas-Peucker algorithm does. The
 * line starts with the stroke's two ends. The point that is furthest from it is then added, again
 * and again, until no point is further than `tolerance`.
 * @param {number[][]} stroke
 * @param {number} tolerance
 */
export function simplifyStroke(stroke, tolerance) {
  const corners = [0, stroke.length - 1];
  while (corners.length < MAX_CORNERS) {
    const furthest = furthestPoint(stroke, corners, tolerance);
    if (!furthest) break;
    corners.splice(furthest.insertAt, 0, furthest.index);
  }
  return corners.map((index) => stroke[index].map(roundCoordinate));
}

/**
 * Finds the point of a stroke that is furthest from the line through some of its points.
 * @param {number[][]} stroke
 * @param {number[]} corners the indices of those points, in rising order
 * @param {number} tolerance
 * @returns {{ index: number, insertAt: number } | undefined} the point's index in `stroke`, and the
 *   place in `corners` that keeps the order. It is `undefined` if all are within the tolerance.
 */
function furthestPoint(stroke, corners, tolerance) {
  let furthest;
  let maxGap = tolerance;
  for (let corner = 1; corner < corners.length; corner++) {
    const start = corners[corner - 1];
    const end = corners[corner];
    for (let index = start + 1; index < end; index++) {
      const gap = distanceToSegment(stroke[index], stroke[start], stroke[end]);
      if (gap > maxGap) {
        maxGap = gap;
        furthest = { index, insertAt: corner };
      }
    }
  }
  return furthest;
}
