// Running and pausing: by the `paused` attribute, for reduced motion, and before a step that is too
// heavy.
import { emit, prefersCalm } from '../ui/dom.js';
import { Pacer } from './pacer.js';

/** @import { Simulation } from '#bindings/core' */

/** The steps that a hand's every move runs while it is paused. */
const NUDGE_STEPS = 2;

export class Playback {
  /** Whether it started paused, because the reader prefers reduced motion. */
  wasHeld = false;

  #host;
  #pacer = new Pacer();
  metrics = this.#pacer.metrics;
  /** The time of the last running frame; 0 if the next one is the first. */
  #lastFrame = 0;
  #hasStarted = false;
  /** A mouse may move many times for one frame. */
  #isNudged = false;
  /** As the last event told it. */
  #wasPaused = false;

  /** @param {import('./index.ts').GaraponSim} host */
  constructor(host) {
    this.#host = host;
  }

  /** What the reader should be told. Nothing is slow while it is paused. */
  get load() {
    return this.#host.paused && this.metrics.load === 'slowed' ? 'fine' : this.metrics.load;
  }

  start() {
    // A reader who pressed play is not asked again when the element is put back.
    if (!this.#hasStarted && prefersCalm()) this.wasHeld = this.#host.paused = true;
    this.#hasStarted = true;
    this.attributeChanged();
  }

  attributeChanged() {
    if (this.#wasPaused === this.#host.paused) return;
    this.#wasPaused = this.#host.paused;
    emit(this.#host, this.#host.paused ? 'pause' : 'play');
  }

  /** The time from now to the next frame does not count. */
  rest() {
    this.#lastFrame = 0;
  }

  /** @param {Simulation} simulation which has just changed */
  restart(simulation) {
    this.#pacer.restart();
    this.#stallIfHeavy(simulation);
  }

  step() {
    this.#host.pause();
    const { simulation } = this.#host;
    if (simulation && this.#pacer.admits(simulation)) simulation.step();
  }

  /** While it is paused, time passes only as far as a hand moves the crank or a ball. */
  nudge() {
    if (!this.#host.paused || this.#isNudged) return;
    this.#isNudged = true;
    for (let step = 0; step < NUDGE_STEPS; step++) this.#host.step();
  }

  /**
   * @param {Simulation} simulation
   * @param {number} now
   * @param {(resolution: number, simulatedMs: number) => void} paint
   */
  frame(simulation, now, paint) {
    const host = this.#host;
    this.#isNudged = false;
    if (!host.paused) this.#stallIfHeavy(simulation);
    if (host.paused) return paint(1, 0);

    const elapsedMs = this.#lastFrame ? now - this.#lastFrame : 0;
    this.#lastFrame = now;
    try {
      this.#pacer.tick(simulation, elapsedMs, host.speed);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      // The page's `onstep` threw, and would with every frame. The simulation is still good.
      host.pause();
      reportError(error);
    }
    const start = performance.now();
    paint(this.metrics.resolution, elapsedMs * host.speed);
    this.#pacer.drew(performance.now() - start, Math.min(1, 1 / devicePixelRatio));
  }

  /** @param {Simulation} simulation */
  #stallIfHeavy(simulation) {
    if (this.#pacer.admits(simulation)) return;
    this.#host.pause();
    emit(this.#host, 'overload');
  }
}
