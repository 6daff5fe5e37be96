// Small helpers for the canvas. A function named `trace…` only begins a path, which the caller then
// strokes or fills.
import { clamp } from '../ui/clamp.js';

export const TAU = 2 * Math.PI;

/** The number of values for each body in `Simulation.poses()`. Their offsets follow. */
export const POSE_STRIDE = 6;
export const POSE_X = 0;
export const POSE_Y = 1;
export const POSE_VX = 2;
export const POSE_VY = 3;
/** The index of the body's colour in its palette. */
export const POSE_TINT = 4;
/** The angle through which a ball has rolled, or a walker's heading. */
export const POSE_ROLL = 5;

/**
 * Returns whether a body is present. An empty slot has a pose of NaN.
 * @param {Float32Array} poses
 * @param {number} offset where the body's values start in `poses`
 */
export function isPresent(poses, offset) {
  return !Number.isNaN(poses[offset + POSE_X]);
}

/**
 * Returns 0 up to the start of a range, 1 from its end, and rises linearly in between.
 * @param {number} value
 * @param {{ from: number, to: number }} range
 */
export function ramp(value, { from, to }) {
  return clamp((value - from) / (to - from), 0, 1);
}

/**
 * Returns a number from 0 to 1 that looks random, but is always the same for the same seed. This is
 * the sine hash that shaders commonly use.
 * @param {number} seed
 */
export function pseudoRandom(seed) {
  const signedFraction = (Math.sin(seed * 127.1) * 43758.5453) % 1;
  return (signedFraction + 1) % 1;
}

/**
 * Converts polar coordinates to `[x, y]`.
 * @param {number} angle
 * @param {number} distance
 * @returns {[number, number]}
 */
export function polar(angle, distance) {
  return [distance * Math.cos(angle), distance * Math.sin(angle)];
}

/**
 * Creates a canvas that is not on the page, and returns its context.
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function createLayer(width, height, settings) {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', settings));
}

/**
 * Spreads colours evenly over a gradient, and returns the gradient.
 * @param {CanvasGradient} gradient
 * @param {string[]} colors
 */
export function withStops(gradient, colors) {
  for (const [index, color] of colors.entries()) {
    gradient.addColorStop(index / (colors.length - 1), color);
  }
  return gradient;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function traceCircle(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} points given as x, y, x, y, …
 */
export function tracePolyline(context, points) {
  context.beginPath();
  for (let index = 0; index < points.length; index += 2) {
    context.lineTo(points[index], points[index + 1]);
  }
}

/**
 * Fills a circle, which stays the current path.
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string | CanvasGradient} style
 */
export function fillCircle(context, x, y, radius, style) {
  traceCircle(context, x, y, radius);
  context.fillStyle = style;
  context.fill();
}

/**
 * Fills a circle that is shaded like a sphere lit from the top left.
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string[]} colors from the brightest to the darkest
 */
export function shadedDisc(context, x, y, radius, colors) {
  const highlightX = x - 0.35 * radius;
  const highlightY = y - 0.4 * radius;
  const gradient = context.createRadialGradient(highlightX, highlightY, 0, x, y, radius);
  fillCircle(context, x, y, radius, withStops(gradient, colors));
}

/**
 * Fills a polygon, which stays the current path.
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} points given as x, y, x, y, …
 * @param {string | CanvasGradient} style
 */
export function fillPolygon(context, points, style) {
  tracePolyline(context, points);
  context.fillStyle = style;
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {string | CanvasGradient} style
 * @param {Path2D} [path] the current path if it is left out
 */
export function stroke(context, width, style, path) {
  context.lineWidth = width;
  context.strokeStyle = style;
  if (path) context.stroke(path);
  else context.stroke();
}

/**
 * Strokes the current path so that it looks like a round metal bar.
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {string[]} colors from the brightest to the darkest
 */
export function strokeAsBar(context, width, [bright, middle, dark]) {
  context.lineJoin = 'round';
  context.lineCap = 'round';
  stroke(context, width, dark);
  stroke(context, 0.74 * width, middle);
  stroke(context, 0.2 * width, `${bright}aa`);
}
