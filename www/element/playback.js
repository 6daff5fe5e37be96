// Running and pausing: by the `paused` attribute, for reduced motion, and before a step that is too
// heavy.
import { emit, prefersCalm } from '../ui/dom.js';
import { Pacer } from './pacer.js';

/** @import { Simulation } from '#bindings/core' */

export class Playback {
  static attributes = ['paused'];

  /** Whether it started paused, because the reader prefers reduced motion. */
  wasHeld = false;

  #host;
  #pacer = new Pacer();
  metrics = this.#pacer.metrics;
  /** The time of the last running frame; 0 if the next one is the first. */
  #lastFrame = 0;

  /** @param {import('./index.ts').GaraponSim} host */
  constructor(host) {
    this.#host = host;
  }

  /** What the reader should be told. Nothing is slow while it is paused. */
  get load() {
    return this.#host.paused && this.metrics.load === 'slowed' ? 'fine' : this.metrics.load;
  }

  start() {
    if (prefersCalm()) this.wasHeld = this.#host.paused = true;
  }

  attributeChanged() {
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

  /**
   * @param {Simulation} simulation
   * @param {number} now
   * @param {(resolution: number, simulatedMs: number) => void} paint
   */
  frame(simulation, now, paint) {
    const host = this.#host;
    if (!host.paused) this.#stallIfHeavy(simulation);
    if (host.paused) return paint(1, 0);

    const elapsedMs = this.#lastFrame ? now - this.#lastFrame : 0;
    this.#lastFrame = now;
    this.#pacer.tick(simulation, elapsedMs, host.speed);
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
