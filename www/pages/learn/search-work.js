// Counts the work that a search for each person would do, from the engine's distance field.
//
// No search has to run. A* from the exits to a person, with the straight line as its estimate,
// must visit every point whose distance from the exits, plus its straight distance to the
// person, is no more than the person's own distance from the exits. The field has those distances.

/** @import { Simulation } from '#bindings/core' */
/** @typedef {NonNullable<ReturnType<Simulation['exitField']>>} Field */

/** The distances have been rounded, so two that differ by this many pixels count as equal. */
const TOLERANCE = 0.01;

/**
 * Returns the number of points from which there is a way out. The field has a distance for each.
 * @param {Field} field
 */
export function countReachablePoints({ distances }) {
  return distances.reduce((count, distance) => count + Number(Number.isFinite(distance)), 0);
}

/**
 * Returns, for each point of the field, how many people's searches would visit it.
 * @param {Field} field
 * @param {ArrayLike<number>} positions as `Simulation.positions()` gives them
 */
export function countSearchVisits(field, positions) {
  const visits = new Uint16Array(field.distances.length);
  for (let index = 0; index < positions.length; index += 2) {
    const column = Math.round((positions[index] - field.x) / field.spacing);
    const row = Math.round((positions[index + 1] - field.y) / field.spacing);
    addSearch(visits, field, column, row);
  }
  return visits;
}

/**
 * @param {Uint16Array} visits
 * @param {Field} field
 * @param {number} personColumn of the point that is nearest to the person
 * @param {number} personRow
 */
function addSearch(visits, { spacing, columns, rows, distances }, personColumn, personRow) {
  const wayLength = distances[personRow * columns + personColumn];
  // An empty slot has no point, and a person whom a wall was just put on has no way.
  if (!Number.isFinite(wayLength)) return;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const point = row * columns + column;
      const estimate = spacing * Math.sqrt((column - personColumn) ** 2 + (row - personRow) ** 2);
      if (distances[point] + estimate <= wayLength + TOLERANCE) visits[point]++;
    }
  }
}
