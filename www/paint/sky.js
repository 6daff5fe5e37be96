// Paints a sky, and the ground that the drum stands on.
import { GROUND_Y } from './machine.js';
import { fillCircle, pseudoRandom, stroke, withStops } from './shapes.js';
import { THEMES } from './theme.js';
import { paintWater } from './water.js';

/** The horizon, in drum radii below the axle. The engine keeps the boids above the same line. */
const HORIZON_Y = GROUND_Y - 0.2;
/** The night sky has one star for this many square CSS pixels. */
const AREA_PER_STAR = 7000;
const CLOUDS = 14;
/** A ridge has this many points along a width that equals the canvas's height. */
const RIDGE_DETAIL = 200;

/**
 * @param {CanvasRenderingContext2D} context untransformed
 * @param {import('./theme.js').ThemeName} themeName
 * @param {import('./painter.js').Circle | null} drum in canvas pixels, or `null` unless there is a
 *   drum with a stand
 * @param {number} ratio canvas pixels per CSS pixel
 */
export function paintSky(context, themeName, drum, ratio) {
  const { width, height } = context.canvas;
  const theme = THEMES[themeName];
  const horizon = drum ? drum.y + HORIZON_Y * drum.radius : height;
  context.fillStyle = withStops(context.createLinearGradient(0, 0, 0, horizon), theme.sky);
  context.fillRect(0, 0, width, height);

  if (themeName === 'water') {
    paintWater(context, horizon);
  } else if (drum) {
    if (themeName === 'night') paintStars(context, horizon, ratio);
    const halo = themeName === 'day' ? ['#f6b27a66', '#f6b27a00'] : ['#f3c98a30', '#f3c98a00'];
    paintGlow(context, drum.x, drum.y, 2.3 * drum.radius, halo);
    const waveRadius = Math.max(0.17 * drum.radius, 14 * ratio);
    paintWaves(context, theme, horizon, waveRadius);
  } else if (themeName === 'dusk') {
    paintSunset(context, theme.ground);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} horizon
 * @param {number} ratio canvas pixels per CSS pixel
 */
function paintStars(context, horizon, ratio) {
  const { width } = context.canvas;
  const count = (width * horizon) / ratio ** 2 / AREA_PER_STAR;
  for (let star = 0; star < count; star++) {
    const x = pseudoRandom(3 * star + 1) * width;
    const depth = pseudoRandom(3 * star + 2);
    const radius = (0.4 + 0.7 * pseudoRandom(3 * star + 3)) * ratio;
    // Squaring the depth thins the stars out towards the horizon.
    fillCircle(context, x, depth * depth * horizon, radius, '#dfe6ff55');
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string[]} colors from the centre outwards
 */
function paintGlow(context, x, y, radius, colors) {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  fillCircle(context, x, y, radius, withStops(gradient, colors));
}

/**
 * Covers the ground with seigaiha, the Japanese pattern of overlapping waves.
 * @param {CanvasRenderingContext2D} context
 * @param {{ ground: string, wave: string }} theme
 * @param {number} top
 * @param {number} radius the radius of one wave
 */
function paintWaves(context, { ground, wave }, top, radius) {
  const { width, height } = context.canvas;
  const centeringOffset = (width / 2) % (2 * radius);
  let row = 0;
  for (let y = top + radius; y < height + radius; y += radius / 2) {
    // Each row starts off the canvas, and every other row is shifted by half a wave.
    const left = centeringOffset - (2 + (row % 2)) * radius;
    for (let x = left; x < width + radius; x += 2 * radius) {
      fillCircle(context, x, y, radius, ground);
      for (const ringSize of [0.97, 0.72, 0.47]) {
        context.beginPath();
        context.arc(x, y, ringSize * radius, Math.PI, 0);
        stroke(context, 0.05 * radius, wave);
      }
    }
    row++;
  }
}

/**
 * Paints a low sun, streaks of cloud, distant hills and a line of trees.
 * @param {CanvasRenderingContext2D} context
 * @param {string} groundColor
 */
function paintSunset(context, groundColor) {
  const { width, height } = context.canvas;
  const sunX = 0.7 * width;
  const sunY = 0.9 * height;
  paintGlow(context, sunX, sunY, 0.75 * height, ['#fff3c8cc', '#ffd9a044', '#ffd9a000']);
  fillCircle(context, sunX, sunY, 0.034 * height, '#fffbe8');

  for (let cloud = 1; cloud <= CLOUDS; cloud++) {
    const x = pseudoRandom(cloud + 20) * width;
    const y = (0.35 + 0.5 * pseudoRandom(cloud)) * height;
    const stretch = 9 + 9 * pseudoRandom(cloud + 40);
    context.setTransform(stretch, 0, 0, 1, x, y);
    paintGlow(context, 0, 0, 0.024 * height, ['#ffe0c855', '#ffe0c800']);
  }
  context.resetTransform();

  const ridges = [
    { color: '#b98a9c', baseHeight: 0.085, hillHeight: 0.02, treeHeight: 0 },
    { color: '#6f5578', baseHeight: 0.055, hillHeight: 0.012, treeHeight: 0.002 },
    { color: groundColor, baseHeight: 0.028, hillHeight: 0.006, treeHeight: 0.009 },
  ];
  for (const [index, ridge] of ridges.entries()) paintRidge(context, ridge, index);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{ color: string, baseHeight: number, hillHeight: number, treeHeight: number }} ridge its
 *   heights are fractions of the canvas's height
 * @param {number} index 0 for the furthest ridge, which has the widest hills
 */
function paintRidge(context, { color, baseHeight, hillHeight, treeHeight }, index) {
  const { width, height } = context.canvas;
  const endX = width + height / RIDGE_DETAIL;
  context.beginPath();
  context.moveTo(0, height);
  for (let point = 0; (point * height) / RIDGE_DETAIL < endX; point++) {
    const x = (point * height) / RIDGE_DETAIL;
    const phase = (x / height) * (3 + index) + 2 * index;
    const hills = hillHeight * (Math.sin(phase) + 0.5 * Math.sin(2.3 * phase + 1));
    // Every four points share one random height, which makes a clump of trees.
    const trees = treeHeight * (pseudoRandom(point) * 0.5 + pseudoRandom(Math.floor(point / 4)));
    context.lineTo(x, height * (1 - baseHeight - hills - trees));
  }
  context.lineTo(width, height);
  context.fillStyle = color;
  context.fill();
}
