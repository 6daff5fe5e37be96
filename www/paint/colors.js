// Converts between colours written as `#rrggbb` and the raster's pixels, which are 0xAABBGGRR.

/** @param {string} hex */
function parseHex(hex) {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/**
 * Makes an opaque pixel.
 * @param {number[]} rgb
 */
export function packPixel([red, green, blue]) {
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

/** @param {string} hex */
export function toPixel(hex) {
  return packPixel(parseHex(hex));
}

/**
 * Converts a pixel to a CSS colour.
 * @param {number} pixel
 */
export function toCss(pixel) {
  return `rgb(${pixel & 255} ${(pixel >> 8) & 255} ${(pixel >> 16) & 255})`;
}

/**
 * Returns the pixel at a position in a gradient.
 * @param {string[]} stops evenly spaced colours
 * @param {number} position from 0 to 1
 */
export function sampleGradient(stops, position) {
  const stop = position * (stops.length - 1);
  const from = parseHex(stops[Math.floor(stop)]);
  const to = parseHex(stops[Math.ceil(stop)]);
  const fraction = stop % 1;
  return packPixel(from.map((value, channel) => value + (to[channel] - value) * fraction));
}

/**
 * Darkens or lightens a colour, and returns it as a pixel.
 * @param {string} hex
 * @param {number} light -1 gives black, 0 the colour itself, and 1 white
 */
export function shadePixel(hex, light) {
  return sampleGradient(['#000000', hex, '#ffffff'], (1 + light) / 2);
}

/**
 * Does the same as `shadePixel`, and returns a CSS colour.
 * @param {string} hex
 * @param {number} light
 */
export function shade(hex, light) {
  return toCss(shadePixel(hex, light));
}

/** @param {string} hex */
export function isDark(hex) {
  const [red, green, blue] = parseHex(hex);
  const luma = 0.3 * red + 0.59 * green + 0.11 * blue;
  return luma < 128;
}
