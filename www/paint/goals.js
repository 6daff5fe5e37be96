// Paints markers for a flock's goals, on pages that let people place them. The element paints none.
import {
  fillCircle,
  fillPolygon,
  polar,
  stroke,
  TAU,
  traceCircle,
  tracePolyline,
} from './shapes.js';

/** @import { Goal } from '#bindings/core' */
/** @import { Paint } from './diagram.js' */

/** A marker's radius, in CSS pixels. */
export const MARKER_RADIUS = 14;

/** @type {Record<string, string>} */
const GOAL_COLORS = { seek: '#1f9d62', flee: '#d6381e', arrive: '#2f74d8', path: '#8a4fd0' };
const SYMBOL_COLOR = '#fff';

/**
 * Returns the position of a goal's marker, or nothing for a goal that has no position.
 * @param {Goal} goal
 * @returns {number[] | undefined}
 */
export function markerPosition(goal) {
  if ('x' in goal) return [goal.x, goal.y];
  if ('points' in goal) return goal.points[0];
  return undefined;
}

/**
 * @param {Paint} paint
 * @param {Goal} goal
 */
export function paintGoal({ context, pixel }, goal) {
  const position = markerPosition(goal);
  if (!position) return;
  const [x, y] = position;
  const color = GOAL_COLORS[goal.type];
  context.save();
  context.lineJoin = 'round';
  context.lineCap = 'round';

  // The goal's area is tinted, and a dashed line then runs along the same path.
  if (goal.type === 'path') {
    tracePolyline(context, goal.points.flat());
    if (goal.closed !== false) context.closePath();
    stroke(context, 2 * goal.radius, `${color}30`);
  } else if ('radius' in goal && goal.radius) {
    fillCircle(context, x, y, goal.radius, `${color}1c`);
  } else {
    context.beginPath();
  }
  stroke(context, 3.5 * pixel, '#ffffff70');
  context.setLineDash([6 * pixel, 6 * pixel]);
  stroke(context, 2 * pixel, color);
  context.setLineDash([]);

  context.translate(x, y);
  context.scale(pixel, pixel);
  fillCircle(context, 0, 0, MARKER_RADIUS, color);
  stroke(context, 2, SYMBOL_COLOR);
  paintSymbol(context, goal);
  context.restore();
}

/**
 * Paints the symbol on a marker: an arrow for a path, a cross to flee from, a square to arrive at,
 * or a target to seek.
 * @param {CanvasRenderingContext2D} context in CSS pixels, with its origin at the marker's centre
 * @param {Goal} goal
 */
function paintSymbol(context, goal) {
  if (goal.type === 'path') {
    const [startX, startY] = goal.points[0];
    const [nextX, nextY] = goal.points[1];
    context.rotate(Math.atan2(nextY - startY, nextX - startX));
    fillPolygon(context, [8, 0, -5, 6, -2, 0, -5, -6], SYMBOL_COLOR);
  } else if (goal.type === 'flee') {
    for (const angle of [TAU / 8, -TAU / 8]) {
      tracePolyline(context, [...polar(angle, 7), ...polar(angle, -7)]);
      stroke(context, 2.5, SYMBOL_COLOR);
    }
  } else if (goal.type === 'arrive') {
    fillPolygon(context, [-5, -5, 5, -5, 5, 5, -5, 5], SYMBOL_COLOR);
  } else {
    fillCircle(context, 0, 0, 2.5, SYMBOL_COLOR);
    traceCircle(context, 0, 0, 7);
    stroke(context, 2, SYMBOL_COLOR);
  }
}
