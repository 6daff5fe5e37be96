// A clip: its formats, and its frames from a film into an encoder.
import english from '../../locales/sketch.en.js';
import { CodedError } from '../../ui/errors.js';

/**
 * @typedef {object} Encoder
 * @property {(frame: ImageData) => Promise<void>} add
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} finish
 * @property {() => Promise<void>} cancel
 */
/** @typedef {ReturnType<typeof planClip>} Plan */
/** @typedef {(plan: Plan) => Promise<Encoder>} OpenEncoder */
/** @typedef {Pick<import('./film.js').Film, 'frame'>} Frames */

/** A GIF counts in hundredths of a second and the engine in sixtieths, and 20 a second suits both. */
const FORMATS = {
  gif: { type: 'image/gif', fps: 20, wide: [640, 360], square: [480, 480] },
  mp4: { type: 'video/mp4', fps: 30, wide: [1280, 720], square: [960, 960] },
};
/** Baseline at level 3.1, which every H.264 encoder and player has, and which holds both shapes. */
const VIDEO = { codec: 'avc1.42001f', bitrate: 6e6 };

/** @param {keyof typeof FORMATS} format @param {'wide' | 'square'} shape @param {number} seconds */
export function planClip(format, shape, seconds) {
  const { type, fps, [shape]: size } = FORMATS[format];
  return {
    format,
    type,
    fps,
    width: size[0],
    height: size[1],
    frames: seconds * fps,
    video: VIDEO,
  };
}

/** Browsers have the encoder only on https and on the loopback address, and some have no H.264. */
export async function canMakeVideo() {
  const { width, height } = planClip('mp4', 'wide', 0);
  const answer = await globalThis.VideoEncoder?.isConfigSupported({ ...VIDEO, width, height });
  return !!answer?.supported;
}

/**
 * @param {Frames} film
 * @param {Plan} plan
 * @param {AbortSignal} signal
 * @param {(frame: ImageData, done: number) => void} progress
 * @returns the file, or nothing if it was cancelled
 */
export async function record(film, plan, signal, progress) {
  /** @type {{ open: OpenEncoder }} */
  const { open } = await import(new URL(`assets/${plan.format}.js`, location.href).href).catch(
    () => {
      throw new CodedError(english.noEncoder, 'noEncoder');
    },
  );
  const encoder = await open(plan);
  const size = { width: plan.width, height: plan.height };
  let file;
  try {
    for (let done = 0; done < plan.frames && !signal.aborted; done++) {
      const frame = await film.frame(size, done && 1000 / plan.fps);
      await encoder.add(frame);
      progress(frame, done + 1);
    }
    if (!signal.aborted) file = await encoder.finish();
  } finally {
    if (!file) await encoder.cancel();
  }
  return signal.aborted ? undefined : file;
}
