// Paints the floor that a crowd walks on, seen from above.
import { pseudoRandom } from './shapes.js';
import { paintStreetMarkings } from './street.js';
import { THEMES } from './theme.js';

/** @import { FullScene } from '#bindings/core' */
/** @import { Camera } from './camera.js' */
/** @import { Box } from './drawing-bounds.js' */
/** @import { Frame } from './painter.js' */

/** The floor at night is lighter than the sky, so that dark hair and shoes show on it. */
const COLORS = {
  tiles: {
    day: { surface: '#fbf4e6', lines: '#e2d0b0', outside: '#ead8b8' },
    night: { surface: '#3b4163', lines: '#282d4a', outside: '#1a2040' },
  },
  street: {
    day: { surface: '#d3d2d0', lines: '#fbf8f1', outside: '#c4c3c2' },
    night: { surface: '#262b45', lines: '#4d5477', outside: '#1d2139' },
  },
};

/** A tile's side in body radii, which is one metre for a person. */
const TILE_RADII = 5;
/** A tile's side in the world's units, for people who have no body. */
const DEFAULT_TILE_SIDE = 40;
/** A tile is at least this many CSS pixels wide. */
const MIN_TILE_SIDE = 18;

/**
 * Returns the side of the floor's tiles, which is doubled until they are easy to see.
 * @param {FullScene} scene
 * @param {number} pixel one CSS pixel, in the world's units
 */
export function tileSide({ flock }, pixel) {
  let side = TILE_RADII * (flock?.bodyRadius ?? 0) || DEFAULT_TILE_SIDE;
  while (side < MIN_TILE_SIDE * pixel) side *= 2;
  return side;
}

/**
 * Fills the canvas, and paves the part of it that the world covers.
 * @param {CanvasRenderingContext2D} context untransformed
 * @param {Frame} frame
 * @param {Camera} camera
 * @param {Box} world its visible part, in canvas pixels
 */
export function paintFloor(context, frame, camera, world) {
  const { scene, theme } = frame;
  const { floor, exitField } = scene.view;
  const colors = COLORS[floor][theme === THEMES.night ? 'night' : 'day'];
  context.fillStyle = colors.outside;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.save();
  context.beginPath();
  context.rect(world.left, world.top, world.right - world.left, world.bottom - world.top);
  context.clip();
  context.fillStyle = colors.surface;
  context.fill();

  // Lines on the floor would be confused with the contours of the distance field.
  if (!exitField && floor === 'tiles') paintTiles(context, frame, camera, world, colors);
  if (!exitField && floor === 'street') {
    context.setTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    paintStreetMarkings(context, scene, colors.lines);
  }
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context untransformed, and clipped to the world
 * @param {Frame} frame
 * @param {Camera} camera
 * @param {Box} world its visible part, in canvas pixels
 * @param {{ surface: string, lines: string }} colors
 */
function paintTiles(context, { scene, pixel }, camera, { left, top, right, bottom }, colors) {
  const side = tileSide(scene, pixel) * camera.scale;
  const firstColumn = Math.floor((left - camera.x) / side);
  const firstRow = Math.floor((top - camera.y) / side);
  const joint = pixel * camera.scale;
  context.fillStyle = colors.lines;
  context.fillRect(left, top, right - left, bottom - top);
  context.fillStyle = colors.surface;
  for (let row = firstRow; camera.y + row * side < bottom; row++) {
    for (let column = firstColumn; camera.x + column * side < right; column++) {
      // Each tile lets a different amount of the joints' colour show through.
      context.globalAlpha = 0.72 + 0.16 * pseudoRandom(row + 0.37 * column);
      context.fillRect(camera.x + column * side, camera.y + row * side, side - joint, side - joint);
    }
  }
}
