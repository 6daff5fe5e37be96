// Chooses the part of the world that the canvas shows. Resizing changes this, never the simulation.

/** @import { FullScene } from '#bindings/core' */
/**
 * Maps the world to the canvas: `pixel = point × scale + (x, y)`.
 * @typedef {{ scale: number, x: number, y: number }} Camera
 */
/** @typedef {{ width: number, height: number }} Size */

/** The space that must be in view around a drum, in radii from its centre. */
const MARGINS_WITH_STAND = { side: 1.3, top: 1.2, bottom: 1.52 };
const MARGINS_WHEN_BARE = { side: 1.14, top: 1.14, bottom: 1.14 };
/** By default, a world fills the canvas only if that enlarges it by less than this factor. */
const MAX_COVER_ZOOM = 4;

/**
 * Returns the camera that fits a scene to the canvas. Unless `fit` is "world", it always shows the
 * whole drum.
 * @param {FullScene} scene
 * @param {Size & { fit: string, bare: boolean }} look the canvas's size, and how to fill it
 * @returns {Camera}
 */
export function fitCamera(scene, { width, height, fit, bare }) {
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

  // A world that wraps has no border worth showing, so by default it fills the canvas.
  const coversByDefault =
    scene.flock?.edges === 'wrap' && coverScale < MAX_COVER_ZOOM * containScale;
  const covers = fit ? fit === 'cover' : coversByDefault;
  const worldScale = covers ? coverScale : containScale;

  const margins = bare ? MARGINS_WHEN_BARE : MARGINS_WITH_STAND;
  const radius = scene.drum?.radius ?? 0;
  const maxRadiusInPixels = Math.min(
    width / (2 * margins.side),
    height / (margins.top + margins.bottom),
  );
  // Without a drum this is infinite, and so sets no limit.
  const drumScale = maxRadiusInPixels / radius;
  const scale = scene.drum && !scene.flock ? drumScale : Math.min(worldScale, drumScale);

  const belowAxle = distanceBelowAxle(scene, margins, height / scale);
  return {
    scale,
    x: (width - scene.width * scale) / 2,
    y: height / 2 - (scene.height / 2 + belowAxle) * scale,
  };
}

/**
 * Returns how far below the axle the camera looks, to centre the drum and its stand together.
 * @param {FullScene} scene
 * @param {{ top: number, bottom: number }} margins
 * @param {number} viewHeight the canvas's height, in the world's units
 */
function distanceBelowAxle(scene, margins, viewHeight) {
  const radius = scene.drum?.radius ?? 0;
  const centered = (radius * (margins.bottom - margins.top)) / 2;
  if (!scene.flock) return centered;
  // With a flock, the view passes the world's bottom edge only as far as the stand requires.
  const roomInWorld = (scene.height - viewHeight) / 2;
  const neededForStand = radius * margins.bottom - viewHeight / 2;
  return Math.min(centered, Math.max(0, roomInWorld, neededForStand));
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
  return Math.max(minOffset, Math.min(0, canvasSize / 2 - target));
}
