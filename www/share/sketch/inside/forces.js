// Warns of a number in `forces()` that is not finite, which the engine counts as zero.
import { isFreed } from '../../../engine/freed.js';
import { sketchLines } from './stack.js';

/** @import { Simulation } from '#bindings/core' */

/**
 * How a sketch uses one simulation's forces.
 * @typedef {object} Use
 * @property {() => Float32Array} read
 * @property {number | undefined} line where the sketch last asked for them
 * @property {number} calls of `forces()` since they were last checked for a step
 */

/**
 * Reading a stack trace is slow, and a sketch may call `forces()` for every body. So the line is
 * read for only this many calls in each step.
 */
const MAX_TRACED_CALLS = 4;

export class ForceChecker {
  #warn;
  /** @type {WeakMap<Simulation, Use>} */
  #uses = new WeakMap();
  #hasWarned = false;

  /** @param {import('./mistakes.js').Warn} warn */
  constructor(warn) {
    this.#warn = warn;
  }

  /**
   * Has the forces checked before a call that steps, and after each call of `onstep`.
   * @param {Simulation} prototype
   */
  watch(prototype) {
    const checker = this;
    const { forces, step, tick } = prototype;
    prototype.forces = function () {
      checker.#noteCall(this, () => forces.call(this));
      return forces.call(this);
    };
    prototype.step = function (...args) {
      return checker.#whileStepping(this, () => step.apply(this, args));
    };
    prototype.tick = function (...args) {
      return checker.#whileStepping(this, () => tick.apply(this, args));
    };
  }

  /**
   * Checks the forces that the next step will apply.
   * @param {Simulation} simulation
   */
  check(simulation) {
    const use = this.#uses.get(simulation);
    if (!use || isFreed(simulation)) return;
    use.calls = 0;
    this.#scan(simulation, use);
  }

  /**
   * A step sets the forces back to zero, so they must be checked between `onstep` and the step. For
   * the length of the call, `onstep` is therefore a function that also checks them.
   * @template Result
   * @param {Simulation} simulation
   * @param {() => Result} runSteps
   */
  #whileStepping(simulation, runSteps) {
    this.check(simulation);
    const rule = simulation.onstep;
    if (!rule) return runSteps();
    const ruleThenCheck = () => {
      rule.call(simulation, simulation);
      this.check(simulation);
    };
    simulation.onstep = ruleThenCheck;
    try {
      return runSteps();
    } finally {
      // The rule may have put another in its own place.
      if (simulation.onstep === ruleThenCheck) simulation.onstep = rule;
    }
  }

  /**
   * @param {Simulation} simulation
   * @param {() => Float32Array} read
   */
  #noteCall(simulation, read) {
    if (this.#hasWarned) return;
    const use = this.#uses.get(simulation) ?? { read, line: undefined, calls: 0 };
    this.#uses.set(simulation, use);
    use.calls++;
    if (use.calls > MAX_TRACED_CALLS) return;
    // What has been written so far belongs to the line of the call before this one.
    if (use.calls > 1) this.#scan(simulation, use);
    use.line = sketchLines()[0];
  }

  /**
   * @param {Simulation} simulation
   * @param {Use} use
   */
  #scan(simulation, { read, line }) {
    if (this.#hasWarned) return;
    const forces = read();
    let positions;
    for (let index = 0; index < forces.length; index++) {
      if (Number.isFinite(forces[index])) continue;
      // An empty slot's position is NaN, so a correct rule gives that slot a force of NaN too.
      positions ??= simulation.positions();
      if (Number.isNaN(positions[index])) continue;
      this.#hasWarned = true;
      this.#warn('notFinite', { index: String(index), value: String(forces[index]) }, line);
      return;
    }
  }
}
