// Finds how far discs overlap from their positions alone, so that every engine is judged alike.

/** @typedef {{ x: number, y: number, radius: number }} Disc */

/**
 * Every pair of discs that overlap. `overlap` is the depth divided by the smaller radius. The
 * search sweeps along the x axis.
 * @param {Disc[]} discs
 */
export function findOverlaps(discs) {
  const sorted = [...discs].sort((a, b) => a.x - b.x);
  const maxRadius = Math.max(...discs.map((disc) => disc.radius));
  const pairs = [];
  for (const [index, a] of sorted.entries()) {
    for (let next = index + 1; next < sorted.length; next++) {
      const b = sorted[next];
      if (b.x - a.x > a.radius + maxRadius) break;
      const depth = a.radius + b.radius - Math.hypot(b.x - a.x, b.y - a.y);
      if (depth > 0) pairs.push({ a, b, overlap: depth / Math.min(a.radius, b.radius) });
    }
  }
  return pairs;
}

/**
 * The 99th percentile, or 0 if there are no values.
 * @param {number[]} values
 */
export function percentile99(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.ceil(0.99 * sorted.length) - 1] ?? 0;
}

/**
 * Pairs each radius with its position.
 * @param {Float32Array} positions The x and y of each disc in turn.
 * @param {ArrayLike<number>} radii
 * @returns {Disc[]}
 */
export function toDiscs(positions, radii) {
  return Array.from(radii, (radius, index) => ({
    x: positions[2 * index],
    y: positions[2 * index + 1],
    radius,
  }));
}
