// The GIF encoder, which is loaded on demand. A frame holds only the pixels that changed, and the
// palette is kept for as long as it fits, so that still areas neither flicker nor take up space.
import { GIFEncoder, nearestColorIndexWithDistance, quantize } from 'gifenc';

/** @typedef {{ data: Uint8ClampedArray, width: number }} Frame */

const PALETTE_SIZE = 256;
/**
 * The palette's last index is transparent, and marks a pixel that is the same as in the last frame.
 */
const UNCHANGED = PALETTE_SIZE - 1;
/** GIF's disposal method that leaves a frame in place, to show through the next one. */
const DO_NOT_DISPOSE = 1;

/** A colour is a poor match if its squared distance from every palette colour is more than this. */
const POOR_MATCH_DISTANCE = 48 ** 2;
/**
 * A palette is replaced once its poor matches exceed their first count by this factor and margin.
 */
const POOR_MATCH_GROWTH = 1.5;
const POOR_MATCH_MARGIN = 40;

/** A match holds a palette index in its low byte, and this flag above it. */
const POOR_MATCH_FLAG = 0x100;
const INDEX_MASK = 0xff;
const NOT_CACHED = -1;

/** A 4 × 4 ordered dither. It breaks up the bands in a sky, and is the same in every frame. */
const BAYER_MATRIX = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const DITHER_OFFSETS = BAYER_MATRIX.map((rank) => (rank - 7.5) / 2);

class Palette {
  /** The match for each colour, indexed by the top six bits of its three channels. */
  #matchCache = new Int16Array(1 << 18).fill(NOT_CACHED);

  /** @param {Frame} frame the frame whose colours it is chosen for */
  constructor(frame) {
    // One entry is left free for `UNCHANGED`.
    this.colors = quantize(frame.data, PALETTE_SIZE - 1);
    /** The colours, padded with black to the full size of a GIF's colour table. */
    this.table = Array.from(
      { length: PALETTE_SIZE },
      (_, index) => this.colors[index] ?? [0, 0, 0],
    );
    this.maxPoorMatches = POOR_MATCH_GROWTH * this.apply(frame).poorMatches + POOR_MATCH_MARGIN;
  }

  /**
   * Maps each pixel of a frame to an index in the palette, and counts the poor matches.
   * @param {Frame} frame
   */
  apply({ data, width }) {
    const indices = new Uint8Array(data.length / 4);
    const color = new Uint8ClampedArray(3);
    let poorMatches = 0;
    for (let pixel = 0; pixel < indices.length; pixel++) {
      for (let channel = 0; channel < 3; channel++) color[channel] = data[4 * pixel + channel];
      let match = this.#match(color);
      // A colour that the palette has is not dithered, so that a plain background stays plain.
      const [red, green, blue] = this.table[match & INDEX_MASK];
      const error = (red - color[0]) ** 2 + (green - color[1]) ** 2 + (blue - color[2]) ** 2;
      if (error > 1) {
        const x = pixel % width;
        const y = Math.floor(pixel / width);
        const offset = DITHER_OFFSETS[4 * (y % 4) + (x % 4)];
        for (let channel = 0; channel < 3; channel++) color[channel] += offset;
        match = this.#match(color);
      }
      indices[pixel] = match & INDEX_MASK;
      if (match & POOR_MATCH_FLAG) poorMatches++;
    }
    return { indices, poorMatches };
  }

  /**
   * Returns the index of the nearest colour, with `POOR_MATCH_FLAG` set if that is far off.
   * @param {Uint8ClampedArray} color
   */
  #match(color) {
    const key = ((color[0] >> 2) << 12) | ((color[1] >> 2) << 6) | (color[2] >> 2);
    if (this.#matchCache[key] === NOT_CACHED) {
      const [index, distance] = nearestColorIndexWithDistance(this.colors, [...color]);
      this.#matchCache[key] = distance > POOR_MATCH_DISTANCE ? index | POOR_MATCH_FLAG : index;
    }
    return this.#matchCache[key];
  }
}

/** @type {import('./record.js').OpenEncoder} */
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
    async add(frame) {
      let mapped = palette?.apply(frame);
      if (!palette || !mapped || mapped.poorMatches > palette.maxPoorMatches) {
        palette = new Palette(frame);
        previousIndices = undefined;
        mapped = palette.apply(frame);
      }
      const changes = mapped.indices.map((index, pixel) =>
        index === previousIndices?.[pixel] ? UNCHANGED : index,
      );
      gif.writeFrame(changes, width, height, {
        palette: palette.table,
        delay: 1000 / fps,
        transparent: !!previousIndices,
        transparentIndex: UNCHANGED,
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
