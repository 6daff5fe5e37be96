// Paints the ghost pointer, which shows where the hand was that a replay repeats.
import { tapePointer } from '../engine/tape.js';
import { CRANK } from './machine.js';
import { fillCircle, stroke } from './shapes.js';

/** An arrow whose tip is at the origin, in CSS pixels. */
const ARROW_PATH = 'M0 0v19l4.8-4.4 3.2 7.4 3.2-1.4-3.2-7.2H14z';
const HALO_RADIUS = 20;
const LIGHT = '#fffcf5';
const GOLD = '#f5b92e';
const DARK = '#2a2320';

/**
 * The context must be in the world's units.
 * @param {import('./painter.js').Frame} frame
 */
export function paintGhostPointer({ context, simulation, scene, pixel }) {
  const pointer = tapePointer(simulation);
  if (pointer === null) return;
  context.save();
  if (typeof pointer === 'number') {
    // A tape holds only the angle of a hand on the crank, so that hand is shown on the knob.
    const length = CRANK.length * (scene.drum?.radius ?? 0);
    const angle = pointer + CRANK.angle;
    context.translate(scene.width / 2, scene.height / 2);
    context.translate(length * Math.cos(angle), length * Math.sin(angle));
  } else {
    context.translate(...pointer);
  }
  context.scale(pixel, pixel);

  fillCircle(context, 0, 0, HALO_RADIUS, `${GOLD}66`);
  stroke(context, 2, GOLD);
  const arrow = new Path2D(ARROW_PATH);
  context.fillStyle = LIGHT;
  context.fill(arrow);
  context.lineJoin = 'round';
  stroke(context, 1.5, DARK, arrow);
  context.restore();
}
