// The page's sounds. Each is made of a few decaying sine waves, so the page carries no recording.
import { loadPreference, savePreference } from '../../ui/preferences.js';

/**
 * A sine wave that starts at full volume and dies away.
 * @typedef {object} Tone
 * @property {number} frequency in hertz
 * @property {number} gain
 * @property {number} decay how long it takes to die away, in seconds
 * @property {number} delay how long from now it starts, in seconds
 */

const MUTED_KEY = 'draw.muted';
/** An exponential ramp cannot reach 0, so a tone fades to this gain. */
const SILENT_GAIN = 1e-4;

/** The handbell's lowest frequency, in hertz. */
const BELL_FREQUENCY = 1175;
/** The sine waves of one stroke of the handbell. Each `ratio` multiplies `BELL_FREQUENCY`. */
const BELL_PARTIALS = [
  { ratio: 1, gain: 1, decay: 1.4 },
  { ratio: 1.003, gain: 0.5, decay: 1.4 },
  { ratio: 2.02, gain: 0.3, decay: 0.8 },
  { ratio: 3.01, gain: 0.5, decay: 0.5 },
  { ratio: 4.4, gain: 0.2, decay: 0.25 },
  { ratio: 5.9, gain: 0.15, decay: 0.1 },
];
const BELL_STROKES = 10;
const SECONDS_PER_STROKE = 0.19;
/** The bell swings to and fro, and each stroke on the way back is softer and a little early. */
const FORWARD_STROKE = { gain: 0.2, secondsEarly: 0 };
const BACK_STROKE = { gain: 0.13, secondsEarly: 0.03 };

const MAX_CLICKS_PER_FRAME = 2;
const FRAMES_PER_SECOND = 60;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /**
   * The node that every tone plays through. There is none while the page is muted.
   * @type {AudioNode | undefined}
   */
  #output;
  #muted = loadPreference(MUTED_KEY) === 'true';

  get muted() {
    return this.#muted;
  }

  set muted(muted) {
    this.#muted = muted;
    // Disconnecting the output also silences a bell that is already ringing.
    this.#output?.disconnect();
    this.#output = undefined;
    this.unlock();
    savePreference(MUTED_KEY, String(muted));
  }

  /** Starts the audio. Browsers allow that only during a press, so each press calls this. */
  unlock() {
    if (this.#muted || !globalThis.AudioContext) return;
    // Without this, an iPad's silent mode would mute the bell.
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession) audioSession.type = 'playback';
    this.#context ??= new AudioContext();
    this.#context.resume().catch(() => {});
    if (this.#output) return;
    this.#output = this.#context.createDynamicsCompressor();
    this.#output.connect(this.#context.destination);
  }

  /**
   * Plays one frame's clicks. More impacts make them louder, and each has a random pitch and time.
   * @param {number} impacts how many balls struck something in this frame
   */
  rattle(impacts) {
    const typicalGain = Math.min(0.06 + 0.02 * Math.sqrt(impacts), 0.2);
    for (let click = 0; click < Math.min(impacts, MAX_CLICKS_PER_FRAME); click++) {
      const gain = typicalGain * (0.4 + Math.random());
      const delay = Math.random() / FRAMES_PER_SECOND;
      // A click is a short high tone together with a longer low one.
      this.#play({ frequency: 1400 + 2200 * Math.random(), gain, decay: 0.02, delay });
      this.#play({ frequency: 280 + 260 * Math.random(), gain, decay: 0.05, delay });
    }
  }

  /** Rings the handbell, for a top prize. */
  bell() {
    for (let index = 0; index < BELL_STROKES; index++) {
      const stroke = index % 2 === 0 ? FORWARD_STROKE : BACK_STROKE;
      const delay = SECONDS_PER_STROKE * index - stroke.secondsEarly;
      for (const { ratio, gain, decay } of BELL_PARTIALS) {
        this.#play({ frequency: BELL_FREQUENCY * ratio, gain: stroke.gain * gain, decay, delay });
      }
    }
  }

  /** Plays two soft notes, G5 and C6, for a result that does not ring the bell. */
  chime() {
    this.#play({ frequency: 784, gain: 0.2, decay: 0.4, delay: 0 });
    this.#play({ frequency: 1047, gain: 0.2, decay: 0.7, delay: 0.12 });
  }

  /** @param {Tone} tone */
  #play({ frequency, gain, decay, delay }) {
    const context = this.#context;
    // A suspended context would save the sounds up and play them all at once.
    if (!this.#output || context?.state !== 'running') return;
    const start = context.currentTime + delay;
    const end = start + decay;
    const oscillator = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(gain, start);
    envelope.gain.exponentialRampToValueAtTime(SILENT_GAIN, end);
    oscillator.connect(envelope).connect(this.#output);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
