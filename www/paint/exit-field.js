// Paints the distance field of the exit goal as a map of heights: a ramp of colour that is green at
// the exits, with contour lines. The way to an exit crosses every line at a right angle.
import { isDark, sampleGradient } from './colors.js';
import { tileSide } from './floor.js';
import { createLayer, stroke } from './shapes.js';

/** @typedef {NonNullable<ReturnType<import('#bindings/core').Simulation['exitField']>>} Field */

/** From the exits to the place that is farthest from them. Yellow would look muddy on the dark. */
const RAMPS = {
  onLight: ['#19b37a', '#b5d65a', '#f7cf5c', '#f08a5d', '#b565a7'],
  onDark: ['#12c48a', '#0f8fb0', '#2450c8', '#4a1fa0', '#5a0a58'],
};
const RAMP_STEPS = 128;
const RAMP_OPACITY = 0.4;
/** Contours are traced through cells that are at least this many CSS pixels wide. */
const MIN_CELL_SIDE = 3;
/** The corners of a cell, in order around it, as offsets of column and row. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/**
 * Returns the field of the first group that has a way to an exit, or `null` if none has.
 * @param {import('./painter.js').Frame} frame
 */
function firstField({ simulation, scene }) {
  const groupCount = scene.flock?.groups.length || 1;
  for (let group = 0; group < groupCount; group++) {
    const field = simulation.exitField(group);
    if (field) return field;
  }
  return null;
}

/**
 * @param {CanvasRenderingContext2D} context in the world's units
 * @param {import('./painter.js').Frame} frame
 */
export function paintExitField(context, frame) {
  const { scene, pixel, theme } = frame;
  const field = firstField(frame);
  if (!field) return;
  context.save();
  context.beginPath();
  context.rect(0, 0, scene.width, scene.height);
  context.clip();

  // From here on, the unit of length is the distance between two nodes.
  context.translate(field.x, field.y);
  context.scale(field.spacing, field.spacing);
  const stride = Math.ceil((MIN_CELL_SIDE * pixel) / field.spacing);
  context.beginPath();
  traceContours(context, field, tileSide(scene, pixel), stride);
  context.globalAlpha = RAMP_OPACITY;
  context.drawImage(rampImage(field, isDark(theme.ink) ? RAMPS.onLight : RAMPS.onDark), -0.5, -0.5);
  stroke(context, pixel / field.spacing, theme.ink);
  context.restore();
}

/**
 * Returns a picture with one pixel for each node. It is transparent where there is no way out.
 * @param {Field} field
 * @param {string[]} ramp
 */
function rampImage({ columns, rows, distances }, ramp) {
  const colors = Array.from({ length: RAMP_STEPS + 1 }, (_, step) =>
    sampleGradient(ramp, step / RAMP_STEPS),
  );
  let farthest = 1;
  for (const distance of distances) {
    if (distance < Infinity) farthest = Math.max(farthest, distance);
  }
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let node = 0; node < pixels.length; node++) {
    const step = Math.round((RAMP_STEPS * Math.max(0, distances[node])) / farthest);
    if (step < Infinity) pixels[node] = colors[step];
  }
  const layer = createLayer(columns, rows);
  layer.putImageData(image, 0, 0);
  return layer.canvas;
}

/**
 * Adds the contour lines to a path, by marching squares. A point is a column and a row.
 * @param {Pick<CanvasPath, 'moveTo' | 'lineTo'>} path
 * @param {Pick<Field, 'columns' | 'rows' | 'distances'>} field
 * @param {number} interval the difference in distance between two lines
 * @param {number} stride the number of nodes along a cell's side
 */
export function traceContours(path, { columns, rows, distances }, interval, stride) {
  for (let row = 0; row + stride < rows; row += stride) {
    for (let column = 0; column + stride < columns; column += stride) {
      const levels = CORNERS.map(
        ([x, y]) => distances[(row + y * stride) * columns + column + x * stride] / interval,
      );
      // A cell that has a wall in it has an infinite corner, or a jump of several lines.
      const lowest = Math.min(...levels);
      const highest = Math.max(...levels);
      if (!(highest - lowest < 2)) continue;
      for (let level = Math.floor(lowest) + 1; level <= highest; level++) {
        for (const [index, [x, y]] of crossingsOf(levels, level).entries()) {
          if (index % 2 === 0) path.moveTo(column + x * stride, row + y * stride);
          else path.lineTo(column + x * stride, row + y * stride);
        }
      }
    }
  }
}

/**
 * Returns the points at which a contour crosses the sides of a unit cell. There are two or four.
 * @param {number[]} levels the value at each corner
 * @param {number} level the contour's value
 */
function crossingsOf(levels, level) {
  return CORNERS.flatMap(([x, y], corner) => {
    const next = (corner + 1) % CORNERS.length;
    if (levels[corner] < level === levels[next] < level) return [];
    const fraction = (level - levels[corner]) / (levels[next] - levels[corner]);
    const [nextX, nextY] = CORNERS[next];
    return [[x + fraction * (nextX - x), y + fraction * (nextY - y)]];
  });
}
