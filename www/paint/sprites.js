// Sprites of single balls, which are shaded by the same Rust code as the raster's balls.
import { clamp } from '../ui/clamp.js';
import { toPixel } from './colors.js';
import { createLayer } from './shapes.js';

/**
 * The cache is emptied at this size, since dragging a colour picker adds sprites in every frame.
 */
const MAX_CACHED_SPRITES = 256;
const MIN_SPRITE_SIZE = 4;
const MAX_SPRITE_SIZE = 512;

/**
 * Returns the side of the sprite for a ball. It is the next power of two, because shrinking a
 * sprite by more than half would make its rim jagged.
 * @param {number} diameter in canvas pixels
 */
export function spriteSize(diameter) {
  const powerOfTwo = 2 ** Math.ceil(Math.log2(diameter));
  return clamp(powerOfTwo, MIN_SPRITE_SIZE, MAX_SPRITE_SIZE);
}

/**
 * @param {(size: number, color: number) => Uint8ClampedArray} ballSprite the binding of that name,
 *   from the core wasm or the draw's
 * @returns {(color: string, diameter: number) => HTMLCanvasElement} a function that returns a
 *   square sprite, filled by a ball and large enough for that diameter
 */
export function createSpriteCache(ballSprite) {
  /** @type {Map<string, HTMLCanvasElement>} */
  const sprites = new Map();
  return (color, diameter) => {
    const size = spriteSize(diameter);
    const key = color + size;
    const cached = sprites.get(key);
    if (cached) return cached;
    const layer = createLayer(size, size);
    const image = new ImageData(size, size);
    image.data.set(ballSprite(size, toPixel(color)));
    layer.putImageData(image, 0, 0);
    if (sprites.size >= MAX_CACHED_SPRITES) sprites.clear();
    sprites.set(key, layer.canvas);
    return layer.canvas;
  };
}
