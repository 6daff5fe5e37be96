// The reference drum: an octagon, or a star with paddles, at 12 rpm with no axle,
// its balls at rest on the lowest sites of a lattice.
// Every engine gets the same radii and positions.
import { fromSegment } from '../../www/pages/playground/lines.js';
import { polar } from '../../www/paint/shapes.js';
import { Simulation } from '../library.js';

/**
 * @typedef {object} DrumStart
 * @property {import('#bindings/core').FullScene} scene
 * @property {import('#bindings/core').DrumSettings} drum
 * @property {Point[]} corners of the wall at angle 0, from the centre
 * @property {Point[][]} paddles the two ends of each
 * @property {number} radius of an average ball
 * @property {Float32Array} radii
 * @property {[number, number][]} positions
 */

/**
 * @typedef {object} Run
 * @property {() => void} step
 * @property {() => Float32Array} positions
 * @property {Float32Array} [radii] where they may differ from the start's
 * @property {() => number} angle
 * @property {() => void} free
 */

/** @typedef {[number, number]} Point */
/** @typedef {[passes: number, substeps: number]} Effort collision searches a step, and solver substeps in each */

export const DT = 1 / 60;
export const CENTRE = 400;
/** Half of a paddle's thickness. */
export const PADDLE_RADIUS = 4.56;
const RADIUS = 380;

/** The two ends of each edge. @type {(corners: Point[]) => Point[][]} */
export const edgesOf = (corners) =>
  corners.map((from, at) => [from, corners[(at + 1) % corners.length]]);

/** @type {(from: number[], to: number[]) => number} */
const cross = ([x, y], [toX, toY]) => x * toY - y * toX;

/**
 * Whether a point, given from the centre, is within the wall.
 * @type {(corners: Point[], point: Point) => boolean}
 */
export function holds(corners, [x, y]) {
  const edge = Math.floor((Math.atan2(y, x) / (2 * Math.PI) + 1) * corners.length);
  const [from, to] = [edge, edge + 1].map((at) => corners[at % corners.length]);
  return cross([to[0] - from[0], to[1] - from[1]], [x - from[0], y - from[1]]) >= 0;
}

/** For general engines: one thick, convex quad behind each edge. @param {Point[]} corners */
export const wallPieces = (corners) =>
  edgesOf(corners).map((edge) => [...edge, ...edge.map(([x, y]) => [1.5 * x, 1.5 * y]).reverse()]);

/**
 * Sites of a hexagonal lattice, lowest first, each with room for the largest ball.
 * @type {(corners: Point[], paddles: Point[][], largest: number) => Point[]}
 */
function lattice(corners, paddles, largest) {
  const [pitch, edges] = [2.02 * largest, edgesOf(corners)];
  const span = Math.ceil(RADIUS / pitch) + 1;
  /** @type {Point[]} */
  const sites = [];
  for (let row = 2 * span; row >= -2 * span; row--) {
    for (let column = -span; column <= span; column++) {
      const [x, y] = [(column + (row & 1) / 2) * pitch, (row * pitch * Math.sqrt(3)) / 2];
      /** @type {(segments: Point[][], by: number) => boolean} */
      const clears = (segments, by) =>
        segments.every(([from, to]) => fromSegment([x, y], from, to) >= by);
      if (
        holds(corners, [x, y]) &&
        clears(edges, largest) &&
        clears(paddles, largest + PADDLE_RADIUS)
      )
        sites.push([CENTRE + x, CENTRE + y]);
    }
  }
  return sites;
}

/**
 * Radii are uniform within a quarter of the average.
 * @param {number} balls
 * @param {{ fill?: number, rpm?: number, sides?: number, outline?: number[], paddles?: number }} [options]
 * @returns {DrumStart}
 */
export function makeStart(balls, { fill = 0.35, sides = 8, outline = [1], ...more } = {}) {
  const corners = Array.from({ length: sides }, (_, at) =>
    polar((2 * Math.PI * at) / sides, RADIUS * outline[at % outline.length]),
  );
  const area = edgesOf(corners).reduce((sum, [from, to]) => sum + cross(from, to) / 2, 0);
  const radius = Math.sqrt((fill * area) / (balls * Math.PI * (1 + 1 / 48)));
  const ballRadius = [0.75 * radius, 1.25 * radius];
  const simulation = new Simulation({
    seed: 1,
    drum: { balls, ballRadius, pivot: 0, sides, outline, ...more },
  });
  const [scene, radii] = [simulation.scene(), simulation.radii().slice()];
  simulation.free();
  const drum = /** @type {import('#bindings/core').DrumSettings} */ (scene.drum);
  const paddles = Array.from({ length: drum.paddles }, (_, at) => {
    const angle = (2 * Math.PI * at) / drum.paddles;
    const [from, to] = edgesOf(corners)[Math.floor((at * sides) / drum.paddles)];
    const foot = cross(from, to) / cross(polar(angle, 1), [to[0] - from[0], to[1] - from[1]]);
    return [polar(angle, foot), polar(angle, foot - drum.paddleLength * RADIUS)];
  });
  const positions = lattice(corners, paddles, ballRadius[1]).slice(0, balls);
  return { scene, drum, corners, paddles, radius, radii, positions };
}

/**
 * Garapon at its default settings: it has no effort to choose.
 * @param {DrumStart} start
 * @returns {Run}
 */
export function startGarapon({ scene, positions }) {
  const simulation = new Simulation(scene);
  for (const [ball, [x, y]] of positions.entries()) simulation.place(ball, x, y, 0, 0);
  return {
    step: () => simulation.step(),
    positions: () => simulation.positions().slice(),
    radii: simulation.radii().slice(),
    angle: () => simulation.stats().angle,
    free: () => simulation.free(),
  };
}
