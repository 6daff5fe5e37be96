// Keeps a tab responsive whatever the scene. A slow device loses speed or resolution, and a step
// that would freeze it is never begun. Bodies and accuracy are never touched.

/** Stepping may take this much of a frame, though one step is always allowed. */
const STEP_BUDGET_MS = 12;
/** A step that is expected to take longer is refused. */
const STALL_MS = 400;
/** But a million boids that do not crowd are this much work, and may take a slow device a second. */
const ORDINARY = { workload: 2e8, ms: 1000 };
/** A longer gap between frames means that the page was not being shown. */
const AWAY_MS = 1000;
/** Figures are averaged over this long, and decisions taken this often. */
const WINDOW_MS = 500;
const STEP_MS = 1000 / 60;

export class Pacer {
  /** @type {import('./index.ts').Metrics} */
  metrics = { fps: 0, stepMs: 0, drawMs: 0, pace: 1, resolution: 1, load: 'fine' };

  /** How long this device takes for a unit of `Simulation.workload()`. */
  #msPerUnit = 1e-6;
  #lastStepMs = 0;
  #sums = emptySums();
  #slowWindows = 0;
  #heavyWindows = 0;

  /** Forgets how the last scene ran. */
  restart() {
    // The last scene may have been shared among threads, as this one may not be.
    this.#msPerUnit = Math.max(this.#msPerUnit, 1e-6);
    this.#sums = emptySums();
    this.#slowWindows = this.#heavyWindows = this.#lastStepMs = 0;
    Object.assign(this.metrics, { pace: 1, resolution: 1, load: 'fine' });
  }

  /**
   * Whether the next step is safe to run. If not, the load becomes "stalled".
   * @param {import('#bindings/core').Simulation} simulation
   */
  admits(simulation) {
    const workload = simulation.workload();
    const safe =
      workload * this.#msPerUnit <= (workload < ORDINARY.workload ? ORDINARY.ms : STALL_MS);
    if (!safe) this.metrics.load = 'stalled';
    else if (this.metrics.load === 'stalled') this.metrics.load = 'fine';
    return safe;
  }

  /**
   * Runs the steps that are due and that there is time for.
   * @param {import('#bindings/core').Simulation} simulation
   * @param {number} elapsedMs since the last frame
   * @param {number} speed 1 for real time
   */
  tick(simulation, elapsedMs, speed) {
    const workload = simulation.workload();
    // The estimate knows nothing of a rule of the page's own.
    const expectedMs = Math.max(workload * this.#msPerUnit, this.#lastStepMs);
    const passedMs = elapsedMs > AWAY_MS && expectedMs < STEP_MS ? STEP_MS : elapsedMs;
    const affordable = Math.max(1, Math.min(15, Math.floor(STEP_BUDGET_MS / expectedMs)));
    const start = performance.now();
    const steps = simulation.tick(passedMs * speed, affordable);
    const spentMs = performance.now() - start;

    if (steps > 0) this.#lastStepMs += 0.3 * (spentMs / steps - this.#lastStepMs);

    // Short times are mostly the timer's rounding, and one slow step may be a hiccup.
    if (steps > 0 && workload > 1e6) {
      const measured = Math.min(spentMs / steps / workload, 2 * this.#msPerUnit);
      this.#msPerUnit += 0.2 * (measured - this.#msPerUnit);
    }
    const sums = this.#sums;
    sums.elapsedMs += passedMs;
    sums.due += (passedMs * speed) / STEP_MS;
    sums.steps += steps;
    sums.stepMs += spentMs;
  }

  /**
   * Ends a running frame.
   * @param {number} drawMs
   * @param {number} leastResolution the lowest share of the screen's pixels that still looks right
   */
  drew(drawMs, leastResolution) {
    const { metrics } = this;
    const sums = this.#sums;
    sums.drawMs += drawMs;
    sums.frames++;
    if (sums.elapsedMs < WINDOW_MS) return;

    this.#sums = emptySums();
    metrics.fps = (1000 * sums.frames) / sums.elapsedMs;
    metrics.drawMs = sums.drawMs / sums.frames;
    if (sums.steps > 0) metrics.stepMs = sums.stepMs / sums.steps;
    metrics.pace = sums.due > 0 ? Math.min(1, (sums.steps + 1) / sums.due) : 1;

    const slow = metrics.pace < (metrics.load === 'slowed' ? 0.85 : 0.7);
    this.#slowWindows = slow ? this.#slowWindows + 1 : 0;
    metrics.load = this.#slowWindows >= 3 ? 'slowed' : 'fine';

    // Fewer pixels help only where it is not the stepping that takes the time.
    const heavy = metrics.fps < 28 || (metrics.fps < 50 && metrics.drawMs > 7);
    const drawBound = sums.stepMs < 0.6 * sums.elapsedMs;
    this.#heavyWindows = heavy && drawBound ? this.#heavyWindows + 1 : 0;
    if (this.#heavyWindows >= 4) {
      this.#heavyWindows = 2;
      metrics.resolution = Math.max(leastResolution, 0.8 * metrics.resolution);
    }
  }
}

const emptySums = () => ({ elapsedMs: 0, frames: 0, due: 0, steps: 0, stepMs: 0, drawMs: 0 });
