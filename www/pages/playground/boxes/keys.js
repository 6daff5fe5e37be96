// What the arrow keys do to a source or a sink that has the focus. This file needs no DOM.
import { roundCoordinate } from '../lines.js';
import { movedWithin } from './boxes.js';

/** @import { FullScene, Sink, Source } from '#bindings/core' */

/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** One press moves a box by this fraction of the world's shorter side. */
const STEP_FRACTION = 0.01;
/** One press changes a velocity by this many of those steps a second. */
const SPEED_IN_STEPS = 2;

/**
 * Returns a box after a press of an arrow key, or `undefined` for any other key. The key moves the
 * box, or with Shift resizes it. On a source's arrow, it changes the velocity.
 * @param {Source | Sink} box
 * @param {Pick<KeyboardEvent, 'key' | 'shiftKey'>} event
 * @param {boolean} isOnArrow
 * @param {FullScene} scene
 * @returns {Source | Sink | undefined}
 */
export function afterArrowKey(box, { key, shiftKey }, isOnArrow, scene) {
  const step = Math.max(1, Math.round(STEP_FRACTION * Math.min(scene.width, scene.height)));
  const offset = DIRECTIONS[key]?.map((sign) => sign * step);
  if (!offset) return undefined;
  const [dx, dy] = offset;
  if (isOnArrow && 'rate' in box) {
    const vx = roundCoordinate((box.vx ?? 0) + SPEED_IN_STEPS * dx);
    const vy = roundCoordinate((box.vy ?? 0) + SPEED_IN_STEPS * dy);
    return { ...box, vx, vy };
  }
  if (!shiftKey) return movedWithin(box, offset, scene);
  const width = Math.max(1, roundCoordinate(box.width + dx));
  const height = Math.max(1, roundCoordinate(box.height + dy));
  return { ...box, width, height };
}
