// MP4, loaded on demand: H.264 from the browser's own encoder, which every site takes.
import {
  BufferTarget,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
} from 'mediabunny';

/** @type {import('./record.js').OpenEncoder} */
export async function open({ fps, video }) {
  // With its index first, a video plays before all of it has arrived.
  const format = new Mp4OutputFormat({ fastStart: 'in-memory' });
  const output = new Output({ format, target: new BufferTarget() });
  const source = new VideoSampleSource({
    codec: 'avc',
    fullCodecString: video.codec,
    quality: new Quality({ bitrate: video.bitrate }),
  });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  let count = 0;
  return {
    async add({ data, width, height }) {
      const time = { timestamp: count++ / fps, duration: 1 / fps };
      const size = { codedWidth: width, codedHeight: height };
      const sample = new VideoSample(data, { format: 'RGBX', ...size, ...time });
      await source.add(sample).finally(() => sample.close());
    },
    async finish() {
      await output.finalize();
      return new Uint8Array(output.target.buffer ?? []);
    },
    cancel: () => output.cancel(),
  };
}
