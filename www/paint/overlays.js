// Views of the simulation's insides. All draw in the world's units; `pixel` is one CSS pixel.
import { vertexOf } from './drum.js';
import { circle, disc, POSE, stroke, trace } from './shapes.js';
import { HIGHLIGHT } from './theme.js';

/**
 * @typedef {object} Stage
 * @property {CanvasRenderingContext2D} context
 * @property {import('#bindings/core').Simulation} simulation
 * @property {import('#bindings/core').FullScene} scene
 * @property {number} pixel
 * @property {(typeof import('./theme.js').THEMES)['day']} theme
 */

/** A velocity line reaches where its ball would be this many seconds later. */
const FORESIGHT = 0.25;
/** More lines than this would cost more than they show, so only some are drawn. */
const MAX_LINES = 6000;
/** The same for the lines from a ball to its edges. */
const MAX_SPOKES = 256;

/** @param {Stage} stage */
export function paintVelocities({ context, simulation, scene, pixel }) {
  const count = simulation.ballCount;
  const longest = 6 * (scene.drum?.ballRadius[1] ?? 0);
  const poses = simulation.poses(false);
  context.beginPath();
  for (let at = 0; at < count * POSE; at += POSE * Math.ceil(count / MAX_LINES)) {
    const time = Math.min(FORESIGHT, longest / Math.hypot(poses[at + 2], poses[at + 3]));
    context.moveTo(poses[at], poses[at + 1]);
    context.lineTo(poses[at] + time * poses[at + 2], poses[at + 1] + time * poses[at + 3]);
  }
  if (count <= 400) stroke(context, 3.2 * pixel, '#1c0e06aa');
  stroke(context, (count <= 400 ? 1.6 : 0.7) * pixel, '#fff');
}

/** @type {(stage: Stage, which: 'drum' | 'flock') => void} */
export function paintGrid({ context, simulation, pixel, theme }, which) {
  const grid = simulation.grids()[which];
  if (!grid?.columns) return;
  const { x, y, width, height, columns, rows } = grid;
  context.beginPath();
  for (let column = 0; column <= columns; column++) {
    context.moveTo(x + (width * column) / columns, y);
    context.lineTo(x + (width * column) / columns, y + height);
  }
  for (let row = 0; row <= rows; row++) {
    context.moveTo(x, y + (height * row) / rows);
    context.lineTo(x + width, y + (height * row) / rows);
  }
  const lineWidth = Math.min(pixel, width / columns / 6);
  stroke(context, lineWidth, which === 'drum' ? '#ffffff55' : `${theme.ink}30`);
}

/** Force chains: the heavier a contact's load, the wider its line. @param {Stage} stage */
export function paintContacts({ context, simulation, scene, pixel }) {
  const lines = simulation.contacts();
  const count = lines.length / 5;
  let mean = 0;
  for (let at = 4; at < lines.length; at += 5) mean += lines[at] / count;
  const paths = [new Path2D(), new Path2D(), new Path2D()];
  const least = count > MAX_LINES ? (mean * count) / MAX_LINES / 2 : 0;
  for (let at = 0; at < lines.length; at += 5) {
    if (lines[at + 4] < least) continue;
    const path = paths[Math.min(2, Math.floor(lines[at + 4] / mean))];
    path.moveTo(lines[at], lines[at + 1]);
    path.lineTo(lines[at + 2], lines[at + 3]);
  }
  const thinnest = Math.min(1.5 * pixel, 0.35 * (scene.drum?.ballRadius[0] ?? 0));
  context.strokeStyle = '#1a0a04';
  for (const [weight, path] of paths.entries()) {
    context.lineWidth = thinnest * (1 + weight);
    context.stroke(path);
  }
}

/**
 * A chosen ball, and the edges or the circle that it is tested against.
 * @param {Stage} stage
 * @param {number} ball
 */
export function paintChosenBall({ context, simulation, scene, pixel }, ball) {
  if (!scene.drum) return;
  const { sides, radius, wallTest } = scene.drum;
  const [centreX, centreY, angle] = [scene.width / 2, scene.height / 2, simulation.posedAngle()];
  const edges = simulation.testedEdges(ball);
  const size = simulation.radii()[ball];
  const [x, y] = simulation.poses(false).subarray(POSE * ball);
  const { drum } = scene;
  /** @type {(vertex: number) => [number, number]} */
  const corner = (vertex) => {
    const [across, down] = vertexOf(drum, vertex, angle);
    return [centreX + radius * across, centreY + radius * down];
  };

  const isRound = wallTest === 'circle' || sides === 0;
  // An outline's circle is a little smaller than this where it has few sides.
  const inscribed = radius * (isRound ? 1 : Math.min(Math.cos(Math.PI / sides), ...drum.outline));
  const stride = Math.ceil(edges.length / MAX_SPOKES);
  const drawn = edges.filter((_, at) => at % stride === 0);
  for (const edge of drawn) {
    const [from, to] = [corner(edge), corner(edge + 1)];
    trace(context, [x, y, (from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    stroke(context, pixel, `${HIGHLIGHT}${drawn.length > 64 ? 66 : 99}`);
  }
  if (isRound || wallTest === 'sector') {
    circle(context, centreX, centreY, inscribed);
    stroke(context, (edges.length ? 1 : 2.5) * pixel, HIGHLIGHT);
  }
  context.beginPath();
  for (const edge of drawn) {
    context.moveTo(...corner(edge));
    context.lineTo(...corner(edge + stride));
  }
  stroke(context, 4 * pixel, HIGHLIGHT);
  circle(context, x, y, size + 2 * pixel);
  stroke(context, 2.5 * pixel, HIGHLIGHT);
}

/**
 * A chosen boid, its two radii, the neighbours that it finds and, ringed, those that it misses.
 * @param {Stage} stage
 * @param {number} boid its index among all bodies
 */
export function paintChosenBoid({ context, simulation, scene, pixel, theme }, boid) {
  if (!scene.flock) return;
  const { found, missed } = simulation.neighborsOf(boid);
  const poses = simulation.poses();
  const [x, y] = poses.subarray(POSE * boid);
  const wraps = scene.flock.edges === 'wrap';
  /** @type {(other: number) => [number, number]} where it is seen: across the seam, if nearer */
  const seenAt = (other) => {
    const [otherX, otherY] = poses.subarray(POSE * other);
    if (!wraps) return [otherX, otherY];
    return [
      otherX - scene.width * Math.round((otherX - x) / scene.width),
      otherY - scene.height * Math.round((otherY - y) / scene.height),
    ];
  };

  for (const radius of [scene.flock.neighborRadius, scene.flock.separationRadius]) {
    disc(context, x, y, radius, `${theme.ink}14`);
    stroke(context, pixel, `${theme.ink}88`);
  }
  context.beginPath();
  for (const other of found.slice(0, MAX_LINES)) {
    context.moveTo(x, y);
    context.lineTo(...seenAt(other));
  }
  stroke(context, 1.2 * pixel, theme.ink);
  for (const other of missed.slice(0, MAX_LINES)) {
    circle(context, ...seenAt(other), 7 * pixel);
    stroke(context, 2 * pixel, theme.mark);
  }
  disc(context, x, y, 4 * pixel, theme.mark);
}
