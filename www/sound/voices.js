// Decides which impacts are heard, and when, how loud and at what pitch. It needs no browser.
//
// Two budgets keep thousands of balls pleasant. The more voices are ringing, the harder an impact
// must be to get one. And a new voice takes only a share of the amplitude that the others leave, so
// their sum cannot clip.
import { MAX_IMPACTS_PER_STEP, STEP_SECONDS } from './impacts.js';
import { noteRate, rattleRate, scatter } from './pitch.js';
import { LENGTH_IN_DECAYS, TIMBRES } from './timbres.js';

/** @import { Impact } from './impacts.js' */
/**
 * @typedef {object} Strike one voice, which plays one waveform
 * @property {import('./timbres.js').Timbre} timbre
 * @property {number} time when it starts, in seconds
 * @property {number} rate multiplies the timbre's frequencies, and divides its length
 * @property {number} gain
 * @property {number} pan from -1 for the left speaker to 1 for the right
 */
/** @typedef {Pick<Strike, 'timbre' | 'rate'>} Tone */

/** The sum of all amplitudes stays below this. The rest of the range is left for an encoder. */
export const MAX_AMPLITUDE = 0.9;
/** With this many voices at full strength, no impact gets another. A fading voice counts in part. */
const MAX_VOICES = { rattle: 2.5, notes: 4.5 };
/** An impact at this speed takes half of the amplitude that is left. */
const HALF_LOUDNESS_SPEED = 350;
/** Even the edge of the picture is heard a little in the far ear. */
const MAX_PAN = 0.8;
/** A note is not played again until it has rung for this many times its decay. */
const NOTE_DECAYS = 1;

/**
 * Returns how many times its decay a strike has been ringing. Before its start, that is 0.
 * @param {Strike} strike
 * @param {number} now
 */
function decaysElapsed({ timbre, time, rate }, now) {
  return (Math.max(0, now - time) * rate) / TIMBRES[timbre][0].decay;
}

/**
 * @param {Impact} impact
 * @param {number} voiceCount
 * @returns {Tone}
 */
function rattleFor(impact, voiceCount) {
  const timbre = impact.isBetweenBalls ? 'click' : 'knock';
  return { timbre, rate: rattleRate(impact, voiceCount) };
}

export class Voices {
  /** @type {Strike[]} */
  #ringing = [];

  /**
   * Returns the strikes for the impacts of one step.
   * @param {string} sound the scene's `view.sound`
   * @param {Impact[]} impacts with the hardest first
   * @param {number} stepTime when the step begins to be shown, in seconds
   */
  allocate(sound, impacts, stepTime) {
    this.#ringing = this.#ringing.filter((it) => decaysElapsed(it, stepTime) < LENGTH_IN_DECAYS);
    const maxVoices = sound === 'notes' ? MAX_VOICES.notes : MAX_VOICES.rattle;
    /** @type {Strike[]} */
    const strikes = [];
    for (const impact of impacts.slice(0, MAX_IMPACTS_PER_STEP)) {
      // Strikes that all began with their step would hum at 60 Hz.
      const time = stepTime + STEP_SECONDS * scatter(impact.speed + impact.side);
      const loudness = impact.speed / (impact.speed + HALF_LOUDNESS_SPEED);
      const { count, amplitude } = this.#loadAt(time);
      if (loudness > (count / maxVoices) ** 2) {
        const tone = sound === 'notes' ? this.#noteFor(impact, time) : rattleFor(impact, count);
        const gain = loudness * (MAX_AMPLITUDE - amplitude);
        const pan = MAX_PAN * impact.side;
        const strike = { ...tone, time, gain, pan };
        this.#ringing.push(strike);
        strikes.push(strike);
      }
    }
    return strikes;
  }

  /**
   * @param {Impact} impact
   * @param {number} time
   * @returns {Tone}
   */
  #noteFor(impact, time) {
    const sounding = this.#ringing.filter((it) => decaysElapsed(it, time) < NOTE_DECAYS);
    const soundingRates = sounding.map(({ rate }) => rate);
    return { timbre: 'note', rate: noteRate(impact, soundingRates) };
  }

  /**
   * Returns upper bounds, from a time onwards, on the number of voices and on their amplitude.
   * @param {number} time
   */
  #loadAt(time) {
    let count = 0;
    let amplitude = 0;
    for (const strike of this.#ringing) {
      const envelope = Math.exp(-decaysElapsed(strike, time));
      count += envelope;
      amplitude += envelope * strike.gain;
    }
    return { count, amplitude };
  }
}
