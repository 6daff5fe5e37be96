// Warns of the mistakes that the element and the engine pass over in silence. It wraps their
// members in the editor's frame only, and never changes what they do.
import { ForceChecker } from './forces.js';
import { NameChecker } from './names.js';
import { SlotChecker } from './slots.js';
import { sketchLines } from './stack.js';

/** @import { Engine, GaraponSim } from '../../../element/index.ts' */
/** @import { Entry } from '../entries.js' */

/**
 * Reports a mistake. `code` is a key of `locales/sketch.en.js`.
 * @typedef {(code: string, values: Record<string, string | number>, line?: number) => void} Warn
 */

/**
 * Has a function called before each call of a method, with the same arguments.
 * @param {object} prototype
 * @param {string} name
 * @param {(...args: any[]) => void} check
 */
function beforeCall(prototype, name, check) {
  const original = Reflect.get(prototype, name);
  /**
   * @this {unknown}
   * @param {unknown[]} args
   */
  function checked(...args) {
    check(...args);
    return Reflect.apply(original, this, args);
  }
  Object.defineProperty(prototype, name, { value: checked, writable: true, configurable: true });
}

/**
 * Starts to watch a sketch. This must happen before it runs.
 * @param {GaraponSim} element
 * @param {string} sketch
 * @param {(entry: Entry) => void} report
 */
export function watchForMistakes(element, sketch, report) {
  /** @type {Warn} */
  const warn = (code, values, line = sketchLines()[0]) =>
    report({ kind: 'warn', code, values, line });
  const names = new NameChecker(sketch, warn);
  const forces = new ForceChecker(warn);
  const slots = new SlotChecker(sketch, warn);
  /** @type {WeakSet<object>} */
  const watchedClasses = new WeakSet();

  /** @param {Engine | null} engine each has its own class of simulation */
  function watchEngine(engine) {
    if (!engine || watchedClasses.has(engine.Simulation)) return;
    watchedClasses.add(engine.Simulation);
    const { prototype } = engine.Simulation;
    names.watchMembers(engine, 'engine');
    names.watchMembers(prototype, 'Simulation');
    forces.watch(prototype);
    slots.watch(prototype);
    const { stats, hits, departures } = prototype;
    prototype.stats = function () {
      return names.watchMembers(stats.call(this), 'stats()');
    };
    prototype.hits = function () {
      return hits.call(this).map((hit) => names.watchMembers(hit, 'hits()[…]'));
    };
    prototype.departures = function () {
      return departures.call(this).map((body) => names.watchMembers(body, 'departures()[…]'));
    };
  }

  const prototype = Object.getPrototypeOf(element);
  // The element's properties write to its attributes, so this checks both.
  beforeCall(prototype, 'setAttribute', (name, value) => names.checkAttribute(name, value));
  beforeCall(prototype, 'addEventListener', (type) => names.checkEventType(type));
  const { dispatchEvent } = prototype;
  /**
   * An element tells of a new simulation with an event, before the sketch can reach it.
   * @this {GaraponSim}
   * @param {CustomEvent} event
   */
  prototype.dispatchEvent = function (event) {
    watchEngine(this.engine);
    if (event?.type === 'paint' && event.detail?.context) {
      names.watchMembers(event.detail, 'detail');
    }
    const result = dispatchEvent.call(this, event);
    if (event.type === 'step') {
      forces.check(event.detail);
      if (this.simulation) slots.checkSources(this.simulation);
    }
    return result;
  };
  names.watchMembers(prototype, '<garapon-sim>');

  watchEngine(element.engine);
  const { load } = Garapon;
  Garapon.load = async () => {
    const engine = await load();
    watchEngine(engine);
    return engine;
  };
}
