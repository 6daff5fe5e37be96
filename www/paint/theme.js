// The themes and palettes, which the raster and the canvas shapes share.
import { clamp } from '../ui/clamp.js';
import { isDark, packPixel, sampleGradient, shadePixel, toPixel } from './colors.js';
import { TAU } from './shapes.js';

/** @import { ViewSettings } from '#bindings/core' */
/** @typedef {'day' | 'night' | 'dusk' | 'water'} ThemeName */
/**
 * @typedef {object} Theme
 * @property {string[]} sky a gradient from the top to the horizon
 * @property {string} ground
 * @property {string} wave the lines of the pattern on the ground
 * @property {string} ink for lines that must show against the sky
 * @property {string} mark an accent, for predators and for what an overlay points out
 * @property {string[]} boids the gradient from which plain boids take their colours
 * @property {string[]} crowding the gradient for colouring boids by their number of neighbours
 * @property {number} lightness of the colour wheel for colouring boids by heading, in per cent
 */

/** The colours of the balls in a shop's lottery. */
export const BALL_COLORS = [
  '#e8402c', // red
  '#fbf3e2', // white
  '#f5b92e', // gold
  '#2fa875', // green
  '#2f74d8', // blue
  '#f58fb0', // pink
  '#f5792b', // orange
  '#86d0e8', // pale blue
];

/** Thousands of balls start in layers of colour, which run from pale above to deep below. */
const WARM_LAYERS = ['#fbf3e2', '#fbd25b', '#f59b2b', '#e8402c'];
const COOL_LAYERS = ['#fbf3e2', '#86d0e8', '#2fa8a0', '#2f64c8'];
export const LAYER_COLORS = [...WARM_LAYERS, ...COOL_LAYERS];

/** The colours of a flock's groups, unless `view.boidColors` is set. */
export const GROUP_COLORS = [
  '#2f6fd0', // blue
  '#e8502c', // red
  '#e9ac1c', // gold
  '#23996a', // green
  '#8a55c8', // purple
  '#1fa9bd', // turquoise
  '#e86fa4', // pink
  '#7d8590', // grey
];

/** People wear the groups' colours, among quieter ones. */
const CLOTHES_COLORS = [...GROUP_COLORS, '#3c5078', '#c9b28a', '#a8382c', '#66784a', '#8fb0d8'];

/** The wood of walls and obstacles, unless `view.wallColor` is set. */
export const WALL_COLOR = '#cf9654';

/** The colour that marks a selected ball. */
export const HIGHLIGHT = '#ffe25c';

/** The number of colours in a palette that is sampled from a gradient. */
const BOID_TINTS = 32;

/** @type {Record<ThemeName, Theme>} */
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
 * Chooses the theme. On a background colour of the user's own, it is the one whose ink shows.
 * @param {ViewSettings} view
 * @param {boolean} prefersDark
 * @returns {ThemeName}
 */
export function themeFor({ background, sky }, prefersDark) {
  if (background === 'auto' && sky !== 'auto') return sky;
  const isOnDark = background.startsWith('#') ? isDark(background) : prefersDark;
  return isOnDark ? 'night' : 'day';
}

/**
 * Returns a pixel from a colour wheel, on which each channel is a cosine with its own peak.
 * @param {number} turns the position on the wheel, from 0 to 1
 * @param {number} lightness in per cent
 */
function sampleColorWheel(turns, lightness) {
  /** @param {number} peak */
  const channel = (peak) => {
    const value = 2.55 * lightness + 78 * Math.cos(TAU * (turns - peak));
    return clamp(value, 0, 255);
  };
  return packPixel([channel(0), channel(0.36), channel(0.62)]);
}

/**
 * Returns a palette in which some colours take turns.
 * @param {string[]} colors
 * @param {number} [light] from -1, which gives black, to 1, which gives white
 */
export function repeatColors(colors, light = 0) {
  return Uint32Array.from({ length: BOID_TINTS }, (_, tint) =>
    shadePixel(colors[tint % colors.length], light),
  );
}

/**
 * Returns how much to lighten a colour that suits the day, so that it suits another theme.
 * @param {Theme} theme
 */
function liftFor(theme) {
  return (theme.lightness - THEMES.day.lightness) / 150;
}

/**
 * Returns the boids' colours as pixels, indexed by the tint in a boid's pose.
 * @param {Theme} theme
 * @param {ViewSettings} view
 * @returns {Uint32Array}
 */
export function boidPalette(theme, { color: coloring, boidColors, shape }) {
  const hasOwnColors = boidColors.length > 0;
  if (hasOwnColors && coloring === 'plain') return Uint32Array.from(boidColors, toPixel);
  if (coloring === 'group') {
    return hasOwnColors ? repeatColors(boidColors) : repeatColors(GROUP_COLORS, liftFor(theme));
  }
  if (coloring === 'plain' && shape === 'person')
    return repeatColors(CLOTHES_COLORS, liftFor(theme));

  /** @param {number} position from 0 to 1 */
  const sample = (position) => {
    if (coloring === 'heading') {
      if (!hasOwnColors) return sampleColorWheel(position, theme.lightness);
      // Headings form a circle, so their gradient ends with the colour that it starts with.
      return sampleGradient([...boidColors, boidColors[0]], position);
    }
    if (hasOwnColors) return sampleGradient(boidColors, position);
    return sampleGradient(coloring === 'crowding' ? theme.crowding : theme.boids, position);
  };
  return Uint32Array.from({ length: BOID_TINTS }, (_, tint) => sample(tint / (BOID_TINTS - 1)));
}
