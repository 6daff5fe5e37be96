// Paints the markings of a scramble crossing: a zebra crossing over each of its four streets, and
// one along a diagonal.
import { stroke } from './shapes.js';

/** The block in each corner takes this fraction of the world's width, and of its height. */
const BLOCK = 1 / 6;
/** These are fractions of the world's shorter side. */
const CROSSING_WIDTH = 0.1;
const STRIPE_WIDTH = 0.016;

/**
 * @param {CanvasRenderingContext2D} context in the world's units
 * @param {{ width: number, height: number }} world
 * @param {string} color
 */
export function paintStreetMarkings(context, { width, height }, color) {
  const unit = Math.min(width, height);
  const crossingWidth = CROSSING_WIDTH * unit;
  // Each half is painted from the middle outwards, which keeps the stripes symmetrical.
  context.translate(width / 2, height / 2);
  context.beginPath();
  for (const x of [-1, 1].map((side) => side * (0.5 - BLOCK) * width)) {
    for (const y of [-1, 1].map((side) => side * (0.5 - BLOCK) * height)) {
      // The crossings over the streets lie just outside the square between the blocks.
      const outerX = x + Math.sign(x) * crossingWidth;
      const outerY = y + Math.sign(y) * crossingWidth;
      context.moveTo(outerX, 0);
      context.lineTo(outerX, y);
      context.moveTo(0, outerY);
      context.lineTo(x, outerY);
      if (Math.sign(x) === Math.sign(y)) {
        context.moveTo(0, 0);
        context.lineTo(x, y);
      }
    }
  }
  const stripe = STRIPE_WIDTH * unit;
  context.setLineDash([stripe, stripe]);
  context.lineDashOffset = stripe / 2;
  stroke(context, crossingWidth, color);
}
