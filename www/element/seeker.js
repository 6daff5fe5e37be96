// Seeks a little in each frame, so that a long seek leaves the page responsive. One that takes more
// than a moment shows a progress bar and Cancel.
import { PROGRESS_DELAY_MS, seekOneSlice } from '../engine/tape.js';
import { button } from '../ui/controls.js';
import { make, setText } from '../ui/dom.js';

/**
 * @typedef {object} Seek
 * @property {number} step where it goes
 * @property {number} startTime
 * @property {(hasArrived: boolean) => void} resolve
 */

export class Seeker {
  #host;
  #shadow;
  #playback;
  /** @type {Seek | undefined} */
  #seek;
  #caption = make('span');
  #progress = make('progress');
  #cancelButton = button({}, () => {
    this.#host.pause();
    this.cancel();
  });
  #panel = make(
    'div',
    { class: 'seeking', part: 'seeking' },
    make('label', {}, this.#caption, this.#progress),
    this.#cancelButton,
  );

  /**
   * @param {import('./index.ts').GaraponSim} host
   * @param {import('./shadow.js').ShadowTree} shadow
   * @param {import('./playback.js').Playback} playback
   */
  constructor(host, shadow, playback) {
    this.#host = host;
    this.#shadow = shadow;
    this.#playback = playback;
  }

  /** The step to which a seek is on its way, or `null` if there is no seek. */
  get target() {
    return this.#seek?.step ?? null;
  }

  /** Whether the steps on the way are worth painting. In a short seek they would only flicker. */
  get showsProgress() {
    return this.#panel.isConnected;
  }

  /**
   * Begins a seek in place of any other. A short one has ended when this returns.
   * @param {import('#bindings/core').Simulation} simulation
   * @param {number} step
   * @returns {Promise<boolean>} whether it arrived
   */
  begin(simulation, step) {
    // An invalid step throws here, before the last seek is given up.
    const remaining = this.#runSlice(simulation, step);
    const startTime = this.#seek?.startTime ?? performance.now();
    this.#seek?.resolve(false);
    this.#progress.max = Math.max(1, remaining);
    return new Promise((resolve) => {
      this.#seek = { step, startTime, resolve };
      this.#report(remaining);
    });
  }

  /**
   * Goes on with the seek for one frame.
   * @param {import('#bindings/core').Simulation} simulation
   */
  proceed(simulation) {
    // A call that took over on the way has cut off the step.
    if (!this.#seek || this.#seek.step > simulation.tapeLength) {
      this.cancel();
      return;
    }
    try {
      this.#report(this.#runSlice(simulation, this.#seek.step));
    } catch (error) {
      this.cancel();
      this.#playback.pauseAfterError(error);
    }
  }

  /** Leaves the simulation at the step that it has reached. */
  cancel() {
    this.#end(false);
  }

  /**
   * @param {import('#bindings/core').Simulation} simulation
   * @param {number} step
   */
  #runSlice(simulation, step) {
    const mayStep = () => !this.#playback.pauseIfOverloaded(simulation);
    return seekOneSlice(simulation, step, mayStep);
  }

  /** @param {number} remaining the number of steps that are left */
  #report(remaining) {
    if (!this.#seek) return;
    if (remaining === 0 || this.#playback.load === 'stalled') {
      this.#end(remaining === 0);
      return;
    }
    setText(this.#caption, this.#shadow.t('seeking'));
    setText(this.#cancelButton, this.#shadow.t('cancel'));
    this.#progress.value = this.#progress.max - remaining;
    const isSlow = performance.now() - this.#seek.startTime >= PROGRESS_DELAY_MS;
    if (isSlow && !this.showsProgress) this.#shadow.frame.append(this.#panel);
  }

  /** @param {boolean} hasArrived */
  #end(hasArrived) {
    if (!this.#seek) return;
    this.#seek.resolve(hasArrived);
    this.#seek = undefined;
    if (this.#panel.matches(':focus-within')) this.#shadow.canvas.focus();
    this.#panel.remove();
    this.#playback.resetClock();
  }
}
