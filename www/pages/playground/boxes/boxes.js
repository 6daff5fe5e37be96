// Sources and sinks as the playground makes, moves and resizes them. Both are boxes. This file
// needs no DOM.
import { isOpen } from '../../../paint/scene-parts.js';
import { clamp } from '../../../ui/clamp.js';
import { distance, roundCoordinate } from '../lines.js';

/** @import { FullScene, Sink, Source } from '#bindings/core' */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {'sources' | 'sinks'} BoxList */
/** @typedef {{ list: BoxList, index: number }} BoxId */

/** @type {BoxList[]} */
export const BOX_LISTS = ['sources', 'sinks'];
/** What an item of each list is called, at the start of the keys of its strings. */
export const NOUNS = { sources: 'source', sinks: 'sink' };

/** The side of a new box, as a fraction of the world's shorter side. */
const SIDE_FRACTIONS = { sources: 0.06, sinks: 0.1 };
/** The rate of a new source, in bodies a second. */
const RATES = { balls: 5, boids: 10 };

/**
 * Returns the kind of body that a source makes.
 * @param {Pick<Source, 'bodies'>} source
 * @param {FullScene} scene
 */
export function bodiesOf({ bodies = 'auto' }, { drum }) {
  if (bodies !== 'auto') return bodies;
  return drum ? 'balls' : 'boids';
}

/**
 * @param {BoxId} id
 * @param {BoxId | undefined} other
 */
export function isSameBox(id, other) {
  return id.list === other?.list && id.index === other.index;
}

/** @param {Box} box */
export function centerOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}

/**
 * Returns the box that has two points as opposite corners, in whole numbers.
 * @param {number[]} corner
 * @param {number[]} opposite
 * @returns {Box}
 */
export function boxBetween(corner, opposite) {
  const [x1, y1] = corner.map(roundCoordinate);
  const [x2, y2] = opposite.map(roundCoordinate);
  return {
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    width: Math.max(1, Math.abs(x2 - x1)),
    height: Math.max(1, Math.abs(y2 - y1)),
  };
}

/**
 * Returns a square around a point, of a size that suits the scene.
 * @param {BoxList} list
 * @param {FullScene} scene
 * @param {number[]} center
 */
export function boxAround(list, { width, height }, [x, y]) {
  const half = (SIDE_FRACTIONS[list] * Math.min(width, height)) / 2;
  return boxBetween([x - half, y - half], [x + half, y + half]);
}

/**
 * Returns a new source or sink. A source outside a closed drum makes boids if there is a flock,
 * because balls cannot be there.
 * @param {BoxList} list
 * @param {FullScene} scene
 * @param {Box} box
 * @returns {Source | Sink}
 */
export function newBox(list, scene, box) {
  if (list === 'sinks') return box;
  const { width, height, drum, flock } = scene;
  const fromAxle = distance(centerOf(box), [width / 2, height / 2]);
  const isAmongBoids = drum && flock && !isOpen(scene) && fromAxle > drum.radius;
  const bodies = isAmongBoids ? 'boids' : 'auto';
  return { ...box, rate: RATES[bodiesOf({ bodies }, scene)], bodies };
}

/**
 * Returns a place for a box that is added without a pointer. Sources go above the middle and sinks
 * below it, where balls fall, and each goes beside the last.
 * @param {BoxList} list
 * @param {FullScene} scene
 */
export function nextBox(list, scene) {
  const { width, height, drum } = scene;
  const reach = drum?.shell ? drum.radius : Math.min(width, height) / 2;
  const count = scene[list].length;
  const side = count % 2 ? 1 : -1;
  const across = side * 0.25 * (Math.ceil(count / 2) % 3);
  const down = (list === 'sources' ? -1 : 1) * (0.7 - 0.2 * Math.floor(count / 5));
  return boxAround(list, scene, [width / 2 + across * reach, height / 2 + down * reach]);
}

/**
 * Returns a box moved by an offset. Its centre cannot be moved out of the world, or further out.
 * @template {Box} Item
 * @param {Item} box
 * @param {number[]} offset
 * @param {FullScene} scene
 * @returns {Item}
 */
export function movedWithin(box, offset, { width, height }) {
  const center = centerOf(box);
  const [dx, dy] = [width, height].map((side, axis) => {
    const min = Math.min(0, -center[axis]);
    const max = Math.max(0, side - center[axis]);
    return clamp(offset[axis], min, max);
  });
  return { ...box, x: roundCoordinate(box.x + dx), y: roundCoordinate(box.y + dy) };
}

/**
 * Returns a box with one corner moved by an offset. The opposite corner stays.
 * @template {Box} Item
 * @param {Item} box
 * @param {number[]} corner for each axis, 0 for the low side and 1 for the high side
 * @param {number[]} offset
 * @returns {Item}
 */
export function resized(box, [right, bottom], [dx, dy]) {
  const { x, y, width, height } = box;
  const moved = [x + right * width + dx, y + bottom * height + dy];
  const opposite = [x + (1 - right) * width, y + (1 - bottom) * height];
  return { ...box, ...boxBetween(moved, opposite) };
}

/**
 * Returns the fields that change when a source or a sink is added, by path. Its kind is shown if it
 * was hidden, or else the new one could not be seen.
 * @param {BoxList} list
 * @param {FullScene} scene
 * @param {Box} box
 */
export function valuesToAdd(list, scene, box) {
  return {
    [list]: [...scene[list], newBox(list, scene, box)],
    'view.hide': scene.view.hide.filter((part) => part !== list),
  };
}
