// The reference drum: an octagon, or a star with paddles, that turns at 12 rpm and has no axle.
// Its balls start at rest on the lowest sites of a lattice, the same for every engine.
import { distanceToSegment } from '../../www/pages/playground/lines.js';
import { polar, TAU } from '../../www/paint/shapes.js';
import { Simulation } from '../library.js';
import { toDiscs } from '../overlap.js';

/** @import { Contender } from './quality.js' */

/**
 * Everything that an engine needs to build the drum.
 * @typedef {object} DrumStart
 * @property {import('#bindings/core').Scene} scene
 * @property {import('#bindings/core').DrumSettings} drum
 * @property {Point[]} corners The shell's corners at angle 0, relative to the centre.
 * @property {Segment[]} paddles Each paddle's foot and tip, relative to the centre.
 * @property {number} averageRadius
 * @property {Float32Array} radii
 * @property {Point[]} positions
 */

/** @typedef {Pick<DrumStart, 'drum' | 'radii' | 'positions'>} BallStart */

/**
 * One engine running the drum.
 * @typedef {object} DrumEngine
 * @property {() => void} step
 * @property {() => import('../overlap.js').Disc[]} balls
 * @property {() => number} angle
 * @property {() => void} free
 */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[from: Point, to: Point]} Segment */
/**
 * The collision searches in a step, and the solver's substeps after each search.
 * @typedef {[passes: number, substeps: number]} Effort
 */

export const DT = 1 / 60;
export const CENTER = 400;
/** Half of a paddle's thickness. */
export const PADDLE_RADIUS = 4.56;
export const WARM_UP_STEPS = 180;
const DRUM_RADIUS = 380;
/** A ball's radius is uniform within this share of the average. */
const RADIUS_SPREAD = 0.25;
/** For such radii, the mean square is this many times the square of the average. */
const MEAN_SQUARE_FACTOR = 1 + RADIUS_SPREAD ** 2 / 3;

/**
 * The edges of a closed polygon.
 * @param {Point[]} corners
 * @returns {Segment[]}
 */
export function edgesOf(corners) {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
}

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function cross(a, b) {
  return a[0] * b[1] - a[1] * b[0];
}

/**
 * The vector from one point to another.
 * @param {Point} from
 * @param {Point} to
 */
function offset(from, to) {
  return [to[0] - from[0], to[1] - from[1]];
}

/**
 * Whether a point is inside the shell, whose corners lie at equal angles around the centre.
 * @param {Point[]} corners
 * @param {Point} point Relative to the centre.
 */
function isInsideShell(corners, point) {
  const turns = Math.atan2(point[1], point[0]) / TAU + 1;
  const edge = Math.floor(turns * corners.length);
  const from = corners[edge % corners.length];
  const to = corners[(edge + 1) % corners.length];
  return cross(offset(from, to), offset(from, point)) >= 0;
}

/**
 * The shell as a general engine needs it: one thick, convex quadrilateral behind each edge.
 * @param {Point[]} corners
 */
export function shellPieces(corners) {
  /** @param {Point} corner */
  const behind = ([x, y]) => [1.5 * x, 1.5 * y];
  return edgesOf(corners).map(([from, to]) => [from, to, behind(to), behind(from)]);
}

/**
 * Whether a point is at least `distance` from every segment.
 * @param {Point} point
 * @param {Segment[]} segments
 * @param {number} distance
 */
function isClearOf(point, segments, distance) {
  return segments.every(([from, to]) => distanceToSegment(point, from, to) >= distance);
}

/**
 * The sites of a hexagonal lattice, lowest first, each with room for the largest ball.
 * @param {Point[]} corners
 * @param {Segment[]} paddles
 * @param {number} maxRadius
 */
function latticeSites(corners, paddles, maxRadius) {
  const spacing = 2.02 * maxRadius;
  const edges = edgesOf(corners);
  const span = Math.ceil(DRUM_RADIUS / spacing) + 1;
  /** @type {Point[]} */
  const sites = [];
  for (let row = 2 * span; row >= -2 * span; row--) {
    const stagger = row % 2 === 0 ? 0 : 0.5;
    for (let column = -span; column <= span; column++) {
      const x = (column + stagger) * spacing;
      const y = (row * spacing * Math.sqrt(3)) / 2;
      const hasRoom =
        isInsideShell(corners, [x, y]) &&
        isClearOf([x, y], edges, maxRadius) &&
        isClearOf([x, y], paddles, maxRadius + PADDLE_RADIUS);
      if (hasRoom) sites.push([CENTER + x, CENTER + y]);
    }
  }
  return sites;
}

/**
 * Each paddle, from its foot on the shell to its tip.
 * @param {import('#bindings/core').DrumSettings} drum
 * @param {Point[]} corners
 * @returns {Segment[]}
 */
function paddleSegments(drum, corners) {
  const edges = edgesOf(corners);
  return Array.from({ length: drum.paddles }, (_, index) => {
    const angle = (TAU * index) / drum.paddles;
    const [from, to] = edges[Math.floor((index * corners.length) / drum.paddles)];
    const footDistance = cross(from, to) / cross(polar(angle, 1), offset(from, to));
    const tipDistance = footDistance - drum.paddleLength * DRUM_RADIUS;
    return [polar(angle, footDistance), polar(angle, tipDistance)];
  });
}

/**
 * Lays out a drum whose balls cover the share `fill` of its area.
 * @param {number} balls
 * @param {{ fill?: number, rpm?: number, sides?: number, outline?: number[], paddles?: number }} [options]
 * @returns {DrumStart}
 */
export function makeStart(balls, { fill = 0.35, sides = 8, outline = [1], ...settings } = {}) {
  const corners = Array.from({ length: sides }, (_, index) =>
    polar((TAU * index) / sides, DRUM_RADIUS * outline[index % outline.length]),
  );
  const area = edgesOf(corners).reduce((sum, [from, to]) => sum + cross(from, to) / 2, 0);
  const averageRadius = Math.sqrt((fill * area) / (balls * Math.PI * MEAN_SQUARE_FACTOR));
  const minRadius = (1 - RADIUS_SPREAD) * averageRadius;
  const maxRadius = (1 + RADIUS_SPREAD) * averageRadius;

  // The scene names only what it changes, so that a build with fewer fields accepts it too.
  /** @type {import('#bindings/core').Scene} */
  const scene = {
    seed: 1,
    drum: { balls, ballRadius: [minRadius, maxRadius], pivot: 0, sides, outline, ...settings },
  };
  // Garapon draws the radii and fills in the defaults, which the peers then copy.
  const simulation = new Simulation(scene);
  const drum = /** @type {import('#bindings/core').DrumSettings} */ (simulation.scene().drum);
  const radii = simulation.radii().slice();
  simulation.free();

  const paddles = paddleSegments(drum, corners);
  const positions = latticeSites(corners, paddles, maxRadius).slice(0, balls);
  return { scene, drum, corners, paddles, averageRadius, radii, positions };
}

/**
 * @param {DrumStart} start
 * @param {DrumEngine} engine
 * @returns {Contender}
 */
export function toContender({ corners, radii }, { step, balls, angle, free }) {
  function census() {
    const cos = Math.cos(angle());
    const sin = Math.sin(angle());
    const inside = balls().filter((ball) => {
      const x = ball.x - CENTER;
      const y = ball.y - CENTER;
      return isInsideShell(corners, [x * cos + y * sin, y * cos - x * sin]);
    });
    return { inside, escaped: radii.length - inside.length };
  }
  return { warmUpSteps: WARM_UP_STEPS, step, census, free };
}

/**
 * The drum in Garapon at its default settings. Unlike the peers, it has no effort to choose.
 * @param {DrumStart} start
 * @param {typeof Simulation} [Engine] The class from another build of the library.
 */
export function createSimulation({ scene, positions }, Engine = Simulation) {
  const simulation = new Engine(scene);
  for (const [ball, [x, y]] of positions.entries()) simulation.place(ball, x, y, 0, 0);
  return simulation;
}

/** @param {DrumStart} start */
export function startGarapon(start) {
  const simulation = createSimulation(start);
  return toContender(start, {
    step: () => simulation.step(),
    balls: () => toDiscs(simulation.positions(), simulation.radii()),
    angle: () => simulation.stats().angle,
    free: () => simulation.free(),
  });
}
