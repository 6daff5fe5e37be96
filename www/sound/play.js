// Plays a strike through Web Audio, in a live context or an offline one.
import { SAMPLE_RATE, synthesize } from './timbres.js';

/** @import { Timbre } from './timbres.js' */

/**
 * Each timbre is synthesised when it is first heard. A buffer can serve any number of contexts.
 * @type {Partial<Record<Timbre, AudioBuffer>>}
 */
const buffers = {};

/** @param {Timbre} timbre */
function createBuffer(timbre) {
  const samples = synthesize(timbre);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/**
 * @param {import('./voices.js').Strike} strike its time is on the clock of the output's context
 * @param {AudioNode} output
 */
export function playStrike({ timbre, time, rate, gain, pan }, output) {
  const { context } = output;
  buffers[timbre] ??= createBuffer(timbre);
  const source = new AudioBufferSourceNode(context, {
    buffer: buffers[timbre],
    playbackRate: rate,
  });
  source
    .connect(new GainNode(context, { gain }))
    .connect(new StereoPannerNode(context, { pan }))
    .connect(output);
  source.start(time);
}
