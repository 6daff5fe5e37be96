// Gaps as the playground makes them. This file needs no DOM.
import { clamp } from '../../ui/clamp.js';

/** @import { DrumSettings, Gap } from '#bindings/core' */

const DEGREES_PER_RADIAN = 180 / Math.PI;
/** The angle that points down on the screen, in degrees. */
const DOWN = 90;
/** A turning drum gets its gap this far before the bottom, so that it then passes under the pile. */
const LEAD = 15;
/** A new gap is as wide as this many of the largest balls. Balls soon jam in a narrower one. */
const WIDTH_IN_BALLS = 3;
const MIN_SPAN = 10;
const MAX_SPAN = 150;
/** Where a new gap is tried, in degrees from the bottom, until one place is free. */
const OFFSETS = [0, -45, 45, -90, 90, -135, 135, 180];

/**
 * Returns the same direction as an angle from -180 to 180 degrees.
 * @param {number} angle
 */
function wrapDegrees(angle) {
  return angle - 360 * Math.round(angle / 360);
}

/**
 * Returns a span through which balls flow, even where the wall is nearest to the centre.
 * @param {DrumSettings} drum
 */
function spanForBalls({ radius, sides, outline, ballRadius }) {
  const innerRadius = radius * Math.min(...outline) * (sides ? Math.cos(Math.PI / sides) : 1);
  const halfWidth = WIDTH_IN_BALLS * ballRadius[1];
  const span = 2 * Math.asin(Math.min(1, halfWidth / innerRadius)) * DEGREES_PER_RADIAN;
  return clamp(Math.ceil(span), MIN_SPAN, MAX_SPAN);
}

/**
 * Returns a gap that lets balls out at once: it is wide enough, and lies where the pile is now.
 * @param {DrumSettings} drum
 * @param {number} drumAngle in radians
 * @returns {Gap}
 */
export function newGap(drum, drumAngle) {
  const span = spanForBalls(drum);
  const bottom = DOWN - LEAD * Math.sign(drum.rpm) - drumAngle * DEGREES_PER_RADIAN;
  const angles = OFFSETS.map((offset) => wrapDegrees(Math.round(bottom + offset)));
  /** @param {number} angle */
  const isFree = (angle) =>
    drum.gaps.every((gap) => Math.abs(wrapDegrees(angle - gap.angle)) > (span + gap.span) / 2);
  return { angle: angles.find(isFree) ?? angles[0], span };
}
