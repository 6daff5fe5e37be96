// Paints people from sprites, because a person takes seven fills and a sprite takes one call.
import { MAX_CREATURE_RADIUS } from './creatures.js';
import { drawPerson } from './person.js';
import { createLayer } from './shapes.js';
import { spriteSize } from './sprites.js';

/** The number of different heads and bags that go with each colour of clothes. */
const LOOKS = 16;
/** A sheet has this many frames for each direction of the swing, and one for standing. */
const SWING_STEPS = 6;
/** A person who needs a larger sprite than this is drawn directly, to save memory. */
const MAX_SPRITE_SIZE = 64;
/** This is enough for every look in each colour of a palette. The cache is emptied beyond it. */
const MAX_CACHED_SHEETS = 32 * LOOKS;
/** The side of a frame, in shoulder widths. */
const FRAME_SIDE = 2 * MAX_CREATURE_RADIUS;

/** @type {Map<string, HTMLCanvasElement>} */
const sheets = new Map();

/**
 * Paints one person at the origin.
 * @param {CanvasRenderingContext2D} context scaled so that the shoulders are 1 wide
 * @param {number} width of the shoulders, in canvas pixels
 * @param {number} swing of the limbs, from -1 to 1
 * @param {string} color of the clothes
 * @param {number} index the boid's
 */
export function paintPerson(context, width, swing, color, index) {
  const look = index % LOOKS;
  const size = spriteSize(FRAME_SIDE * width);
  if (size > MAX_SPRITE_SIZE) {
    drawPerson(context, swing, color, look);
    return;
  }
  const frame = Math.round((swing + 1) * SWING_STEPS);
  const corner = -FRAME_SIDE / 2;
  const sheet = sheetFor(color, look, size);
  context.drawImage(sheet, frame * size, 0, size, size, corner, corner, FRAME_SIDE, FRAME_SIDE);
}

/**
 * Returns a row of square frames, in which the swing runs from -1 to 1.
 * @param {string} color
 * @param {number} look
 * @param {number} size the side of a frame, in pixels
 */
function sheetFor(color, look, size) {
  const key = `${color} ${look} ${size}`;
  const cached = sheets.get(key);
  if (cached) return cached;
  const frames = 2 * SWING_STEPS + 1;
  const scale = size / FRAME_SIDE;
  const layer = createLayer(frames * size, size);
  for (let frame = 0; frame < frames; frame++) {
    layer.setTransform(scale, 0, 0, scale, (frame + 0.5) * size, size / 2);
    drawPerson(layer, frame / SWING_STEPS - 1, color, look);
  }
  if (sheets.size >= MAX_CACHED_SHEETS) sheets.clear();
  sheets.set(key, layer.canvas);
  return layer.canvas;
}
