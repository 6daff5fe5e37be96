// The cells of the engine's grids, for shading those that a search looks in.

/** @typedef {import('#bindings/core').GridLayout} GridLayout */

/**
 * @param {GridLayout} grid
 * @param {Float32Array} point x and y first
 * @returns {[number, number]} column and row
 */
export const cellOf = (grid, [x, y]) => [
  Math.min(grid.columns - 1, Math.floor(((x - grid.x) / grid.width) * grid.columns)),
  Math.min(grid.rows - 1, Math.floor(((y - grid.y) / grid.height) * grid.rows)),
];

/**
 * Fills a cell, and `reach` more on each side of it.
 * @param {CanvasRenderingContext2D} context
 * @param {GridLayout} grid
 * @param {[number, number]} cell
 * @param {{ reach: number, wrap: boolean }} block
 */
export function shadeCells(context, grid, [column, row], { reach, wrap }) {
  const [width, height] = [grid.width / grid.columns, grid.height / grid.rows];
  context.beginPath();
  for (let y = row - reach; y <= row + reach; y++) {
    for (let x = column - reach; x <= column + reach; x++) {
      const [across, down] = [(x + grid.columns) % grid.columns, (y + grid.rows) % grid.rows];
      if (!wrap && (across !== x || down !== y)) continue;
      context.rect(grid.x + across * width, grid.y + down * height, width, height);
    }
  }
  context.fill();
}
