// The garapon itself: its finish, stand, axle and crank. `drum.js` has the body.
//
// Every function here draws around the origin, in units of the drum's radius.
import { shade } from './colors.js';
import { blend, circle, disc, dome, polar, polygon, stroke, trace } from './shapes.js';

/** How far below the axle the stand meets the ground. */
export const FLOOR = 1.42;
/** The crank: its angle when the drum's is zero, its length, and the radius of its knob. */
export const CRANK = { angle: -Math.PI / 3, length: 0.62, knob: 0.075 };
/** The thickness of the wall, which lies outside the polygon that the balls touch. */
export const RIM = 0.085;

export const BRASS = ['#fff0b8', '#e0b04c', '#8a5c16'];

/** Wood on lacquered legs. `plank` takes its light, from -1 to 1, and which plank it is. */
export const WOOD = {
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
