// Plays impacts as they happen, and owns the audio context that this needs.
import { playStrike } from './play.js';
import { Voices } from './voices.js';

/** Sound is scheduled this many seconds ahead, so that the audio thread has not yet passed it. */
const MIN_LEAD = 0.01;
/** A frame's first step waits at most this long for the steps of the frame before it. */
const MAX_FRAME_LEAD = 0.04;
/** A step that would be heard later than this is left out. No frame runs so many steps. */
const MAX_LEAD = 0.3;
/** Stopping at once would click, so the sound fades with this time constant, in seconds. */
const FADE_DECAY = 0.006;
const FADE_MS = 60;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /**
   * The node that everything plays through. There is none while the speaker is stopped.
   * @type {GainNode | undefined}
   */
  #output;
  #voices = new Voices();
  /** When the next step is to be heard, on the context's clock. */
  #nextStepTime = 0;
  #destinationOf;

  /**
   * @param {(context: AudioContext) => AudioNode} [destinationOf] returns the node to play into
   */
  constructor(destinationOf = (context) => context.destination) {
    this.#destinationOf = destinationOf;
  }

  /**
   * The node to play through, unless nothing can be heard now. A suspended context would save the
   * sounds up and play them all at once.
   */
  get output() {
    return this.#context?.state === 'running' ? this.#output : undefined;
  }

  /** Starts the audio. Browsers allow that only after a press, so call it again on each press. */
  start() {
    // Some browsers let their user switch Web Audio off.
    if (!globalThis.AudioContext) return;
    this.#context ??= new AudioContext();
    // This fails if the context is closed before the browser allows it to start.
    this.#context.resume().catch(() => {});
    if (this.#output) return;
    this.#output = new GainNode(this.#context);
    this.#output.connect(this.#destinationOf(this.#context));
    this.#voices = new Voices();
  }

  /** Silences whatever is ringing, and lets the audio device sleep until `start()`. */
  stop() {
    const context = this.#context;
    const output = this.#output;
    if (!context || !output) return;
    this.#output = undefined;
    output.gain.setTargetAtTime(0, context.currentTime, FADE_DECAY);
    setTimeout(() => {
      output.disconnect();
      if (context === this.#context && !this.#output) context.suspend();
    }, FADE_MS);
  }

  /** Stops, and gives up the audio context. */
  close() {
    const context = this.#context;
    if (!context) return;
    this.stop();
    this.#context = undefined;
    setTimeout(() => context.close(), FADE_MS);
  }

  /** Call this before the steps of each frame, so that the sound cannot fall behind the picture. */
  beginFrame() {
    const now = this.#context?.currentTime ?? 0;
    this.#nextStepTime = Math.min(this.#nextStepTime, now + MAX_FRAME_LEAD);
  }

  /**
   * Plays one step after those before it. A frame's steps run at once, but are heard in turn.
   * @param {string} sound the scene's `view.sound`
   * @param {import('./impacts.js').Impact[]} impacts
   * @param {number} seconds how long the step is shown
   */
  playStep(sound, impacts, seconds) {
    const { output } = this;
    if (!output) return;
    const now = output.context.currentTime;
    const time = Math.max(this.#nextStepTime, now + MIN_LEAD);
    if (time > now + MAX_LEAD) return;
    this.#nextStepTime = time + seconds;
    for (const strike of this.#voices.allocate(sound, impacts, time)) playStrike(strike, output);
  }
}
