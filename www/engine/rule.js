// Adds `Simulation.onstep`: a "rule" of the page's own, which is called before every step.
//
// Rust cannot make that call, because it holds a borrow of the simulation while it steps, and the
// rule could then not call the simulation's methods. So when there is a rule, the loop over the
// steps runs here.
import { commonError } from '../ui/errors.js';
import { isFreed } from './freed.js';

/** @import { Simulation } from '#bindings/core' */
/**
 * @typedef {object} HiddenMethods the parts of `tick`, `step` and `seek` that are not public
 * @property {(elapsedMs: number, maxSteps?: number | null) => number} __stepsDue
 * @property {(n?: number | null) => number} __stepCount
 * @property {() => void} __advance
 * @property {(step: number) => number} __jumpTowards
 * @property {() => void} __beginRule
 * @property {() => void} __endRule
 */

/**
 * The key of a second callback on a simulation. The element emits its `step` event from it, which
 * leaves `onstep` free for the page. Its argument says whether the step is a part of `seek()`. The
 * symbol is registered so that every bundle shares it.
 */
export const BEFORE_STEP = Symbol.for('garapon.announce');

/** @type {WeakMap<Simulation, NonNullable<Simulation['onstep']>>} */
const rules = new WeakMap();
/** @type {WeakSet<Simulation>} */
const simulationsInCallback = new WeakSet();

/** @param {Simulation} simulation */
function hasCallbacks(simulation) {
  return rules.has(simulation) || BEFORE_STEP in simulation;
}

/**
 * @param {Simulation & HiddenMethods} simulation
 * @param {boolean} isSeeking
 */
function runCallbacks(simulation, isSeeking) {
  simulation.__beginRule();
  simulationsInCallback.add(simulation);
  try {
    Object(simulation)[BEFORE_STEP]?.(isSeeking);
    if (!isFreed(simulation)) rules.get(simulation)?.call(simulation, simulation);
  } finally {
    simulationsInCallback.delete(simulation);
    if (!isFreed(simulation)) simulation.__endRule();
  }
}

/**
 * A callback may not step its own simulation, because that would call it again without end.
 * @param {Simulation} simulation
 */
function throwIfInCallback(simulation) {
  if (simulationsInCallback.has(simulation)) throw commonError('stepInRule');
}

/**
 * @param {Simulation & HiddenMethods} simulation
 * @param {number} count
 * @param {() => void} stepOnce
 * @param {boolean} [isSeeking]
 * @returns {number} the number of steps run, which is less than `count` if a callback called
 *   `free()`
 */
function stepWithCallbacks(simulation, count, stepOnce, isSeeking = false) {
  for (let stepsRun = 0; stepsRun < count; stepsRun++) {
    runCallbacks(simulation, isSeeking);
    if (isFreed(simulation)) return stepsRun;
    stepOnce();
  }
  return count;
}

/**
 * Adds the `onstep` property, and makes `tick`, `step` and `seek` call it.
 * @param {{ prototype: Simulation }} simulationClass
 */
export function addOnstep({ prototype }) {
  const generatedTick = prototype.tick;
  const generatedStep = prototype.step;

  Object.defineProperty(prototype, 'onstep', {
    get() {
      return rules.get(this) ?? null;
    },
    set(rule) {
      if (typeof rule === 'function') rules.set(this, rule);
      else if (rule === null || rule === undefined) rules.delete(this);
      else throw Object.assign(commonError('notRule'), { field: 'onstep' });
    },
  });

  /** @this {Simulation & HiddenMethods} */
  prototype.tick = function (elapsedMs, maxSteps) {
    throwIfInCallback(this);
    if (!hasCallbacks(this)) return generatedTick.call(this, elapsedMs, maxSteps);
    const count = this.__stepsDue(elapsedMs, maxSteps);
    return stepWithCallbacks(this, count, () => this.__advance());
  };

  /** @this {Simulation & HiddenMethods} */
  prototype.step = function (n) {
    throwIfInCallback(this);
    if (hasCallbacks(this)) {
      stepWithCallbacks(this, this.__stepCount(n), () => generatedStep.call(this));
    } else {
      generatedStep.call(this, n);
    }
  };

  /** @this {Simulation & HiddenMethods} */
  prototype.seek = function (step) {
    throwIfInCallback(this);
    const count = this.__jumpTowards(step);
    if (hasCallbacks(this)) stepWithCallbacks(this, count, () => generatedStep.call(this), true);
    else generatedStep.call(this, count);
  };
}
