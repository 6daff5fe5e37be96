// Photographs each preset for the gallery. Part of `npm run pictures`.
import { writeFileSync } from 'node:fs';
import { launch } from '../browser.js';
import { fromRoot } from '../shell.js';

const THEMES = ['light', 'dark'];
/** Each scene is painted larger than its card and scaled down, as a photograph would be. */
const SIZE = { width: 720, height: 450, scale: 0.5 };
/** Long enough for a pile to tumble and a flock to form. */
const STEPS = 420;

/**
 * Runs in the page.
 * @param {string} name
 * @param {string[]} themes
 * @param {typeof SIZE} size
 * @param {number} steps
 * @returns {Promise<string[]>} a WebP in base 64 for each theme
 */
async function photograph(name, themes, { width, height, scale }, steps) {
  const element = document.createElement('garapon-sim');
  /** @param {string} type */
  const next = (type) => new Promise((go) => element.addEventListener(type, go, { once: true }));
  element.style.cssText = `width: ${width}px; height: ${height}px`;
  element.setAttribute('preset', name);
  element.setAttribute('scene', '{"seed":8}');
  element.pause();
  document.body.replaceChildren(element);
  await next('ready');

  // A few birds by themselves are specks unless they are seen from closer, and before they part.
  const { ballCount = 0, boidCount = 0 } = element.simulation ?? {};
  const isSparse = ballCount === 0 && boidCount < 2000;
  const zoom = isSparse ? 1.7 : 1;
  element.simulation?.step(isSparse ? steps / 4 : steps);

  const pictures = [];
  for (const theme of themes) {
    element.setAttribute('theme', theme);
    await next('paint');
    const small = document.createElement('canvas');
    [small.width, small.height] = [scale * width, scale * height];
    const context = /** @type {CanvasRenderingContext2D} */ (small.getContext('2d'));
    context.imageSmoothingQuality = 'high';
    context.translate(small.width / 2, small.height / 2);
    context.scale(zoom * scale, zoom * scale);
    context.drawImage(element.canvas, -width / 2, -height / 2);
    pictures.push(small.toDataURL('image/webp', 0.8).split(',')[1]);
  }
  return pictures;
}

/** @type {(file: string, data: string | Buffer) => void} */
const save = (file, data) => writeFileSync(fromRoot('www/pages/playground/pictures', file), data);

const browser = await launch('chromium');
try {
  const page = await browser.newPage();
  await page.addScriptTag({ path: fromRoot('dist/garapon-sim.js') });
  const names = /** @type {string[]} */ (
    await page.evaluate('Garapon.load().then((engine) => engine.presetNames())')
  );
  for (const name of names) {
    const pictures = await page.evaluate(photograph, name, THEMES, SIZE, STEPS);
    for (const [at, theme] of THEMES.entries()) {
      save(`${name}-${theme}.webp`, Buffer.from(pictures[at], 'base64'));
    }
  }

  /** @type {(theme: string, name: string) => string} */
  const rule = (theme, name) =>
    `  [data-preset="${name}"] .picture {\n    background-image: url("./${name}-${theme}.webp");\n  }\n`;
  const blocks = THEMES.map((theme) => {
    const rules = names.map((name) => rule(theme, name)).join('');
    return `@media (prefers-color-scheme: ${theme}) {\n${rules}}\n`;
  });
  save('pictures.css', ['/* Written by `npm run pictures`. */', ...blocks].join('\n'));
} finally {
  await browser.close();
}
