// Finds the extent of what someone has drawn in a scene, so that the camera can keep it in view.
import { isOpen, shownBoxes } from './scene-parts.js';

/** @import { FullScene, Wall } from '#bindings/core' */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/**
 * @typedef {object} DrawingBounds
 * @property {Box} box surrounds the centre lines and centres of what was drawn
 * @property {number} radius how far the thickest of those things reaches from its centre
 */
/** @typedef {{ x: number, y: number, radius: number }} Disc */

/**
 * Returns the bounds of what the camera must show besides the drum, or `null` if there is nothing.
 * @param {FullScene} scene
 * @param {string} fit
 */
export function boundsToShow(scene, fit) {
  const cropsFlock = fit === 'cover' && !!scene.flock;
  const scenery = cropsFlock || fit === 'world' ? [] : sceneryCorners(scene);
  return boundsOf(fit === 'drawing' ? [...scenery, ...drawnDiscs(scene)] : scenery);
}

/**
 * Returns a scene's visible walls, obstacles, sources and sinks, and the places where its goals
 * gather the flock.
 * @param {FullScene} scene
 */
function drawnDiscs(scene) {
  const discs = [...barrierDiscs(scene), ...portalCorners(scene).flat(), ...goalDiscs(scene)];
  return discs.filter((disc) => isNearWorld(disc, scene));
}

/**
 * Where bodies come and go, the walls, obstacles, sources and sinks are what there is to watch.
 * This returns the corners of a box around each, as far as it lies within the world.
 * @param {FullScene} scene
 * @returns {Disc[]}
 */
function sceneryCorners(scene) {
  const { width, height, sources, sinks } = scene;
  if (!isOpen(scene) && sources.length + sinks.length === 0) return [];
  const boxes = [
    ...shownObstacles(scene).map((obstacle) => [obstacle]),
    ...shownWalls(scene).flatMap((wall) => partsInWorld(wall, scene)),
    ...portalCorners(scene),
  ];
  return boxes.flatMap((discs) => {
    const left = Math.max(0, Math.min(...discs.map(({ x, radius }) => x - radius)));
    const top = Math.max(0, Math.min(...discs.map(({ y, radius }) => y - radius)));
    const right = Math.min(width, Math.max(...discs.map(({ x, radius }) => x + radius)));
    const bottom = Math.min(height, Math.max(...discs.map(({ y, radius }) => y + radius)));
    return left > right || top > bottom ? [] : cornersOf(left, top, right, bottom);
  });
}

/**
 * Returns the two ends of each straight part of a wall, cut off where it leaves the world.
 * @param {Wall} wall
 * @param {FullScene} scene
 * @returns {Disc[][]}
 */
function partsInWorld(wall, scene) {
  const discs = wallDiscs(wall, scene);
  if (wall.turns) return [discs];
  if (wall.closed) discs.push(discs[0]);
  return discs.slice(1).flatMap((end, index) => {
    const { x, y, radius } = discs[index];
    const dx = end.x - x;
    const dy = end.y - y;
    // This is Liang-Barsky clipping. For a part along an axis, the fractions are infinite.
    const alongX = [(-radius - x) / dx, (scene.width + radius - x) / dx];
    const alongY = [(-radius - y) / dy, (scene.height + radius - y) / dy];
    const enters = Math.max(0, Math.min(...alongX), Math.min(...alongY));
    const leaves = Math.min(1, Math.max(...alongX), Math.max(...alongY));
    const ends = [enters, leaves].map((part) => ({ x: x + part * dx, y: y + part * dy, radius }));
    return enters <= leaves ? [ends] : [];
  });
}

/**
 * Returns two opposite corners of each visible source and sink.
 * @param {FullScene} scene
 */
function portalCorners(scene) {
  const boxes = [...shownBoxes(scene, 'sources'), ...shownBoxes(scene, 'sinks')];
  return boxes.map(({ x, y, width, height }) => cornersOf(x, y, x + width, y + height));
}

/**
 * @param {number} left
 * @param {number} top
 * @param {number} right
 * @param {number} bottom
 * @returns {Disc[]}
 */
function cornersOf(left, top, right, bottom) {
  return [
    { x: left, y: top, radius: 0 },
    { x: right, y: bottom, radius: 0 },
  ];
}

/**
 * @param {Disc[]} discs
 * @returns {DrawingBounds | null}
 */
function boundsOf(discs) {
  if (discs.length === 0) return null;
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  let maxRadius = 0;
  for (const { x, y, radius } of discs) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
    maxRadius = Math.max(maxRadius, radius);
  }
  return { box, radius: maxRadius };
}

/**
 * Returns the `fit` with which an export shows a scene. Most scenes need none.
 * @param {FullScene} scene
 */
export function fitForExport(scene) {
  return drawnDiscs(scene).length > 0 ? 'drawing' : '';
}

/**
 * A wide or tall screen shows more than the world, and people draw there too. A point that is
 * farther out still, such as the end of a very long ramp, was never meant to be seen.
 * @param {Disc} disc
 * @param {FullScene} scene
 */
function isNearWorld({ x, y }, { width, height }) {
  const margin = Math.max(width, height);
  return x >= -margin && x <= width + margin && y >= -margin && y <= height + margin;
}

/**
 * @param {FullScene} scene
 * @returns {Disc[]}
 */
function barrierDiscs(scene) {
  const drawnWalls = shownWalls(scene).filter((wall) => !isBoundary(wall, scene));
  return [...shownObstacles(scene), ...drawnWalls.flatMap((wall) => wallDiscs(wall, scene))];
}

/** @param {FullScene} scene */
function shownWalls({ view, walls }) {
  return view.hide.includes('obstacles') ? [] : walls.filter((wall) => !wall.hidden);
}

/** @param {FullScene} scene */
function shownObstacles({ view, obstacles }) {
  return view.hide.includes('obstacles') ? [] : obstacles;
}

/**
 * Returns whether a wall has a straight part that runs off the world at both ends, as a floor has.
 * @param {Wall} wall
 * @param {FullScene} scene
 */
function isBoundary({ points }, { width, height }) {
  return points.slice(1).some((end, index) => {
    const start = points[index];
    return [width, height].some(
      (size, axis) =>
        Math.min(start[axis], end[axis]) < 0 && Math.max(start[axis], end[axis]) > size,
    );
  });
}

/**
 * @param {Wall} wall
 * @param {FullScene} scene
 * @returns {Disc[]}
 */
function wallDiscs({ points, thickness = 0, turns }, { width, height }) {
  const radius = thickness / 2;
  if (!turns) return points.map(([x, y]) => ({ x, y, radius }));

  // A turning wall sweeps a circle around the axle, which two corners of a square describe.
  const axleX = width / 2;
  const axleY = height / 2;
  const sweep = Math.max(...points.map(([x, y]) => Math.hypot(x - axleX, y - axleY)));
  return [
    { x: axleX - sweep, y: axleY - sweep, radius },
    { x: axleX + sweep, y: axleY + sweep, radius },
  ];
}

/**
 * @param {FullScene} scene
 * @returns {Disc[]}
 */
function goalDiscs({ flock }) {
  return (flock?.goals ?? []).flatMap((goal) => {
    if (goal.type === 'path') return goal.points.map(([x, y]) => ({ x, y, radius: goal.radius }));
    const attracts = goal.type === 'seek' || goal.type === 'arrive';
    // The radius of these goals is their range, and the flock gathers at the centre.
    return attracts ? [{ x: goal.x, y: goal.y, radius: 0 }] : [];
  });
}
