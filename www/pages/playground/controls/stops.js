// The values at which a slider stops: round numbers, so that every notch is a real change.

/** One decade of a logarithmic slider, in tenths. */
const DECADE = [10, 11, 12, 14, 16, 18, 20, 22, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90];
/** A linear slider has at most this many notches. */
const MAX_NOTCHES = 125;

/** @param {number} value */
const tidy = (value) => Number(value.toPrecision(10));

/** @type {(from: number, to: number) => number[]} */
function multiplying(from, to) {
  const stops = [];
  for (let power = Math.floor(Math.log10(from || 1)); 10 ** power < to; power++) {
    stops.push(...DECADE.map((tenths) => tidy(tenths * 10 ** (power - 1))));
  }
  return stops;
}

/** @type {(from: number, to: number) => number[]} */
function adding(from, to) {
  const least = (to - from) / MAX_NOTCHES;
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
  return Array.from({ length: (to - from) / step + 1 }, (_, at) => tidy(from + at * step));
}

/**
 * @param {import('#bindings/core').FieldDescription} field a number or an interval
 * @returns {number[]} from left to right
 */
export function stopsOf({ slider = [0, 1], logarithmic, whole, orZero }) {
  const [from, to] = slider;
  const between = (logarithmic ? multiplying : adding)(from, to).filter(
    (stop) => stop > from && stop < to && (!whole || Number.isInteger(stop)),
  );
  // No sides means a circle, which is where more and more sides lead.
  return [from, ...between, to, ...(orZero ? [0] : [])];
}

/** @param {number[]} stops @param {number} value */
export function nearestStop(stops, value) {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return distances.indexOf(Math.min(...distances));
}
