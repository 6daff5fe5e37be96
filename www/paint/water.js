// Paints the underwater backdrop: rays of light, specks, and weed on the bed.
import { fillCircle, fillPolygon, pseudoRandom, withStops } from './shapes.js';

const RAYS = 16;
const SPECKS = 70;
/** The bed is painted in two rows, the far one first. */
const BED_COLORS = ['#0a3a55aa', '#06263d'];
/** The distance between the points of the bed's outline, in canvas pixels. */
const BED_STEP = 8;
const BLADES_PER_ROW = 44;
const SEGMENTS_PER_BLADE = 20;

/**
 * @typedef {object} Bed one row of the bed
 * @property {number} row 0 for the far row
 * @property {number} floorY
 * @property {number} unit the length, in canvas pixels, of which its sizes are fractions
 */

/**
 * @param {CanvasRenderingContext2D} context untransformed
 * @param {number} floorY the bottom of the water, in canvas pixels
 */
export function paintWater(context, floorY) {
  const unit = Math.min(context.canvas.width, floorY);
  paintRays(context, floorY, unit);
  paintSpecks(context, floorY, unit);
  for (const [row, color] of BED_COLORS.entries()) {
    context.fillStyle = color;
    paintBed(context, { row, floorY, unit: unit * (1 - 0.25 * row) });
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} floorY
 * @param {number} unit
 */
function paintRays(context, floorY, unit) {
  for (let ray = 1; ray <= RAYS; ray++) {
    const topX = (1.25 * pseudoRandom(ray) - 0.3) * context.canvas.width;
    const halfWidth = (0.01 + 0.05 * pseudoRandom(ray + 30)) * unit;
    const depth = (0.5 + 0.5 * pseudoRandom(ray + 60)) * floorY;
    const bottomX = topX + 0.35 * depth;
    const gradient = context.createLinearGradient(0, 0, 0, depth);
    const light = withStops(gradient, ['#d6fff50b', '#d6fff500']);
    // Three layers of different widths give the ray soft sides.
    for (const fraction of [1, 0.7, 0.4]) {
      const topHalfWidth = fraction * halfWidth;
      const bottomHalfWidth = 2.5 * topHalfWidth;
      const topEdge = [topX - topHalfWidth, 0, topX + topHalfWidth, 0];
      const bottomEdge = [bottomX + bottomHalfWidth, depth, bottomX - bottomHalfWidth, depth];
      fillPolygon(context, [...topEdge, ...bottomEdge], light);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} floorY
 * @param {number} unit
 */
function paintSpecks(context, floorY, unit) {
  for (let speck = 1; speck <= SPECKS; speck++) {
    const seed = 3 * speck + 100;
    const x = pseudoRandom(seed) * context.canvas.width;
    const y = pseudoRandom(seed + 1) * floorY;
    const radius = (0.001 + 0.003 * pseudoRandom(seed + 2) ** 3) * unit;
    fillCircle(context, x, y, radius, '#d6fff526');
  }
}

/**
 * Returns the y of the bed's undulating surface.
 * @param {Bed} bed
 * @param {number} x
 */
function surfaceY({ row, floorY, unit }, x) {
  const undulation = 0.022 * Math.sin((4 * x) / unit + 2.5 * row);
  return floorY - unit * (0.06 - 0.02 * row + undulation);
}

/**
 * Fills one row of the bed, with its weed, in the context's fill style.
 * @param {CanvasRenderingContext2D} context
 * @param {Bed} bed
 */
function paintBed(context, bed) {
  const { width, height } = context.canvas;
  context.beginPath();
  context.moveTo(0, height);
  for (let x = 0; x < width + BED_STEP; x += BED_STEP) context.lineTo(x, surfaceY(bed, x));
  context.lineTo(width + BED_STEP, height);
  for (let blade = 1; blade <= BLADES_PER_ROW; blade++) {
    addBlade(context, bed, 3 * blade + 400 * (bed.row + 1));
  }
  context.fill();
}

/**
 * Adds the outline of one blade of weed to the current path.
 * @param {CanvasRenderingContext2D} context
 * @param {Bed} bed
 * @param {number} seed
 */
function addBlade(context, bed, seed) {
  const { unit } = bed;
  const position = pseudoRandom(seed);
  const growth = pseudoRandom(seed + 1);
  const phase = pseudoRandom(seed + 2);
  // Weed grows thick and tall at the sides, and leaves the middle free.
  const rootX = context.canvas.width * (0.5 - 0.5 * Math.cos(Math.PI * position));
  const rootY = surfaceY(bed, rootX) + 0.01 * unit;
  const length = unit * (0.05 + 0.42 * growth * Math.abs(2 * position - 1) ** 1.5);

  /**
   * @param {number} fraction 0 at the root, and 1 at the tip
   * @param {number} side -1 for the left edge, and 1 for the right
   * @returns {[number, number]}
   */
  const pointOnEdge = (fraction, side) => {
    const sway = 0.09 * length * fraction * Math.sin(6 * fraction + 7 * phase);
    const halfWidth = 0.008 * unit * Math.sin(2.7 * fraction + 0.44);
    return [rootX + sway + side * halfWidth, rootY - fraction * length];
  };

  // The outline runs up the left edge and back down the right.
  context.moveTo(...pointOnEdge(0, -1));
  for (let segment = 1; segment <= SEGMENTS_PER_BLADE; segment++) {
    context.lineTo(...pointOnEdge(segment / SEGMENTS_PER_BLADE, -1));
  }
  for (let segment = 1; segment <= SEGMENTS_PER_BLADE; segment++) {
    context.lineTo(...pointOnEdge(1 - segment / SEGMENTS_PER_BLADE, 1));
  }
}
