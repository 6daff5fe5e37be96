// Judges a run from its geometry alone, so that every engine meets the same yardstick.
import { inTurns, repeat } from '../measure.js';
import { CENTRE, holds } from './scene.js';

/** @typedef {{ mean: number, p99: number, escaped: number }} Quality */

/**
 * Overlap is depth over the smaller radius, among the pairs that overlap at all.
 * @param {import('./scene.js').Run} run
 * @param {import('./scene.js').DrumStart} start
 * @returns {Quality}
 */
function judge(run, start) {
  const [radii, { corners }] = [run.radii ?? start.radii, start];
  const [positions, angle] = [run.positions(), run.angle()];
  const all = Array.from(radii, (r, ball) => ({
    x: positions[2 * ball],
    y: positions[2 * ball + 1],
    r,
  }));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const isInside = (/** @type {{ x: number, y: number }} */ ball) => {
    const [x, y] = [ball.x - CENTRE, ball.y - CENTRE];
    return holds(corners, [x * cos + y * sin, y * cos - x * sin]);
  };
  const inside = all.filter(isInside).sort((a, b) => a.x - b.x);
  const largest = Math.max(...radii);

  const overlaps = [];
  for (const [rank, a] of inside.entries()) {
    for (let next = rank + 1; inside[next]?.x - a.x <= a.r + largest; next++) {
      const b = inside[next];
      const depth = a.r + b.r - Math.hypot(b.x - a.x, b.y - a.y);
      if (depth > 0) overlaps.push(depth / Math.min(a.r, b.r));
    }
  }
  overlaps.sort((a, b) => a - b);
  return {
    mean: overlaps.reduce((sum, overlap) => sum + overlap / overlaps.length, 0),
    p99: overlaps[Math.ceil(0.99 * overlaps.length) - 1] ?? 0,
    escaped: all.length - inside.length,
  };
}

/**
 * The average overlaps of some frames, and the most balls that were outside in any.
 * @param {Quality[]} frames
 * @returns {Quality}
 */
const overall = (frames) => ({
  mean: frames.reduce((sum, { mean }) => sum + mean, 0) / frames.length,
  p99: frames.reduce((sum, { p99 }) => sum + p99, 0) / frames.length,
  escaped: Math.max(...frames.map(({ escaped }) => escaped)),
});

/** @param {Quality} quality */
export const meetsBar = ({ mean, p99, escaped }) => mean <= 0.02 && p99 <= 0.1 && escaped === 0;

/**
 * Steps 180 to 360 of every run, in turns of ten steps, judged after each turn.
 * @param {import('./scene.js').Run[]} runs
 * @param {import('./scene.js').DrumStart} start
 */
export function race(runs, start) {
  for (const run of runs) repeat(180, run.step);
  const frames = runs.map(() => /** @type {Quality[]} */ ([]));
  const times = inTurns(
    runs.map((run) => run.step),
    18,
    10,
    () => {
      for (const [index, run] of runs.entries()) frames[index].push(judge(run, start));
    },
  );
  for (const run of runs) run.free();
  return times.map((ms, index) => ({ ms, ...overall(frames[index]) }));
}
