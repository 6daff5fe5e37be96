// Paints the drum's stand, axle and crank, and defines its colours. `drum.js` paints its body.
//
// Everything is drawn around the origin, in units of the drum's radius.
import { shade } from './colors.js';
import {
  fillCircle,
  fillPolygon,
  polar,
  shadedDisc,
  stroke,
  traceCircle,
  tracePolyline,
  withStops,
} from './shapes.js';

/** The distance below the axle at which the stand meets the ground. */
export const GROUND_Y = 1.42;
/** The distance below the axle at which the legs meet the base. */
const BASE_TOP_Y = GROUND_Y - 0.13;
/** The crank's `angle` is the one that it has when the drum's angle is zero. */
export const CRANK = { angle: -Math.PI / 3, length: 0.62, knobRadius: 0.075 };
/** The drum's shell lies outside the polygon that the balls touch, and is this thick. */
export const SHELL_THICKNESS = 0.085;

/** The shades of brass, from the brightest to the darkest. */
export const BRASS = ['#fff0b8', '#e0b04c', '#8a5c16'];
export const [BRIGHT_BRASS, PLAIN_BRASS, DARK_BRASS] = BRASS;
export const BRASS_OUTLINE = '#6e4712';

/**
 * @typedef {object} Finish the colours of a drum and its stand
 * @property {(light: number, plank: number) => string} plankColor takes the light on a plank, from
 *   -1 to 1, and the plank's index
 * @property {string} grain
 * @property {string} innerEdge the line along the inside of the shell
 * @property {string} outerEdge the line along the outside of the shell
 * @property {string} backPanel
 * @property {string} seam the lines between the back panel's boards
 * @property {string[]} legs a gradient from top to bottom
 * @property {string} brace the bar between the legs
 * @property {string[]} knob from the brightest to the darkest
 */

/**
 * The default finish: a wooden drum on lacquered legs.
 * @type {Finish}
 */
export const WOOD = {
  plankColor: (light, plank) => `hsl(${29 + (plank % 3)} 56% ${55 + 11.5 * light}%)`,
  grain: '#6b381440',
  innerEdge: '#4a2810',
  outerEdge: '#5c3214',
  backPanel: '#3d2317',
  seam: '#2a160d',
  legs: ['#5e140b', '#c2361d'],
  brace: '#8c2212',
  knob: ['#ff9c80', '#d6381e', '#7c160c'],
};

/**
 * @param {string} color the scene's `view.drumColor`
 * @returns {Finish}
 */
export function finishFor(color) {
  if (color === 'auto') return WOOD;
  return {
    plankColor: (light) => shade(color, 0.16 * light),
    grain: '#00000018',
    innerEdge: shade(color, -0.6),
    outerEdge: shade(color, -0.45),
    backPanel: shade(color, -0.74),
    seam: shade(color, -0.84),
    legs: [shade(color, -0.68), shade(color, -0.25)],
    brace: shade(color, -0.5),
    knob: [shade(color, 0.55), shade(color, 0), shade(color, -0.5)],
  };
}

/**
 * Paints the legs behind the drum, on their wooden base.
 * @param {CanvasRenderingContext2D} context
 * @param {Finish} [finish]
 */
export function paintStand(context, finish = WOOD) {
  paintStandShadow(context);
  paintLegs(context, finish);
  paintBase(context);
}

/** @param {CanvasRenderingContext2D} context */
function paintStandShadow(context) {
  context.save();
  context.translate(0, GROUND_Y);
  context.scale(1, 0.07);
  const gradient = context.createRadialGradient(0, 0, 0.8, 0, 0, 1.5);
  fillCircle(context, 0, 0, 1.5, withStops(gradient, ['#1a0c0455', '#1a0c0400']));
  context.restore();
}

/**
 * Paints the two legs, their brass collars, the brace between them, and the feet under the base.
 * @param {CanvasRenderingContext2D} context
 * @param {Finish} finish
 */
function paintLegs(context, finish) {
  const collarTop = BASE_TOP_Y - 0.05;
  const footTop = GROUND_Y - 0.03;
  const footBottom = GROUND_Y + 0.02;
  const brace = [-0.62, 1.13, 0.62, 1.13, 0.65, 1.2, -0.65, 1.2];
  const rightLeg = [0, 0.16, 0, -0.1, 0.1, -0.06, 0.8, BASE_TOP_Y, 0.6, BASE_TOP_Y];
  const rightCollar = [0.56, collarTop, 0.8, collarTop, 0.84, BASE_TOP_Y, 0.56, BASE_TOP_Y];
  const rightFoot = [0.84, footTop, 1.06, footTop, 1.04, footBottom, 0.86, footBottom];

  const lacquer = withStops(context.createLinearGradient(0, 0.85, 0, BASE_TOP_Y), finish.legs);
  fillPolygon(context, brace, finish.brace);
  for (const side of [-1, 1]) {
    fillPolygon(context, scaleX(rightLeg, side), lacquer);
    fillPolygon(context, scaleX(rightCollar, side), PLAIN_BRASS);
    fillPolygon(context, scaleX(rightFoot, side), '#3a2010');
  }
}

/**
 * @param {number[]} points given as x, y, x, y, …
 * @param {number} factor -1 mirrors them
 */
function scaleX(points, factor) {
  return points.map((value, index) => (index % 2 === 0 ? factor * value : value));
}

/** @param {CanvasRenderingContext2D} context */
function paintBase(context) {
  const top = BASE_TOP_Y;
  const bevel = top + 0.03;
  const bottom = GROUND_Y - 0.02;
  const outline = [-1.14, top, 1.14, top, 1.17, bevel, 1.17, bottom, -1.17, bottom, -1.17, bevel];
  const wood = ['#efc88c', '#cf9654', '#b97c3e', '#86522a'];
  fillPolygon(context, outline, withStops(context.createLinearGradient(0, top, 0, GROUND_Y), wood));

  const grain = [-1.1, top + 0.06, 0.2, top + 0.052, 1.1, top + 0.066];
  tracePolyline(context, grain);
  stroke(context, 0.004, '#6b3e1a55');
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} radius
 */
export function paintAxle(context, radius) {
  if (radius <= 0) return;
  shadedDisc(context, 0, 0, radius, BRASS);
  traceCircle(context, 0, 0, 0.78 * radius);
  stroke(context, 0.05 * radius, '#6e471288');
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} drumAngle
 * @param {Finish} [finish]
 */
export function paintCrank(context, drumAngle, finish = WOOD) {
  const [knobX, knobY] = polar(drumAngle + CRANK.angle, CRANK.length);
  context.save();
  context.lineCap = 'round';

  // The shadow falls below and to the right.
  const shadowColor = '#0000003a';
  tracePolyline(context, [0.014, 0.028, knobX + 0.014, knobY + 0.028]);
  stroke(context, 0.05, shadowColor);
  fillCircle(context, knobX + 0.018, knobY + 0.034, CRANK.knobRadius, shadowColor);

  // The arm has a dark edge, and a highlight on its upper left.
  tracePolyline(context, [0, 0, knobX, knobY]);
  stroke(context, 0.05, BRASS_OUTLINE);
  stroke(context, 0.038, PLAIN_BRASS);
  tracePolyline(context, [-0.005, -0.007, knobX - 0.005, knobY - 0.007]);
  stroke(context, 0.01, BRIGHT_BRASS);

  // The hub covers one end of the arm, and the knob the other.
  shadedDisc(context, 0, 0, 0.045, BRASS);
  fillCircle(context, knobX, knobY, CRANK.knobRadius + 0.01, PLAIN_BRASS);
  shadedDisc(context, knobX, knobY, CRANK.knobRadius, finish.knob);
  context.restore();
}
