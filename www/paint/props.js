// What the prize draw adds to the drum: table, bell, hatch, chute and tray.
//
// Everything is drawn around the drum's centre, in the machine's units.
import { BRASS, RIM } from './machine.js';
import { blend, disc, dome, polygon, stroke, TAU, trace } from './shapes.js';

/**
 * @typedef {object} Shape the machine's measures, from src/draw/machine/
 * @property {number} sides
 * @property {number} radius
 * @property {number} pivot
 * @property {[number, number][]} chute the upper end of its surface, and its lip
 * @property {[number, number][]} tray the ends of its floor
 */

/** A table under red felt, seen from a little above. @param {CanvasRenderingContext2D} context */
export function paintTable(context) {
  const [back, front, hem] = [306, 418, 436];
  const felt = blend(context.createLinearGradient(0, back, 0, front), ['#8e1712', '#c92d22']);
  polygon(context, [-335, back, 335, back, 390, front, -390, front], felt);
  polygon(context, [-390, front, 390, front, 390, hem, -390, hem], '#8e1712');
  trace(context, [-390, hem - 6, 390, hem - 6]);
  stroke(context, 2.5, BRASS[1]);
}

/** The handbell that stands beside every garapon. @param {CanvasRenderingContext2D} context */
export function paintBell(context) {
  context.save();
  context.translate(-285, 392);
  context.beginPath();
  context.ellipse(5, 2, 46, 9, 0, 0, TAU);
  context.fillStyle = '#2a060455';
  context.fill();

  const lacquer = blend(context.createLinearGradient(-9, 0, 9, 0), ['#6b4a36', '#1d110a']);
  polygon(context, [-4, -62, -8, -112, 8, -112, 4, -62], lacquer);
  disc(context, 0, -113, 9, lacquer);
  dome(context, 0, -63, 8, BRASS);
  context.beginPath();
  context.moveTo(-38, -3);
  context.bezierCurveTo(-16, -22, -32, -62, 0, -62);
  context.bezierCurveTo(32, -62, 16, -22, 38, -3);
  context.quadraticCurveTo(0, 12, -38, -3);
  const shine = [BRASS[2], BRASS[0], BRASS[1], '#b98530', BRASS[2]];
  context.fillStyle = blend(context.createLinearGradient(-38, 0, 38, 0), shine);
  context.fill();
  context.beginPath();
  context.moveTo(-30, -12);
  context.quadraticCurveTo(0, -2, 30, -12);
  stroke(context, 1.5, '#6e471299');
  context.restore();
}

/**
 * The brass spout on the drum's first vertex.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} shape
 * @param {number} angle
 * @param {boolean} isOpen
 */
export function paintHatch(context, { radius }, angle, isOpen) {
  const [inner, outer, half] = [radius - 9, radius * (1 + RIM) + 9, 25];
  context.save();
  context.rotate(angle);
  const metal = blend(context.createLinearGradient(0, -half, 0, half), [BRASS[2], ...BRASS]);
  polygon(context, [inner, -half - 5, outer, -half, outer, half, inner, half + 5], metal);
  context.closePath();
  stroke(context, 2, '#6e4712');
  context.translate(outer, half);
  context.rotate(isOpen ? 1.25 : 0);
  polygon(context, [0, 0, 5, 0, 5, -2 * half, 0, -2 * half], '#a3200c');
  dome(context, 2, 0, 4, BRASS);
  context.restore();
}

/**
 * The far sides of the chute and the tray, behind the balls.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} shape
 */
export function paintWayBack(
  context,
  { chute: [[x0, y0], [x1, y1]], tray: [[left, floor], [right]] },
) {
  const [near, far] = [floor + 20, floor + 10];
  const shadow = [left + 4, far, right + 14, far, right + 6, near, left + 10, near];
  polygon(context, shadow, '#2a060455');
  const [top, rim] = [floor - 40, floor - 8];
  polygon(context, [left + 6, top, right - 6, top, right + 12, rim, left - 12, rim], '#1d110a');
  context.closePath();
  stroke(context, 3, BRASS[1]);

  for (const share of [0.2, 0.62]) {
    const [x, y] = [x0 + share * (x1 - x0), y0 + share * (y1 - y0)];
    polygon(context, [x - 4, y, x + 4, y, x + 6, 352, x - 6, 352], '#5c3214');
  }
  polygon(context, [x0, y0 - 26, x1, y1 - 20, x1, y1, x0, y0], '#6e4712');
  trace(context, [x0, y0, x0, y0 - 26, x1, y1 - 20]);
  stroke(context, 2.5, BRASS[1]);
}

/**
 * Their near sides, in front of the balls.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} shape
 */
export function paintWayFront(
  context,
  { chute: [[x0, y0], [x1, y1]], tray: [[left, floor], [right]] },
) {
  polygon(context, [x0 - 2, y0 - 6, x1, y1 - 5, x1 - 2, y1 + 7, x0, y0 + 7], BRASS[1]);
  context.closePath();
  stroke(context, 1.5, '#6e4712');
  trace(context, [x0, y0 - 3, x1 - 2, y1 - 2]);
  stroke(context, 2, BRASS[0]);

  const [rim, foot] = [floor - 7, floor + 15];
  const lacquer = blend(context.createLinearGradient(0, rim, 0, foot), ['#4a3226', '#140a05']);
  polygon(context, [left - 13, rim, right + 13, rim, right + 3, foot, left - 3, foot], lacquer);
  trace(context, [left - 14, rim, right + 14, rim]);
  stroke(context, 3.5, BRASS[1]);
}
