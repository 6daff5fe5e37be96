// The garapon itself: stand, wooden drum, axle and crank.
//
// Every function here draws around the origin, in units of the drum's radius.
import { shade } from './colors.js';
import { blend, circle, disc, dome, polar, polygon, stroke, TAU, trace } from './shapes.js';

/** How far below the axle the stand meets the ground. */
export const FLOOR = 1.42;
/** The crank: its angle when the drum's is zero, its length, and the radius of its knob. */
export const CRANK = { angle: -Math.PI / 3, length: 0.62, knob: 0.075 };
/** The thickness of the wall, which lies outside the polygon that the balls touch. */
export const RIM = 0.085;

export const BRASS = ['#fff0b8', '#e0b04c', '#8a5c16'];
/** A polygon with more sides than this is drawn as a ring of staves. */
const MAX_PLANKS = 48;

/** Wood on lacquered legs. `plank` takes its light, from -1 to 1, and which plank it is. */
const WOOD = {
  /** @type {(light: number, piece: number) => string} */
  plank: (light, piece) => `hsl(${29 + (piece % 3)} 56% ${55 + 11.5 * light}%)`,
  ...{ inside: '#3d2317', seam: '#2a160d', edges: ['#4a2810', '#5c3214'], grain: '#6b381440' },
  ...{ legs: ['#5e140b', '#c2361d'], brace: '#8c2212', knob: ['#ff9c80', '#d6381e', '#7c160c'] },
};

/** @typedef {typeof WOOD} Finish */

/** @type {(color: string) => Finish} for a `view.drumColor` */
export function finishOf(color) {
  if (color === 'auto') return WOOD;
  const shades = (/** @type {number[]} */ ...lights) => lights.map((light) => shade(color, light));
  const [inside, seam, brace] = shades(-0.74, -0.84, -0.5);
  return {
    plank: (light) => shade(color, 0.16 * light),
    ...{ inside, seam, edges: shades(-0.6, -0.45), grain: '#00000018' },
    ...{ legs: shades(-0.68, -0.25), brace, knob: shades(0.55, 0, -0.5) },
  };
}

/** @param {number} sides */
const planksFor = (sides) => (sides === 0 || sides > MAX_PLANKS ? 0 : sides);

/**
 * Adds a drum's outline, grown by `outset`, to the path.
 * @param {CanvasRenderingContext2D} context
 * @param {number} planks 0 for a circle
 * @param {number} outset
 */
function outline(context, planks, outset) {
  const reach = 1 + outset / (planks ? Math.cos(Math.PI / planks) : 1);
  context.moveTo(reach, 0);
  if (!planks) context.arc(0, 0, reach, 0, TAU);
  for (let vertex = 1; vertex < planks; vertex++) {
    context.lineTo(...polar((TAU * vertex) / planks, reach));
  }
  context.closePath();
}

/**
 * The lacquered legs behind the drum, on their wooden base.
 * @param {CanvasRenderingContext2D} context
 */
export function paintStand(context, finish = WOOD) {
  const top = FLOOR - 0.13;
  context.save();
  context.translate(0, FLOOR);
  context.scale(1, 0.07);
  const shadow = context.createRadialGradient(0, 0, 0.8, 0, 0, 1.5);
  disc(context, 0, 0, 1.5, blend(shadow, ['#1a0c0455', '#1a0c0400']));
  context.restore();

  const legs = blend(context.createLinearGradient(0, 0.85, 0, top), finish.legs);
  polygon(context, [-0.62, 1.13, 0.62, 1.13, 0.65, 1.2, -0.65, 1.2], finish.brace);
  for (const side of [-1, 1]) {
    const at = (/** @type {number[]} */ points) =>
      points.map((it, index) => (index % 2 ? it : side * it));
    polygon(context, at([0, 0.16, 0, -0.1, 0.1, -0.06, 0.8, top, 0.6, top]), legs);
    polygon(context, at([0.56, top - 0.05, 0.8, top - 0.05, 0.84, top, 0.56, top]), BRASS[1]);
    polygon(
      context,
      at([0.84, FLOOR - 0.03, 1.06, FLOOR - 0.03, 1.04, FLOOR + 0.02, 0.86, FLOOR + 0.02]),
      '#3a2010',
    );
  }
  const wood = ['#efc88c', '#cf9654', '#b97c3e', '#86522a'];
  const [edge, foot] = [top + 0.03, FLOOR - 0.02];
  const base = [-1.14, top, 1.14, top, 1.17, edge, 1.17, foot, -1.17, foot, -1.17, edge];
  polygon(context, base, blend(context.createLinearGradient(0, top, 0, FLOOR), wood));
  trace(context, [-1.1, top + 0.06, 0.2, top + 0.052, 1.1, top + 0.066]);
  stroke(context, 0.004, '#6b3e1a55');
}

/**
 * The inside of the drum, behind the balls.
 * @param {CanvasRenderingContext2D} context
 * @param {number} sides
 * @param {number} angle
 */
export function paintInside(context, sides, angle, finish = WOOD) {
  const planks = planksFor(sides);
  context.save();
  context.rotate(angle);
  context.beginPath();
  outline(context, planks, 0.01);
  context.fillStyle = finish.inside;
  context.fill();

  // Boards that run to the corners show the turning even where no ball does.
  const boards = planks && planks <= 16 ? planks : 12;
  context.beginPath();
  for (let board = 0; board < boards; board++) {
    const reach = planks && boards !== planks ? 0.97 : 1;
    context.moveTo(0, 0);
    context.lineTo(...polar((TAU * board) / boards, reach));
  }
  stroke(context, 0.007, finish.seam);
  for (const outset of [-0.012, -0.035]) {
    context.beginPath();
    outline(context, planks, outset);
    stroke(context, outset < -0.02 ? 0.07 : 0.03, '#140a0533');
  }
  context.beginPath();
  outline(context, planks, planks ? -0.42 * Math.cos(Math.PI / planks) : -0.42);
  stroke(context, 0.005, '#d9a85033');
  context.restore();
}

/**
 * The wall: planks that catch the light as they come round, held by brass at the corners.
 * @param {CanvasRenderingContext2D} context
 * @param {number} sides
 * @param {number} angle
 */
export function paintRim(context, sides, angle, finish = WOOD) {
  const planks = planksFor(sides);
  const pieces = planks || 24;
  const half = Math.PI / pieces;
  for (let piece = 0; piece < pieces; piece++) {
    const facing = angle + (2 * piece + 1) * half;
    const light = 0.78 * Math.cos(facing + 2.2) + 0.22 * Math.sin(piece * 12.9);
    context.save();
    context.rotate(facing);
    paintPlank(context, planks > 0, half, piece, finish.plank(light, piece), finish.grain);
    context.restore();
  }

  context.save();
  context.rotate(angle);
  for (const [edge, outset] of [0.003, RIM].entries()) {
    context.beginPath();
    outline(context, planks, outset);
    stroke(context, 0.007, finish.edges[edge]);
  }
  const corners = planks && planks <= 16 ? planks : 0;
  for (let corner = 0; corner < corners; corner++) {
    paintBracket(context, half, 0.5 + 0.5 * Math.cos(angle + 2 * half * corner + 2.2));
    context.rotate(2 * half);
  }
  context.restore();
}

/**
 * One side, facing along x.
 * @param {CanvasRenderingContext2D} context
 * @param {boolean} straight
 * @param {number} half of the angle that it spans
 * @param {number} piece which one it is, to vary the grain
 * @param {string} color
 * @param {string} grain
 */
function paintPlank(context, straight, half, piece, color, grain) {
  const [inner, slope] = [Math.cos(half), Math.tan(half)];
  const outer = inner + RIM;
  if (straight) {
    polygon(
      context,
      [inner, -inner * slope, outer, -outer * slope, outer, outer * slope, inner, inner * slope],
      color,
    );
  } else {
    context.beginPath();
    context.arc(0, 0, 1 + RIM / 2, -half, half + 0.004);
    stroke(context, RIM, color);
  }
  context.beginPath();
  for (let line = 1; line <= 4; line++) {
    const depth = (RIM * (line + 0.4 * Math.sin(piece * 7 + line * 3))) / 5;
    const [x, bow] = [inner + depth, 0.012 * Math.sin(piece * 5 + line)];
    if (straight) {
      context.moveTo(x, -x * slope);
      context.bezierCurveTo(x + bow, -0.3 * slope, x - bow, 0.3 * slope, x, x * slope);
    } else {
      context.moveTo((1 + depth) * inner, -(1 + depth) * Math.sin(half));
      context.arc(0, 0, 1 + depth, -half, half);
    }
  }
  stroke(context, 0.0035, grain);
}

/**
 * The brass over the vertex that lies on the x axis.
 * @param {CanvasRenderingContext2D} context
 * @param {number} half of the angle that a side spans
 * @param {number} light from 0 to 1
 */
function paintBracket(context, half, light) {
  const middle = 1 + RIM / 2 / Math.cos(half);
  const arm = Math.min(0.11, 0.4 * Math.sin(half));
  const [dx, dy] = [-arm * Math.sin(half), arm * Math.cos(half)];
  trace(context, [middle + dx, -dy, middle, 0, middle + dx, dy]);
  stroke(context, RIM + 0.016, '#6e4712');
  stroke(context, RIM + 0.004, `hsl(43 68% ${48 + 17 * light}%)`);
  for (const side of [-1, 1]) {
    disc(context, middle + 0.6 * dx, 0.6 * side * dy, 0.015, '#7a5014');
    disc(context, middle + 0.6 * dx, 0.6 * side * dy, 0.009, '#fbe7a6');
  }
}

/** @type {(context: CanvasRenderingContext2D, radius: number) => void} */
export function paintAxle(context, radius) {
  if (radius <= 0) return;
  dome(context, 0, 0, radius, BRASS);
  circle(context, 0, 0, 0.78 * radius);
  stroke(context, 0.05 * radius, '#6e471288');
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} angle the drum's
 */
export function paintCrank(context, angle, finish = WOOD) {
  const [x, y] = polar(angle + CRANK.angle, CRANK.length);
  context.save();
  context.lineCap = 'round';
  trace(context, [0.014, 0.028, x + 0.014, y + 0.028]);
  stroke(context, 0.05, '#0000003a');
  disc(context, x + 0.018, y + 0.034, CRANK.knob, '#0000003a');
  trace(context, [0, 0, x, y]);
  stroke(context, 0.05, '#6e4712');
  stroke(context, 0.038, BRASS[1]);
  trace(context, [-0.005, -0.007, x - 0.005, y - 0.007]);
  stroke(context, 0.01, BRASS[0]);
  dome(context, 0, 0, 0.045, BRASS);
  disc(context, x, y, CRANK.knob + 0.01, BRASS[1]);
  dome(context, x, y, CRANK.knob, finish.knob);
  context.restore();
}
