// Marks for a flock's goals, for pages that let people place them. The element draws none.
import { circle, disc, polar, polygon, stroke, TAU, trace } from './shapes.js';

/** @import { Goal } from '#bindings/core' */
/** @typedef {import('./diagram.js').Paint} Paint */

/** A mark's radius, in CSS pixels. */
export const MARK = 14;

/** @type {Record<string, string>} */
const COLORS = { seek: '#1f9d62', flee: '#d6381e', arrive: '#2f74d8', path: '#8a4fd0' };

/** Where a goal is held, if it has a place. @type {(goal: Goal) => number[] | undefined} */
export const handleOf = (goal) =>
  'x' in goal ? [goal.x, goal.y] : 'points' in goal ? goal.points[0] : undefined;

/** @type {(paint: Paint, goal: Goal) => void} */
export function paintGoal({ context, pixel }, goal) {
  const [handle, color] = [handleOf(goal), COLORS[goal.type]];
  if (!handle) return;
  context.save();
  context.lineCap = context.lineJoin = 'round';
  if (goal.type === 'path') {
    trace(context, goal.points.flat());
    if (goal.closed !== false) context.closePath();
    stroke(context, 2 * goal.radius, `${color}30`);
  } else if ('radius' in goal && goal.radius) {
    disc(context, handle[0], handle[1], goal.radius, `${color}1c`);
  } else {
    context.beginPath();
  }
  stroke(context, 3.5 * pixel, '#ffffff70');
  context.setLineDash([6 * pixel, 6 * pixel]);
  stroke(context, 2 * pixel, color);
  context.setLineDash([]);

  context.translate(handle[0], handle[1]);
  context.scale(pixel, pixel);
  disc(context, 0, 0, MARK, color);
  stroke(context, 2, '#fff');
  paintSign(context, goal);
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, goal: Goal) => void} */
function paintSign(context, goal) {
  if (goal.type === 'path') {
    const [[x, y], [toX, toY]] = goal.points;
    context.rotate(Math.atan2(toY - y, toX - x));
    polygon(context, [8, 0, -5, 6, -2, 0, -5, -6], '#fff');
  } else if (goal.type === 'flee') {
    for (const angle of [TAU / 8, -TAU / 8]) {
      trace(context, [...polar(angle, 7), ...polar(angle, -7)]);
      stroke(context, 2.5, '#fff');
    }
  } else if (goal.type === 'arrive') {
    polygon(context, [-5, -5, 5, -5, 5, 5, -5, 5], '#fff');
  } else {
    disc(context, 0, 0, 2.5, '#fff');
    circle(context, 0, 0, 7);
    stroke(context, 2, '#fff');
  }
}
