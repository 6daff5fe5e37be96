// Paints the balls: each as a sprite while they are few, and all in one raster when they are many.
// The same Rust code shades both, so the switch does not show.
import { toPixel } from './colors.js';
import { LabelPainter } from './labels.js';
import { isOpen } from './scene-parts.js';
import {
  createLayer,
  isPresent,
  POSE_ROLL,
  POSE_STRIDE,
  POSE_TINT,
  POSE_X,
  POSE_Y,
  TAU,
} from './shapes.js';
import { createSpriteCache } from './sprites.js';
import { BALL_COLORS, LAYER_COLORS } from './theme.js';

/** @import { Camera } from './camera.js' */
/** @import { Circle, Frame } from './painter.js' */

/** More balls than this are drawn by the raster. */
const MAX_SPRITE_BALLS = 400;
/** A drum that starts with more balls than this has them in layers, as `src/raster/pose.rs` says. */
const MAX_MIXED_BALLS = 400;

/** A dimple shows how a ball spins. Its measures are fractions of the ball's radius. */
const DIMPLE = { distance: 0.62, radiusX: 0.12, radiusY: 0.16, color: '#2a100826' };
/** A ball with a smaller radius than this, in canvas pixels, has no dimple. */
const MIN_RADIUS_FOR_DIMPLE = 7;

export class BallPainter {
  #raster;
  #rasterLayer = createLayer(1, 1);
  #spriteFor;
  #labels = new LabelPainter();

  /** @param {import('../engine/instance.js').Instance} engine */
  constructor(engine) {
    this.#raster = new engine.Raster();
    this.#spriteFor = createSpriteCache(engine.ballSprite);
  }

  free() {
    this.#raster.free();
  }

  /**
   * @param {Frame} frame its context must be untransformed
   * @param {Camera} camera
   * @param {Circle} drum in canvas pixels
   */
  paint(frame, camera, drum) {
    const { ballColors, labels } = frame.scene.view;
    const usesSprites = frame.stats.balls <= MAX_SPRITE_BALLS;
    // The colours do not depend on the balls present, or they would change as balls come and go.
    const isLayered = (frame.scene.drum?.balls ?? 0) > MAX_MIXED_BALLS;
    const defaultColors = isLayered ? LAYER_COLORS : BALL_COLORS;
    const colors = ballColors.length > 0 ? ballColors : defaultColors;
    if (usesSprites) this.#paintSprites(frame, camera, colors);
    else this.#paintRaster(frame, camera, colors, drum);
    if (labels !== 'none') this.#labels.paint(frame, camera, labels);
  }

  /**
   * @param {Frame} frame
   * @param {Camera} camera
   * @param {string[]} colors
   */
  #paintSprites({ context, simulation, scene }, camera, colors) {
    // These are copied because making a sprite may grow the wasm memory, which detaches its views.
    const radii = simulation.radii().slice();
    const poses = simulation.poses(false).slice();
    const hasLabels = scene.view.labels !== 'none';
    const dimples = new Path2D();
    for (let ball = 0; ball < radii.length; ball++) {
      const offset = ball * POSE_STRIDE;
      if (!isPresent(poses, offset)) continue;
      const x = poses[offset + POSE_X] * camera.scale + camera.x;
      const y = poses[offset + POSE_Y] * camera.scale + camera.y;
      const radius = radii[ball] * camera.scale;
      const sprite = this.#spriteFor(colors[poses[offset + POSE_TINT]], 2 * radius);
      context.drawImage(sprite, x - radius, y - radius, 2 * radius, 2 * radius);
      if (radius < MIN_RADIUS_FOR_DIMPLE || hasLabels) continue;
      // Adding the index keeps the dimples from all starting on the same side.
      addDimple(dimples, x, y, radius, poses[offset + POSE_ROLL] + ball);
    }
    context.fillStyle = DIMPLE.color;
    context.fill(dimples);
  }

  /**
   * Rasterises only the area in which balls can be, and copies it to the canvas.
   * @param {Frame} frame
   * @param {Camera} camera
   * @param {string[]} colors
   * @param {Circle} drum
   */
  #paintRaster({ context, simulation, scene }, camera, colors, drum) {
    const { left, top, width, height } = isOpen(scene)
      ? areaOf(context.canvas)
      : squareAround(drum);
    const { canvas } = this.#rasterLayer;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    this.#raster.frame(width, height, camera.scale, camera.x - left, camera.y - top);
    this.#raster.paintBalls(simulation, Uint32Array.from(colors, toPixel));
    this.#raster.put(this.#rasterLayer);
    context.drawImage(canvas, left, top);
  }
}

/** @param {HTMLCanvasElement} canvas */
function areaOf({ width, height }) {
  return { left: 0, top: 0, width, height };
}

/** @param {Circle} circle */
function squareAround({ x, y, radius }) {
  const side = Math.ceil(2 * radius) + 2;
  return { left: Math.floor(x - radius), top: Math.floor(y - radius), width: side, height: side };
}

/**
 * @param {Path2D} path
 * @param {number} ballX
 * @param {number} ballY
 * @param {number} ballRadius
 * @param {number} angle
 */
function addDimple(path, ballX, ballY, ballRadius, angle) {
  const distance = DIMPLE.distance * ballRadius;
  const x = ballX + distance * Math.cos(angle);
  const y = ballY + distance * Math.sin(angle);
  path.moveTo(x, y);
  path.ellipse(x, y, DIMPLE.radiusX * ballRadius, DIMPLE.radiusY * ballRadius, angle, 0, TAU);
}
