// The page's sounds: the rattle that every drum has, and a bell and a chime of decaying sine waves.
import { STEP_SECONDS } from '../../sound/impacts.js';
import { Speaker } from '../../sound/speaker.js';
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

/** The engine gives each impact as this many numbers. */
const IMPACT_LENGTH = 4;
/** The picture reaches no farther than this to each side of the axle. */
const PICTURE_HALF_WIDTH = 400;

/**
 * The strokes of the bell overlap, and would clip without a compressor.
 * @param {AudioContext} context
 */
function createCompressor(context) {
  const compressor = new DynamicsCompressorNode(context);
  compressor.connect(context.destination);
  return compressor;
}

/**
 * @param {Float32Array} numbers one step of `Machine.impacts()`
 * @returns {import('../../sound/impacts.js').Impact[]}
 */
function unpackImpacts(numbers) {
  return Array.from({ length: numbers.length / IMPACT_LENGTH }, (_, index) => {
    const [speed, radius, x, isBetweenBalls] = numbers.subarray(IMPACT_LENGTH * index);
    return { speed, radius, side: x / PICTURE_HALF_WIDTH, isBetweenBalls: !!isBetweenBalls };
  });
}

export class Sound {
  #speaker = new Speaker(createCompressor);
  #muted = loadPreference(MUTED_KEY) === 'true';

  get muted() {
    return this.#muted;
  }

  set muted(muted) {
    this.#muted = muted;
    // Stopping also silences a bell that is already ringing.
    this.#speaker.stop();
    this.unlock();
    savePreference(MUTED_KEY, String(muted));
  }

  /** Starts the audio. Browsers allow that only during a press, so each press calls this. */
  unlock() {
    if (this.#muted) return;
    // Without this, an iPad's silent mode would mute the bell.
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession) audioSession.type = 'playback';
    this.#speaker.start();
  }

  /**
   * Plays the impacts of one frame.
   * @param {Float32Array[]} steps what `Machine.impacts()` returns
   */
  rattle(steps) {
    this.#speaker.beginFrame();
    for (const step of steps) this.#speaker.playStep('rattle', unpackImpacts(step), STEP_SECONDS);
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
    const { output } = this.#speaker;
    if (!output) return;
    const { context } = output;
    const start = context.currentTime + delay;
    const end = start + decay;
    const oscillator = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(gain, start);
    envelope.gain.exponentialRampToValueAtTime(SILENT_GAIN, end);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
