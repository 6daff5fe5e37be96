// Measures what recording adds to a step, and what a seek costs in a long run.
import { tapeStatus } from '../www/engine/tape.js';
import { median } from './aggregate.js';
import { loadLibrary } from './library.js';
import { cpuMs } from './measure.js';

/** @import { Simulation } from '#bindings/core' */

/**
 * @typedef {object} ReplayResult
 * @property {string} name The preset.
 * @property {number} steps The length of the run.
 * @property {number} stepMs The mean time of a step that is not recorded.
 * @property {number} recordingCost The recorded run's time, divided by the other's.
 * @property {number} worstSeekSteps The slowest seek's time, divided by `stepMs`.
 * @property {number} snapshotBytes
 * @property {{ recordingCost: number, seekSteps?: number, snapshotBytes: number }} limits
 */

const FIVE_MINUTES = 18_000;
const CASES = [
  { name: 'festival', steps: FIVE_MINUTES, maxSeekSteps: 150 },
  { name: 'garapon', steps: FIVE_MINUTES },
  { name: 'crossing', steps: FIVE_MINUTES },
  { name: 'avalanche', steps: 1800 },
  { name: 'murmuration', steps: 1200 },
];
const LIMITS = { recordingCost: 1.03, snapshotBytes: 64e6 };
const WARM_UP_SHARE = 0.1;
const STEPS_PER_TURN = 20;
/** The pointer is pressed in one of this many turns. */
const TURNS_PER_DRAG = 4;
/** A light scene is sought in more often, so that every case takes about as long. */
const SEEK_BUDGET_MS = 3000;
const MIN_SEEKS = 10;
const REPEATS_PER_SEEK = 3;
/** Multiples of this share spread evenly over a run, however many are taken. */
const GOLDEN_RATIO = 0.618_033_988_75;

/**
 * Runs one turn's steps, as a page does: one at a time, with the pointer's calls between them.
 * @param {Simulation} simulation
 * @param {number} turn
 */
function play(simulation, turn) {
  const isDragging = turn % TURNS_PER_DRAG === 0;
  for (let step = 0; step < STEPS_PER_TURN; step++) {
    if (isDragging && simulation.boidCount > 0) simulation.lure(200 + 9 * step, 200, 300, 1);
    else if (isDragging) simulation.turnCrank(0.02);
    simulation.step();
  }
  simulation.release();
}

/**
 * Runs a simulation and frees it. V8 optimises a wasm on other threads while it runs, and that time
 * would otherwise count for whichever simulation had its turn.
 * @param {Simulation} simulation
 * @param {number} steps
 */
function warmUp(simulation, steps) {
  simulation.record();
  for (let turn = 0; turn < steps / STEPS_PER_TURN; turn++) play(simulation, turn);
  simulation.free();
}

/**
 * Returns the time of the slowest of many seeks. Each starts from the tape's end, so that it cannot
 * go on from the one before.
 * @param {Simulation} simulation
 */
function slowestSeekMs(simulation) {
  const length = simulation.tapeLength;
  let slowestMs = 0;
  let spentMs = 0;
  for (let count = 1; count <= MIN_SEEKS || spentMs < SEEK_BUDGET_MS; count++) {
    const step = Math.floor(((count * GOLDEN_RATIO) % 1) * length);
    const times = Array.from({ length: REPEATS_PER_SEEK }, () => {
      simulation.seek(length);
      return cpuMs(() => simulation.seek(step));
    });
    slowestMs = Math.max(slowestMs, median(times));
    spentMs += REPEATS_PER_SEEK * median(times);
  }
  return slowestMs;
}

/**
 * @param {typeof CASES[number]} benchmarkCase
 * @returns {Promise<ReplayResult>}
 */
async function measureCase({ name, steps, maxSeekSteps }) {
  // A fresh memory has yet to grow, as on a page, and that is a part of what recording costs.
  const { preset, Simulation } = await loadLibrary();
  warmUp(new Simulation(preset(name, { seed: 2 })), WARM_UP_SHARE * steps);
  const plain = new Simulation(preset(name, { seed: 1 }));
  const recorded = new Simulation(preset(name, { seed: 1 }));
  recorded.record();

  // The times are added up, because a median would leave out the steps that take a snapshot.
  const totalMs = new Map([plain, recorded].map((simulation) => [simulation, 0]));
  for (let turn = 0; turn < steps / STEPS_PER_TURN; turn++) {
    // The one that goes second finds the same branches already learnt, so they swap. They do so
    // every third turn, which shares out the drags too.
    const order = turn % 6 < 3 ? [plain, recorded] : [recorded, plain];
    for (const simulation of order) {
      const ms = cpuMs(() => play(simulation, turn));
      totalMs.set(simulation, (totalMs.get(simulation) ?? 0) + ms);
    }
  }
  if (plain.hash() !== recorded.hash()) throw new Error(`${name}: recording changed the run.`);

  const [plainMs, recordedMs] = totalMs.values();
  const stepMs = plainMs / steps;
  const result = {
    name,
    steps,
    stepMs,
    recordingCost: recordedMs / plainMs,
    worstSeekSteps: slowestSeekMs(recorded) / stepMs,
    snapshotBytes: tapeStatus(recorded)?.snapshotBytes ?? 0,
    limits: { ...LIMITS, seekSteps: maxSeekSteps },
  };
  plain.free();
  recorded.free();
  return result;
}

export async function measure() {
  const results = [];
  for (const benchmarkCase of CASES) results.push(await measureCase(benchmarkCase));
  return results;
}
