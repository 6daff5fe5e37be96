// Judges an engine from the positions of its balls alone, so that all meet the same quality bar.
import { repeat, timeInTurns } from '../measure.js';
import { CENTER, isInsideShell } from './scene.js';

/** @import { Contender, DrumStart } from './scene.js' */

/**
 * An overlap is its depth divided by the smaller radius. Only pairs that overlap are counted.
 * @typedef {object} Quality
 * @property {number} meanOverlap
 * @property {number} p99Overlap The 99th percentile.
 * @property {number} escaped How many balls are outside the drum.
 */

/** @typedef {Quality & { ms: number, meetsBar: boolean }} RaceResult */
/** @typedef {{ x: number, y: number, radius: number }} Ball */

const MAX_MEAN_OVERLAP = 0.02;
const MAX_P99_OVERLAP = 0.1;

/** Steps 180 to 360 are measured, in 18 turns. The quality is sampled after each turn. */
const WARM_UP_STEPS = 180;
const TURNS = 18;
const STEPS_PER_TURN = 10;

/**
 * The balls that are still inside the drum.
 * @param {Contender} contender
 * @param {DrumStart} start
 * @returns {Ball[]}
 */
function ballsInside(contender, start) {
  const positions = contender.positions();
  const angle = contender.angle();
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const balls = Array.from(contender.radii ?? start.radii, (radius, index) => ({
    x: positions[2 * index],
    y: positions[2 * index + 1],
    radius,
  }));
  return balls.filter((ball) => {
    const x = ball.x - CENTER;
    const y = ball.y - CENTER;
    return isInsideShell(start.corners, [x * cos + y * sin, y * cos - x * sin]);
  });
}

/**
 * Every overlap between two balls, from the smallest up. It sweeps along the x axis.
 * @param {Ball[]} balls
 */
function findOverlaps(balls) {
  const sorted = [...balls].sort((a, b) => a.x - b.x);
  const maxRadius = Math.max(...balls.map((ball) => ball.radius));
  const overlaps = [];
  for (const [index, a] of sorted.entries()) {
    for (let next = index + 1; next < sorted.length; next++) {
      const b = sorted[next];
      if (b.x - a.x > a.radius + maxRadius) break;
      const depth = a.radius + b.radius - Math.hypot(b.x - a.x, b.y - a.y);
      if (depth > 0) overlaps.push(depth / Math.min(a.radius, b.radius));
    }
  }
  return overlaps.sort((a, b) => a - b);
}

/**
 * The quality at this moment.
 * @param {Contender} contender
 * @param {DrumStart} start
 * @returns {Quality}
 */
function sampleQuality(contender, start) {
  const inside = ballsInside(contender, start);
  const overlaps = findOverlaps(inside);
  return {
    meanOverlap: overlaps.reduce((sum, overlap) => sum + overlap / overlaps.length, 0),
    p99Overlap: overlaps[Math.ceil(0.99 * overlaps.length) - 1] ?? 0,
    escaped: start.radii.length - inside.length,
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
 * @param {DrumStart} start
 */
export function passesTrial(contender, start) {
  repeat(WARM_UP_STEPS, contender.step);
  const samples = [];
  let canPass = true;
  while (canPass && samples.length < TURNS) {
    repeat(STEPS_PER_TURN, contender.step);
    samples.push(sampleQuality(contender, start));
    canPass = meetsBar(overallQuality(samples));
  }
  contender.free();
  return canPass;
}

/**
 * Times the contenders in turns, judges each, and frees them.
 * @param {Contender[]} contenders
 * @param {DrumStart} start
 * @returns {RaceResult[]}
 */
export function race(contenders, start) {
  const jobs = contenders.map((contender) => contender.step);
  for (const job of jobs) repeat(WARM_UP_STEPS, job);

  /** @type {Quality[][]} */
  const samples = contenders.map(() => []);
  const times = timeInTurns(jobs, {
    rounds: TURNS,
    callsPerTurn: STEPS_PER_TURN,
    afterRound() {
      for (const [index, contender] of contenders.entries()) {
        samples[index].push(sampleQuality(contender, start));
      }
    },
  });
  for (const contender of contenders) contender.free();

  return times.map((ms, index) => {
    const quality = overallQuality(samples[index]);
    return { ms, ...quality, meetsBar: meetsBar(quality) };
  });
}
