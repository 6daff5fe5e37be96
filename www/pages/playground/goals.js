// Goals as the playground makes them. It needs no DOM.
import { whole } from './lines.js';

/** @import { FullScene, Goal } from '#bindings/core' */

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
