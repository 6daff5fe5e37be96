// Converts between a figure (a star, a flower or a gear) and the drum's `sides` and `outline`. This
// file needs no DOM.
import { clamp } from '../../ui/clamp.js';

/**
 * @typedef {object} Figure
 * @property {string} kind a key of `PROFILES`
 * @property {number} points how many points, petals or teeth it has
 * @property {number} depth how far it dips between them, as a fraction of the radius
 */

/** @typedef {Pick<import('#bindings/core').DrumSettings, 'sides' | 'outline'>} DrumShape */

/** This many make a petal smooth to the eye, and still short in a link. */
const VERTICES_PER_PETAL = 20;

/**
 * How deep each vertex of one point lies, from 0 at its tip to 1 at the figure's full depth.
 * @type {Record<string, number[]>}
 */
export const PROFILES = {
  star: [0, 1],
  flower: Array.from(
    { length: VERTICES_PER_PETAL },
    (_, vertex) => 1 - Math.abs(Math.cos((Math.PI * vertex) / VERTICES_PER_PETAL)),
  ),
  gear: [0, 0, 1, 1],
};

/** A figure has at least this many points. */
export const MIN_POINTS = 2;

/** @param {number} fraction */
const roundFraction = (fraction) => Number(fraction.toFixed(3));

/**
 * Returns how far an outline dips, as a fraction of the radius.
 * @param {number[]} outline
 */
export function depthOf(outline) {
  return roundFraction(1 - Math.min(...outline));
}

/**
 * @param {Figure} figure
 * @returns {DrumShape}
 */
export function drumShapeOf({ kind, points, depth }) {
  const profile = PROFILES[kind];
  return {
    sides: points * profile.length,
    outline: profile.map((dip) => roundFraction(1 - roundFraction(depth) * dip)),
  };
}

/**
 * Whether all of a drum's vertices lie at its radius.
 * @param {Pick<DrumShape, 'outline'>} drum
 */
export function isPlain({ outline }) {
  return String(outline) === '1';
}

/**
 * Returns the kind of figure whose one point has this outline, if there is such a kind.
 * @param {number[]} outline
 */
function kindOf(outline) {
  const depth = depthOf(outline);
  if (depth === 0) return undefined;
  return Object.keys(PROFILES).find(
    (kind) => String(drumShapeOf({ kind, points: 1, depth }).outline) === String(outline),
  );
}

/**
 * @param {DrumShape} drum
 * @returns {Figure | undefined} `undefined` if the outline is that of no figure, or if the sides
 *   leave a point unfinished
 */
export function figureOf({ sides, outline }) {
  const kind = kindOf(outline);
  const points = sides / outline.length;
  return kind && Number.isInteger(points) ? { kind, points, depth: depthOf(outline) } : undefined;
}

/**
 * Returns the number of sides that is nearest to the drum's, among those that repeat its outline a
 * whole number of times.
 * @param {DrumShape} drum
 * @param {{ min: number, max: number }} range of the number of sides
 */
export function wholeSides({ sides, outline }, { min, max }) {
  const { length } = outline;
  const fewestRepeats = kindOf(outline) ? MIN_POINTS : Math.ceil(min / length);
  const mostRepeats = Math.floor(max / length);
  const repeats = Math.round(sides / length);
  return length * clamp(repeats, fewestRepeats, mostRepeats);
}
