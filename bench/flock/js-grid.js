// The flock in tuned plain JavaScript. A counting sort by cell puts neighbours together in memory,
// each pair is visited once, and a step creates no arrays or objects.
import { advance, NEIGHBOR_RADIUS, SEPARATION_RADIUS } from './js-rules.js';

const NEIGHBOR_RADIUS_SQUARED = NEIGHBOR_RADIUS ** 2;
const SEPARATION_RADIUS_SQUARED = SEPARATION_RADIUS ** 2;

/**
 * Creates a flock that cellStarts from a snapshot of Garapon's.
 * @param {import('./start.js').FlockSnapshot} scene
 */
export function createJsGrid(scene) {
  const { count, width, height } = scene;
  const columns = Math.floor(width / NEIGHBOR_RADIUS);
  const rows = Math.floor(height / NEIGHBOR_RADIUS);
  if (rows < 3) throw new RangeError('the world must be at least three cells high');

  const positions = Float64Array.from(scene.positions);
  const velocities = Float64Array.from(scene.velocities);
  const ids = Int32Array.from({ length: count }, (_, i) => i);
  const oldPositions = positions.slice();
  const oldVelocities = velocities.slice();
  const oldIds = ids.slice();
  const cellOf = new Int32Array(count);
  const cellStarts = new Int32Array(columns * rows + 1);
  // Each boid has six sums: the x and y of separation, of alignment and of cohesion.
  const sums = new Float64Array(6 * count);

  function sortByCell() {
    oldPositions.set(positions);
    oldVelocities.set(velocities);
    oldIds.set(ids);
    cellStarts.fill(0);
    const columnsPerPx = columns / width;
    const rowsPerPx = rows / height;
    for (let i = 0; i < count; i++) {
      const column = Math.min(columns - 1, (positions[2 * i] * columnsPerPx) | 0);
      const row = Math.min(rows - 1, (positions[2 * i + 1] * rowsPerPx) | 0);
      const cell = row * columns + column;
      cellOf[i] = cell;
      cellStarts[cell]++;
    }
    for (let cell = 1; cell < cellStarts.length; cell++) cellStarts[cell] += cellStarts[cell - 1];
    for (let i = count - 1; i >= 0; i--) {
      const cell = cellOf[i];
      const slot = cellStarts[cell] - 1;
      cellStarts[cell] = slot;
      positions[2 * slot] = oldPositions[2 * i];
      positions[2 * slot + 1] = oldPositions[2 * i + 1];
      velocities[2 * slot] = oldVelocities[2 * i];
      velocities[2 * slot + 1] = oldVelocities[2 * i + 1];
      ids[slot] = oldIds[i];
    }
  }

  /**
   * Adds each pair of boid `i` and a boid in [from, to) to the sums of both. Where the world wraps,
   * those boids count as lying `seamX` world widths and `seamY` world heights away.
   * @param {number} i
   * @param {number} from
   * @param {number} to
   * @param {number} seamX
   * @param {number} seamY
   */
  function sumPairs(i, from, to, seamX, seamY) {
    const x = positions[2 * i] - seamX * width;
    const y = positions[2 * i + 1] - seamY * height;
    const vx = velocities[2 * i];
    const vy = velocities[2 * i + 1];
    let awayX = 0;
    let awayY = 0;
    let headingX = 0;
    let headingY = 0;
    let towardX = 0;
    let towardY = 0;
    for (let j = from; j < to; j++) {
      const dx = positions[2 * j] - x;
      const dy = positions[2 * j + 1] - y;
      const distanceSquared = dx * dx + dy * dy;
      if (distanceSquared >= NEIGHBOR_RADIUS_SQUARED || distanceSquared === 0) continue;
      if (distanceSquared < SEPARATION_RADIUS_SQUARED) {
        const inverse = 1 / distanceSquared;
        awayX -= dx * inverse;
        awayY -= dy * inverse;
        sums[6 * j] += dx * inverse;
        sums[6 * j + 1] += dy * inverse;
      }
      headingX += velocities[2 * j];
      headingY += velocities[2 * j + 1];
      towardX += dx;
      towardY += dy;
      sums[6 * j + 2] += vx;
      sums[6 * j + 3] += vy;
      sums[6 * j + 4] -= dx;
      sums[6 * j + 5] -= dy;
    }
    sums[6 * i] += awayX;
    sums[6 * i + 1] += awayY;
    sums[6 * i + 2] += headingX;
    sums[6 * i + 3] += headingY;
    sums[6 * i + 4] += towardX;
    sums[6 * i + 5] += towardY;
  }

  /**
   * Pairs each boid of a row with the rest of its cell, the cell to its right and the three below.
   * @param {number} row
   */
  function scanRow(row) {
    const seamY = row === rows - 1 ? 1 : 0;
    const here = row * columns;
    const below = seamY ? 0 : here + columns;
    const last = columns - 1;
    for (let column = 0; column < columns; column++) {
      const left = Math.max(column - 1, 0);
      const right = Math.min(column + 1, last);
      const end = cellStarts[here + column + 1];
      for (let i = cellStarts[here + column]; i < end; i++) {
        sumPairs(i, i + 1, cellStarts[here + right + 1], 0, 0);
        sumPairs(i, cellStarts[below + left], cellStarts[below + right + 1], 0, seamY);
        if (column === 0)
          sumPairs(i, cellStarts[below + last], cellStarts[below + columns], -1, seamY);
        if (column === last) {
          sumPairs(i, cellStarts[here], cellStarts[here + 1], 1, 0);
          sumPairs(i, cellStarts[below], cellStarts[below + 1], 1, seamY);
        }
      }
    }
  }

  /**
   * Undoes the sort for an array of x, y pairs.
   * @param {Float64Array} values
   */
  function inOriginalOrder(values) {
    const out = new Float32Array(2 * count);
    for (const [i, id] of ids.entries()) {
      out[2 * id] = values[2 * i];
      out[2 * id + 1] = values[2 * i + 1];
    }
    return out;
  }

  return {
    step() {
      sortByCell();
      sums.fill(0);
      for (let row = 0; row < rows; row++) scanRow(row);
      for (let i = 0; i < count; i++) advance(scene, positions, velocities, i, sums, 6 * i);
    },
    velocities: () => inOriginalOrder(velocities),
    /** These arrays are in cell order, which is all that drawing needs. */
    state: { positions, velocities },
  };
}
