// Warns of a sketch that tries to add bodies to a scene with no slot for them. The engine passes
// over that in silence, because full slots are normal in a scene that does have spare ones.

/** @import { FullScene, Simulation } from '#bindings/core' */

const BALLS = /** @type {const} */ ({ bodies: 'balls', section: 'drum', method: 'addBall' });
const BOIDS = /** @type {const} */ ({ bodies: 'boids', section: 'flock', method: 'addBoid' });

/** @typedef {typeof BALLS | typeof BOIDS} Kind */

/**
 * Returns the kind of body that a source makes.
 * @param {FullScene} scene
 * @param {FullScene['sources'][number]} source
 */
function kindMadeBy(scene, { bodies = 'auto' }) {
  const makesBalls = bodies === 'auto' ? !!scene.drum : bodies === 'balls';
  return makesBalls ? BALLS : BOIDS;
}

export class SlotChecker {
  #removesBodies;
  #warn;
  /** @type {Set<Kind>} */
  #reported = new Set();
  /**
   * The revision of each simulation's scene at its last check. Reading a scene is slow, and a
   * sketch may fail to add many bodies in each step.
   * @type {Map<Kind | 'sources', WeakMap<Simulation, number>>}
   */
  #checkedRevisions = new Map();

  /**
   * @param {string} sketch
   * @param {import('./mistakes.js').Warn} warn
   */
  constructor(sketch, warn) {
    this.#removesBodies = /\.remove\(\s*[^\s)]/.test(sketch);
    this.#warn = warn;
  }

  /**
   * Has the scene checked whenever `addBall()` or `addBoid()` adds nothing.
   * @param {Simulation} prototype
   */
  watch(prototype) {
    const checker = this;
    for (const kind of [BALLS, BOIDS]) {
      const add = Reflect.get(prototype, kind.method);
      /**
       * @this {Simulation}
       * @param {unknown[]} args
       */
      const addAndCheck = function (...args) {
        const index = Reflect.apply(add, this, args);
        if (index === -1 && checker.#isUnchecked(kind, this)) {
          checker.#check(this.scene(), kind, `${kind.method}()`);
        }
        return index;
      };
      Reflect.set(prototype, kind.method, addAndCheck);
    }
  }

  /** @param {Simulation} simulation */
  checkSources(simulation) {
    if (!this.#isUnchecked('sources', simulation)) return;
    const scene = simulation.scene();
    for (const [index, source] of scene.sources.entries()) {
      this.#check(scene, kindMadeBy(scene, source), `sources[${index}]`);
    }
  }

  /**
   * @param {Kind | 'sources'} subject
   * @param {Simulation} simulation
   */
  #isUnchecked(subject, simulation) {
    const revisions = this.#checkedRevisions.get(subject) ?? new WeakMap();
    this.#checkedRevisions.set(subject, revisions);
    const isUnchecked = revisions.get(simulation) !== simulation.revision;
    revisions.set(simulation, simulation.revision);
    return isUnchecked;
  }

  /**
   * @param {FullScene} scene
   * @param {Kind} kind
   * @param {string} adder what the warning calls the method or the source
   */
  #check(scene, kind, adder) {
    if (this.#reported.has(kind) || this.#canHaveEmptySlot(scene, kind)) return;
    this.#reported.add(kind);
    this.#warn('noSlot', { adder, field: `${kind.section}.spare` });
  }

  /**
   * Whether a slot starts empty, or a body can leave one.
   * @param {FullScene} scene
   * @param {Kind} kind
   */
  #canHaveEmptySlot(scene, kind) {
    const { drum, flock, sinks } = scene;
    if (scene[kind.section]?.spare) return true;
    const startingCount = kind === BALLS ? drum?.balls : flock?.boids;
    if (!startingCount) return false;
    const hasSink = sinks.some(({ bodies }) => bodies === 'all' || bodies === kind.bodies);
    const isOpen = kind === BALLS && !!drum && (!drum.shell || drum.gaps.length > 0);
    return hasSink || isOpen || this.#removesBodies;
  }
}
