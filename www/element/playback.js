// Runs and pauses the simulation. It is paused by the `paused` attribute, by a reader's preference
// for reduced motion, and before a step that would freeze the device.
import { playDueCalls } from '../engine/tape.js';
import { emit, prefersReducedMotion } from '../ui/dom.js';
import { Pacer, STEP_BUDGET_MS } from './pacer.js';
import { FULL_RESOLUTION } from './picture.js';

/** @import { Simulation } from '#bindings/core' */

/** While the element is paused, each move of the crank or of a ball runs this many steps. */
const STEPS_PER_INPUT = 2;
/** How long a tape's calls may take when the reader asks for one step. */
const SINGLE_STEP_BUDGET_MS = 300;

export class Playback {
  startedPausedForReducedMotion = false;

  #host;
  #pacer = new Pacer();
  metrics = this.#pacer.metrics;
  /** The time of the last running frame, or 0 if the next one is the first. */
  #lastFrameTime = 0;
  #hasStarted = false;
  /** A mouse may move many times within one frame, and only the first move runs steps. */
  #hasSteppedForInput = false;
  /** Whether the last event that was emitted was `pause`. */
  #lastEmittedPause = false;

  /** @param {import('./index.ts').GaraponSim} host */
  constructor(host) {
    this.#host = host;
  }

  /** The load to report to the reader. A paused element is never reported as slow. */
  get load() {
    return this.#host.paused && this.metrics.load === 'slowed' ? 'fine' : this.metrics.load;
  }

  /** Is called each time that the element is inserted into a page. */
  start() {
    // Only the first insertion pauses, so that a reader who pressed play need not press it again.
    if (!this.#hasStarted && prefersReducedMotion()) {
      this.#host.paused = true;
      this.startedPausedForReducedMotion = true;
    }
    this.#hasStarted = true;
    this.emitPlayOrPause();
  }

  /** Emits `play` or `pause`, if the state has changed since the last such event. */
  emitPlayOrPause() {
    const { paused } = this.#host;
    if (paused === this.#lastEmittedPause) return;
    this.#lastEmittedPause = paused;
    emit(this.#host, paused ? 'pause' : 'play');
  }

  /** Keeps the time between now and the next frame from being simulated. */
  resetClock() {
    this.#lastFrameTime = 0;
  }

  /**
   * Starts measuring afresh, after the scene has changed.
   * @param {Simulation} simulation
   */
  restart(simulation) {
    this.#pacer.restart();
    this.pauseIfOverloaded(simulation);
  }

  /** Pauses, and runs one step unless it would freeze the device. */
  step() {
    this.#host.pause();
    const { simulation } = this.#host;
    if (!simulation || !playDueCalls(simulation, performance.now() + SINGLE_STEP_BUDGET_MS)) return;
    if (this.#pacer.checkNextStep(simulation)) simulation.step();
  }

  /** Runs a few steps if the element is paused, so that a dragged crank or ball still moves. */
  stepIfPaused() {
    if (!this.#host.paused || this.#hasSteppedForInput) return;
    this.#hasSteppedForInput = true;
    for (let step = 0; step < STEPS_PER_INPUT; step++) this.#host.step();
  }

  /**
   * Runs the steps that are due, and paints.
   * @param {Simulation} simulation
   * @param {number} now the animation frame's timestamp
   * @param {import('./picture.js').Picture} picture
   */
  runFrame(simulation, now, picture) {
    const host = this.#host;
    this.#hasSteppedForInput = false;
    const mayStep =
      !host.paused &&
      playDueCalls(simulation, performance.now() + STEP_BUDGET_MS) &&
      !this.pauseIfOverloaded(simulation);
    if (!mayStep) {
      picture.paint(FULL_RESOLUTION, 0);
      return;
    }

    const elapsedMs = this.#lastFrameTime ? now - this.#lastFrameTime : 0;
    this.#lastFrameTime = now;
    this.#tick(simulation, elapsedMs);

    const start = performance.now();
    picture.paint(this.metrics.resolution, elapsedMs * host.speed);
    const drawMs = performance.now() - start;
    // The canvas always keeps at least one pixel for each CSS pixel.
    const minResolution = Math.min(FULL_RESOLUTION, 1 / devicePixelRatio);
    this.#pacer.endFrame(drawMs, minResolution);
  }

  /**
   * @param {Simulation} simulation
   * @param {number} elapsedMs
   */
  #tick(simulation, elapsedMs) {
    try {
      this.#pacer.tick(simulation, elapsedMs, this.#host.speed);
    } catch (error) {
      this.pauseAfterError(error);
    }
  }

  /**
   * Handles what a step threw. A trap is thrown on, because the simulation is then lost.
   * @param {unknown} error
   */
  pauseAfterError(error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    // The page's `onstep` threw, and would throw in every frame. The simulation is still valid.
    this.#host.pause();
    reportError(error);
  }

  /**
   * @param {Simulation} simulation
   * @returns {boolean} whether its next step would freeze the device
   */
  pauseIfOverloaded(simulation) {
    if (this.#pacer.checkNextStep(simulation)) return false;
    this.#host.pause();
    emit(this.#host, 'overload');
    return true;
  }
}
