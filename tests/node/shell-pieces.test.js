// The pieces of shell that are painted between a drum's gaps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shellPieces } from '../../www/paint/gaps.js';

/** Takes `[angle, span]` for each gap, and returns `[start, end]` for each piece, in degrees. */
function piecesBetween(...gaps) {
  const toDegrees = (radians) => Math.round((radians * 180) / Math.PI);
  const pieces = shellPieces(gaps.map(([angle, span]) => ({ angle, span })));
  return pieces?.map(({ start, end }) => [toDegrees(start), toDegrees(end)]);
}

test('a piece runs from the end of one gap to the start of the next', () => {
  assert.equal(piecesBetween(), undefined);
  assert.deepEqual(piecesBetween([0, 20]), [[10, 350]]);
  assert.deepEqual(piecesBetween([90, 20], [-90, 40]), [
    [100, 250],
    [-70, 80],
  ]);
});

test('gaps that overlap or meet make one opening', () => {
  assert.deepEqual(piecesBetween([350, 40], [20, 40]), [[40, 330]]);
  assert.deepEqual(piecesBetween([0, 60], [0, 10]), [[30, 330]]);
  assert.deepEqual(piecesBetween([0.1, 0.4], [0.5, 0.4]), [[1, 360]]);
  assert.deepEqual(piecesBetween([0, 180], [180, 180]), []);
});
