// The Markdown of the benchmark's tables.
import { formatNumber } from './aggregate.js';

/** @typedef {string | number} Cell */

/**
 * A Markdown table under a heading.
 * @param {string} title
 * @param {string[]} header
 * @param {Cell[][]} rows
 */
export function table(title, header, rows) {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => {
    const texts = cells.map((cell) => (typeof cell === 'number' ? formatNumber(cell) : cell));
    return `| ${texts.join(' | ')} |`;
  });
  return [`### ${title}`, '', ...lines].join('\n');
}
