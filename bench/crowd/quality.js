// Times engines on a crowd, and judges each from the positions of its people alone.
import { mean } from '../aggregate.js';
import { DT } from '../drum/scene.js';
import { repeat, timeInTurns } from '../measure.js';
import { findOverlaps, percentile99, toDiscs } from '../overlap.js';
import { BODY_RADIUS, WARM_UP_STEPS } from './hall.js';

/** @import { CrowdEngine, Hall } from './hall.js' */

/**
 * @typedef {object} CrowdRaceResult
 * @property {number} ms
 * @property {number} p99Overlap The 99th percentile of each person's deepest overlap, in radii.
 * @property {number} speedToExit The mean speed towards the exits, in m/s.
 * @property {boolean} meetsBar
 */

const MAX_P99_OVERLAP = 0.1;
const TURNS = 18;
const STEPS_PER_TURN = 10;

/**
 * Each person's deepest overlap with another, in radii.
 * @param {Float32Array} positions
 */
function deepestOverlaps(positions) {
  const bodies = toDiscs(positions, new Array(positions.length / 2).fill(BODY_RADIUS));
  const deepest = new Map(bodies.map((body) => [body, 0]));
  for (const { a, b, overlap } of findOverlaps(bodies)) {
    for (const body of [a, b]) deepest.set(body, Math.max(overlap, deepest.get(body) ?? 0));
  }
  return [...deepest.values()];
}

/**
 * @param {Hall} hall
 * @param {Float32Array[]} samples The positions before the first turn, and after each.
 */
function judge(hall, [first, ...later]) {
  const last = later[later.length - 1];
  const advances = hall.people.map(
    ({ direction }, person) => direction * (last[2 * person] - first[2 * person]),
  );
  const speedToExit = mean(advances) / (later.length * STEPS_PER_TURN * DT);
  if (Number.isNaN(speedToExit)) throw new Error('Somebody left the hall while it was measured.');
  const p99Overlap = percentile99(later.flatMap(deepestOverlaps));
  return { p99Overlap, speedToExit, meetsBar: p99Overlap <= MAX_P99_OVERLAP };
}

/**
 * Times the engines in turns, judges each, and frees them.
 * @param {CrowdEngine[]} engines
 * @param {Hall} hall
 * @returns {CrowdRaceResult[]}
 */
export function raceCrowds(engines, hall) {
  const jobs = engines.map((engine) => engine.step);
  for (const job of jobs) repeat(WARM_UP_STEPS, job);

  const samples = engines.map((engine) => [engine.positions()]);
  const times = timeInTurns(jobs, {
    rounds: TURNS,
    callsPerTurn: STEPS_PER_TURN,
    afterRound() {
      for (const [index, engine] of engines.entries()) samples[index].push(engine.positions());
    },
  });
  for (const engine of engines) engine.free();
  return times.map((ms, index) => ({ ms, ...judge(hall, samples[index]) }));
}
