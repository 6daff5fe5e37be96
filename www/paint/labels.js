// Numbers, words and emoji on the balls. They are only ever drawn as text.
import { createLayer, disc, POSE, polar, ramp } from './shapes.js';
import { spriteSize } from './sprites.js';

/** A label fades in between these radii of its ball, in CSS pixels. */
const LEGIBLE = [3.5, 6];
/** A ball's radius while its label is drawn. Browsers round the size of a tiny font. */
const UNIT = 32;
/** Upside down, these read as another number. */
const TURNABLE = /^[0689]*[69][0689]*$/;

/** More balls than this have no labels. Past twice as many pictures, all are made anew. */
const MAX_BALLS = 4096;

/** Turned text is slow to draw, so each label is drawn once, and its picture is turned. */
export class LabelPainter {
  /** @type {Map<string, HTMLCanvasElement>} */
  #pictures = new Map();

  /**
   * @param {import('./overlays.js').Stage} stage whose context is untransformed
   * @param {import('./camera.js').Camera} camera
   * @param {'numbers' | string[]} labels
   */
  paint({ context, simulation, pixel }, { scale, x, y }, labels) {
    if (simulation.ballCount > MAX_BALLS) return;
    const radii = simulation.radii().slice();
    const poses = simulation.poses(false);
    context.save();
    for (let ball = 0, at = 0; ball < radii.length; ball++, at += POSE) {
      const text = labels === 'numbers' ? String(ball + 1) : labels[ball % labels.length];
      const [shown, radius] = [ramp(radii[ball] / pixel, LEGIBLE), radii[ball] * scale];
      if (!text || shown === 0) continue;
      const [dx, dy] = polar(poses[at + 5], radius);
      context.setTransform(dx, dy, -dy, dx, poses[at] * scale + x, poses[at + 1] * scale + y);
      context.globalAlpha = shown;
      context.drawImage(this.#pictureOf(text, spriteSize(2 * radius)), -1, -1, 2, 2);
    }
    context.restore();
  }

  /** @param {string} text @param {number} size of the square that the ball fills */
  #pictureOf(text, size) {
    const key = `${size} ${text}`;
    const known = this.#pictures.get(key);
    if (known) return known;
    const layer = createLayer(size, size);
    layer.setTransform(size / 2 / UNIT, 0, 0, size / 2 / UNIT, size / 2, size / 2);
    [layer.font, layer.textAlign] = [`700 ${UNIT}px system-ui, sans-serif`, 'center'];
    paintLabel(layer, text);
    if (this.#pictures.size >= 2 * MAX_BALLS) this.#pictures.clear();
    this.#pictures.set(key, layer.canvas);
    return layer.canvas;
  }
}

/** It stands on a white plate, to be seen on any colour. @type {(context: CanvasRenderingContext2D, text: string) => void} */
function paintLabel(context, text) {
  disc(context, 0, 0, 0.72 * UNIT, '#fffffff0');
  const metrics = context.measureText(text);
  const scale = Math.min(1, (1.34 * UNIT) / Math.hypot(metrics.width, 0.75 * UNIT));
  context.scale(scale, scale);
  context.fillStyle = '#1d1714';
  context.fillText(
    text,
    0,
    (metrics.actualBoundingBoxAscent - metrics.actualBoundingBoxDescent) / 2,
  );
  if (TURNABLE.test(text)) context.fillRect(-0.22 * UNIT, 0.46 * UNIT, 0.44 * UNIT, 0.08 * UNIT);
}
