// Numbers, words and emoji on the balls. They are only ever drawn as text.
import { disc, POSE, ramp } from './shapes.js';

/** A label fades in between these radii of its ball, in CSS pixels. */
const LEGIBLE = [3.5, 6];
/** A ball's radius while its label is drawn. Browsers round the size of a tiny font. */
const UNIT = 32;
const EMOJI = /^(?!\d+$)[\p{Extended_Pictographic}\p{Emoji_Component}]+$/u;
/** Upside down, these read as another number. */
const TURNABLE = /^[0689]*[69][0689]*$/;

/**
 * @param {CanvasRenderingContext2D} context untransformed
 * @param {import('#bindings/core').Simulation} simulation
 * @param {import('./camera.js').Camera} camera
 * @param {'numbers' | string[]} labels
 * @param {number} ratio canvas pixels for one CSS pixel
 */
export function paintLabels(context, simulation, camera, labels, ratio) {
  const radii = simulation.radii().slice();
  const poses = simulation.poses(false);
  context.save();
  context.font = `700 ${UNIT}px system-ui, sans-serif`;
  [context.textAlign, context.textBaseline] = ['center', 'alphabetic'];
  for (let ball = 0, at = 0; ball < radii.length; ball++, at += POSE) {
    const radius = radii[ball] * camera.scale;
    const text = labels === 'numbers' ? String(ball + 1) : labels[ball % labels.length];
    const shown = ramp(radius / ratio, LEGIBLE);
    if (!text || shown === 0) continue;
    const [x, y] = [poses[at] * camera.scale + camera.x, poses[at + 1] * camera.scale + camera.y];
    context.setTransform(radius / UNIT, 0, 0, radius / UNIT, x, y);
    context.rotate(poses[at + 5]);
    context.globalAlpha = shown;
    paintLabel(context, text);
  }
  context.restore();
}

/** Words stand on a white plate, to be read on any colour. @type {(context: CanvasRenderingContext2D, text: string) => void} */
function paintLabel(context, text) {
  const isEmoji = EMOJI.test(text);
  if (!isEmoji) disc(context, 0, 0, 0.7 * UNIT, '#fffffff0');
  const metrics = context.measureText(text);
  const [above, below] = [metrics.actualBoundingBoxAscent, metrics.actualBoundingBoxDescent];
  const diagonal = Math.hypot(metrics.width, above + below);
  const scale = Math.min(isEmoji ? 1.3 : 1, ((isEmoji ? 2 : 1.32) * UNIT) / diagonal);
  context.scale(scale, scale);
  context.fillStyle = '#1d1714';
  context.fillText(text, 0, (above - below) / 2);
  if (TURNABLE.test(text)) context.fillRect(-0.22 * UNIT, 0.46 * UNIT, 0.44 * UNIT, 0.08 * UNIT);
}
