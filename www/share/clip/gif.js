// The GIF encoder, which is loaded on demand. A frame holds only the pixels that changed, and the
// palette is kept for as long as it fits, so that still areas neither flicker nor take up space.
import { GIFEncoder } from 'gifenc';
import { Palette, TRANSPARENT_INDEX } from './palette.js';

/** GIF's disposal method that leaves a frame in place, to show through the next one. */
const DO_NOT_DISPOSE = 1;

/** @type {import('./record.js').EncoderModule['open']} */
export async function open({ width, height, fps }) {
  const gif = GIFEncoder();
  /** @type {Palette | undefined} */
  let palette;
  /**
   * The last frame's indices, unless the palette has been replaced since.
   * @type {Uint8Array | undefined}
   */
  let previousIndices;
  return {
    async add({ picture }) {
      let mapped = palette?.apply(picture);
      if (!palette || !mapped?.fits) {
        palette = new Palette(picture);
        previousIndices = undefined;
        mapped = palette.apply(picture);
      }
      const changes = mapped.indices.map((index, pixel) =>
        index === previousIndices?.[pixel] ? TRANSPARENT_INDEX : index,
      );
      gif.writeFrame(changes, width, height, {
        palette: palette.table,
        delay: 1000 / fps,
        transparent: !!previousIndices,
        transparentIndex: TRANSPARENT_INDEX,
        dispose: DO_NOT_DISPOSE,
      });
      previousIndices = mapped.indices;
    },
    async finish() {
      gif.finish();
      return gif.bytes();
    },
    async cancel() {},
  };
}
