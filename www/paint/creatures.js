// What a boid looks like. Each function draws one, of length 1 and facing right, around the origin,
// in the context's fill. The canvas calls it for each of a few boids, and the raster stamps its
// picture for each of many.
import { circle, TAU, trace } from './shapes.js';

/**
 * @callback Draw
 * @param {CanvasRenderingContext2D} context
 * @param {number} beat the angle of its wings' or its tail's cycle
 * @param {number} trait from 0 to 1: how it differs from the others
 * @returns {void}
 */

/** Nose first, as distances ahead of and beside the middle. */
export const DART = [0.5, 0, -0.5, 0.3, -0.28, 0, -0.5, -0.3];
/** No shape reaches further from the origin. */
export const REACH = 0.66;

/** @type {Draw} */
function dart(context) {
  trace(context, DART);
  context.fill();
}

/** @type {Draw} */
function dot(context) {
  circle(context, 0, 0, 0.26);
  context.fill();
}

/** A swallow from below. Its wings look short at the top and bottom of a stroke. @type {Draw} */
function bird(context, beat) {
  const [span, tip] = [0.43 + 0.19 * Math.cos(beat), -0.13 + 0.11 * Math.sin(beat)];
  for (const side of [1, -1]) {
    context.beginPath();
    context.moveTo(0.42, -0.01 * side);
    context.quadraticCurveTo(0.32, 0.08 * side, 0.22, 0.07 * side);
    context.quadraticCurveTo(0.3 + tip / 2, 0.62 * span * side, tip, span * side);
    context.quadraticCurveTo(0.07, 0.42 * span * side, -0.04, 0.07 * side);
    context.quadraticCurveTo(-0.2, 0.03 * side, -0.5, 0.15 * side);
    context.lineTo(-0.32, -0.02 * side);
    context.fill();
  }
}

/** Half a fish's width, at even steps from its nose to the root of its tail. */
const FLANK = [0.05, 0.112, 0.128, 0.11, 0.075, 0.038, 0.016];

/** A goldfish from above. A wave runs down it, and grows on its way. @type {Draw} */
function fish(context, beat, trait) {
  /** @param {number} x */
  const spine = (x) => (0.012 + 0.11 * (0.4 - x) ** 2) * Math.sin(beat + 4.5 * x);
  const { globalAlpha } = context;
  context.scale(1 - 0.3 * trait, 1 - 0.3 * trait);

  context.globalAlpha = 0.55 * globalAlpha;
  context.beginPath();
  for (const side of [1, -1]) {
    context.moveTo(-0.17, spine(-0.17));
    context.quadraticCurveTo(-0.33, spine(-0.33) + 0.15 * side, -0.57, spine(-0.57) + 0.16 * side);
    context.quadraticCurveTo(-0.48, spine(-0.48) + 0.04 * side, -0.42, spine(-0.42));
    const fan = (0.25 + 0.025 * side * Math.cos(beat)) * side;
    context.moveTo(0.29, 0.08 * side);
    context.quadraticCurveTo(0.24, fan, 0.08, fan);
    context.quadraticCurveTo(0.1, 0.14 * side, 0.17, 0.08 * side);
  }
  context.fill();

  context.globalAlpha = globalAlpha;
  const flank = (/** @type {number} */ side) =>
    FLANK.map((half, at) => [0.5 - 0.128 * at, spine(0.5 - 0.128 * at) + half * side]);
  const outline = [...flank(1), ...flank(-1).reverse()];
  context.beginPath();
  context.moveTo(0.5, spine(0.5));
  for (const [at, [x, y]] of outline.entries()) {
    const [nextX, nextY] = outline[(at + 1) % outline.length];
    context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  }
  context.fill();

  context.beginPath();
  context.ellipse(0.2, spine(0.2), 0.2, 0.042, 0, 0, TAU);
  context.fillStyle = '#ffffff38';
  context.fill();
}

/** @type {Record<import('#bindings/core').ViewSettings['shape'], { draw: Draw, beatsASecond: number }>} */
export const CREATURES = {
  dart: { draw: dart, beatsASecond: 0 },
  bird: { draw: bird, beatsASecond: 3.2 },
  fish: { draw: fish, beatsASecond: 2.1 },
  dot: { draw: dot, beatsASecond: 0 },
};
