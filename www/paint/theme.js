// Colours. The raster and the canvas shapes share these palettes.
import { along, isDark, pack, toPixel } from './colors.js';

/** @typedef {import('#bindings/core').ViewSettings} View */
/** @typedef {'day' | 'night' | 'dusk' | 'water'} ThemeName */

/** The balls of a shop's lottery: red, white, gold, green, blue, pink, orange and pale blue. */
export const BALL_COLORS = [
  ...['#e8402c', '#fbf3e2', '#f5b92e', '#2fa875'],
  ...['#2f74d8', '#f58fb0', '#f5792b', '#86d0e8'],
];

/** For thousands of balls, which start in layers: from pale at the top to deep at the bottom. */
export const LAYER_COLORS = [
  ...['#fbf3e2', '#fbd25b', '#f59b2b', '#e8402c'],
  ...['#fbf3e2', '#86d0e8', '#2fa8a0', '#2f64c8'],
];

/** Marks a chosen ball. */
export const HIGHLIGHT = '#ffe25c';

const BOID_TINTS = 32;

/** `boids` and `crowding` are gradients, and `lightness` is for the wheel of headings. */
export const THEMES = {
  day: {
    sky: ['#f3e3c8', '#fbf4e6', '#f8e6d0'],
    ground: '#ead8b8',
    wave: '#dbc39a',
    ink: '#2a2320',
    mark: '#c8321a',
    boids: ['#1f3a68', '#2f5c9c', '#5486b8'],
    crowding: ['#79a8c4', '#2f4f9c', '#a32a7a', '#e8501c'],
    lightness: 42,
  },
  night: {
    sky: ['#0d1026', '#1a2146', '#33305a'],
    ground: '#14172e',
    wave: '#272c52',
    ink: '#f1eadb',
    mark: '#ff8a66',
    boids: ['#8fb0e8', '#e8eefc', '#f7d68a'],
    crowding: ['#4666b8', '#58c4d8', '#f7e08a', '#ff7a4c'],
    lightness: 68,
  },
  dusk: {
    sky: ['#56649e', '#9a86b4', '#e3a3a4', '#fbc590', '#ffe2a6'],
    ground: '#2a2038',
    wave: '#3c2f4c',
    ink: '#1c1428',
    mark: '#a3200c',
    boids: ['#120c1e', '#241834'],
    crowding: ['#5c4a86', '#1c1230', '#8c1430', '#e03c14'],
    lightness: 28,
  },
  water: {
    sky: ['#2496ab', '#12688c', '#0c4468', '#082c4a'],
    ground: '#06263d',
    wave: '#0d3f5c',
    ink: '#eafaff',
    mark: '#04182a',
    boids: ['#ff5a2c', '#ff7a33', '#ffa53d', '#ffd27a', '#fff6e6'],
    crowding: ['#8fe3e0', '#fff6e6', '#ffb347', '#ff5a2c'],
    lightness: 70,
  },
};

/**
 * On a background of the user's own, the theme is the one whose ink can be seen.
 * @type {(view: View, prefersDark: boolean) => ThemeName}
 */
export function themeFor({ background, sky }, prefersDark) {
  if (background === 'auto' && sky !== 'auto') return sky;
  return (background.startsWith('#') ? isDark(background) : prefersDark) ? 'night' : 'day';
}

/**
 * @param {number} share of a full turn
 * @param {number} lightness in per cent
 */
function hue(share, lightness) {
  const channel = (/** @type {number} */ phase) =>
    Math.max(0, Math.min(255, 2.55 * lightness + 78 * Math.cos(2 * Math.PI * (share - phase))));
  return pack([channel(0), channel(0.36), channel(0.62)]);
}

/** @type {(theme: (typeof THEMES)[ThemeName], view: View) => Uint32Array} */
export function boidPalette(theme, { color, boidColors: own }) {
  if (own.length > 0 && color === 'plain') return Uint32Array.from(own, toPixel);
  return Uint32Array.from({ length: BOID_TINTS }, (_, tint) => {
    const share = tint / (BOID_TINTS - 1);
    // Headings go round, so their scale ends where it starts.
    if (own.length > 0) return along(color === 'heading' ? [...own, own[0]] : own, share);
    if (color === 'heading') return hue(share, theme.lightness);
    return along(color === 'crowding' ? theme.crowding : theme.boids, share);
  });
}
