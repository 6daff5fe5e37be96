// A sky, and the ground that the drum stands on.
import { FLOOR } from './machine.js';
import { blend, disc, scatter, stroke } from './shapes.js';
import { THEMES } from './theme.js';
import { paintWater } from './water.js';

/**
 * @param {CanvasRenderingContext2D} context untransformed
 * @param {import('./theme.js').ThemeName} name
 * @param {{ x: number, y: number, radius: number } | null} drum in pixels, if it has a stand
 * @param {number} ratio canvas pixels for one CSS pixel
 */
export function paintSky(context, name, drum, ratio) {
  const { width, height } = context.canvas;
  const theme = THEMES[name];
  const horizon = drum ? drum.y + (FLOOR - 0.2) * drum.radius : height;
  context.fillStyle = blend(context.createLinearGradient(0, 0, 0, horizon), theme.sky);
  context.fillRect(0, 0, width, height);

  if (name === 'water') return paintWater(context, horizon);
  if (name === 'night' && drum) {
    for (let star = 0; star < (width * horizon) / ratio ** 2 / 7000; star++) {
      const [x, y, size] = [0, 1, 2].map((part) => scatter(3 * star + part + 1));
      disc(context, x * width, y * y * horizon, (0.4 + 0.7 * size) * ratio, '#dfe6ff55');
    }
  }
  if (drum) {
    const halo = name === 'day' ? ['#f6b27a66', '#f6b27a00'] : ['#f3c98a30', '#f3c98a00'];
    glow(context, drum.x, drum.y, 2.3 * drum.radius, halo);
    paintWaves(context, theme, horizon, Math.max(0.17 * drum.radius, 14 * ratio));
  } else if (name === 'dusk') {
    paintSunset(context, theme.ground);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string[]} colors from the middle outwards
 */
function glow(context, x, y, radius, colors) {
  disc(context, x, y, radius, blend(context.createRadialGradient(x, y, 0, x, y, radius), colors));
}

/**
 * Seigaiha, the pattern of overlapping waves.
 * @param {CanvasRenderingContext2D} context
 * @param {{ ground: string, wave: string }} theme
 * @param {number} top
 * @param {number} radius of one wave
 */
function paintWaves(context, { ground, wave }, top, radius) {
  const { width, height } = context.canvas;
  for (let row = 0, y = top + radius; y < height + radius; row++, y += radius / 2) {
    const left = ((width / 2) % (2 * radius)) - (2 + (row % 2)) * radius;
    for (let x = left; x < width + radius; x += 2 * radius) {
      disc(context, x, y, radius, ground);
      for (const ring of [0.97, 0.72, 0.47]) {
        context.beginPath();
        context.arc(x, y, ring * radius, Math.PI, 0);
        stroke(context, 0.05 * radius, wave);
      }
    }
  }
}

/**
 * A low sun, streaks of cloud, far hills and a line of trees.
 * @param {CanvasRenderingContext2D} context
 * @param {string} ground
 */
function paintSunset(context, ground) {
  const { width, height } = context.canvas;
  const [sunX, sunY] = [0.7 * width, 0.9 * height];
  glow(context, sunX, sunY, 0.75 * height, ['#fff3c8cc', '#ffd9a044', '#ffd9a000']);
  disc(context, sunX, sunY, 0.034 * height, '#fffbe8');
  for (let cloud = 1; cloud <= 14; cloud++) {
    const y = (0.35 + 0.5 * scatter(cloud)) * height;
    context.setTransform(9 + 9 * scatter(cloud + 40), 0, 0, 1, scatter(cloud + 20) * width, y);
    glow(context, 0, 0, 0.024 * height, ['#ffe0c855', '#ffe0c800']);
  }
  context.resetTransform();

  /** @type {[string, number, number, number][]} colour, height, swell and roughness */
  const ridges = [
    ['#b98a9c', 0.085, 0.02, 0],
    ['#6f5578', 0.055, 0.012, 0.002],
    [ground, 0.028, 0.006, 0.009],
  ];
  for (const [index, [color, rise, swell, roughness]] of ridges.entries()) {
    context.beginPath();
    context.moveTo(0, height);
    for (let step = 0, x = 0; x < width + height / 200; x = (++step * height) / 200) {
      const along = (x / height) * (3 + index) + 2 * index;
      const hills = swell * (Math.sin(along) + 0.5 * Math.sin(2.3 * along + 1));
      const trees = roughness * (scatter(step) * 0.5 + scatter(step >> 2));
      context.lineTo(x, height * (1 - rise - hills - trees));
    }
    context.lineTo(width, height);
    context.fillStyle = color;
    context.fill();
  }
}
