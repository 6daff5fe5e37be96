// The cells of the engine's grids, for shading those that a search looks in.

/** @import { GridLayout } from '#bindings/core' */
/** @typedef {{ column: number, row: number }} Cell */

/**
 * Returns the cell that holds a point. A point on the far edge belongs to the last cell.
 * @param {GridLayout} grid
 * @param {Float32Array} point whose first two numbers are x and y
 * @returns {Cell}
 */
export function cellAt(grid, [x, y]) {
  const column = Math.floor(((x - grid.x) / grid.width) * grid.columns);
  const row = Math.floor(((y - grid.y) / grid.height) * grid.rows);
  return { column: Math.min(grid.columns - 1, column), row: Math.min(grid.rows - 1, row) };
}

/**
 * Fills a square block of cells with the context's fill style.
 * @param {CanvasRenderingContext2D} context
 * @param {GridLayout} grid
 * @param {Cell} center
 * @param {object} block
 * @param {number} block.radius how many cells the block has on each side of its centre
 * @param {boolean} block.wraps whether the block continues at the opposite edge of the grid
 */
export function shadeCells(context, grid, center, { radius, wraps }) {
  const cellWidth = grid.width / grid.columns;
  const cellHeight = grid.height / grid.rows;
  context.beginPath();
  for (let row = center.row - radius; row <= center.row + radius; row++) {
    for (let column = center.column - radius; column <= center.column + radius; column++) {
      const wrappedColumn = (column + grid.columns) % grid.columns;
      const wrappedRow = (row + grid.rows) % grid.rows;
      const isOutside = wrappedColumn !== column || wrappedRow !== row;
      if (isOutside && !wraps) continue;
      const left = grid.x + wrappedColumn * cellWidth;
      const top = grid.y + wrappedRow * cellHeight;
      context.rect(left, top, cellWidth, cellHeight);
    }
  }
  context.fill();
}
