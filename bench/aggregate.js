// Turns the values that several runs measured for one figure into the text of a table cell.
// Every run counts: nothing here drops a value.

/**
 * The middle value, or the mean of the two middle values.
 * @param {number[]} values
 */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * The median of one figure over the runs.
 * @template {string} Key
 * @param {Record<Key, number>[]} runs
 * @param {Key} key
 */
export function medianOf(runs, key) {
  return median(runs.map((run) => run[key]));
}

/** @param {number[]} values */
export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * Regroups each run's list of results into a list for each case, with one result from every run.
 * @template Result
 * @param {Result[][]} runs
 * @returns {Result[][]}
 */
export function groupByCase(runs) {
  return runs[0].map((_, index) => runs.map((results) => results[index]));
}

/**
 * A whole number in full, or any other number to three significant digits.
 * @param {number} value
 */
export function formatNumber(value) {
  return value.toLocaleString('en', Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });
}

/**
 * A share from 0 to 1 as a percentage.
 * @param {number} share
 */
export function formatPercent(share) {
  return `${(100 * share).toFixed(1)}%`;
}

/**
 * A ratio such as "1.25×".
 * @param {number} ratio
 */
export function formatRatio(ratio) {
  return `${formatNumber(ratio)}×`;
}

/**
 * A speed-up, rounded down so that it never claims more than was measured.
 * @param {number} ratio
 */
function formatSpeedUp(ratio) {
  const digits = ratio < 3 ? 2 : 1;
  const roundedDown = Math.floor(ratio * 10 ** digits) / 10 ** digits;
  return `${roundedDown.toFixed(digits)}×`;
}

/**
 * The lowest and highest value in brackets, or nothing if both would read the same.
 * @param {number[]} values
 * @param {(value: number) => string} format
 */
function rangeSuffix(values, format) {
  const lowest = format(Math.min(...values));
  const highest = format(Math.max(...values));
  return lowest === highest ? '' : ` (${lowest} to ${highest})`;
}

/**
 * The median of the runs' values, followed by their range.
 * @param {number[]} values
 * @param {(value: number) => string} [format]
 */
export function medianWithRange(values, format = formatNumber) {
  return format(median(values)) + rangeSuffix(values, format);
}

/**
 * The median speed-up in bold, its range, and the target if the median misses it.
 * @param {number[]} ratios One ratio from each run.
 * @param {number} [target] The lowest acceptable ratio.
 */
export function speedUpCell(ratios, target = 0) {
  const typical = median(ratios);
  const miss = typical < target ? `, short of ${target}×` : '';
  return `**${formatSpeedUp(typical)}**${rangeSuffix(ratios, formatSpeedUp)}${miss}`;
}

/**
 * The median cost in bold, its range, and the limit if the median exceeds it.
 * @param {number[]} costs One cost from each run.
 * @param {number} limit The highest acceptable cost.
 * @param {(value: number) => string} [format]
 */
export function costCell(costs, limit, format = formatRatio) {
  const typical = median(costs);
  const miss = typical > limit ? `, over ${format(limit)}` : '';
  return `**${format(typical)}**${rangeSuffix(costs, format)}${miss}`;
}

/**
 * Says how many runs missed the quality bar. It is empty if none did.
 * @param {{ meetsBar: boolean }[]} runs
 */
export function qualityNote(runs) {
  const misses = runs.filter((run) => !run.meetsBar).length;
  return misses === 0 ? '' : `outside the quality bar in ${misses} of ${runs.length} runs`;
}

/**
 * The setting that the runs chose. If they differ, it lists each with its number of runs.
 * @param {string[]} choices One choice from each run.
 */
export function choiceCell(choices) {
  const distinct = [...new Set(choices)];
  if (distinct.length === 1) return distinct[0];
  const counted = distinct.map((choice) => {
    const count = choices.filter((other) => other === choice).length;
    return `${choice} in ${count} of ${choices.length} runs`;
  });
  return counted.join('; ');
}
