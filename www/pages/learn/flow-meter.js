// Measures how many people a second come into a running scene, and how many leave it.
import { STEPS_PER_SECOND } from '../../engine/time.js';

/** @import { Simulation } from '#bindings/core' */

/** People come one at a time, so a rate is steady only if it is averaged over this long. */
export const WINDOW_STEPS = 10 * STEPS_PER_SECOND;

export class FlowMeter {
  /**
   * For each recent step, the oldest first, how many were present and how many had left so far.
   * @type {{ present: number, left: number }[]}
   */
  #samples = [];

  /**
   * This must be called once before each step.
   * @param {Simulation} simulation
   */
  sample(simulation) {
    const { step, boids, sinks } = simulation.stats();
    if (step === 0) this.#samples = [];
    this.#samples.push({ present: boids, left: sinks[0] });
    if (this.#samples.length > WINDOW_STEPS + 1) this.#samples.shift();
  }

  /** Returns both rates, in people a second. */
  rates() {
    const seconds = (this.#samples.length - 1) / STEPS_PER_SECOND;
    if (seconds <= 0) return { inflow: 0, outflow: 0 };
    const first = this.#samples[0];
    const last = this.#samples[this.#samples.length - 1];
    const left = last.left - first.left;
    const came = last.present - first.present + left;
    return { inflow: came / seconds, outflow: left / seconds };
  }
}
