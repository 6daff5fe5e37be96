// Times a wall that is cut into 2,000 segments against the same wall in 20.
import { polar, TAU } from '../../www/paint/shapes.js';
import { race } from './quality.js';
import { CENTER, edgesOf, makeStart, startGarapon } from './scene.js';

/** @import { RaceResult } from './quality.js' */
/** @import { DrumStart, Point } from './scene.js' */
/** @typedef {{ name: string, maxCost: number, coarse: RaceResult, fine: RaceResult }} WallResult */

const BALLS = 2000;
const COARSE_SEGMENTS = 20;
const FINE_SEGMENTS = 2000;
const PIECES_PER_EDGE = FINE_SEGMENTS / COARSE_SEGMENTS;
const MAX_COST = 1.5;
/** The distance of the star's inner corners from the centre, as a share of its radius. */
const INNER_RADIUS = 0.7;

/**
 * Moves a corner outwards, to make room for the wall's thickness.
 * @param {Point} corner
 * @returns {Point}
 */
function moveOutwards([x, y]) {
  return [1.03 * x, 1.03 * y];
}

/**
 * Puts the balls of `start` inside a turning wall, within a round drum that they never reach.
 * @param {DrumStart} start
 * @param {Point[]} corners
 * @returns {DrumStart}
 */
function enclose(start, corners) {
  const wallCorners = corners.map(moveOutwards);
  const points = wallCorners.map(([x, y]) => [CENTER + x, CENTER + y]);
  const scene = {
    ...start.scene,
    drum: { ...start.drum, sides: 0, outline: [1], radius: 400 },
    walls: [{ points, closed: true, turns: true }],
  };
  return { ...start, corners: wallCorners, scene };
}

/**
 * Cuts each edge of a polygon into equal pieces.
 * @param {Point[]} corners
 */
function subdivide(corners) {
  /** @type {Point[]} */
  const points = [];
  for (const [[fromX, fromY], [toX, toY]] of edgesOf(corners)) {
    for (let piece = 0; piece < PIECES_PER_EDGE; piece++) {
      const x = fromX + ((toX - fromX) * piece) / PIECES_PER_EDGE;
      const y = fromY + ((toY - fromY) * piece) / PIECES_PER_EDGE;
      points.push([x, y]);
    }
  }
  return points;
}

/** The `drum.outline` that traces the star's straight edges finely, from one tip to the next. */
function fineStarOutline() {
  const length = 2 * PIECES_PER_EDGE;
  const edgeAngle = TAU / COARSE_SEGMENTS;
  return Array.from({ length }, (_, vertex) => {
    const angleFromTip = (TAU / FINE_SEGMENTS) * Math.min(vertex, length - vertex);
    // This is the polar equation of the line through a tip and the next inner corner.
    const divisor = Math.sin(angleFromTip) + INNER_RADIUS * Math.sin(edgeAngle - angleFromTip);
    return Math.min(1, (INNER_RADIUS * Math.sin(edgeAngle)) / divisor);
  });
}

/** @returns {{ name: string, coarse: DrumStart, fine: DrumStart }[]} */
function makeCases() {
  const star = makeStart(BALLS, { sides: COARSE_SEGMENTS, outline: [1, INNER_RADIUS] });
  const ring = makeStart(BALLS, { sides: COARSE_SEGMENTS });
  const walledStar = enclose(star, star.corners);
  const fineStarDrum = { ...star.drum, sides: FINE_SEGMENTS, outline: fineStarOutline() };
  const circle = Array.from({ length: FINE_SEGMENTS }, (_, index) =>
    polar((TAU * index) / FINE_SEGMENTS, ring.drum.radius),
  );
  return [
    {
      name: 'A star, in `walls`',
      coarse: walledStar,
      // Escapes are judged by the coarse corners, because that check needs corners at equal angles.
      fine: { ...enclose(star, subdivide(star.corners)), corners: walledStar.corners },
    },
    {
      name: 'A star, as `drum.outline`',
      coarse: star,
      fine: { ...star, scene: { ...star.scene, drum: fineStarDrum } },
    },
    {
      name: 'A ring in `walls`, which becomes a true curve',
      coarse: enclose(ring, ring.corners),
      fine: enclose(ring, circle),
    },
  ];
}

/** @returns {WallResult[]} */
export function measure() {
  return makeCases().map((wall) => {
    const [coarse, fine] = race([startGarapon(wall.coarse), startGarapon(wall.fine)]);
    return { name: wall.name, maxCost: MAX_COST, coarse, fine };
  });
}
