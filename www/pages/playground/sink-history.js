// The counts of a scene's sinks over time, for this run and the last. This file needs no DOM.
import { STEPS_PER_SECOND } from '../../engine/time.js';
import { isSameJson } from '../../ui/json.js';

/** @import { FullScene, Stats } from '#bindings/core' */
/** @typedef {{ step: number, counts: number[] }} Sample */
/** @typedef {Pick<Stats, 'step' | 'sinks' | 'balls' | 'boids'>} Observation */

/** A run keeps at most this many samples. It then drops at least half of them. */
export const MAX_SAMPLES = 240;
/** A shorter run, such as the one between two clicks on Start again, is not kept to compare with. */
const MIN_STEPS_TO_KEEP = STEPS_PER_SECOND;

/** @param {number[]} counts */
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

class Run {
  /**
   * Moments at which a count had changed, oldest first.
   * @type {Sample[]}
   */
  samples;
  /**
   * The latest moment at which there was anything to count.
   * @type {Sample}
   */
  end;
  /** Whether every body has left, and no source can add another. */
  isOver = false;

  /** The step and the counts from which this run's own are measured. */
  origin;

  /** @param {Sample} origin */
  constructor(origin) {
    this.origin = origin;
    this.end = this.#sinceOrigin(origin);
    this.samples = [this.end];
  }

  /** @param {Sample} moment */
  #sinceOrigin({ step, counts }) {
    const { origin } = this;
    const ownCounts = counts.map((count, sink) => count - origin.counts[sink]);
    return { step: step - origin.step, counts: ownCounts };
  }

  /** Whether a later run should be compared with this one. */
  get isWorthKeeping() {
    // A run that began with a change of the bodies is usually only a step on the way to a restart.
    const isMeant = this.origin.step === 0 || this.isOver;
    return isMeant && this.end.step >= MIN_STEPS_TO_KEEP && sum(this.end.counts) > 0;
  }

  /**
   * @param {Sample} moment
   * @param {boolean} isOver
   */
  add(moment, isOver) {
    if (this.isOver) return;
    const sample = this.#sinceOrigin(moment);
    this.isOver = isOver;
    this.end = sample;
    const latest = this.samples[this.samples.length - 1];
    // After a seek, the samples of the steps ahead are already there.
    if (sample.step < latest.step || isSameJson(sample.counts, latest.counts)) return;
    this.samples.push(sample);
    if (this.samples.length >= MAX_SAMPLES) this.#thin();
  }

  /** @param {number} step the simulation's, after which the run has gone another way */
  dropSamplesAfter(step) {
    const lastStep = Math.max(0, step - this.origin.step);
    this.samples = this.samples.filter((sample) => sample.step <= lastStep);
  }

  /** Divides the run into equal periods, and keeps its start and the last sample of each period. */
  #thin() {
    // With powers of two, each period is made of whole earlier ones, so the samples stay even.
    const stepsPerPeriod = 2 ** Math.ceil(Math.log2(this.end.step / (MAX_SAMPLES / 2)));
    const periods = this.samples.map(({ step }) => Math.floor(step / stepsPerPeriod));
    this.samples = this.samples.filter(
      (_, index) => index === 0 || periods[index] !== periods[index + 1],
    );
  }

  /** @param {number[]} oldIndices for each sink, the index that it had, or -1 if it is new */
  renumber(oldIndices) {
    /** @param {Sample} sample */
    const renumbered = ({ step, counts }) => ({
      step,
      counts: oldIndices.map((index) => counts[index] ?? 0),
    });
    this.samples = this.samples.map(renumbered);
    this.end = renumbered(this.end);
    this.origin = renumbered(this.origin);
  }

  /**
   * Returns the curve of one sink, or of all together.
   * @param {number | undefined} sink its index
   */
  curve(sink) {
    const samples = [...this.samples.filter(({ step }) => step < this.end.step), this.end];
    return {
      seconds: samples.map(({ step }) => step / STEPS_PER_SECOND),
      counts: samples.map(({ counts }) => (sink === undefined ? sum(counts) : counts[sink])),
    };
  }
}

export class SinkHistory {
  /** @type {Run | undefined} */
  current;
  /** @type {Run | undefined} */
  last;
  /** @type {FullScene['sinks']} */
  #sinks = [];
  #step = 0;
  #seed = 0;
  /** @type {unknown[]} */
  #initialCounts = [];

  /**
   * Takes note that the same run has gone back to an earlier step, if it has.
   * @param {number} step
   */
  rewind(step) {
    if (step >= this.#step) return;
    this.#step = step;
    if (this.current) this.current.isOver = false;
    if (this.current && step < this.current.origin.step) this.current = undefined;
  }

  /**
   * Takes note of a moment. An earlier step or another seed begins a new run, and so do new bodies.
   * @param {FullScene} scene
   * @param {Observation} stats
   */
  observe({ seed, sinks, sources, drum, flock }, { step, sinks: counts, balls, boids }) {
    const hasRestarted = step < this.#step || seed !== this.#seed;
    if (sinks.length === 0 || (hasRestarted && !isSameJson(sinks, this.#sinks))) {
      // This is another scene, with which the old curves cannot be compared.
      this.current = undefined;
      this.last = undefined;
    } else if (hasRestarted) {
      this.#endRun();
    } else if (sinks.length !== this.#sinks.length) {
      const oldIndices = sinks.map((sink) => this.#sinks.findIndex((old) => isSameJson(old, sink)));
      this.current?.renumber(oldIndices);
      this.last?.renumber(oldIndices);
    }
    const initialCounts = [drum?.balls, flock?.boids];
    const hasOtherBodies = !isSameJson(initialCounts, this.#initialCounts);
    this.#initialCounts = initialCounts;
    this.#seed = seed;
    this.#sinks = sinks;
    this.#step = step;
    if (sinks.length === 0) return;

    // Another number of bodies fills the scene again, though its clock and its counts go on.
    const isOver = balls + boids + sources.length === 0;
    const isRefilled = hasOtherBodies || (this.current?.isOver && !isOver);
    if (this.current && isRefilled) {
      this.#endRun();
      this.current = new Run({ step, counts });
    }
    this.current ??= new Run({ step: 0, counts: counts.map(() => 0) });
    this.current.add({ step, counts }, isOver);
  }

  #endRun() {
    if (this.current?.isWorthKeeping) this.last = this.current;
    this.current = undefined;
  }
}
