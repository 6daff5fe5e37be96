// Boids and hawks as canvas shapes. Past a few thousand, the raster draws the same darts instead.
import { POSE } from './shapes.js';
import { toCss } from './theme.js';

/** Outlines, nose first, as distances ahead of and beside the middle of a body of length 1. */
const DART = [0.5, 0, -0.5, 0.3, -0.28, 0, -0.5, -0.3];
const HALF_HAWK = [0.5, 0, 0.3, 0.1, 0.26, 0.42, -0.2, 0.85, -0.02, 0.36, -0.12, 0.09, -0.5, 0.17];

/**
 * How long a boid is drawn, in canvas pixels: true to scale, unless that would be too small to
 * see or would bury the sky.
 * @param {import('#bindings/core').FullScene} scene
 * @param {number} scale
 * @param {{ width: number, height: number, ratio: number }} look
 */
export function boidLength(scene, scale, { width, height, ratio }) {
  const count = Math.max(1, scene.flock?.boids ?? 0);
  const spacing = Math.sqrt((scene.width * scene.height) / count) * scale;
  const least = Math.min(9 * ratio, 0.3 * spacing);
  const length = Math.max(least, Math.min(15 * scale, 0.55 * spacing));
  return Math.max(Math.min(2.2, spacing), Math.min(length, 0.05 * Math.min(width, height)));
}

/**
 * Adds one body's outline to a path.
 * @param {CanvasPath} path
 * @param {Float32Array} poses
 * @param {number} at
 * @param {number[]} outline
 * @param {number} length in the world's units
 * @param {number} [side] -1 mirrors it
 */
function addBody(path, poses, at, outline, length, side = 1) {
  const speed = Math.hypot(poses[at + 2], poses[at + 3]);
  const dx = speed ? (poses[at + 2] / speed) * length : length;
  const dy = speed ? (poses[at + 3] / speed) * length : 0;
  for (let point = 0; point < outline.length; point += 2) {
    const [ahead, beside] = [outline[point], side * outline[point + 1]];
    const [x, y] = [poses[at] + ahead * dx - beside * dy, poses[at + 1] + ahead * dy + beside * dx];
    if (point) path.lineTo(x, y);
    else path.moveTo(x, y);
  }
}

/**
 * @param {CanvasRenderingContext2D} context in the world's units
 * @param {import('#bindings/core').Simulation} simulation
 * @param {number} length
 * @param {Uint32Array} palette
 */
export function paintBoids(context, simulation, length, palette) {
  const { ballCount, boidCount } = simulation;
  const poses = simulation.poses();
  // One path a colour: a fill costs far more than a shape.
  const paths = Array.from(palette, () => new Path2D());
  for (let at = ballCount * POSE; at < (ballCount + boidCount) * POSE; at += POSE) {
    addBody(paths[poses[at + 4]], poses, at, DART, length);
  }
  for (const [tint, path] of paths.entries()) {
    context.fillStyle = toCss(palette[tint]);
    context.fill(path);
  }
}

/**
 * @param {CanvasRenderingContext2D} context in the world's units
 * @param {import('#bindings/core').Simulation} simulation
 * @param {number} length
 * @param {string} color
 */
export function paintHawks(context, simulation, length, color) {
  const first = simulation.ballCount * POSE;
  const poses = simulation.poses(false);
  context.beginPath();
  for (let at = first; at < poses.length; at += POSE) {
    for (const side of [1, -1]) addBody(context, poses, at, [...HALF_HAWK, -0.54, 0], length, side);
  }
  context.fillStyle = color;
  context.fill();
}
