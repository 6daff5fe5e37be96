// Makes the stamp with which the raster draws many boids. A stamp is a column of square alpha
// masks, one for each frame of a creature's animation.
import { FADE_IN_LENGTHS, MAX_CREATURE_RADIUS, paintCreature } from './creatures.js';
import { drawClothes, drawFeet, drawHair } from './person.js';
import { createLayer, TAU } from './shapes.js';

/** @typedef {import('#bindings/core').ViewSettings['shape']} Shape */
/** @typedef {{ width: number, alphas: Uint8Array }} Stamp */

/**
 * Up to this length in canvas pixels, the raster's own darts are as good as a stamp, and cheaper.
 */
const MAX_PLAIN_DART_LENGTH = 16;
/** For longer boids than this, the raster scales the stamp up. */
const MAX_STAMP_LENGTH = 64;
/** The number of frames in one beat of the wings or the tail. */
const FRAMES_PER_BEAT = 12;
/** The number of the stamp's samples along one pixel. */
const OVERSAMPLING = 3;
/** All boids share one stamp, so it shows a creature with the middle trait. */
const AVERAGE_TRAIT = 0.5;
/** These parts of a person show only from these lengths, in canvas pixels. */
const MIN_LENGTH_FOR = { hair: 6, feet: 9 };

/**
 * Returns whether boids are large enough to need a stamp.
 * @param {Shape} shape
 * @param {number} length in canvas pixels
 */
export function needsStamp(shape, length) {
  return length > (shape === 'dart' ? MAX_PLAIN_DART_LENGTH : FADE_IN_LENGTHS.from);
}

/**
 * Returns the length of the creature on the stamp. It is rounded to half a pixel, so that a slight
 * change of size needs no new stamp.
 * @param {number} boidLength in canvas pixels
 */
export function stampLength(boidLength) {
  return Math.min(Math.round(2 * boidLength) / 2, MAX_STAMP_LENGTH);
}

/**
 * Returns the side of a square that holds any creature, with a margin of one pixel.
 * @param {number} length in canvas pixels
 */
export function stampSide(length) {
  return 2 * MAX_CREATURE_RADIUS * length + 2;
}

/**
 * Returns the stamps of a shape, in the order in which they are drawn. A stamp has one colour, so a
 * person takes up to three. The first frame shows a person who stands.
 * @param {Shape} shape
 * @param {number} length a result of `stampLength`
 * @returns {Partial<Record<'feet' | 'body' | 'hair', Stamp>>}
 */
export function createStamps(shape, length) {
  if (shape !== 'person') {
    const body = createStamp(length, (context, beats) => {
      paintCreature(context, shape, length, beats, AVERAGE_TRAIT);
    });
    return { body };
  }
  /** @param {typeof drawFeet} drawPart */
  const stampOf = (drawPart) =>
    createStamp(length, (context, beats) => drawPart(context, Math.sin(TAU * beats)));
  const body = stampOf(drawClothes);
  if (length < MIN_LENGTH_FOR.hair) return { body };
  const hair = stampOf(drawHair);
  return length < MIN_LENGTH_FOR.feet ? { body, hair } : { feet: stampOf(drawFeet), body, hair };
}

/**
 * @param {number} length
 * @param {(context: CanvasRenderingContext2D, beats: number) => void} drawFrame
 * @returns {Stamp}
 */
function createStamp(length, drawFrame) {
  const side = Math.round(stampSide(length));
  const trueSize = createLayer(side, FRAMES_PER_BEAT * side);
  for (let frame = 0; frame < FRAMES_PER_BEAT; frame++) {
    trueSize.setTransform(length, 0, 0, length, side / 2, (frame + 0.5) * side);
    drawFrame(trueSize, frame / FRAMES_PER_BEAT);
    // A creature may leave the fill style changed.
    trueSize.fillStyle = '#000';
  }

  // Drawing at the true size and then enlarging blurs the edges by one pixel, as antialiasing does.
  const width = OVERSAMPLING * side;
  const height = width * FRAMES_PER_BEAT;
  const enlarged = createLayer(width, height);
  enlarged.drawImage(trueSize.canvas, 0, 0, width, height);
  const rgba = new Uint8Array(enlarged.getImageData(0, 0, width, height).data.buffer);
  const alphas = rgba.filter((_, index) => index % 4 === 3);
  return { width, alphas };
}
