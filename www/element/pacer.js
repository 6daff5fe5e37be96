// Keeps a tab responsive whatever the scene. A slow device loses speed or resolution, and a step
// that would freeze it is never begun. The number of bodies and the accuracy are never reduced.
import { stepsBeforeCostlyCall } from '../engine/tape.js';
import { STEPS_PER_SECOND } from '../engine/time.js';
import { clamp } from '../ui/clamp.js';

/** @import { Simulation } from '#bindings/core' */

/** The simulated time that one step covers. */
const STEP_MS = 1000 / STEPS_PER_SECOND;
/** Stepping may take this much of a frame, though one step is always allowed. */
export const STEP_BUDGET_MS = 12;
const MAX_STEPS_PER_FRAME = 15;
/** A longer gap between frames means that the page was hidden, not that it was slow. */
const HIDDEN_GAP_MS = 1000;

/** A step that is expected to take longer than this is refused. */
const MAX_STEP_MS = 400;
/**
 * A scene below this workload has a higher limit. It covers a million boids that do not crowd
 * together, which is a legitimate scene but may take a slow device a second.
 */
const ORDINARY_WORKLOAD = 2e8;
const MAX_ORDINARY_STEP_MS = 1000;

/** The assumed time for one unit of `Simulation.workload()`, until it has been measured. */
export const DEFAULT_MS_PER_WORK_UNIT = 1e-6;
/** The time of a lighter step than this is mostly the timer's rounding. */
const MIN_MEASURABLE_WORKLOAD = 1e6;
/** The weights of a new measurement in the two exponential moving averages. */
const STEP_TIME_SMOOTHING = 0.3;
const WORK_UNIT_SMOOTHING = 0.2;

/** The metrics are averaged over a window this long, and decisions are taken at its end. */
const WINDOW_MS = 500;
/** A run is slow below the first pace until it regains the second, so the notice cannot flicker. */
const SLOW_PACE = 0.7;
const RECOVERED_PACE = 0.85;
const SLOW_WINDOWS_BEFORE_NOTICE = 3;

/** Frames are choppy below the first rate, or below the second if painting is also slow. */
const CHOPPY_FPS = 28;
const SMOOTH_FPS = 50;
const SLOW_DRAW_MS = 7;
/** Once stepping takes this fraction of the time, painting fewer pixels would not help. */
const STEP_BOUND_FRACTION = 0.6;
const CHOPPY_WINDOWS_BEFORE_FIRST_REDUCTION = 4;
const CHOPPY_WINDOWS_BETWEEN_REDUCTIONS = 2;
const RESOLUTION_REDUCTION = 0.8;

/** The totals of one averaging window. */
class WindowTotals {
  elapsedMs = 0;
  frames = 0;
  /** The steps that would have run on a device with time to spare. */
  stepsDue = 0;
  steps = 0;
  stepMs = 0;
  drawMs = 0;
}

export class Pacer {
  /** @type {import('./index.ts').Metrics} */
  metrics = { fps: 0, stepMs: 0, drawMs: 0, pace: 1, resolution: 1, load: 'fine' };

  /** How long this device takes for one unit of `Simulation.workload()`. */
  #msPerWorkUnit = DEFAULT_MS_PER_WORK_UNIT;
  #recentStepMs = 0;
  #totals = new WindowTotals();
  #slowWindows = 0;
  #choppyWindows = 0;

  /** Forgets how the last scene ran. */
  restart() {
    // The last scene may have been fast only because it ran on several threads.
    this.#msPerWorkUnit = Math.max(this.#msPerWorkUnit, DEFAULT_MS_PER_WORK_UNIT);
    this.#recentStepMs = 0;
    this.#totals = new WindowTotals();
    this.#slowWindows = 0;
    this.#choppyWindows = 0;
    this.metrics.pace = 1;
    this.metrics.resolution = 1;
    this.metrics.load = 'fine';
  }

  /**
   * Returns whether the next step is safe to run. While it is not, the load is "stalled".
   * @param {Simulation} simulation
   */
  checkNextStep(simulation) {
    const workload = simulation.workload();
    const limitMs = workload < ORDINARY_WORKLOAD ? MAX_ORDINARY_STEP_MS : MAX_STEP_MS;
    const isSafe = workload * this.#msPerWorkUnit <= limitMs;
    if (!isSafe) this.metrics.load = 'stalled';
    else if (this.metrics.load === 'stalled') this.metrics.load = 'fine';
    return isSafe;
  }

  /**
   * Runs the steps that are due and that there is time for.
   * @param {Simulation} simulation
   * @param {number} elapsedMs the time since the last frame
   * @param {number} speed 1 for real time
   */
  tick(simulation, elapsedMs, speed) {
    const workload = simulation.workload();
    // The workload leaves out the page's own `onstep`, which the measured time includes.
    const expectedStepMs = Math.max(workload * this.#msPerWorkUnit, this.#recentStepMs);
    const wasHidden = elapsedMs > HIDDEN_GAP_MS && expectedStepMs < STEP_MS;
    const countedMs = wasHidden ? STEP_MS : elapsedMs;
    const stepsInBudget = Math.floor(STEP_BUDGET_MS / expectedStepMs);
    // A tape's change of scene waits for the next frame, which checks its workload first.
    const maxSteps = stepsBeforeCostlyCall(
      simulation,
      clamp(stepsInBudget, 1, MAX_STEPS_PER_FRAME),
    );

    const start = performance.now();
    const steps = simulation.tick(countedMs * speed, maxSteps);
    const spentMs = performance.now() - start;
    if (steps > 0) this.#updateEstimates(spentMs / steps, workload);

    const totals = this.#totals;
    totals.elapsedMs += countedMs;
    totals.stepsDue += (countedMs * speed) / STEP_MS;
    totals.steps += steps;
    totals.stepMs += spentMs;
  }

  /**
   * Records that a running frame has been painted.
   * @param {number} drawMs the time that painting took
   * @param {number} minResolution the lowest resolution that still looks right
   */
  endFrame(drawMs, minResolution) {
    const totals = this.#totals;
    totals.drawMs += drawMs;
    totals.frames++;
    if (totals.elapsedMs < WINDOW_MS) return;

    this.#totals = new WindowTotals();
    this.#updateAverages(totals);
    this.#updateLoad();
    this.#updateResolution(totals, minResolution);
  }

  /**
   * @param {number} stepMs the time that a step has just taken
   * @param {number} workload
   */
  #updateEstimates(stepMs, workload) {
    this.#recentStepMs += STEP_TIME_SMOOTHING * (stepMs - this.#recentStepMs);
    if (workload > MIN_MEASURABLE_WORKLOAD) {
      // One slow step may be a hiccup, so a measurement counts as at most twice the estimate.
      const measured = Math.min(stepMs / workload, 2 * this.#msPerWorkUnit);
      this.#msPerWorkUnit += WORK_UNIT_SMOOTHING * (measured - this.#msPerWorkUnit);
    }
  }

  /** @param {WindowTotals} totals */
  #updateAverages({ elapsedMs, frames, stepsDue, steps, stepMs, drawMs }) {
    const { metrics } = this;
    metrics.fps = (1000 * frames) / elapsedMs;
    metrics.drawMs = drawMs / frames;
    if (steps > 0) metrics.stepMs = stepMs / steps;
    // One step is added because a window usually ends partway to the next step.
    metrics.pace = stepsDue > 0 ? Math.min(1, (steps + 1) / stepsDue) : 1;
  }

  #updateLoad() {
    const { metrics } = this;
    const minPace = metrics.load === 'slowed' ? RECOVERED_PACE : SLOW_PACE;
    this.#slowWindows = metrics.pace < minPace ? this.#slowWindows + 1 : 0;
    metrics.load = this.#slowWindows >= SLOW_WINDOWS_BEFORE_NOTICE ? 'slowed' : 'fine';
  }

  /**
   * Lowers the resolution if painting has kept the frame rate down for several windows.
   * @param {WindowTotals} totals
   * @param {number} minResolution
   */
  #updateResolution(totals, minResolution) {
    const { fps, drawMs, resolution } = this.metrics;
    const isChoppy = fps < CHOPPY_FPS || (fps < SMOOTH_FPS && drawMs > SLOW_DRAW_MS);
    const isDrawBound = totals.stepMs < STEP_BOUND_FRACTION * totals.elapsedMs;
    this.#choppyWindows = isChoppy && isDrawBound ? this.#choppyWindows + 1 : 0;
    if (this.#choppyWindows >= CHOPPY_WINDOWS_BEFORE_FIRST_REDUCTION) {
      this.#choppyWindows -= CHOPPY_WINDOWS_BETWEEN_REDUCTIONS;
      this.metrics.resolution = Math.max(minResolution, RESOLUTION_REDUCTION * resolution);
    }
  }
}
