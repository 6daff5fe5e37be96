// A person seen from above, facing right, centred on the origin, and 1 wide at the shoulders.
//
// Each function takes the `swing` of the limbs, from -1 to 1. It is 0 for someone who stands.
import { TAU } from './shapes.js';

const SKIN_COLORS = ['#f3cfae', '#e2b088', '#c68b5e', '#8d5a3a', '#f0c29c'];
export const HAIR_COLORS = [
  '#241a16',
  '#4a2e1c',
  '#16141a',
  '#7a4a24',
  '#2e2220',
  '#c9a05a',
  '#b8b4b0',
];
const BAG_COLORS = ['#3a3f52', '#7a4a24', '#e9e2d2'];
/** The colour of shoes and shadows. */
export const SHOE_COLOR = '#1c1618';
const SHADOW_OPACITY = 0.16;
/** One in this many people wears a backpack. */
const PEOPLE_PER_BAG = 4;
/** The shoulders turn by up to this angle against the stride, in radians. */
const SHOULDER_TURN = 0.24;
const SIDES = [1, -1];

/**
 * Adds an ellipse to the current path.
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radiusX
 * @param {number} radiusY
 * @param {number} [angle]
 */
function addEllipse(context, x, y, radiusX, radiusY, angle = 0) {
  context.moveTo(x + radiusX * Math.cos(angle), y + radiusX * Math.sin(angle));
  context.ellipse(x, y, radiusX, radiusY, angle, 0, TAU);
}

/**
 * Fills the current path, and begins the next.
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 */
function fillPart(context, color) {
  context.fillStyle = color;
  context.fill();
  context.beginPath();
}

/**
 * Draws the shadow and the feet.
 * @param {CanvasRenderingContext2D} context
 * @param {number} swing
 */
export function drawFeet(context, swing) {
  context.beginPath();
  addEllipse(context, 0, 0, 0.36, 0.54);
  context.globalAlpha = SHADOW_OPACITY;
  fillPart(context, SHOE_COLOR);
  context.globalAlpha = 1;
  for (const side of SIDES) addEllipse(context, 0.08 + 0.3 * side * swing, 0.14 * side, 0.2, 0.095);
  fillPart(context, SHOE_COLOR);
}

/**
 * Draws the shoulders and the sleeves. Each arm swings against the leg on its side.
 * @param {CanvasRenderingContext2D} context
 * @param {number} swing
 * @param {string} [color]
 */
export function drawClothes(context, swing, color = '#000') {
  context.beginPath();
  addEllipse(context, -0.02, 0, 0.29, 0.45, SHOULDER_TURN * swing);
  const sleeveLength = 0.16 + 0.08 * Math.abs(swing);
  for (const side of SIDES)
    addEllipse(context, -0.14 * side * swing, 0.38 * side, sleeveLength, 0.12);
  fillPart(context, color);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} swing
 * @param {string} [color]
 */
export function drawHair(context, swing, color = '#000') {
  context.beginPath();
  addEllipse(context, 0.02, 0.02 * swing, 0.19, 0.18);
  fillPart(context, color);
}

/**
 * Draws a whole person, with the details that the raster leaves out.
 * @param {CanvasRenderingContext2D} context
 * @param {number} swing
 * @param {string} clothesColor
 * @param {number} look a whole number that decides the skin, the hair and the bag
 */
export function drawPerson(context, swing, clothesColor, look) {
  /** @param {string[]} colors */
  const pick = (colors) => colors[look % colors.length];
  drawFeet(context, swing);
  for (const side of SIDES)
    addEllipse(context, 0.09 - 0.33 * side * swing, 0.39 * side, 0.09, 0.07);
  fillPart(context, pick(SKIN_COLORS));
  drawClothes(context, swing, clothesColor);
  if (look % PEOPLE_PER_BAG === 0) {
    addEllipse(context, -0.31, -0.06 * swing, 0.13, 0.23, SHOULDER_TURN * swing);
    fillPart(context, pick(BAG_COLORS));
  }

  // The face shows as a crescent in front of the hair.
  addEllipse(context, 0.1, 0.02 * swing, 0.17, 0.15);
  fillPart(context, pick(SKIN_COLORS));
  drawHair(context, swing, pick(HAIR_COLORS));
}
