// GIF, loaded on demand. A frame holds only the pixels that changed, and the palette is kept for as
// long as it serves, so that what stands still neither flickers nor takes room.
import { GIFEncoder, nearestColorIndexWithDistance, quantize } from 'gifenc';

/** @typedef {{ data: Uint8ClampedArray, width: number }} Frame */

/** The palette's last entry, for pixels that are the same as in the frame before. */
const UNCHANGED = 255;
/** A colour that is this far from every entry, squared, is plainly wrong. */
const FAR = 48 ** 2;
/** So many more wrong pixels than a palette began with call for a new one. */
const MAX_WRONG = 40;
/** An ordered dither. It breaks up the bands of a sky, and is the same in every frame. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((it) => it / 2 - 3.75);

class Palette {
  /** By a colour's top six bits a channel: its entry, plus 256 if that is far, or -1. */
  #known = new Int16Array(1 << 18).fill(-1);

  /** @param {Frame} frame */
  constructor(frame) {
    this.colors = quantize(frame.data, UNCHANGED);
    this.table = Array.from({ length: 256 }, (_, at) => this.colors[at] ?? [0, 0, 0]);
    this.mostWrong = 1.5 * this.apply(frame).wrong + MAX_WRONG;
  }

  /** @param {Frame} frame */
  apply({ data, width }) {
    const [indices, color] = [new Uint8Array(data.length / 4), new Uint8ClampedArray(3)];
    let wrong = 0;
    for (let at = 0; at < indices.length; at++) {
      for (let channel = 0; channel < 3; channel++) color[channel] = data[4 * at + channel];
      let entry = this.#entryFor(color);
      // A plain background is in the palette, and stays plain.
      const [red, green, blue] = this.table[entry & 255];
      if ((red - color[0]) ** 2 + (green - color[1]) ** 2 + (blue - color[2]) ** 2 > 1) {
        const shift = DITHER[((at % width) & 3) + 4 * ((at / width) & 3)];
        for (let channel = 0; channel < 3; channel++) color[channel] += shift;
        entry = this.#entryFor(color);
      }
      indices[at] = entry;
      wrong += entry >> 8;
    }
    return { indices, wrong };
  }

  /** @param {Uint8ClampedArray} color */
  #entryFor(color) {
    const key = ((color[0] >> 2) << 12) | ((color[1] >> 2) << 6) | (color[2] >> 2);
    if (this.#known[key] < 0) {
      const [index, distance] = nearestColorIndexWithDistance(this.colors, [...color]);
      this.#known[key] = distance > FAR ? index + 256 : index;
    }
    return this.#known[key];
  }
}

/** @type {import('./record.js').OpenEncoder} */
export async function open({ width, height, fps }) {
  const gif = GIFEncoder();
  /** @type {Palette | undefined} */
  let palette;
  /** @type {Uint8Array | undefined} */
  let previous;
  return {
    async add(frame) {
      let mapped = palette?.apply(frame);
      if (!palette || !mapped || mapped.wrong > palette.mostWrong) {
        [palette, previous] = [new Palette(frame), undefined];
        mapped = palette.apply(frame);
      }
      const changes = mapped.indices.map((it, at) => (it === previous?.[at] ? UNCHANGED : it));
      const kept = { transparent: !!previous, transparentIndex: UNCHANGED, dispose: 1 };
      gif.writeFrame(changes, width, height, {
        ...kept,
        palette: palette.table,
        delay: 1000 / fps,
      });
      previous = mapped.indices;
    },
    async finish() {
      gif.finish();
      return gif.bytes();
    },
    async cancel() {},
  };
}
