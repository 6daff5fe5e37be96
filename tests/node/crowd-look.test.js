// The colours, the sizes and the contour lines with which a crowd is painted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { fitScene } from '../../dist/garapon.js';
import { boidLength } from '../../www/paint/boids.js';
import { toPixel } from '../../www/paint/colors.js';
import { traceContours } from '../../www/paint/exit-field.js';
import { boidPalette, THEMES } from '../../www/paint/theme.js';

await init();

test('group k has the k-th boid colour, and the default colours all differ', () => {
  const boidColors = ['#ff0000', '#00ff00', '#0000ff'];
  const palette = boidPalette(THEMES.night, { color: 'group', boidColors });
  assert.deepEqual([...palette.slice(0, 4)], [...boidColors, boidColors[0]].map(toPixel));
  for (const theme of Object.values(THEMES)) {
    const defaults = boidPalette(theme, { color: 'group', boidColors: [] });
    assert.equal(new Set(defaults.slice(0, 8)).size, 8);
  }
});

test('a walker is drawn as large as its body', () => {
  const scene = fitScene({ flock: { boids: 10, bodyRadius: 30 }, view: { shape: 'person' } });
  for (const scale of [0.25, 2]) {
    assert.equal(boidLength(scene, scale, { width: 400, height: 400, ratio: 1 }), 60 * scale);
  }
});

test('the contours around one exit are circles, which stop at a wall', () => {
  const side = 41;
  const wallColumn = 24;
  const distanceAt = (column, row) => Math.hypot(column - 20, row - 20);
  const distances = Float32Array.from({ length: side * side }, (_, node) =>
    node % side === wallColumn ? Infinity : distanceAt(node % side, Math.floor(node / side)),
  );
  const points = [];
  const addPoint = (...point) => points.push(point);
  const path = { moveTo: addPoint, lineTo: addPoint };
  traceContours(path, { columns: side, rows: side, distances }, 7.5, 1);

  const radii = new Set(points.map((point) => distanceAt(...point).toFixed(1)));
  assert.deepEqual([...radii].sort(), ['15.0', '22.5', '7.5']);
  assert.ok(points.every(([column]) => Math.abs(column - wallColumn) >= 1));
});
