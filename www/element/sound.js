// Plays the impacts of the element's steps, while `audible` is set and its scene has sound.
import { readImpacts, STEP_SECONDS } from '../sound/impacts.js';
import { Speaker } from '../sound/speaker.js';

/** @import { FullScene } from '#bindings/core' */

/** @param {FullScene | undefined} scene */
export function hasSound(scene) {
  return !!scene && scene.view.sound !== 'none';
}

export class Sound {
  #host;
  #picture;
  #speaker = new Speaker();
  /**
   * Ends the listening for presses. It exists only while the element is sounding.
   * @type {AbortController | undefined}
   */
  #sounding;
  /** Whether the simulation holds the hits of a step that has not been played. */
  #hasUnplayedStep = false;

  /**
   * @param {import('./index.ts').GaraponSim} host
   * @param {import('./picture.js').Picture} picture
   */
  constructor(host, picture) {
    this.#host = host;
    this.#picture = picture;
  }

  /**
   * Starts or stops the sound, to match the element's state.
   * @param {boolean} isVisible
   */
  update(isVisible) {
    const { audible, paused } = this.#host;
    const { scene, clipLook } = this.#picture;
    const isWanted = audible && hasSound(scene);
    if (isWanted && isVisible && !paused && !clipLook) this.#start();
    else this.stop();
    // A paused element keeps its context, because a new one might need another press.
    if (!isWanted) this.#speaker.close();
  }

  /** Silences whatever is ringing. The next `update()` may start the sound again. */
  stop() {
    this.#sounding?.abort();
    this.#sounding = undefined;
    this.#hasUnplayedStep = false;
    this.#speaker.stop();
  }

  beginFrame() {
    this.#speaker.beginFrame();
  }

  /**
   * A step replaces the hits of the step before it, so those are played first.
   * @param {boolean} isSeeking the steps of a seek make no sound
   */
  beforeStep(isSeeking) {
    if (!isSeeking) this.playLastStep();
    this.#hasUnplayedStep = !isSeeking && !!this.#speaker.output;
  }

  playLastStep() {
    if (!this.#hasUnplayedStep) return;
    this.#hasUnplayedStep = false;
    const { simulation, speed } = this.#host;
    const { scene } = this.#picture;
    if (!simulation || !scene || !hasSound(scene)) return;
    this.#speaker.playStep(scene.view.sound, readImpacts(simulation, scene), STEP_SECONDS / speed);
  }

  #start() {
    if (this.#sounding) return;
    this.#sounding = new AbortController();
    this.#speaker.start();
    // If the page set `audible` before the reader pressed anything, the first press starts it.
    const options = { capture: true, signal: this.#sounding.signal };
    for (const type of ['pointerup', 'click', 'keydown']) {
      this.#host.ownerDocument.addEventListener(type, () => this.#speaker.start(), options);
    }
  }
}
