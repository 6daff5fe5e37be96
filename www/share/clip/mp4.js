// The MP4 encoder, which is loaded on demand. It uses the browser's own encoders: H.264, which every
// site accepts, and AAC or else Opus for the sound.
import {
  AudioBufferSource,
  BufferTarget,
  canEncodeVideo,
  getFirstEncodableAudioCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
} from 'mediabunny';
import { AUDIO_FORMAT, Soundtrack } from '../../sound/soundtrack.js';
import { COLOR_SPACE, toI420 } from './yuv.js';

/** @import { EncoderModule, Plan, Support } from './record.js' */

/** The file is built in memory, and at this rate a minute takes 45 MB. */
const VIDEO_QUALITY = new Quality({ bitrate: 6e6 });
const AUDIO_QUALITY = new Quality({ bitrate: 192e3 });

/**
 * @param {Plan} plan
 * @returns {Promise<Support>}
 */
export async function checkSupport({ width, height, fps }) {
  const video = { width, height, frameRate: fps, quality: VIDEO_QUALITY };
  const audio = { ...AUDIO_FORMAT, quality: AUDIO_QUALITY };
  return {
    canEncode: await canEncodeVideo('avc', video),
    audioCodec: await getFirstEncodableAudioCodec(['aac', 'opus'], audio),
  };
}

/**
 * Adds a track of sound to a file that has not been started.
 * @param {Output} output
 * @param {import('mediabunny').AudioCodec} codec
 * @param {number} fps
 */
function addSoundTrack(output, codec, fps) {
  const soundtrack = new Soundtrack();
  const source = new AudioBufferSource({ codec, quality: AUDIO_QUALITY });
  output.addAudioTrack(source);
  const encodeSecond = async () => source.add(await soundtrack.renderSecond());
  return {
    /**
     * @param {import('./film.js').Frame} frame
     * @param {number} index
     */
    async add({ sound, steps }, index) {
      for (const { impacts, secondsAgo } of steps) {
        soundtrack.addStep(sound, impacts, index / fps - secondsAgo);
      }
      // A frame brings the steps that lead up to it, so it completes the second before it.
      if (index > 0 && index % fps === 0) await encodeSecond();
    },
    /** A clip lasts a whole number of seconds, and no frame follows the last of them. */
    finish: encodeSecond,
  };
}

/** @type {EncoderModule['open']} */
export async function open({ fps }, audioCodec) {
  // With its index at the start, a video can play before all of it has arrived.
  const format = new Mp4OutputFormat({ fastStart: 'in-memory' });
  const output = new Output({ format, target: new BufferTarget() });
  const video = new VideoSampleSource({ codec: 'avc', quality: VIDEO_QUALITY });
  output.addVideoTrack(video, { frameRate: fps });
  const audio = audioCodec && addSoundTrack(output, audioCodec, fps);
  await output.start();
  let framesAdded = 0;
  return {
    async add(frame) {
      const index = framesAdded++;
      const { picture } = frame;
      const sample = new VideoSample(toI420(picture), {
        format: 'I420',
        colorSpace: COLOR_SPACE,
        codedWidth: picture.width,
        codedHeight: picture.height,
        timestamp: index / fps,
        duration: 1 / fps,
      });
      await video.add(sample).finally(() => sample.close());
      await audio?.add(frame, index);
    },
    async finish() {
      await audio?.finish();
      await output.finalize();
      return new Uint8Array(output.target.buffer ?? []);
    },
    cancel: () => output.cancel(),
  };
}
