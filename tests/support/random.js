/**
 * Returns a linear congruential generator of numbers from 0 to 1. The same seed gives the same ones.
 * @param {number} seed
 */
export function seededRandom(seed) {
  // Multiplying by 2³² over the golden ratio sets neighbouring seeds far apart.
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
