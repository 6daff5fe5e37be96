/** The same fractions from 0 to 1 for the same seed. @param {number} seed */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
