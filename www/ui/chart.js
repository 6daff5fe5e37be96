// uPlot, made safe to load, and what the pages' plots share.
import './valid-locale.js';

export { default as uPlot } from 'uplot';

/**
 * Returns a function that reads a CSS variable. uPlot calls it each time that it draws, so the plot
 * follows the colour scheme.
 * @param {string} name
 */
export function themeColor(name) {
  return () => getComputedStyle(document.body).getPropertyValue(name);
}
