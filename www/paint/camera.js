// Chooses the part of the world that the canvas shows. Resizing changes this, never the simulation.
import { clamp } from '../ui/clamp.js';
import { drumWithShell, hasWalkers, isOpen } from './scene-parts.js';

/** @import { FullScene } from '#bindings/core' */
/** @import { Box, DrawingBounds } from './drawing-bounds.js' */
/**
 * Maps the world to the canvas: `pixel = point × scale + (x, y)`.
 * @typedef {{ scale: number, x: number, y: number }} Camera
 */
/** @typedef {{ width: number, height: number }} Size */
/**
 * The canvas's size, and how to fill it.
 * @typedef {Size & { fit: string, bare: boolean }} Framing
 */

/** The space that must be in view around a drum, in radii from its centre. */
const MARGINS_WITH_STAND = { side: 1.3, top: 1.2, bottom: 1.52 };
const MARGINS_WHEN_BARE = { side: 1.14, top: 1.14, bottom: 1.14 };
/** An open drum that has no stand is centred, with room to see the balls fly out. */
const MARGINS_WHEN_FLOATING = { side: 1.3, top: 1.3, bottom: 1.3 };
/** With `view.frame: "drum"`, the drum takes this share of the canvas, and buttons have the rest. */
const DRUM_SHARE = 0.8;
const DRUM_SHARE_OF_UPRIGHT_WIDTH = 0.95;
const MAX_GROUND_SHARE = 0.18;
/** By default, a world fills the canvas only if that enlarges it by less than this factor. */
const MAX_COVER_ZOOM = 4;
/** The space around a drawing that is brought into view, as a fraction of the view's shorter side. */
const DRAWING_MARGIN = 0.04;

/**
 * Returns the camera that fits a scene to the canvas. Unless `fit` is "world", it always shows the
 * whole drum. It also shows the drawing, if it is given one.
 * @param {FullScene} scene
 * @param {Framing} look
 * @param {DrawingBounds | null} drawing
 * @returns {Camera}
 */
export function fitCamera(scene, look, drawing) {
  const drum = drumBox(scene, look.bare);
  const hasOwnFit = !!look.fit && look.fit !== 'drawing';
  if (drum && scene.view.frame === 'drum' && !hasOwnFit) {
    return fitDrum(drawing ? unionOf(drum, drawing.box, drawing.radius) : drum, scene, look);
  }
  const camera = fitWorld(scene, look);
  return drawing ? bringIntoView(camera, drawing, scene, look) : camera;
}

/**
 * Returns the box around two others, of which the second is padded first.
 * @param {Box} first
 * @param {Box} second
 * @param {number} padding
 * @returns {Box}
 */
function unionOf(first, second, padding) {
  return {
    left: Math.min(first.left, second.left - padding),
    top: Math.min(first.top, second.top - padding),
    right: Math.max(first.right, second.right + padding),
    bottom: Math.max(first.bottom, second.bottom + padding),
  };
}

/**
 * Returns the camera that fills the canvas with the drum and what is drawn around it.
 * @param {Box} box surrounds those
 * @param {FullScene} scene
 * @param {Size} canvas
 * @returns {Camera}
 */
function fitDrum({ left, top, right, bottom }, scene, { width, height }) {
  const scaleForWidth = width / (right - left);
  const scaleForHeight = height / (bottom - top);
  const shareOfWidth = width > height ? DRUM_SHARE : DRUM_SHARE_OF_UPRIGHT_WIDTH;
  const roomyScale = Math.min(shareOfWidth * scaleForWidth, DRUM_SHARE * scaleForHeight);
  // Boids appear and vanish at the world's sides, so those stay out of view if they can.
  const scale = clamp(width / scene.width, roomyScale, Math.min(scaleForWidth, scaleForHeight));
  const centeredX = (width - (left + right) * scale) / 2;
  const centeredY = (height - (top + bottom) * scale) / 2;
  const overhang = Math.max(0, scene.width * scale - width);
  const xInWorld = scene.width * scale > width - 1 ? clamp(centeredX, -overhang, 0) : centeredX;
  return {
    scale,
    x: clamp(xInWorld, -left * scale, width - right * scale),
    // On a tall canvas, the room that is left over goes to the sky and not to the ground.
    y: Math.max(centeredY, (1 - MAX_GROUND_SHARE) * height - bottom * scale),
  };
}

/**
 * Returns the camera that fits the world and the drum to the canvas.
 * @param {FullScene} scene
 * @param {Framing} look
 * @returns {Camera}
 */
function fitWorld(scene, { width, height, fit, bare }) {
  const scaleForWidth = width / scene.width;
  const scaleForHeight = height / scene.height;
  const containScale = Math.min(scaleForWidth, scaleForHeight);
  const coverScale = Math.max(scaleForWidth, scaleForHeight);
  if (fit === 'world') {
    return {
      scale: containScale,
      x: (width - scene.width * containScale) / 2,
      y: (height - scene.height * containScale) / 2,
    };
  }

  // A world that wraps has no border worth showing, so by default it fills the canvas. Walkers
  // are different, because their world is a place with walls, such as a corridor.
  const coversByDefault =
    scene.flock?.edges === 'wrap' &&
    !hasWalkers(scene) &&
    coverScale < MAX_COVER_ZOOM * containScale;
  const covers = fit && fit !== 'drawing' ? fit === 'cover' : coversByDefault;
  const worldScale = covers ? coverScale : containScale;

  const margins = marginsOf(scene, bare);
  const radius = drumWithShell(scene)?.radius ?? 0;
  const maxRadiusInPixels = Math.min(
    width / (2 * margins.side),
    height / (margins.top + margins.bottom),
  );
  // Without a drum this is infinite, and so sets no limit.
  const drumScale = maxRadiusInPixels / radius;
  const scale = radius > 0 && !scene.flock ? drumScale : Math.min(worldScale, drumScale);

  const belowAxle = distanceBelowAxle(scene, margins, height / scale);
  return {
    scale,
    x: (width - scene.width * scale) / 2,
    y: height / 2 - (scene.height / 2 + belowAxle) * scale,
  };
}

/**
 * @param {FullScene} scene
 * @param {boolean} bare
 */
function marginsOf(scene, bare) {
  if (bare) return MARGINS_WHEN_BARE;
  const isFloating = isOpen(scene) && scene.view.hide.includes('stand');
  return isFloating ? MARGINS_WHEN_FLOATING : MARGINS_WITH_STAND;
}

/**
 * Returns how far below the axle the camera looks, to centre the drum and its stand together.
 * @param {FullScene} scene
 * @param {{ top: number, bottom: number }} margins
 * @param {number} viewHeight the canvas's height, in the world's units
 */
function distanceBelowAxle(scene, margins, viewHeight) {
  const radius = drumWithShell(scene)?.radius ?? 0;
  const centered = (radius * (margins.bottom - margins.top)) / 2;
  if (!scene.flock) return centered;
  // With a flock, the view passes the world's bottom edge only as far as the stand requires.
  const roomInWorld = (scene.height - viewHeight) / 2;
  const neededForStand = radius * margins.bottom - viewHeight / 2;
  return Math.min(centered, Math.max(0, roomInWorld, neededForStand));
}

/**
 * Returns the part of the world that a camera shows.
 * @param {Camera} camera
 * @param {Size} canvas
 * @returns {Box}
 */
function viewOf({ scale, x, y }, { width, height }) {
  return {
    left: -x / scale,
    top: -y / scale,
    right: (width - x) / scale,
    bottom: (height - y) / scale,
  };
}

/**
 * Returns how far a box reaches out of a camera's view, in the world's units. That is zero or less
 * if all of it is in view.
 * @param {Box} box
 * @param {Camera} camera
 * @param {Size} canvas
 */
export function overflowOf(box, camera, canvas) {
  const { left, top, right, bottom } = viewOf(camera, canvas);
  return Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom);
}

/**
 * Pans a camera and zooms it out, as little as it takes to show a drawing as well as the drum. If
 * the drawing is already in view, the camera stays as it is.
 * @param {Camera} camera
 * @param {DrawingBounds} drawing
 * @param {FullScene} scene
 * @param {Framing} look
 * @returns {Camera}
 */
function bringIntoView(camera, { box, radius }, scene, { width, height, bare }) {
  const overflow = overflowOf(box, camera, { width, height });
  if (overflow <= 0) return camera;
  const { left, top, right, bottom } = viewOf(camera, { width, height });

  // The padding grows with the overflow, so that the picture does not jump during a resize.
  const fullPadding = radius + DRAWING_MARGIN * Math.min(right - left, bottom - top);
  const padding = Math.min(fullPadding, overflow);
  const drum = drumBox(scene, bare) ?? box;
  const shown = unionOf(drum, box, padding);
  const scale = Math.min(
    camera.scale,
    width / (shown.right - shown.left),
    height / (shown.bottom - shown.top),
  );

  // The view keeps its centre, unless that would cut off a side of what must be shown.
  const centeredX = (width - (left + right) * scale) / 2;
  const centeredY = (height - (top + bottom) * scale) / 2;
  return {
    scale,
    x: clamp(centeredX, -shown.left * scale, width - shown.right * scale),
    y: clamp(centeredY, -shown.top * scale, height - shown.bottom * scale),
  };
}

/**
 * Returns the part of the world that the drum needs, with the space around it, if there is a drum.
 * @param {FullScene} scene
 * @param {boolean} bare
 * @returns {Box | null}
 */
function drumBox(scene, bare) {
  const drum = drumWithShell(scene);
  if (!drum) return null;
  const { radius } = drum;
  const margins = marginsOf(scene, bare);
  return {
    left: scene.width / 2 - margins.side * radius,
    top: scene.height / 2 - margins.top * radius,
    right: scene.width / 2 + margins.side * radius,
    bottom: scene.height / 2 + margins.bottom * radius,
  };
}

/**
 * Pans a camera that shows only a part of the world, to bring a point as near the centre as the
 * world's edges allow.
 * @param {Camera} camera
 * @param {Size} world
 * @param {Size} canvas
 * @param {{ x: number, y: number }} point
 * @returns {Camera}
 */
export function panTo(camera, world, canvas, point) {
  const { scale } = camera;
  return {
    scale,
    x: panAlongAxis(camera.x, world.width * scale, canvas.width, point.x * scale),
    y: panAlongAxis(camera.y, world.height * scale, canvas.height, point.y * scale),
  };
}

/**
 * Returns the camera's new offset along one axis. Every argument is in canvas pixels.
 * @param {number} offset
 * @param {number} worldSize
 * @param {number} canvasSize
 * @param {number} target measured from the world's edge
 */
function panAlongAxis(offset, worldSize, canvasSize, target) {
  const minOffset = canvasSize - worldSize;
  const isCropped = minOffset < -1;
  if (!isCropped) return offset;
  return clamp(canvasSize / 2 - target, minOffset, 0);
}
