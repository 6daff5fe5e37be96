// Renders impacts offline, on a clock of the caller's. It renders one second at a time, so that the
// memory and the number of audio nodes do not grow with the length.
import { playStrike } from './play.js';
import { SAMPLE_RATE } from './timbres.js';
import { Voices } from './voices.js';

export const AUDIO_FORMAT = { numberOfChannels: 2, sampleRate: SAMPLE_RATE };
/** No strike rings for longer than this many seconds. The longest is the lowest note. */
export const MAX_STRIKE_SECONDS = 4;

export class Soundtrack {
  #voices = new Voices();
  /**
   * The strikes that have yet to be rendered.
   * @type {import('./voices.js').Strike[]}
   */
  #strikes = [];
  #secondsRendered = 0;
  /**
   * The last second that was rendered, followed by what rings on after it.
   * @type {AudioBuffer | null}
   */
  #lastRendering = null;

  /**
   * @param {string} sound the scene's `view.sound`
   * @param {import('./impacts.js').Impact[]} impacts
   * @param {number} time when the step begins to be shown, in seconds
   */
  addStep(sound, impacts, time) {
    this.#strikes.push(...this.#voices.allocate(sound, impacts, time));
  }

  /** Returns the next second of sound. Every step that begins in it must have been added. */
  async renderSecond() {
    const start = this.#secondsRendered++;
    const length = (1 + MAX_STRIKE_SECONDS) * SAMPLE_RATE;
    const context = new OfflineAudioContext({ ...AUDIO_FORMAT, length });

    const ringingOn = new AudioBufferSourceNode(context, { buffer: this.#lastRendering });
    ringingOn.connect(context.destination);
    ringingOn.start(0, 1);
    for (const strike of this.#strikes.splice(0)) {
      const time = Math.max(0, strike.time - start);
      if (time < 1) playStrike({ ...strike, time }, context.destination);
      else this.#strikes.push(strike);
    }

    const rendering = await context.startRendering();
    this.#lastRendering = rendering;
    const second = new AudioBuffer({ ...AUDIO_FORMAT, length: SAMPLE_RATE });
    for (let channel = 0; channel < second.numberOfChannels; channel++) {
      second.copyToChannel(rendering.getChannelData(channel), channel);
    }
    return second;
  }
}
