// Pictures of single balls, shaded by the same Rust code as the raster's.
import { toPixel } from './colors.js';
import { createLayer } from './shapes.js';

/** Dragging a colour picker asks for a new one with every frame. */
const MAX_SPRITES = 256;

/** Shrinking by more than half would make a rim jagged, so sizes come in powers of two. @param {number} diameter */
export const spriteSize = (diameter) =>
  2 ** Math.max(2, Math.min(9, Math.ceil(Math.log2(diameter))));

/**
 * @param {(size: number, color: number) => Uint8ClampedArray} ballSprite from either wasm
 * @returns {(color: string, diameter: number) => HTMLCanvasElement} a ball that fills a square, at
 *   least `diameter` pixels wide
 */
export function spriteMaker(ballSprite) {
  /** @type {Map<string, HTMLCanvasElement>} */
  const sprites = new Map();
  return (color, diameter) => {
    const size = spriteSize(diameter);
    const known = sprites.get(color + size);
    if (known) return known;
    const [layer, image] = [createLayer(size, size), new ImageData(size, size)];
    image.data.set(ballSprite(size, toPixel(color)));
    layer.putImageData(image, 0, 0);
    if (sprites.size >= MAX_SPRITES) sprites.clear();
    sprites.set(color + size, layer.canvas);
    return layer.canvas;
  };
}
