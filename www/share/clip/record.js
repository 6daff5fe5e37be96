// Defines the formats of a clip, and records one by passing a film's frames to an encoder.
import english from '../../locales/sketch.en.js';
import { CodedError } from '../../ui/errors.js';

/** @import { AudioCodec } from 'mediabunny' */
/** @import { Film, Frame } from './film.js' */
/**
 * @typedef {object} Encoder
 * @property {(frame: Frame) => Promise<void>} add
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} finish returns the file
 * @property {() => Promise<void>} cancel
 */
/**
 * @typedef {object} Support what this browser can do for a plan
 * @property {boolean} canEncode
 * @property {AudioCodec | null} [audioCodec] the best one, or `null` if the browser has none. A GIF
 *   leaves it out
 */
/**
 * @typedef {object} EncoderModule
 * @property {(plan: Plan) => Promise<Support>} [checkSupport] only the MP4's encoder needs the
 *   browser's help
 * @property {(plan: Plan, audioCodec?: AudioCodec) => Promise<Encoder>} open
 */
/** @typedef {ReturnType<typeof planClip>} Plan */
/** @typedef {typeof SHAPES[number]} Shape */

export const SHAPES = /** @type {const} */ (['wide', 'square', 'tall']);

/**
 * A GIF counts time in hundredths of a second and the engine in sixtieths, and 20 fps suits both.
 */
export const FORMATS = {
  gif: {
    type: 'image/gif',
    fps: 20,
    maxSeconds: 15,
    sizes: { wide: [640, 360], square: [480, 480], tall: [360, 640] },
  },
  mp4: {
    type: 'video/mp4',
    fps: 30,
    maxSeconds: 60,
    sizes: { wide: [1280, 720], square: [960, 960], tall: [1080, 1920] },
  },
};

/**
 * @param {keyof typeof FORMATS} format
 * @param {Shape} shape
 * @param {number} seconds a whole number
 */
export function planClip(format, shape, seconds) {
  const { type, fps, sizes } = FORMATS[format];
  const [width, height] = sizes[shape];
  return { format, type, fps, width, height, frames: seconds * fps };
}

/**
 * Loads a format's encoder, which is a bundle of its own.
 * @param {keyof typeof FORMATS} format
 * @returns {Promise<EncoderModule>}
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
 * Asks the MP4's encoder what it can do in this browser, which loads it.
 * @param {Plan} plan
 */
export async function checkMp4Support(plan) {
  const { checkSupport } = /** @type {typeof import('./mp4.js')} */ (await importEncoder('mp4'));
  return checkSupport(plan);
}

/**
 * @param {Pick<Film, 'frame'>} film
 * @param {Plan} plan
 * @param {AbortSignal} signal
 * @param {(picture: ImageData, framesDone: number) => void} onProgress
 * @returns the file, or nothing if the recording was cancelled
 */
export async function record(film, plan, signal, onProgress) {
  const { open, checkSupport } = await importEncoder(plan.format);
  const { audioCodec } = (await checkSupport?.(plan)) ?? {};
  const size = { width: plan.width, height: plan.height };
  const firstFrame = await film.frame(size, 0);
  const hasSound = !!audioCodec && firstFrame.sound !== 'none';
  const encoder = await open(plan, hasSound ? audioCodec : undefined);
  let file;
  try {
    for (let index = 0; index < plan.frames && !signal.aborted; index++) {
      const frame = index === 0 ? firstFrame : await film.frame(size, 1000 / plan.fps);
      await encoder.add(frame);
      onProgress(frame.picture, index + 1);
    }
    if (!signal.aborted) file = await encoder.finish();
  } finally {
    if (!file) await encoder.cancel();
  }
  return signal.aborted ? undefined : file;
}
