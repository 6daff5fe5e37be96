// Rounds what a pointer does to about a CSS pixel. Short numbers pack well in a tape, and the engine
// itself rounds nothing, so the live run and its replay get the same ones.
import { clamp } from '../ui/clamp.js';
import { clampCoordinate } from './picture.js';

/** A tape packs numbers that have up to this many decimals. */
const MAX_DECIMALS = 6;
/** At the rim of a drum that fills a screen, this angle is about a pixel. */
const RADIANS_PER_PIXEL = 0.002;

/**
 * Rounds a number to a multiple of a unit, which is first cut to one significant digit.
 * @param {number} value
 * @param {number} unit
 */
function roundTo(value, unit) {
  const decimals = clamp(Math.ceil(-Math.log10(unit)), 0, MAX_DECIMALS);
  const scale = 10 ** decimals;
  const scaledUnit = Math.max(1, Math.floor(unit * scale));
  // Adding 0 turns -0, which a tape would have to store bit by bit, into 0.
  return (Math.round((value * scale) / scaledUnit) * scaledUnit) / scale + 0;
}

/**
 * @param {{ x: number, y: number, scale: number }} point `scale` is CSS pixels per world unit
 */
export function roundToPixels({ x, y, scale }) {
  const round = (/** @type {number} */ value) => clampCoordinate(roundTo(value, 1 / scale));
  return { x: round(x), y: round(y), scale };
}

/**
 * Returns a function that rounds each turn of a crank. It carries what was rounded off into the next
 * turn, so that a slow hand still turns the crank.
 */
export function turnRounder() {
  let carried = 0;
  return (/** @type {number} */ radians) => {
    const rounded = roundTo(radians + carried, RADIANS_PER_PIXEL);
    carried += radians - rounded;
    return rounded;
  };
}
