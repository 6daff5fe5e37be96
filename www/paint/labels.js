// Paints numbers, words and emoji on the balls. A label is always drawn as text, never as markup.
import { createLayer, fillCircle, POSE_ROLL, POSE_STRIDE, POSE_X, POSE_Y, ramp } from './shapes.js';
import { spriteSize } from './sprites.js';

/** A label fades in over these radii of its ball, in CSS pixels. */
const FADE_IN_RADII = { from: 3.5, to: 6 };
/** On a ball with a smaller radius than this, a label is less than half opaque. */
export const MIN_LEGIBLE_RADIUS = (FADE_IN_RADII.from + FADE_IN_RADII.to) / 2;
/**
 * Labels are laid out for a ball of this radius and then scaled, since browsers round tiny fonts.
 */
const LAYOUT_RADIUS = 32;
/** These numbers read as other numbers upside down, so they are underlined. */
const AMBIGUOUS_NUMBER = /^[0689]*[69][0689]*$/;

/** A scene with more balls than this shows no labels. */
export const MAX_LABELED_BALLS = 4096;
/** The cache is emptied when it reaches this size. */
const MAX_CACHED_SPRITES = 2 * MAX_LABELED_BALLS;

/** Rotated text is slow to draw, so each label is drawn once, as a sprite that is then rotated. */
export class LabelPainter {
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();

  /**
   * @param {import('./painter.js').Frame} frame its context must be untransformed
   * @param {import('./camera.js').Camera} camera
   * @param {'numbers' | string[]} labels
   */
  paint({ context, simulation, stats, pixel }, camera, labels) {
    if (stats.balls > MAX_LABELED_BALLS) return;
    // The radii are copied because `poses()` may grow the wasm memory, which detaches its views.
    const radii = simulation.radii().slice();
    const poses = simulation.poses(false);
    context.save();
    for (let ball = 0; ball < radii.length; ball++) {
      // An empty slot has a radius of 0, and so no label.
      const opacity = ramp(radii[ball] / pixel, FADE_IN_RADII);
      if (opacity === 0) continue;
      const text = labels === 'numbers' ? String(ball + 1) : labels[ball % labels.length];
      if (!text) continue;

      const offset = ball * POSE_STRIDE;
      const x = poses[offset + POSE_X] * camera.scale + camera.x;
      const y = poses[offset + POSE_Y] * camera.scale + camera.y;
      const radius = radii[ball] * camera.scale;
      const dx = radius * Math.cos(poses[offset + POSE_ROLL]);
      const dy = radius * Math.sin(poses[offset + POSE_ROLL]);
      context.setTransform(dx, dy, -dy, dx, x, y);
      context.globalAlpha = opacity;
      context.drawImage(this.#spriteFor(text, spriteSize(2 * radius)), -1, -1, 2, 2);
    }
    context.restore();
  }

  /**
   * @param {string} text
   * @param {number} size the side of the square that the ball fills, in pixels
   */
  #spriteFor(text, size) {
    const key = `${size} ${text}`;
    const cached = this.#sprites.get(key);
    if (cached) return cached;
    const layer = createLayer(size, size);
    const radius = size / 2;
    const scale = radius / LAYOUT_RADIUS;
    layer.setTransform(scale, 0, 0, scale, radius, radius);
    paintLabel(layer, text);
    if (this.#sprites.size >= MAX_CACHED_SPRITES) this.#sprites.clear();
    this.#sprites.set(key, layer.canvas);
    return layer.canvas;
  }
}

/**
 * Paints a label at the origin, on a white disc that makes it legible on a ball of any colour.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 */
function paintLabel(context, text) {
  context.font = `700 ${LAYOUT_RADIUS}px system-ui, sans-serif`;
  context.textAlign = 'center';
  fillCircle(context, 0, 0, 0.72 * LAYOUT_RADIUS, '#fffffff0');

  // Long text shrinks until its diagonal fits on the disc.
  const metrics = context.measureText(text);
  const diagonal = Math.hypot(metrics.width, 0.75 * LAYOUT_RADIUS);
  const scale = Math.min(1, (1.34 * LAYOUT_RADIUS) / diagonal);
  context.scale(scale, scale);

  const baseline = (metrics.actualBoundingBoxAscent - metrics.actualBoundingBoxDescent) / 2;
  context.fillStyle = '#1d1714';
  context.fillText(text, 0, baseline);
  if (AMBIGUOUS_NUMBER.test(text)) {
    const width = 0.44 * LAYOUT_RADIUS;
    context.fillRect(-width / 2, 0.46 * LAYOUT_RADIUS, width, 0.08 * LAYOUT_RADIUS);
  }
}
