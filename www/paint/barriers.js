// Paints a scene's obstacles and walls. Walls that turn with the drum are brass, and the others
// are steel.
import { BRASS } from './machine.js';
import { shadedDisc, strokeAsBar, tracePolyline } from './shapes.js';

/** @import { FullScene } from '#bindings/core' */

const STEEL = ['#c9cdd2', '#7d8590', '#474d5a'];

/**
 * @param {CanvasRenderingContext2D} context in the world's units
 * @param {Pick<FullScene, 'width' | 'height' | 'obstacles' | 'walls'>} scene
 * @param {number} drumAngle
 */
export function paintBarriers(context, { width, height, obstacles, walls }, drumAngle) {
  for (const { points, thickness = 0, closed, turns, hidden } of walls) {
    if (hidden) continue;
    context.save();
    context.translate(width / 2, height / 2);
    context.rotate(turns ? drumAngle : 0);
    context.translate(-width / 2, -height / 2);
    tracePolyline(context, points.flat());
    if (closed) context.closePath();
    strokeAsBar(context, thickness, turns ? BRASS : STEEL);
    context.restore();
  }
  for (const { x, y, radius } of obstacles) shadedDisc(context, x, y, radius, STEEL);
}
