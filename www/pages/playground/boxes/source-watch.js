// Works out why a source adds nothing, from the scene and from what the run has done. This file
// needs no DOM.

import { STEPS_PER_SECOND } from '../../../engine/time.js';
import { isOpen } from '../../../paint/scene-parts.js';
import { bodiesOf } from './boxes.js';
import { KINDS, slotsOf } from './slots.js';

/** @import { FullScene, Source, Stats } from '#bindings/core' */
/** @import { Engine } from '../requested.js' */
/** @typedef {'off' | 'stopped' | 'limit' | 'outside' | 'full' | 'slots' | 'blocked'} Reason */

/**
 * @typedef {object} Wait
 * @property {number} index the source's
 * @property {Reason} reason
 * @property {import('./slots.js').Bodies} bodies what the source makes
 * @property {number} present how many of those there are
 */

/**
 * Where bodies circulate, a source waits for one to leave most of the time, and that is how the
 * scene works. It needs explaining only once no body has left for this long.
 */
const SECONDS_TO_WAIT_FOR_SLOT = 30;
/** A source counts as blocked once a body is this late. */
const SECONDS_TO_WAIT_FOR_ROOM = 4;

/**
 * Whether a closed drum would refuse one more ball.
 * @param {Engine} engine
 * @param {FullScene} scene
 * @param {number} present how many balls it holds
 */
function isDrumFull(engine, scene, present) {
  const drum = { ...scene.drum, balls: present + 1, spare: 0 };
  try {
    engine.fitScene({ ...scene, drum, flock: null }, { drum });
    return false;
  } catch (error) {
    if (Object(error).field) return true;
    throw error;
  }
}

/**
 * Whether a source is beside or below the world. One above it is of use, since its balls fall in.
 * @param {Source} source
 * @param {FullScene} scene
 */
function isOutside({ x, y, width }, scene) {
  return x > scene.width || x + width < 0 || y > scene.height;
}

export class SourceWatch {
  #engine;
  #stepsSinceDeparture = 0;
  #stepsSinceArrival = 0;
  /** How many bodies there would be if none had come since they were last counted. */
  #expectedBodies = 0;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** Starts to wait anew, after a change that may have made room. */
  forgetDelay() {
    this.#stepsSinceArrival = 0;
  }

  /** @param {number} departures how many bodies left in a step */
  countStep(departures) {
    this.#stepsSinceDeparture = departures > 0 ? 0 : this.#stepsSinceDeparture + 1;
    this.#stepsSinceArrival++;
    this.#expectedBodies -= departures;
  }

  /**
   * Returns the first source whose waiting needs to be explained.
   * @param {FullScene} scene
   * @param {Stats} stats
   * @param {number} [selected] only this source is looked at, and any reason is given at once
   * @returns {Wait | undefined}
   */
  findWait(scene, stats, selected) {
    if (stats.balls + stats.boids !== this.#expectedBodies) this.#stepsSinceArrival = 0;
    this.#expectedBodies = stats.balls + stats.boids;

    for (const index of selected === undefined ? scene.sources.keys() : [selected]) {
      const bodies = bodiesOf(scene.sources[index], scene);
      const reason = this.#reasonFor(scene.sources[index], scene, stats[bodies]);
      if (!reason) continue;
      const wait = { index, reason, bodies, present: stats[bodies] };
      if (index === selected || !this.#isRoutine(wait, scene, stats)) return wait;
    }
    return undefined;
  }

  /**
   * @param {Source} source
   * @param {FullScene} scene
   * @param {number} present how many bodies of its kind there are
   * @returns {Reason | undefined}
   */
  #reasonFor(source, scene, present) {
    const bodies = bodiesOf(source, scene);
    const { section, maxSlots } = KINDS[bodies];
    if (!scene[section]) return 'off';
    if (source.rate === 0) return 'stopped';
    if (present >= maxSlots) return 'limit';
    if (bodies === 'balls') {
      if (isOpen(scene) && isOutside(source, scene)) return 'outside';
      if (!isOpen(scene) && isDrumFull(this.#engine, scene, present)) return 'full';
    }
    if (present >= slotsOf(scene, bodies).total) return 'slots';
    const secondsLate = this.#stepsSinceArrival / STEPS_PER_SECOND - 1 / source.rate;
    return secondsLate > SECONDS_TO_WAIT_FOR_ROOM ? 'blocked' : undefined;
  }

  /**
   * Whether a wait is how the scene is meant to work.
   * @param {Wait} wait
   * @param {FullScene} scene
   * @param {Stats} stats
   */
  #isRoutine({ reason, present }, scene, { step }) {
    if (reason === 'stopped') return true;
    if (reason !== 'slots' && reason !== 'full') return false;
    const canLeave = present > 0 && (isOpen(scene) || scene.sinks.length > 0);
    const seconds = Math.min(step, this.#stepsSinceDeparture) / STEPS_PER_SECOND;
    return canLeave && seconds < SECONDS_TO_WAIT_FOR_SLOT;
  }
}
