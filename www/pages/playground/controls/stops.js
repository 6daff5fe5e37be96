// The values at which a slider stops. They are round numbers, so that every notch is a real change.

/** The stops in one decade of a logarithmic slider, in tenths. */
const DECADE = [10, 11, 12, 14, 16, 18, 20, 22, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90];
/** A linear slider has at most this many notches. */
const MAX_NOTCHES = 125;

/**
 * Removes the error of floating-point arithmetic, so that 0.30000000000000004 becomes 0.3.
 * @param {number} value
 */
const withoutRoundingError = (value) => Number(value.toPrecision(10));

/**
 * Returns the stops of all the decades that a range touches.
 * @param {number} min
 * @param {number} max
 */
function logarithmicStops(min, max) {
  const stops = [];
  for (let power = Math.floor(Math.log10(min || 1)); 10 ** power < max; power++) {
    stops.push(...DECADE.map((tenths) => withoutRoundingError(tenths * 10 ** (power - 1))));
  }
  return stops;
}

/**
 * Returns evenly spaced stops, whose step is 1, 2 or 5 times a power of ten.
 * @param {number} min
 * @param {number} max
 */
function linearStops(min, max) {
  const minStep = (max - min) / MAX_NOTCHES;
  const powerOfTen = 10 ** Math.floor(Math.log10(minStep));
  const multiple = [1, 2, 5].find((candidate) => candidate * powerOfTen >= minStep) ?? 10;
  const step = powerOfTen * multiple;
  const length = (max - min) / step + 1;
  return Array.from({ length }, (_, index) => withoutRoundingError(min + index * step));
}

/**
 * @param {import('#bindings/core').FieldDescription} field a number or an interval
 * @returns {number[]} the stops from left to right
 */
export function stopsOf({ slider = [0, 1], logarithmic, whole, orZero }) {
  const [min, max] = slider;
  const candidates = logarithmic ? logarithmicStops(min, max) : linearStops(min, max);
  const inner = candidates.filter(
    (stop) => stop > min && stop < max && (!whole || Number.isInteger(stop)),
  );
  const stops = [min, ...inner, max];
  // Zero comes last: zero sides means a circle, which is where more and more sides lead.
  if (orZero) stops.push(0);
  return stops;
}

/**
 * Returns the index of the stop that is nearest to a value.
 * @param {number[]} stops
 * @param {number} value
 */
export function nearestStop(stops, value) {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return distances.indexOf(Math.min(...distances));
}
