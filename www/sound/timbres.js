// The waveforms of a strike, made by modal synthesis: each is a sum of sine waves that die away.

/**
 * @typedef {object} Mode one sine wave
 * @property {number} frequency in hertz
 * @property {number} gain its share of the whole. The shares of a timbre add up to 1
 * @property {number} decay the seconds in which it falls to 1/e
 */
/** @typedef {keyof typeof TIMBRES} Timbre */

export const SAMPLE_RATE = 48_000;
/** A waveform ends after this many times its decay, when it has fallen by 52 dB. */
export const LENGTH_IN_DECAYS = 6;
/** A waveform fades in for this many seconds, which takes the edge off its start. */
const ATTACK = 0.0005;

/** The first mode of each timbre is the one that lasts longest. */
export const TIMBRES = {
  /** Two wooden balls. The frequencies are not harmonic, so that no pitch stands out. */
  click: [
    { frequency: 1130, gain: 0.4, decay: 0.009 },
    { frequency: 1870, gain: 0.3, decay: 0.006 },
    { frequency: 2790, gain: 0.2, decay: 0.004 },
    { frequency: 4210, gain: 0.1, decay: 0.002 },
  ],
  /** A ball on a hollow wooden box. */
  knock: [
    { frequency: 390, gain: 0.35, decay: 0.014 },
    { frequency: 710, gain: 0.3, decay: 0.01 },
    { frequency: 1290, gain: 0.2, decay: 0.006 },
    { frequency: 2330, gain: 0.15, decay: 0.003 },
  ],
  /** A marimba's C5. Its bars are tuned to have an overtone two octaves up. */
  note: [
    { frequency: 523.25, gain: 0.75, decay: 0.17 },
    { frequency: 1046.5, gain: 0.07, decay: 0.1 },
    { frequency: 2093, gain: 0.18, decay: 0.03 },
  ],
};

/**
 * Returns a timbre's samples. They stay within an envelope that starts at 1 and decays as the first
 * mode does.
 * @param {Timbre} timbre
 */
export function synthesize(timbre) {
  /** @type {Mode[]} */
  const modes = TIMBRES[timbre];
  const length = Math.floor(LENGTH_IN_DECAYS * modes[0].decay * SAMPLE_RATE);
  return new Float32Array(length).map((_, index) => {
    const time = index / SAMPLE_RATE;
    let sum = 0;
    for (const { frequency, gain, decay } of modes) {
      sum += gain * Math.exp(-time / decay) * Math.sin(2 * Math.PI * frequency * time);
    }
    return sum * Math.min(1, time / ATTACK);
  });
}
