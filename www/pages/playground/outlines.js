// Converts between a figure (a star, a flower or a gear) and the drum's `sides` and `outline`. This
// file needs no DOM.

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
 * @param {DrumShape} drum
 * @returns {Figure | undefined} `undefined` if the outline is that of no figure
 */
export function figureOf({ sides, outline }) {
  const points = Math.round(sides / outline.length);
  const depth = depthOf(outline);
  return Object.keys(PROFILES)
    .map((kind) => ({ kind, points, depth }))
    .find((figure) => String(drumShapeOf(figure).outline) === String(outline));
}
