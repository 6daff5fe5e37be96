// Points and lines in the world, as the tools draw and move them. It needs no DOM.

/** @import { Goal, Wall } from '#bindings/core' */

/** The furthest that a point may lie from the world's origin. */
const FURTHEST = 100_000;
/** A drawn line keeps at most this many corners, so that a dozen still fit a link. */
const MAX_CORNERS = 48;

/** @param {number} value */
const within = (value) => Math.max(-FURTHEST, Math.min(FURTHEST, value));

/** Whole numbers keep links short. @param {number} value */
export const whole = (value) => within(Math.round(value)) + 0;

/** @type {(from: number[], to: number[]) => number} */
export const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);

/** @type {<Thing extends Goal | Wall>(thing: Thing, by: number[], tidy?: (value: number) => number) => Thing} */
export function moved(thing, [dx, dy], tidy = whole) {
  if ('x' in thing) return { ...thing, x: tidy(thing.x + dx), y: tidy(thing.y + dy) };
  if (!('points' in thing)) return thing;
  return { ...thing, points: thing.points.map(([x, y]) => [tidy(x + dx), tidy(y + dy)]) };
}

/** The same, but exact. @type {<Thing extends Goal | Wall>(thing: Thing, by: number[]) => Thing} */
export const shifted = (thing, by) => moved(thing, by, within);

/**
 * The corners that matter: the point furthest from the line so far joins it, until none is further
 * than `tolerance`.
 * @param {number[][]} stroke
 * @param {number} tolerance
 */
export function simplified(stroke, tolerance) {
  const kept = [0, stroke.length - 1];
  while (kept.length < MAX_CORNERS) {
    let furthest = { distance: tolerance, at: 0, place: 0 };
    for (let place = 1; place < kept.length; place++) {
      for (let at = kept[place - 1] + 1; at < kept[place]; at++) {
        const distance = fromSegment(stroke[at], stroke[kept[place - 1]], stroke[kept[place]]);
        if (distance > furthest.distance) furthest = { distance, at, place };
      }
    }
    if (!furthest.at) break;
    kept.splice(furthest.place, 0, furthest.at);
  }
  return kept.map((at) => stroke[at].map(whole));
}

/** @type {(point: number[], from: number[], to: number[]) => number} */
export function fromSegment([x, y], [fromX, fromY], [toX, toY]) {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy) || 0;
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(fromX + share * dx - x, fromY + share * dy - y);
}
