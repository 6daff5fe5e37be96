// Compares a step's time with the estimate from `workload()`, over a seeded sweep of extreme
// scenes. A performance cliff is a step that is slow enough to notice and far over its estimate.
import { formatNumber, formatRatio, median } from './aggregate.js';
import { extremeSteps, FAMILIES } from './extremes.js';
import { cpuMs } from './measure.js';

/** @import { Family } from './extremes.js' */

/**
 * @typedef {object} CliffResult
 * @property {string} name The family of scenes.
 * @property {number} scenes
 * @property {number} steps
 * @property {number} noticeableMs
 * @property {number} noticeableSteps How many steps took longer than `noticeableMs`.
 * @property {number} medianRatio Their median time divided by their estimate.
 * @property {number} worstRatio
 * @property {number} cliffRatio
 * @property {number} cliffs How many of them had a ratio over `cliffRatio`.
 */

/** @typedef {{ ms: number, expectedMs: number, description: string }} TimedStep */

/** A shorter step freezes nothing, however wrong its estimate. */
const NOTICEABLE_MS = 20;
/** A step that is expected to take longer is not run, just as a page would not run it. */
const MAX_EXPECTED_MS = 400;
const CLIFF_RATIO = 4;
const MAX_REPLAYS = 3;
/** One unit of `workload()` counts as a nanosecond. */
const WORKLOAD_PER_MS = 1e6;

/** @param {TimedStep} step */
function ratioToEstimate(step) {
  return step.ms / step.expectedMs;
}

/** @param {TimedStep} step */
function isCliff(step) {
  return step.ms > NOTICEABLE_MS && ratioToEstimate(step) > CLIFF_RATIO;
}

/**
 * Times every step of one extreme scene.
 * @param {Family} family
 * @param {number} seed
 * @returns {TimedStep[]}
 */
function timeScene(family, seed) {
  const steps = [];
  const maxWorkload = MAX_EXPECTED_MS * WORKLOAD_PER_MS;
  for (const { simulation, description } of extremeSteps(family, seed, maxWorkload)) {
    const expectedMs = simulation.workload() / WORKLOAD_PER_MS;
    steps.push({ ms: cpuMs(() => simulation.step()), expectedMs, description });
  }
  return steps;
}

/**
 * Replays a scene that seems to have a cliff, and keeps each step's shortest time. A seed always
 * gives the same steps, so a real cliff comes back and a hiccup of the machine does not.
 * @param {Family} family
 * @param {number} seed
 * @param {TimedStep[]} steps
 */
function replayIfCliff(family, seed, steps) {
  if (!steps.some(isCliff)) return;
  for (const [index, { ms }] of timeScene(family, seed).entries()) {
    steps[index].ms = Math.min(steps[index].ms, ms);
  }
}

/**
 * @param {Family} family
 * @returns {CliffResult}
 */
function measureFamily(family) {
  const sceneCount = Number(process.env.SEEDS ?? family.sceneCount);
  const scenes = Array.from({ length: sceneCount }, (_, seed) => timeScene(family, seed));
  for (let replay = 0; replay < MAX_REPLAYS; replay++) {
    for (const [seed, steps] of scenes.entries()) replayIfCliff(family, seed, steps);
  }

  const steps = scenes.flat();
  const cliffs = steps.filter(isCliff);
  for (const cliff of cliffs) {
    const ratio = formatRatio(ratioToEstimate(cliff));
    console.error(`  ${family.name}, ${cliff.description}: ${formatNumber(cliff.ms)} ms, ${ratio}`);
  }
  const ratios = steps.filter(({ ms }) => ms > NOTICEABLE_MS).map(ratioToEstimate);
  return {
    name: family.name,
    scenes: sceneCount,
    steps: steps.length,
    noticeableMs: NOTICEABLE_MS,
    noticeableSteps: ratios.length,
    medianRatio: median(ratios),
    worstRatio: Math.max(...ratios),
    cliffRatio: CLIFF_RATIO,
    cliffs: cliffs.length,
  };
}

/** @returns {CliffResult[]} */
export function measure() {
  return FAMILIES.map(measureFamily);
}
