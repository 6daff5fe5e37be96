// Paints the sources and sinks. A source is a pale hatch with an arrow, and a sink is a dark well
// with a counter. Both have a brass frame. On a crowd's floor they are mats, and a sink's is green.
import { clamp } from '../ui/clamp.js';
import { BRASS, BRASS_OUTLINE, BRIGHT_BRASS } from './machine.js';
import { isCrowd, shownBoxes } from './scene-parts.js';
import { stroke, tracePolyline, withStops } from './shapes.js';

/** @import { FullScene, Sink, Source } from '#bindings/core' */
/** @typedef {{ inside: string[], frame: string[], edge: string }} PortalStyle */

/** @type {Record<'source' | 'sink', PortalStyle>} */
const HATCHES = {
  source: { inside: ['#f7dc9466', '#f7dc9422'], frame: BRASS, edge: BRASS_OUTLINE },
  sink: { inside: ['#140a05', '#4a2c1c'], frame: BRASS, edge: BRASS_OUTLINE },
};
/** @type {typeof HATCHES} */
const MATS = {
  source: { inside: ['#e0b04c30', '#e0b04c30'], frame: ['#e0b04c66', '#e0b04c66'], edge: '#0000' },
  sink: { inside: ['#23996a55', '#23996a55'], frame: ['#23996a', '#23996a'], edge: '#0000' },
};
const ARROW_COLOR = '#b9852e';
/** The width of a frame, as a fraction of the box's shorter side and at most in the world's units. */
const FRAME = { fraction: 0.11, max: 5 };
/** A box may be a line or a point, but is painted at least this many canvas pixels wide. */
const MIN_SIDE = 6;
/** The size of a counter's digits in CSS pixels. Between these limits it follows the sink's size. */
const DIGIT_SIZE = { min: 11, max: 20 };

/**
 * Returns whether a source or a sink deals with balls. Those are painted in front of the drum, and
 * the others under the flock.
 * @param {Source | Sink} box
 * @param {FullScene} scene
 */
export function isForBalls({ bodies }, { drum }) {
  return !!drum && bodies !== 'boids';
}

/**
 * @param {CanvasRenderingContext2D} context in the world's units
 * @param {FullScene} scene
 * @param {(box: Source | Sink) => boolean} [isIncluded]
 */
export function paintPortals(context, scene, isIncluded = () => true) {
  const styles = isCrowd(scene) ? MATS : HATCHES;
  context.save();
  context.lineJoin = 'round';
  context.lineCap = 'round';
  for (const sink of shownBoxes(scene, 'sinks').filter(isIncluded)) {
    paintFramedBox(context, sink, styles.sink);
  }
  for (const source of shownBoxes(scene, 'sources').filter(isIncluded)) {
    paintFramedBox(context, source, styles.source);
    paintArrow(context, source, isForBalls(source, scene));
  }
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Source | Sink} box
 * @param {PortalStyle} style
 */
function paintFramedBox(context, box, { inside, frame, edge }) {
  const minSide = MIN_SIDE / context.getTransform().a;
  const width = Math.max(box.width, minSide);
  const height = Math.max(box.height, minSide);
  const x = box.x - (width - box.width) / 2;
  const y = box.y - (height - box.height) / 2;
  const frameWidth = Math.min(FRAME.fraction * Math.min(width, height), FRAME.max);
  /** @param {string[]} colors */
  const downwards = (colors) =>
    withStops(context.createLinearGradient(x, y, x, y + height), colors);
  const inset = frameWidth / 2;
  context.beginPath();
  context.roundRect(x + inset, y + inset, width - frameWidth, height - frameWidth, 2 * frameWidth);
  context.fillStyle = downwards(inside);
  context.fill();
  stroke(context, frameWidth, edge);
  stroke(context, 0.62 * frameWidth, downwards(frame));
}

/**
 * Paints two chevrons that point the way in which bodies leave a source, or a plus if there is no
 * such way.
 * @param {CanvasRenderingContext2D} context
 * @param {Source} source
 * @param {boolean} doBodiesFall
 */
function paintArrow(context, { x, y, width, height, vx = 0, vy = 0 }, doBodiesFall) {
  const isAimed = vx !== 0 || vy !== 0;
  const size = Math.min(0.22 * width, 0.22 * height, 3 * FRAME.max);
  const chevrons = [
    [-0.8, -0.8, -0.1, 0, -0.8, 0.8],
    [0.2, -0.8, 0.9, 0, 0.2, 0.8],
  ];
  const plus = [
    [-0.8, 0, 0.8, 0],
    [0, -0.8, 0, 0.8],
  ];
  context.save();
  context.translate(x + width / 2, y + height / 2);
  context.rotate(isAimed ? Math.atan2(vy, vx) : Math.PI / 2);
  context.scale(size, size);
  for (const line of isAimed || doBodiesFall ? chevrons : plus) {
    tracePolyline(context, line);
    stroke(context, 0.34, ARROW_COLOR);
  }
  context.restore();
}

/**
 * Paints each sink's count on a plate, in the middle of the part of the sink that is in view.
 * @param {import('./painter.js').Frame} frame its context must be in the world's units
 */
export function paintSinkCounts({ context, scene, stats, pixel }) {
  const { a: scale, e: offsetX, f: offsetY } = context.getTransform();
  const ratio = pixel * scale;
  const { canvas } = context;
  context.save();
  context.resetTransform();
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  for (const [index, { x, y, width, height }] of shownBoxes(scene, 'sinks').entries()) {
    const fittingSize = (0.42 * Math.min(width, height)) / pixel;
    const size = ratio * clamp(fittingSize, DIGIT_SIZE.min, DIGIT_SIZE.max);
    const text = String(stats.sinks[index]);
    // The plate's width depends only on the number of digits, so that it does not flicker.
    const plateWidth = size * (0.66 * text.length + 0.9);
    const plateHeight = 1.55 * size;
    const centerX = plateCenter(x * scale + offsetX, width * scale, plateWidth, canvas.width);
    const centerY = plateCenter(y * scale + offsetY, height * scale, plateHeight, canvas.height);
    if (centerX === null || centerY === null) continue;

    const left = centerX - plateWidth / 2;
    const top = centerY - plateHeight / 2;
    context.beginPath();
    context.roundRect(left, top, plateWidth, plateHeight, 0.35 * size);
    context.fillStyle = isCrowd(scene) ? '#17724d' : '#1d110ad0';
    context.fill();
    context.font = `700 ${size}px system-ui, sans-serif`;
    context.fillStyle = isCrowd(scene) ? '#fff' : BRIGHT_BRASS;
    context.fillText(text, centerX, centerY + 0.36 * size);
  }
  context.restore();
}

/**
 * Returns the middle of a sink's plate along one axis, or `null` if the sink is out of view. Every
 * argument is in canvas pixels.
 * @param {number} sinkStart
 * @param {number} sinkSize
 * @param {number} plateSize
 * @param {number} canvasSize
 */
function plateCenter(sinkStart, sinkSize, plateSize, canvasSize) {
  const start = Math.max(sinkStart, 0);
  const end = Math.min(sinkStart + sinkSize, canvasSize);
  if (end < start) return null;
  const margin = 0.6 * plateSize;
  return clamp((start + end) / 2, margin, canvasSize - margin);
}
