// Defines the formats of a clip, and records one by passing a film's frames to an encoder.
import english from '../../locales/sketch.en.js';
import { CodedError } from '../../ui/errors.js';

/**
 * @typedef {object} Encoder
 * @property {(frame: ImageData) => Promise<void>} add
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} finish returns the file
 * @property {() => Promise<void>} cancel
 */
/** @typedef {ReturnType<typeof planClip>} Plan */
/** @typedef {(plan: Plan) => Promise<Encoder>} OpenEncoder */

/**
 * A GIF counts time in hundredths of a second and the engine in sixtieths, and 20 fps suits both.
 */
const FORMATS = {
  gif: { type: 'image/gif', fps: 20, sizes: { wide: [640, 360], square: [480, 480] } },
  mp4: { type: 'video/mp4', fps: 30, sizes: { wide: [1280, 720], square: [960, 960] } },
};
/** Every H.264 encoder and player supports Baseline at level 3.1, which allows both sizes. */
const VIDEO = { codec: 'avc1.42001f', bitrate: 6e6 };

/**
 * @param {keyof typeof FORMATS} format
 * @param {'wide' | 'square'} shape
 * @param {number} seconds
 */
export function planClip(format, shape, seconds) {
  const { type, fps, sizes } = FORMATS[format];
  const [width, height] = sizes[shape];
  return { format, type, fps, width, height, frames: seconds * fps, video: VIDEO };
}

/**
 * Returns whether this browser can encode an MP4. Browsers offer `VideoEncoder` only on https and
 * on the loopback address, and some have no H.264.
 */
export async function canMakeVideo() {
  const [width, height] = FORMATS.mp4.sizes.wide;
  const support = await globalThis.VideoEncoder?.isConfigSupported({ ...VIDEO, width, height });
  return !!support?.supported;
}

/**
 * Loads a format's encoder, which is a bundle of its own.
 * @param {keyof typeof FORMATS} format
 * @returns {Promise<{ open: OpenEncoder }>}
 */
async function importEncoder(format) {
  const url = new URL(`assets/${format}.js`, location.href);
  try {
    return await import(url.href);
  } catch {
    throw new CodedError(english.noEncoder, 'noEncoder');
  }
}

/**
 * @param {Pick<import('./film.js').Film, 'frame'>} film
 * @param {Plan} plan
 * @param {AbortSignal} signal
 * @param {(frame: ImageData, framesDone: number) => void} onProgress
 * @returns the file, or nothing if the recording was cancelled
 */
export async function record(film, plan, signal, onProgress) {
  const { open } = await importEncoder(plan.format);
  const encoder = await open(plan);
  const size = { width: plan.width, height: plan.height };
  let file;
  try {
    for (let index = 0; index < plan.frames && !signal.aborted; index++) {
      const elapsedMs = index === 0 ? 0 : 1000 / plan.fps;
      const frame = await film.frame(size, elapsedMs);
      await encoder.add(frame);
      onProgress(frame, index + 1);
    }
    if (!signal.aborted) file = await encoder.finish();
  } finally {
    if (!file) await encoder.cancel();
  }
  return signal.aborted ? undefined : file;
}
