// Stars, flowers and gears, from their number of points and their depth, and back. It needs no DOM.

/** @typedef {{ kind: string, points: number, depth: number }} Figure */
/** @typedef {Pick<import('#bindings/core').DrumSettings, 'sides' | 'outline'>} Sides */

/** Smooth to the eye, and still short in a link. */
const PETAL = 20;

/** How deep each vertex of one point lies, from 0 to 1. @type {Record<string, number[]>} */
export const PROFILES = {
  star: [0, 1],
  flower: Array.from({ length: PETAL }, (_, at) => 1 - Math.abs(Math.cos((Math.PI * at) / PETAL))),
  gear: [0, 0, 1, 1],
};

/** @param {number} share */
const tidy = (share) => Number(share.toFixed(3));

/** @type {(figure: Figure) => Sides} */
export const sidesOf = ({ kind, points, depth }) => ({
  sides: points * PROFILES[kind].length,
  outline: PROFILES[kind].map((share) => tidy(1 - tidy(depth) * share)),
});

/** @type {(drum: Sides) => Figure | undefined} nothing for an outline that is none of them */
export function figureOf({ sides, outline }) {
  const [points, depth] = [Math.round(sides / outline.length), tidy(1 - Math.min(...outline))];
  return Object.keys(PROFILES)
    .map((kind) => ({ kind, points, depth }))
    .find((figure) => String(sidesOf(figure).outline) === String(outline));
}
