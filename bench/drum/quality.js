// Judges an engine from the positions of its balls alone, so that all meet the same quality bar.
import { mean } from '../aggregate.js';
import { repeat, timeInTurns } from '../measure.js';
import { findOverlaps, percentile99 } from '../overlap.js';
import { DT } from './scene.js';

/**
 * An overlap is its depth divided by the smaller radius. Only pairs that overlap are counted.
 * @typedef {object} Quality
 * @property {number} meanOverlap
 * @property {number} p99Overlap The 99th percentile.
 * @property {number} escaped How many balls have left their container.
 */

/**
 * How the balls move through a scene in which they circulate.
 * @typedef {object} Flow
 * @property {number} ballsPerSecond How many reach the sink.
 * @property {number} inFunnel The mean number of balls in the funnel.
 */

/** @typedef {Quality & { ms: number, meetsBar: boolean, flow?: Flow }} RaceResult */

/**
 * Where the balls are at one moment.
 * @typedef {object} Census
 * @property {import('../overlap.js').Disc[]} inside The balls that are in their container.
 * @property {number} escaped
 * @property {{ recycled: number, inFunnel: number }} [flow] Given where balls circulate.
 *   `recycled` counts all that have reached the sink so far.
 */

/**
 * One engine running a scene of balls.
 * @typedef {object} Contender
 * @property {number} warmUpSteps How many steps come before those that are measured.
 * @property {() => void} step
 * @property {() => Census} census
 * @property {() => void} free
 */

const MAX_MEAN_OVERLAP = 0.02;
const MAX_P99_OVERLAP = 0.1;

/** The measured steps are taken in turns, and the quality is sampled after each turn. */
const TURNS = 18;
const STEPS_PER_TURN = 10;

/**
 * The quality at one moment.
 * @param {Census} census
 * @returns {Quality}
 */
function sampleQuality({ inside, escaped }) {
  const overlaps = findOverlaps(inside).map((pair) => pair.overlap);
  return {
    meanOverlap: overlaps.reduce((sum, overlap) => sum + overlap / overlaps.length, 0),
    p99Overlap: percentile99(overlaps),
    escaped,
  };
}

/**
 * The overlaps averaged over all the turns, and the most balls that were outside after any.
 * A turn that has no sample yet counts as perfect.
 * @param {Quality[]} samples
 * @returns {Quality}
 */
function overallQuality(samples) {
  return {
    meanOverlap: samples.reduce((sum, sample) => sum + sample.meanOverlap, 0) / TURNS,
    p99Overlap: samples.reduce((sum, sample) => sum + sample.p99Overlap, 0) / TURNS,
    escaped: Math.max(...samples.map((sample) => sample.escaped)),
  };
}

/**
 * The flow from the first turn's census to the last one's, if the balls circulate.
 * @param {Census[]} censuses
 * @returns {Flow | undefined}
 */
function overallFlow(censuses) {
  const samples = censuses.flatMap((census) => census.flow ?? []);
  if (samples.length === 0) return undefined;
  const last = samples.length - 1;
  const seconds = last * STEPS_PER_TURN * DT;
  return {
    ballsPerSecond: (samples[last].recycled - samples[0].recycled) / seconds,
    inFunnel: mean(samples.map((sample) => sample.inFunnel)),
  };
}

/** @param {Quality} quality */
function meetsBar({ meanOverlap, p99Overlap, escaped }) {
  return meanOverlap <= MAX_MEAN_OVERLAP && p99Overlap <= MAX_P99_OVERLAP && escaped === 0;
}

/**
 * Whether two results have exactly the same overlaps, as two runs of the same motion do.
 * @param {Quality} a
 * @param {Quality} b
 */
export function hasSameQuality(a, b) {
  return (
    a.meanOverlap === b.meanOverlap && a.p99Overlap === b.p99Overlap && a.escaped === b.escaped
  );
}

/**
 * Whether a contender would meet the quality bar in a race. The trial stops early once even
 * perfect remaining turns could not save it. The contender is freed.
 * @param {Contender} contender
 */
export function passesTrial(contender) {
  repeat(contender.warmUpSteps, contender.step);
  const samples = [];
  let canPass = true;
  while (canPass && samples.length < TURNS) {
    repeat(STEPS_PER_TURN, contender.step);
    samples.push(sampleQuality(contender.census()));
    canPass = meetsBar(overallQuality(samples));
  }
  contender.free();
  return canPass;
}

/**
 * Times the contenders in turns, judges each, and frees them.
 * @param {Contender[]} contenders
 * @returns {RaceResult[]}
 */
export function race(contenders) {
  for (const { warmUpSteps, step } of contenders) repeat(warmUpSteps, step);

  const jobs = contenders.map((contender) => contender.step);
  /** @type {Census[][]} */
  const censuses = contenders.map(() => []);
  const times = timeInTurns(jobs, {
    rounds: TURNS,
    callsPerTurn: STEPS_PER_TURN,
    afterRound() {
      for (const [index, contender] of contenders.entries()) {
        censuses[index].push(contender.census());
      }
    },
  });
  for (const contender of contenders) contender.free();

  return times.map((ms, index) => {
    const quality = overallQuality(censuses[index].map(sampleQuality));
    return { ms, ...quality, meetsBar: meetsBar(quality), flow: overallFlow(censuses[index]) };
  });
}
