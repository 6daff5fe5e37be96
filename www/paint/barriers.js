// A scene's obstacles and walls, in the world's units. What turns with the drum is brass.
import { BRASS } from './machine.js';
import { dome, paintBar, trace } from './shapes.js';

const STEEL = ['#c9cdd2', '#7d8590', '#474d5a'];

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pick<import('#bindings/core').FullScene, 'width' | 'height' | 'obstacles' | 'walls'>} scene
 * @param {number} angle the drum's
 */
export function paintBarriers(context, { width, height, obstacles, walls }, angle) {
  for (const { points, thickness = 0, closed, turns, hidden } of walls) {
    if (hidden) continue;
    context.save();
    context.translate(width / 2, height / 2);
    context.rotate(turns ? angle : 0);
    context.translate(-width / 2, -height / 2);
    trace(context, points.flat());
    if (closed) context.closePath();
    paintBar(context, thickness, turns ? BRASS : STEEL);
    context.restore();
  }
  for (const { x, y, radius } of obstacles) dome(context, x, y, radius, STEEL);
}
