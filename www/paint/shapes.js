// Small helpers for the canvas.

export const TAU = 2 * Math.PI;

/** The numbers of one body in `Simulation.poses()`: x, y, vx, vy, tint, roll. */
export const POSE = 6;

/** From 0 to 1 as a value passes between two others. @type {(value: number, between: number[]) => number} */
export const ramp = (value, [from, to]) => Math.max(0, Math.min(1, (value - from) / (to - from)));

/** The same scatter every time, from 0 to 1. @param {number} index */
export const scatter = (index) => (((Math.sin(index * 127.1) * 43758.5453) % 1) + 1) % 1;

/**
 * A canvas that is not on the page.
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function createLayer(width, height, settings) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', settings));
}

/**
 * Spreads colours evenly over a gradient.
 * @param {CanvasGradient} gradient
 * @param {string[]} colors
 */
export function blend(gradient, colors) {
  for (const [at, color] of colors.entries())
    gradient.addColorStop(at / (colors.length - 1), color);
  return gradient;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string | CanvasGradient} paint
 */
export function disc(context, x, y, radius, paint) {
  circle(context, x, y, radius);
  context.fillStyle = paint;
  context.fill();
}

/**
 * Begins a path round a circle.
 * @type {(context: CanvasRenderingContext2D, x: number, y: number, radius: number) => void}
 */
export function circle(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
}

/** @type {(angle: number, reach: number) => [number, number]} */
export const polar = (angle, reach) => [reach * Math.cos(angle), reach * Math.sin(angle)];

/**
 * A disc lit from the top left, in colours from the brightest to the darkest.
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string[]} colors
 */
export function dome(context, x, y, radius, colors) {
  const [lightX, lightY] = [x - 0.35 * radius, y - 0.4 * radius];
  const light = context.createRadialGradient(lightX, lightY, 0, x, y, radius);
  disc(context, x, y, radius, blend(light, colors));
}

/**
 * Begins a path through points, given as x, y, x, y, …
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} points
 */
export function trace(context, points) {
  context.beginPath();
  for (let at = 0; at < points.length; at += 2) context.lineTo(points[at], points[at + 1]);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} points
 * @param {string | CanvasGradient} paint
 */
export function polygon(context, points, paint) {
  trace(context, points);
  context.fillStyle = paint;
  context.fill();
}

/**
 * Strokes a path, or else the present one.
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {string | CanvasGradient} paint
 * @param {[] | [Path2D]} path
 */
export function stroke(context, width, paint, ...path) {
  context.lineWidth = width;
  context.strokeStyle = paint;
  context.stroke(.../** @type {[Path2D]} */ (path));
}

/**
 * Strokes the present path as a round bar, in colours from the brightest to the darkest.
 * @type {(context: CanvasRenderingContext2D, width: number, colors: string[]) => void}
 */
export function paintBar(context, width, [bright, middle, dark]) {
  context.lineCap = context.lineJoin = 'round';
  stroke(context, width, dark);
  stroke(context, 0.74 * width, middle);
  stroke(context, 0.2 * width, `${bright}aa`);
}
