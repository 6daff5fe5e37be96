// The shapes that a boid can have. Each function draws one creature in the context's fill style,
// with a length of 1, facing right, and centred on the origin. A small flock calls it for every
// boid, and a large one only to make the raster's stamp. A person has several colours, and is drawn
// by `person.js`.
import { ramp, TAU, traceCircle, tracePolyline } from './shapes.js';

/** @typedef {Exclude<import('#bindings/core').ViewSettings['shape'], 'person'>} CreatureName */
/**
 * @callback DrawCreature
 * @param {CanvasRenderingContext2D} context
 * @param {number} phase the angle in the cycle of its wings or its tail
 * @param {number} trait a number from 0 to 1 that makes it differ from the others
 * @returns {void}
 */

/** Pairs of distances ahead of and beside the centre, starting at the nose. */
export const DART_OUTLINE = [0.5, 0, -0.5, 0.3, -0.28, 0, -0.5, -0.3];
/** No creature reaches further than this from the origin. */
export const MAX_CREATURE_RADIUS = 0.66;
/** A tiny creature is drawn as a dart. Its shape fades in over these lengths, in canvas pixels. */
export const FADE_IN_LENGTHS = { from: 3.5, to: 6.5 };

/** A creature's two sides are mirror images, so each is drawn with y multiplied by one of these. */
const SIDES = [1, -1];

/** @type {DrawCreature} */
function drawDart(context) {
  tracePolyline(context, DART_OUTLINE);
  context.fill();
}

/** @type {DrawCreature} */
function drawDot(context) {
  traceCircle(context, 0, 0, 0.26);
  context.fill();
}

/**
 * Draws a swallow from below. Its wings look short at the top and the bottom of a stroke.
 * @type {DrawCreature}
 */
function drawBird(context, phase) {
  const span = 0.43 + 0.19 * Math.cos(phase);
  const tipX = -0.13 + 0.11 * Math.sin(phase);
  for (const side of SIDES) {
    // The outline runs from the beak over the head, round the wing, and out to the forked tail.
    context.beginPath();
    context.moveTo(0.42, -0.01 * side);
    context.quadraticCurveTo(0.32, 0.08 * side, 0.22, 0.07 * side);
    context.quadraticCurveTo(0.3 + tipX / 2, 0.62 * span * side, tipX, span * side);
    context.quadraticCurveTo(0.07, 0.42 * span * side, -0.04, 0.07 * side);
    context.quadraticCurveTo(-0.2, 0.03 * side, -0.5, 0.15 * side);
    context.lineTo(-0.32, -0.02 * side);
    context.fill();
  }
}

/** Half of a fish's width, at even steps from its nose to the root of its tail. */
const FISH_HALF_WIDTHS = [0.05, 0.112, 0.128, 0.11, 0.075, 0.038, 0.016];
const FISH_NOSE_X = 0.5;
const FISH_SEGMENT_LENGTH = 0.128;
const FIN_OPACITY = 0.55;

/**
 * Returns how far a fish's spine is bent sideways. A wave runs down it, growing towards the tail.
 * @param {number} x
 * @param {number} phase
 */
function spineY(x, phase) {
  const amplitude = 0.012 + 0.11 * (0.4 - x) ** 2;
  return amplitude * Math.sin(phase + 4.5 * x);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} phase
 */
function drawFins(context, phase) {
  context.beginPath();
  for (const side of SIDES) {
    // This is one lobe of the tail.
    const lobeTipY = spineY(-0.57, phase) + 0.16 * side;
    const notchY = spineY(-0.42, phase);
    context.moveTo(-0.17, spineY(-0.17, phase));
    context.quadraticCurveTo(-0.33, spineY(-0.33, phase) + 0.15 * side, -0.57, lobeTipY);
    context.quadraticCurveTo(-0.48, spineY(-0.48, phase) + 0.04 * side, -0.42, notchY);

    // This is the fin behind the head.
    const finTipY = (0.25 + 0.025 * side * Math.cos(phase)) * side;
    context.moveTo(0.29, 0.08 * side);
    context.quadraticCurveTo(0.24, finTipY, 0.08, finTipY);
    context.quadraticCurveTo(0.1, 0.14 * side, 0.17, 0.08 * side);
  }
  context.fill();
}

/**
 * Returns the points along one side of a fish, from its nose to its tail.
 * @param {number} side
 * @param {number} phase
 */
function flankPoints(side, phase) {
  return FISH_HALF_WIDTHS.map((halfWidth, segment) => {
    const x = FISH_NOSE_X - FISH_SEGMENT_LENGTH * segment;
    return [x, spineY(x, phase) + halfWidth * side];
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} phase
 */
function drawFishBody(context, phase) {
  const outline = [...flankPoints(1, phase), ...flankPoints(-1, phase).reverse()];
  context.beginPath();
  context.moveTo(FISH_NOSE_X, spineY(FISH_NOSE_X, phase));
  // Curves that join at the midpoints between the points make a smooth outline.
  for (const [index, [x, y]] of outline.entries()) {
    const [nextX, nextY] = outline[(index + 1) % outline.length];
    context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  }
  context.fill();
}

/**
 * Draws a goldfish from above.
 * @type {DrawCreature}
 */
function drawFish(context, phase, trait) {
  const size = 1 - 0.3 * trait;
  context.scale(size, size);

  const opacity = context.globalAlpha;
  context.globalAlpha = FIN_OPACITY * opacity;
  drawFins(context, phase);
  context.globalAlpha = opacity;
  drawFishBody(context, phase);

  // A highlight lies along its back.
  context.beginPath();
  context.ellipse(0.2, spineY(0.2, phase), 0.2, 0.042, 0, 0, TAU);
  context.fillStyle = '#ffffff38';
  context.fill();
}

/** @type {Record<CreatureName, { draw: DrawCreature, beatsPerSecond: number }>} */
export const CREATURES = {
  dart: { draw: drawDart, beatsPerSecond: 0 },
  bird: { draw: drawBird, beatsPerSecond: 3.2 },
  fish: { draw: drawFish, beatsPerSecond: 2.1 },
  dot: { draw: drawDot, beatsPerSecond: 0 },
};

/**
 * Draws one creature at the origin, cross-fading to a dart if it is tiny.
 * @param {CanvasRenderingContext2D} context scaled so that the creature's length is 1
 * @param {CreatureName} shape
 * @param {number} length in canvas pixels
 * @param {number} beats the number of cycles that its wings or its tail have made
 * @param {number} trait a number from 0 to 1 that makes it differ from the others
 */
export function paintCreature(context, shape, length, beats, trait) {
  const shapeOpacity = shape === 'dart' ? 0 : ramp(length, FADE_IN_LENGTHS);
  context.globalAlpha = 1 - shapeOpacity;
  if (shapeOpacity < 1) drawDart(context, 0, 0);
  context.globalAlpha = shapeOpacity;
  if (shapeOpacity > 0) CREATURES[shape].draw(context, TAU * beats, trait);
}
