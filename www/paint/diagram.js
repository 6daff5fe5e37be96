// Draws the annotations of a figure: arrows, rings and labels, and the blank sheet of a close-up.
import { fillPolygon, shadedDisc, stroke, traceCircle, tracePolyline } from './shapes.js';

/**
 * The detail of the element's `paint` event.
 * @typedef {ReturnType<import('./painter.js').Painter['paint']>} Paint
 */
/** @typedef {[number, number]} Point */

const INKS = {
  light: { sheet: '#fbf4e6', ink: '#2a2320', normal: '#2d4f86', alarm: '#b93a1d' },
  dark: { sheet: '#1a2040', ink: '#f1eadb', normal: '#93b7f5', alarm: '#ff8a66' },
};

const BALL_SHADES = {
  red: ['#ffb9a6', '#ec5a40', '#b92c1a'],
  blue: ['#bcd9ff', '#4585e0', '#1f4fa0'],
};

/** These two lengths are in CSS pixels. */
const LINE_WIDTH = 2;
const ARROWHEAD_LENGTH = 12;
/** Half of an arrowhead's width, as a fraction of its length. */
const ARROWHEAD_SPREAD = 0.42;

/**
 * Returns the colours that suit the picture's theme.
 * @param {Paint} paint
 */
export function diagramColors({ dark }) {
  return dark ? INKS.dark : INKS.light;
}

/**
 * Returns `point + direction × distance`.
 * @param {Point} point
 * @param {Point} direction
 * @param {number} distance
 * @returns {Point}
 */
export function offsetPoint([x, y], [dx, dy], distance) {
  return [x + dx * distance, y + dy * distance];
}

/**
 * Covers the element's picture with a blank sheet, and moves the origin to the sheet's centre.
 * @param {Paint} paint
 * @param {number} height the sheet's height, in the world's units
 * @returns {Paint} what to draw on the sheet with
 */
export function closeUp(paint, height) {
  const { context } = paint;
  const { canvas } = context;
  const scale = canvas.height / height;
  context.resetTransform();
  context.fillStyle = diagramColors(paint).sheet;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  return { ...paint, pixel: height / canvas.clientHeight };
}

/**
 * @param {Paint} paint
 * @param {Point} center
 * @param {number} radius
 * @param {keyof typeof BALL_SHADES} color
 */
export function ball({ context }, center, radius, color) {
  shadedDisc(context, ...center, radius, BALL_SHADES[color]);
}

/**
 * @param {Paint} paint
 * @param {Point} center
 * @param {number} radius
 * @param {string} color
 */
export function ring({ context, pixel }, center, radius, color) {
  traceCircle(context, ...center, radius);
  stroke(context, LINE_WIDTH * pixel, color);
}

/**
 * @param {Paint} paint
 * @param {Point} from
 * @param {Point} to
 * @param {string} color
 */
export function line({ context, pixel }, from, to, color) {
  tracePolyline(context, [...from, ...to]);
  stroke(context, LINE_WIDTH * pixel, color);
}

/**
 * Makes every line dashed while `draw` runs.
 * @param {Paint} paint
 * @param {() => void} draw
 */
export function dashed({ context, pixel }, draw) {
  context.setLineDash([5 * pixel, 4 * pixel]);
  draw();
  context.setLineDash([]);
}

/**
 * @param {Paint} paint
 * @param {Point} from
 * @param {Point} to
 * @param {string} color
 */
export function arrow(paint, from, to, color) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < paint.pixel) return;
  const dx = (to[0] - from[0]) / length;
  const dy = (to[1] - from[1]) / length;
  const headLength = Math.min(length, ARROWHEAD_LENGTH * paint.pixel);
  const headBase = offsetPoint(to, [dx, dy], -headLength);
  const rightCorner = offsetPoint(headBase, [-dy, dx], ARROWHEAD_SPREAD * headLength);
  const leftCorner = offsetPoint(headBase, [-dy, dx], -ARROWHEAD_SPREAD * headLength);
  line(paint, from, headBase, color);
  fillPolygon(paint.context, [...to, ...rightCorner, ...leftCorner], color);
}

/**
 * Draws text with a halo. A single letter is a variable's name, and is set in italics.
 * @param {Paint} paint
 * @param {string} text
 * @param {Point} center
 * @param {string} color
 */
export function label(paint, text, center, color) {
  const { context, pixel } = paint;
  const isVariable = /^[a-z]$/.test(text);
  context.save();
  context.translate(...center);
  context.scale(pixel, pixel);
  context.font = isVariable ? 'italic 600 21px Georgia, serif' : '600 14px system-ui, sans-serif';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = diagramColors(paint).sheet;
  context.fillStyle = color;
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
  context.restore();
}
