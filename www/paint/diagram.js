// Drawing on a figure: arrows, rings and labels, and the blank sheet of a close-up.
import { circle, dome, polygon, stroke, trace } from './shapes.js';

/** @typedef {ReturnType<import('./painter.js').Painter['paint']>} Paint */
/** @typedef {[number, number]} Point */

const INKS = {
  light: { sheet: '#fbf4e6', ink: '#2a2320', normal: '#2d4f86', alarm: '#b93a1d' },
  dark: { sheet: '#1a2040', ink: '#f1eadb', normal: '#93b7f5', alarm: '#ff8a66' },
};

const BALLS = { red: ['#ffb9a6', '#ec5a40', '#b92c1a'], blue: ['#bcd9ff', '#4585e0', '#1f4fa0'] };

/** @param {Paint} paint */
export const inks = ({ dark }) => (dark ? INKS.dark : INKS.light);

/** @param {Point} point @param {Point} direction @param {number} length @returns {Point} */
export const along = ([x, y], [dx, dy], length) => [x + dx * length, y + dy * length];

/**
 * Covers the element's picture of the whole drum with a sheet whose origin is its middle.
 * @param {Paint} paint
 * @param {number} height of the sheet, in the world's units
 * @returns {Paint}
 */
export function closeUp(paint, height) {
  const { context } = paint;
  const { canvas } = context;
  const scale = canvas.height / height;
  context.resetTransform();
  context.fillStyle = inks(paint).sheet;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  return { ...paint, pixel: height / canvas.clientHeight };
}

/** @type {(paint: Paint, centre: Point, radius: number, color: keyof typeof BALLS) => void} */
export function ball({ context }, centre, radius, color) {
  dome(context, ...centre, radius, BALLS[color]);
}

/** @type {(paint: Paint, centre: Point, radius: number, color: string) => void} */
export function ring({ context, pixel }, centre, radius, color) {
  circle(context, ...centre, radius);
  stroke(context, 2 * pixel, color);
}

/** @type {(paint: Paint, from: Point, to: Point, color: string) => void} */
export function line({ context, pixel }, from, to, color) {
  trace(context, [...from, ...to]);
  stroke(context, 2 * pixel, color);
}

/** @type {(paint: Paint, draw: () => void) => void} */
export function dashed({ context, pixel }, draw) {
  context.setLineDash([5 * pixel, 4 * pixel]);
  draw();
  context.setLineDash([]);
}

/** @type {(paint: Paint, from: Point, to: Point, color: string) => void} */
export function arrow(paint, from, to, color) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < paint.pixel) return;
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const head = Math.min(length, 12 * paint.pixel);
  const neck = along(to, [dx, dy], -head);
  line(paint, from, neck, color);
  const barbs = [0.42, -0.42].flatMap((side) => along(neck, [-dy, dx], side * head));
  polygon(paint.context, [...to, ...barbs], color);
}

/**
 * A variable's name is set in italics, and anything longer upright.
 * @param {Paint} paint
 * @param {string} text
 * @param {Point} centre
 * @param {string} color
 */
export function label(paint, text, centre, color) {
  const { context, pixel } = paint;
  const isVariable = /^[a-z]$/.test(text);
  context.save();
  context.translate(...centre);
  context.scale(pixel, pixel);
  context.font = isVariable ? 'italic 600 21px Georgia, serif' : '600 14px system-ui, sans-serif';
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  Object.assign(context, { lineWidth: 4, strokeStyle: inks(paint).sheet, fillStyle: color });
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
  context.restore();
}
