// Paints what the prize draw adds to the drum: the table, bell, hatch, chute and tray.
//
// Everything is drawn around the drum's centre, in the machine's units. The back of the chute and
// of the tray is painted before the balls, and the front after them.
import {
  BRASS,
  BRASS_OUTLINE,
  BRIGHT_BRASS,
  DARK_BRASS,
  PLAIN_BRASS,
  SHELL_THICKNESS,
} from './machine.js';
import {
  fillCircle,
  fillPolygon,
  shadedDisc,
  stroke,
  TAU,
  tracePolyline,
  withStops,
} from './shapes.js';

/**
 * @typedef {object} MachineShape the machine's measurements, from src/draw/machine/
 * @property {number} sides
 * @property {number} radius
 * @property {number} pivot
 * @property {[number, number][]} chute the upper and the lower end of its surface
 * @property {[number, number][]} tray the left and the right end of its floor
 */

const SHADOW_ON_FELT = '#2a060455';
/** The hatch's lid swings open by this angle, in radians. */
const OPEN_LID_ANGLE = 1.25;
/** The chute stands on two posts, at these fractions of its length. */
const CHUTE_POSTS = [0.2, 0.62];
const CHUTE_POST_BOTTOM = 352;

/**
 * Paints a table under red felt, seen from a little above.
 * @param {CanvasRenderingContext2D} context
 */
export function paintTable(context) {
  const back = 306;
  const front = 418;
  const hem = 436;
  const felt = withStops(context.createLinearGradient(0, back, 0, front), ['#8e1712', '#c92d22']);
  fillPolygon(context, [-335, back, 335, back, 390, front, -390, front], felt);
  fillPolygon(context, [-390, front, 390, front, 390, hem, -390, hem], '#8e1712');
  tracePolyline(context, [-390, hem - 6, 390, hem - 6]);
  stroke(context, 2.5, PLAIN_BRASS);
}

/**
 * Paints the handbell that stands beside every garapon.
 * @param {CanvasRenderingContext2D} context
 */
export function paintBell(context) {
  context.save();
  context.translate(-285, 392);
  context.beginPath();
  context.ellipse(5, 2, 46, 9, 0, 0, TAU);
  context.fillStyle = SHADOW_ON_FELT;
  context.fill();

  // The handle has a round end, and a brass collar.
  const lacquer = withStops(context.createLinearGradient(-9, 0, 9, 0), ['#6b4a36', '#1d110a']);
  fillPolygon(context, [-4, -62, -8, -112, 8, -112, 4, -62], lacquer);
  fillCircle(context, 0, -113, 9, lacquer);
  shadedDisc(context, 0, -63, 8, BRASS);

  // The bell itself has a groove above its lip.
  context.beginPath();
  context.moveTo(-38, -3);
  context.bezierCurveTo(-16, -22, -32, -62, 0, -62);
  context.bezierCurveTo(32, -62, 16, -22, 38, -3);
  context.quadraticCurveTo(0, 12, -38, -3);
  const shine = [DARK_BRASS, BRIGHT_BRASS, PLAIN_BRASS, '#b98530', DARK_BRASS];
  context.fillStyle = withStops(context.createLinearGradient(-38, 0, 38, 0), shine);
  context.fill();
  context.beginPath();
  context.moveTo(-30, -12);
  context.quadraticCurveTo(0, -2, 30, -12);
  stroke(context, 1.5, `${BRASS_OUTLINE}99`);
  context.restore();
}

/**
 * Paints the brass spout on the drum's first vertex, and its lid.
 * @param {CanvasRenderingContext2D} context
 * @param {MachineShape} shape
 * @param {number} drumAngle
 * @param {boolean} isOpen
 */
export function paintHatch(context, { radius }, drumAngle, isOpen) {
  const inner = radius - 9;
  const outer = radius * (1 + SHELL_THICKNESS) + 9;
  const halfWidth = 25;
  context.save();
  context.rotate(drumAngle);
  const spout = [inner, -halfWidth - 5, outer, -halfWidth, outer, halfWidth, inner, halfWidth + 5];
  const gradient = context.createLinearGradient(0, -halfWidth, 0, halfWidth);
  fillPolygon(context, spout, withStops(gradient, [DARK_BRASS, ...BRASS]));
  context.closePath();
  stroke(context, 2, BRASS_OUTLINE);

  // The lid turns on a hinge at the spout's corner.
  context.translate(outer, halfWidth);
  context.rotate(isOpen ? OPEN_LID_ANGLE : 0);
  fillPolygon(context, [0, 0, 5, 0, 5, -2 * halfWidth, 0, -2 * halfWidth], '#a3200c');
  shadedDisc(context, 2, 0, 4, BRASS);
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {MachineShape} shape
 */
export function paintTrayBack(context, { tray }) {
  const [left, floor] = tray[0];
  const [right] = tray[1];
  const far = floor + 10;
  const near = floor + 20;
  const shadow = [left + 4, far, right + 14, far, right + 6, near, left + 10, near];
  fillPolygon(context, shadow, SHADOW_ON_FELT);

  const top = floor - 40;
  const rim = floor - 8;
  const inside = [left + 6, top, right - 6, top, right + 12, rim, left - 12, rim];
  fillPolygon(context, inside, '#1d110a');
  context.closePath();
  stroke(context, 3, PLAIN_BRASS);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {MachineShape} shape
 */
export function paintTrayFront(context, { tray }) {
  const [left, floor] = tray[0];
  const [right] = tray[1];
  const rim = floor - 7;
  const bottom = floor + 15;
  const side = [left - 13, rim, right + 13, rim, right + 3, bottom, left - 3, bottom];
  const gradient = context.createLinearGradient(0, rim, 0, bottom);
  fillPolygon(context, side, withStops(gradient, ['#4a3226', '#140a05']));
  tracePolyline(context, [left - 14, rim, right + 14, rim]);
  stroke(context, 3.5, PLAIN_BRASS);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {MachineShape} shape
 */
export function paintChuteBack(context, { chute }) {
  const [x0, y0] = chute[0];
  const [x1, y1] = chute[1];
  for (const fraction of CHUTE_POSTS) {
    const x = x0 + fraction * (x1 - x0);
    const top = y0 + fraction * (y1 - y0);
    const post = [x - 4, top, x + 4, top, x + 6, CHUTE_POST_BOTTOM, x - 6, CHUTE_POST_BOTTOM];
    fillPolygon(context, post, '#5c3214');
  }
  fillPolygon(context, [x0, y0 - 26, x1, y1 - 20, x1, y1, x0, y0], BRASS_OUTLINE);
  tracePolyline(context, [x0, y0, x0, y0 - 26, x1, y1 - 20]);
  stroke(context, 2.5, PLAIN_BRASS);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {MachineShape} shape
 */
export function paintChuteFront(context, { chute }) {
  const [x0, y0] = chute[0];
  const [x1, y1] = chute[1];
  fillPolygon(context, [x0 - 2, y0 - 6, x1, y1 - 5, x1 - 2, y1 + 7, x0, y0 + 7], PLAIN_BRASS);
  context.closePath();
  stroke(context, 1.5, BRASS_OUTLINE);
  tracePolyline(context, [x0, y0 - 3, x1 - 2, y1 - 2]);
  stroke(context, 2, BRIGHT_BRASS);
}
