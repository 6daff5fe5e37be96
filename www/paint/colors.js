// Colours written `#rrggbb`, and the pixels that the raster takes.

/** @param {string} hex */
function parse(hex) {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** @param {number[]} rgb */
export const pack = ([red, green, blue]) => (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;

/** @param {string} hex */
export const toPixel = (hex) => pack(parse(hex));

/** The other way, for the canvas. @param {number} pixel */
export const toCss = (pixel) => `rgb(${pixel & 255} ${(pixel >> 8) & 255} ${(pixel >> 16) & 255})`;

/**
 * A pixel of a gradient.
 * @param {string[]} stops
 * @param {number} share from 0 to 1
 */
export function along(stops, share) {
  const place = share * (stops.length - 1);
  const [from, to] = [parse(stops[Math.floor(place)]), parse(stops[Math.ceil(place)])];
  return pack(from.map((channel, at) => channel + (to[at] - channel) * (place % 1)));
}

/** @type {(hex: string, light: number) => string} `light` is -1 for black, and 1 for white */
export const shade = (hex, light) => toCss(along(['#000000', hex, '#ffffff'], (1 + light) / 2));

/** @param {string} hex */
export function isDark(hex) {
  const [red, green, blue] = parse(hex);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}
