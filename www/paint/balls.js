// Balls: a sprite each while they are few, one raster for all when they are many. The same Rust
// code shades both, so the switch does not show.
import { toPixel } from './colors.js';
import { LabelPainter } from './labels.js';
import { createLayer, POSE, polar, TAU } from './shapes.js';
import { spriteMaker } from './sprites.js';
import { BALL_COLORS, LAYER_COLORS } from './theme.js';

/** The most balls that are drawn one by one. */
const FEW = 400;

export class BallPainter {
  #raster;
  #layer = createLayer(1, 1);
  #sprite;
  #labels = new LabelPainter();

  /** @param {import('../engine/instance.js').Instance} engine */
  constructor(engine) {
    this.#raster = new engine.Raster();
    this.#sprite = spriteMaker(engine.ballSprite);
  }

  free() {
    this.#raster.free();
  }

  /**
   * @param {import('./overlays.js').Stage} stage whose context is untransformed
   * @param {import('./camera.js').Camera} camera
   * @param {{ x: number, y: number, radius: number }} drum in pixels
   */
  paint(stage, camera, drum) {
    const { simulation, scene } = stage;
    const { ballColors, labels } = scene.view;
    const isFew = simulation.ballCount <= FEW;
    const colors = ballColors.length > 0 ? ballColors : isFew ? BALL_COLORS : LAYER_COLORS;
    if (isFew) this.#paintFew(stage, camera, colors);
    else this.#paintMany(stage, camera, colors, drum);
    if (labels !== 'none') this.#labels.paint(stage, camera, labels);
  }

  /**
   * @param {import('./overlays.js').Stage} stage
   * @param {import('./camera.js').Camera} camera
   * @param {string[]} colors
   */
  #paintFew({ context, simulation, scene }, camera, colors) {
    // Copies, because making a sprite may grow the memory under a view.
    const radii = simulation.radii().slice();
    const poses = simulation.poses(false).slice();
    const marks = new Path2D();
    for (let ball = 0, at = 0; ball < radii.length; ball++, at += POSE) {
      const [x, y] = [poses[at] * camera.scale + camera.x, poses[at + 1] * camera.scale + camera.y];
      const radius = radii[ball] * camera.scale;
      const sprite = this.#sprite(colors[poses[at + 4]], 2 * radius);
      context.drawImage(sprite, x - radius, y - radius, 2 * radius, 2 * radius);
      if (radius < 7 || scene.view.labels !== 'none') continue;
      // A dimple shows the spin.
      const roll = poses[at + 5] + ball;
      const [dx, dy] = polar(roll, 0.62 * radius);
      marks.moveTo(x + dx, y + dy);
      marks.ellipse(x + dx, y + dy, 0.12 * radius, 0.16 * radius, roll, 0, TAU);
    }
    context.fillStyle = '#2a100826';
    context.fill(marks);
  }

  /**
   * @param {import('./overlays.js').Stage} stage
   * @param {import('./camera.js').Camera} camera
   * @param {string[]} colors
   * @param {{ x: number, y: number, radius: number }} drum
   */
  #paintMany({ context, simulation }, camera, colors, drum) {
    const [left, top] = [Math.floor(drum.x - drum.radius), Math.floor(drum.y - drum.radius)];
    const size = Math.ceil(2 * drum.radius) + 2;
    const { canvas } = this.#layer;
    if (canvas.width !== size) canvas.width = canvas.height = size;
    this.#raster.frame(size, size, camera.scale, camera.x - left, camera.y - top);
    this.#raster.paintBalls(simulation, Uint32Array.from(colors, toPixel));
    this.#raster.put(this.#layer);
    context.drawImage(canvas, left, top);
  }
}
