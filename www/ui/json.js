/**
 * Returns whether two values are written as the same JSON. The order of their keys matters.
 * @param {unknown} a
 * @param {unknown} b
 */
export function isSameJson(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
