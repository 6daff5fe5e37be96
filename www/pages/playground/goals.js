// Goals as the playground makes and moves them. It needs no DOM.

/** @import { FullScene, Goal } from '#bindings/core' */

/** The furthest that a goal may lie from the world's origin. */
const FURTHEST = 100_000;
/** A drawn path keeps at most this many corners, so that a dozen still fit a link. */
const MAX_CORNERS = 48;

/** Whole numbers keep links short. @param {number} value */
const whole = (value) => Math.max(-FURTHEST, Math.min(FURTHEST, Math.round(value))) + 0;

/** @type {(goal: Goal, by: number[], tidy?: (value: number) => number) => Goal} */
export function moved(goal, [dx, dy], tidy = whole) {
  if ('x' in goal) return { ...goal, x: tidy(goal.x + dx), y: tidy(goal.y + dy) };
  if (!('points' in goal)) return goal;
  return { ...goal, points: goal.points.map(([x, y]) => [tidy(x + dx), tidy(y + dy)]) };
}

/** The same, but exact. @type {(goal: Goal, by: number[]) => Goal} */
export const shifted = (goal, by) =>
  moved(goal, by, (value) => Math.max(-FURTHEST, Math.min(FURTHEST, value)));

/**
 * A goal with sizes that suit the scene, and a weight that shows against the three rules.
 * @param {string} type
 * @param {FullScene} scene
 * @param {number[]} at
 * @returns {Goal}
 */
export function newGoal(type, { width, height, drum }, at) {
  const [x, y] = at.map(whole);
  const share = (/** @type {number} */ part) => Math.max(1, whole(part * Math.min(width, height)));
  if (type === 'seek') return { type, x, y, weight: 1 };
  if (type === 'flee') return { type, x, y, radius: share(0.22), weight: 3 };
  if (type === 'arrive') return { type, x, y, radius: share(0.3), weight: 2 };
  if (type === 'wander') return { type, weight: 1.5 };
  if (type === 'flow') return { type, scale: share(0.4), weight: 2 };
  const ring = drum ? 1.4 * drum.radius : share(0.3);
  const points = Array.from({ length: 16 }, (_, corner) => {
    const angle = (corner * Math.PI) / 8;
    return [width / 2 + ring * Math.cos(angle), height / 2 + ring * Math.sin(angle)].map(whole);
  });
  return { type: 'path', points, radius: share(0.05), closed: true, weight: 3 };
}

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
function fromSegment([x, y], [fromX, fromY], [toX, toY]) {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy) || 0;
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(fromX + share * dx - x, fromY + share * dy - y);
}
