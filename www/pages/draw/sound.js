// Every sound is a few decaying sine waves, so the page carries no recording.
import { recall, remember } from '../../ui/preferences.js';

/** A handbell's partials: frequency ratio, loudness, seconds to die away. */
const BELL = [
  [1, 1, 1.4],
  [1.003, 0.5, 1.4],
  [2.02, 0.3, 0.8],
  [3.01, 0.5, 0.5],
  [4.4, 0.2, 0.25],
  [5.9, 0.15, 0.1],
];

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioNode | undefined} */
  #output;
  #muted = recall('draw.muted') === 'true';

  get muted() {
    return this.#muted;
  }

  set muted(muted) {
    this.#muted = muted;
    // Unplugging also silences a bell that is already ringing.
    this.#output?.disconnect();
    this.#output = undefined;
    this.wake();
    remember('draw.muted', String(muted));
  }

  /** Browsers start sound only from a press, so each press calls this. */
  wake() {
    if (this.#muted || !globalThis.AudioContext) return;
    // Otherwise an iPad's silent mode mutes the bell.
    Object(Object(navigator).audioSession).type = 'playback';
    this.#context ??= new AudioContext();
    this.#context.resume().catch(() => {});
    if (this.#output) return;
    this.#output = this.#context.createDynamicsCompressor();
    this.#output.connect(this.#context.destination);
  }

  /** @param {number} knocks how many balls struck something in this frame */
  rattle(knocks) {
    for (let click = 0; click < Math.min(knocks, 2); click++) {
      const loudness = Math.min(0.06 + 0.02 * Math.sqrt(knocks), 0.2) * (0.4 + Math.random());
      const delay = Math.random() / 60;
      this.#ping(1400 + 2200 * Math.random(), loudness, 0.02, delay);
      this.#ping(280 + 260 * Math.random(), loudness, 0.05, delay);
    }
  }

  /** The handbell, swung to and fro for a top prize. */
  bell() {
    for (let stroke = 0; stroke < 10; stroke++) {
      const [delay, force] = [0.19 * stroke - 0.03 * (stroke % 2), stroke % 2 ? 0.13 : 0.2];
      for (const [ratio, loudness, decay] of BELL) {
        this.#ping(1175 * ratio, force * loudness, decay, delay);
      }
    }
  }

  /** Two soft notes for any other result. */
  chime() {
    this.#ping(784, 0.2, 0.4, 0);
    this.#ping(1047, 0.2, 0.7, 0.12);
  }

  /** @type {(hertz: number, loudness: number, decay: number, delay: number) => void} */
  #ping(hertz, loudness, decay, delay) {
    const context = this.#context;
    // A suspended context would save the sounds up and play them all at once.
    if (!this.#output || context?.state !== 'running') return;
    const start = context.currentTime + delay;
    const oscillator = new OscillatorNode(context, { frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(1e-4, start + decay);
    oscillator.connect(envelope).connect(this.#output);
    oscillator.start(start);
    oscillator.stop(start + decay);
  }
}
