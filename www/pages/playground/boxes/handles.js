// Where the frame and the handles of a source or a sink lie on the screen, and which of them a
// press takes. Offsets are in CSS pixels from the box's centre. This file needs no DOM.
import { distance, roundCoordinate } from '../lines.js';
import { BOX_LISTS, centerOf } from './boxes.js';

/** @import { FullScene, Source } from '#bindings/core' */
/** @import { Box, BoxId } from './boxes.js' */
/** @typedef {{ name: 'body' | 'velocity' } | { name: 'corner', corner: number[] }} Part */

/** For each corner and axis, 0 stands for the low side and 1 for the high side. */
export const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
/** The frame of a smaller box is this large, so that a finger can tell its middle from a corner. */
const MIN_FRAME_PX = 32;
/** The arrow of a source whose bodies start at rest ends this far beyond the frame. */
const ARROW_AT_REST_PX = 26;
/** The rest of the arrow is as long as the way that a new body goes in this time. */
const ARROW_SECONDS = 0.25;

/**
 * Returns half the width and half the height of a box's frame.
 * @param {Box} box
 * @param {number} scale CSS pixels per unit of the world
 */
export function halfFrame({ width, height }, scale) {
  return [width, height].map((side) => Math.max(MIN_FRAME_PX, side * scale) / 2);
}

/**
 * Returns the distance from a box's centre to its frame, in a direction.
 * @param {Box} box
 * @param {number} scale
 * @param {number} angle in radians
 */
function distanceToFrame(box, scale, angle) {
  const [halfWidth, halfHeight] = halfFrame(box, scale);
  return Math.min(halfWidth / Math.abs(Math.cos(angle)), halfHeight / Math.abs(Math.sin(angle)));
}

/**
 * Returns the arrow that shows a source's velocity. At rest, it points down.
 * @param {Source} source
 * @param {number} scale
 * @returns {{ angle: number, start: number, end: number }} its ends as distances from the centre
 */
export function arrowOf(source, scale) {
  const { vx = 0, vy = 0 } = source;
  const speed = Math.hypot(vx, vy);
  const angle = speed > 0 ? Math.atan2(vy, vx) : Math.PI / 2;
  const start = distanceToFrame(source, scale, angle);
  return { angle, start, end: start + ARROW_AT_REST_PX + speed * ARROW_SECONDS * scale };
}

/**
 * Returns the offset of the tip of a source's arrow.
 * @param {Source} source
 * @param {number} scale
 */
export function arrowTipOf(source, scale) {
  const { angle, end } = arrowOf(source, scale);
  return [end * Math.cos(angle), end * Math.sin(angle)];
}

/**
 * Returns a source with the velocity whose arrow has its tip at an offset.
 * @param {Source} source
 * @param {number} scale
 * @param {number[]} tip
 * @returns {Source}
 */
export function withArrowTip(source, scale, [x, y]) {
  const angle = Math.atan2(y, x);
  const length = Math.hypot(x, y) - distanceToFrame(source, scale, angle) - ARROW_AT_REST_PX;
  const speed = Math.max(0, length) / (ARROW_SECONDS * scale);
  const vx = roundCoordinate(speed * Math.cos(angle));
  const vy = roundCoordinate(speed * Math.sin(angle));
  return { ...source, vx, vy };
}

/**
 * @param {Box} box
 * @param {{ x: number, y: number, scale: number }} point of the world
 */
function offsetOf(box, { x, y, scale }) {
  const [centerX, centerY] = centerOf(box);
  return [(x - centerX) * scale, (y - centerY) * scale];
}

/**
 * Returns the handle of a box that is nearest to a point, if one is within reach.
 * @param {Box | Source} box
 * @param {{ x: number, y: number, scale: number }} point
 * @param {number} reachPx
 * @returns {Part | undefined}
 */
function handleAt(box, point, reachPx) {
  const half = halfFrame(box, point.scale);
  /** @type {{ part: Part, offset: number[] }[]} */
  const handles = CORNERS.map((corner) => ({
    part: { name: 'corner', corner },
    offset: corner.map((side, axis) => (2 * side - 1) * half[axis]),
  }));
  handles.push({ part: { name: 'body' }, offset: [0, 0] });
  if ('rate' in box) {
    handles.push({ part: { name: 'velocity' }, offset: arrowTipOf(box, point.scale) });
  }
  const distances = handles.map(({ offset }) => distance(offset, offsetOf(box, point)));
  const nearest = Math.min(...distances);
  return nearest <= reachPx ? handles[distances.indexOf(nearest)].part : undefined;
}

/**
 * Returns what a press takes: a handle of the selected box, or else the smallest box under it, so
 * that a box inside another can be reached.
 * @param {FullScene} scene
 * @param {BoxId | undefined} selected
 * @param {{ x: number, y: number, scale: number }} point
 * @param {number} reachPx how far the press may miss a handle
 * @returns {{ id: BoxId, part: Part } | undefined}
 */
export function partAt(scene, selected, point, reachPx) {
  const handle = selected && handleAt(scene[selected.list][selected.index], point, reachPx);
  if (handle) return { id: selected, part: handle };

  const [smallest] = BOX_LISTS.flatMap((list) =>
    scene[list].map((box, index) => ({ id: { list, index }, box })),
  )
    .filter(({ box }) => {
      const half = halfFrame(box, point.scale);
      return offsetOf(box, point).every((offset, axis) => Math.abs(offset) <= half[axis]);
    })
    .sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height);
  return smallest && { id: smallest.id, part: { name: 'body' } };
}
