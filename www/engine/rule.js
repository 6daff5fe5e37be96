// `onstep`. Rust cannot call out while it holds a simulation, as the rule could then not call back
// in. So where there is a rule, the loop over the steps runs here.
import { failure } from '../ui/errors.js';
import { isFreed } from './freed.js';

/** @import { Simulation } from '#bindings/core' */
/**
 * @typedef {object} Halves of `tick` and `step`, which the types leave out
 * @property {(elapsedMs: number, maxSteps?: number | null) => number} __stepsDue
 * @property {(n?: number | null) => number} __stepCount
 * @property {() => void} __advance
 */

/** @type {WeakMap<Simulation, NonNullable<Simulation['onstep']>>} */
const rules = new WeakMap();
/** The key of the element's own rule, which leaves `onstep` to its page. Every bundle knows it. */
export const ANNOUNCE = Symbol.for('garapon.announce');
/** @type {WeakSet<Simulation>} */
const inRule = new WeakSet();

/**
 * @param {Simulation} simulation
 * @param {number} count
 * @param {() => void} step
 * @returns {number} how many ran, which is fewer if a rule freed the simulation
 */
function run(simulation, count, step) {
  for (let done = 0; done < count; done++) {
    inRule.add(simulation);
    try {
      Object(simulation)[ANNOUNCE]?.();
      if (!isFreed(simulation)) rules.get(simulation)?.call(simulation, simulation);
    } finally {
      inRule.delete(simulation);
    }
    if (isFreed(simulation)) return done;
    step();
  }
  return count;
}

/** @param {Simulation} simulation */
function hasRule(simulation) {
  if (inRule.has(simulation)) throw failure('stepInRule');
  return rules.has(simulation) || ANNOUNCE in simulation;
}

/** @param {{ prototype: Simulation }} Class */
export function allowRules({ prototype }) {
  const { tick, step } = prototype;
  Object.defineProperty(prototype, 'onstep', {
    get() {
      return rules.get(this) ?? null;
    },
    set(rule) {
      if (typeof rule === 'function') rules.set(this, rule);
      else if (rule === null || rule === undefined) rules.delete(this);
      else throw Object.assign(failure('notRule'), { field: 'onstep' });
    },
  });
  /** @this {Simulation & Halves} */
  prototype.tick = function (elapsedMs, maxSteps) {
    if (!hasRule(this)) return tick.call(this, elapsedMs, maxSteps);
    return run(this, this.__stepsDue(elapsedMs, maxSteps), () => this.__advance());
  };
  /** @this {Simulation & Halves} */
  prototype.step = function (n) {
    if (hasRule(this)) run(this, this.__stepCount(n), () => step.call(this));
    else step.call(this, n);
  };
}
