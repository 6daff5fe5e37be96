// `npm run pictures`: makes the galleries' and the README's pictures, by running the element in a
// browser. The scripts that run in the page keep the element in the global `sim`.
//
// Name some presets or starters (`npm run pictures -- ring`) to make only their cards.
import { pathToFileURL } from 'node:url';
import { STEPS_PER_SECOND } from '../www/engine/time.js';
import { stepsAhead } from '../www/pages/playground/presets.js';
import { standalonePage } from '../www/share/snippets.js';
import { read, write } from './build/output.js';
import { build } from './build/steps.js';
import { fromRoot } from './shell.js';

/** @typedef {{ width: number, height: number }} Size */

/** A gallery's card is painted at this size and then halved, which makes its edges smooth. */
const CARD_SIZE = { width: 720, height: 450 };
const README_SIZE = { width: 704, height: 396 };
const THEMES = ['light', 'dark'];

/** Five seconds at 15 frames a second is one turn of the drum, in which one ball drops. */
const GIF_FRAMES = 75;
const STEPS_PER_GIF_FRAME = 4;

/** A scene with no balls and fewer boids than this is sparse, and its card is enlarged. */
const MAX_SPARSE_BOIDS = 2000;
const SPARSE_ZOOM = 1.7;
/** A crowd of thousands is painted larger and then cropped, or a person would be one pixel. */
const LARGE_CROWD = { size: { width: 1440, height: 900 }, zoom: 2 };

/** These starters take longer to show what they are about. Each runs this many steps more. */
const LATE_CARDS = new Map([
  ['escape', 2400],
  ['crowd', 360],
]);
const SEED = 8;
/** A million boids start in flocks, which the wind has drawn out after this many steps. */
const MIN_CARD_STEPS = 30;

const chosenNames = process.argv.slice(2);
/** @param {string} name */
const isChosen = (name) => chosenNames.length === 0 || chosenNames.includes(name);

await build();
// These are imported only after the build has run, because the build installs their packages.
const { launch } = await import('./browser.js');
const { serve } = await import('./serve.js');
const browser = await launch('chromium');
const page = await browser.newPage();
/** @type {typeof import('../www/engine/index.ts')} */
const library = await import(pathToFileURL(fromRoot('dist/garapon.js')).href);
await library.default();

/**
 * Returns the step at which the playground shows a preset.
 * @param {string} name
 */
function firstShownStep(name) {
  return stepsAhead(library, name, library.fitScene(library.preset(name, { seed: SEED })));
}

/**
 * Runs some steps, and waits until the element has painted.
 * @param {number} steps
 * @param {string} [theme]
 */
function stepAndPaint(steps, theme = 'light') {
  return page.evaluate(`new Promise((resolve) => {
    sim.simulation.step(${steps});
    sim.setAttribute('theme', '${theme}');
    sim.addEventListener('paint', () => resolve(), { once: true });
    sim.redraw();
  })`);
}

/**
 * Replaces the page's content with a paused element, and runs its first steps.
 * @param {string} preset
 * @param {Size} size
 * @param {number} steps
 */
async function showPreset(preset, { width, height }, steps) {
  const attributes = `paused preset="${preset}" scene='{"seed":${SEED}}'`;
  const markup = `<garapon-sim ${attributes} style="width:${width}px;height:${height}px">`;
  await page.evaluate(`document.body.innerHTML = ${JSON.stringify(markup)}`);
  await page.waitForFunction('(sim = document.body.firstChild).simulation');
  await stepAndPaint(steps);
}

/**
 * Runs a script in the page, and returns its result as bytes.
 * @param {string} script its value must be base64, or a `data:` URL
 */
async function evaluateToBytes(script) {
  const result = String(await page.evaluate(script));
  const base64 = result.replace(/^.*,/, '');
  return Uint8Array.from(Buffer.from(base64, 'base64'));
}

/**
 * Returns the canvas's pixels as RGBA.
 * @param {Size} size
 */
function readPixels({ width, height }) {
  const imageData = `sim.canvas.getContext('2d').getImageData(0, 0, ${width}, ${height})`;
  return evaluateToBytes(`new Uint8Array(${imageData}.data).toBase64()`);
}

/**
 * Returns the canvas at half of `CARD_SIZE`, as a WebP file.
 * @param {number} zoom enlarges the picture around its centre
 */
function captureCard(zoom) {
  const { width, height } = CARD_SIZE;
  return evaluateToBytes(`{
    const card = document.createElement('canvas');
    card.width = ${width / 2};
    card.height = ${height / 2};
    const context = card.getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.setTransform(${zoom / 2}, 0, 0, ${zoom / 2}, card.width / 2, card.height / 2);
    context.drawImage(sim.canvas, ${-width / 2}, ${-height / 2}, ${width}, ${height});
    card.toDataURL('image/webp', 0.8);
  }`);
}

/** Makes the cards of the playground's gallery, for each preset in each theme. */
async function makePresetCards() {
  for (const name of library.presetNames().filter(isChosen)) {
    const framing = name === 'crossing' ? LARGE_CROWD : { size: CARD_SIZE, zoom: 1 };
    await showPreset(name, framing.size, Math.max(MIN_CARD_STEPS, firstShownStep(name)));
    // The card of `garapon` shows the ball on its way down the chute.
    if (name === 'garapon') await stepAndPaint(2.5 * STEPS_PER_SECOND);
    // A few boids by themselves look like specks, unless they are enlarged.
    const isSparse = await page.evaluate(
      `!sim.simulation.ballCount && !sim.simulation.scene().flock.bodyRadius && sim.simulation.boidCount < ${MAX_SPARSE_BOIDS}`,
    );
    for (const theme of THEMES) {
      await stepAndPaint(0, theme);
      const card = await captureCard(isSparse ? SPARSE_ZOOM : framing.zoom);
      write(`www/pages/playground/pictures/${name}-${theme}.webp`, card);
    }
  }
}

/** Makes the README's animation, with the site's own GIF encoder. */
async function makeReadmeGif() {
  await showPreset('garapon', README_SIZE, firstShownStep('garapon'));
  const { open } = await import(pathToFileURL(fromRoot('dist/assets/gif.js')).href);
  const gif = await open({ ...README_SIZE, fps: STEPS_PER_SECOND / STEPS_PER_GIF_FRAME });
  for (let frame = 0; frame < GIF_FRAMES; frame++) {
    const data = await readPixels(README_SIZE);
    await gif.add({ picture: { data, width: README_SIZE.width } });
    await stepAndPaint(STEPS_PER_GIF_FRAME);
  }
  write('docs/images/garapon.gif', await gif.finish());
}

async function makeReadmeStills() {
  const roomForPageMargins = 20;
  await page.setViewport({
    width: README_SIZE.width + roomForPageMargins,
    height: README_SIZE.height + roomForPageMargins,
    deviceScaleFactor: 1.5,
  });
  for (const preset of ['avalanche', 'murmuration', 'exit']) {
    await showPreset(preset, README_SIZE, 560);
    const picture = await evaluateToBytes("sim.canvas.toDataURL('image/webp', 0.85)");
    write(`docs/images/${preset}.webp`, picture);
  }
}

/** Makes the README's picture of a replay: the playground, rewound to the middle of a drag. */
async function makeReadmeReplay() {
  const server = await serve(fromRoot('dist'));
  const { width, height } = README_SIZE;
  const panelWidth = 300;
  await page.setViewport({ width: width + panelWidth, height, deviceScaleFactor: 1.5 });
  await page.goto(`${server.url}index.html?lang=en`);
  await page.waitForSelector('[data-state="ready"]');
  await page.addStyleTag({ content: '#tools, #captions, #changes { visibility: hidden }' });
  await page.evaluate(`{
    sim = document.querySelector('garapon-sim');
    sim.pause();
    sim.load(sim.engine.preset('flock', { seed: ${SEED}, view: { shape: 'bird', size: 1.6 } }));
    sim.simulation.step(180);
    for (let step = 0; step < 420; step++) {
      sim.simulation.lure(420 + step, 300 + 60 * Math.sin(step / 60), 600, 1);
      sim.simulation.step();
    }
    sim.simulation.release();
    sim.simulation.step(240);
    sim.seek(480);
  }`);
  await page.waitForSelector('#timeline i');
  await page.waitForSelector('#timeline.past');
  await stepAndPaint(0);
  const clip = { x: 0, y: 0, width, height };
  write('docs/images/replay.webp', await page.screenshot({ type: 'webp', quality: 85, clip }));
  server.close();
}

/**
 * Replaces the page with one that runs a sketch, paused and without its buttons.
 * @param {string} title
 * @param {string} sketch
 */
async function showSketch(title, sketch) {
  const embed = { sketch, fragment: '', theme: '', title, language: 'en', paused: true };
  await page.goto('about:blank');
  await page.setContent(standalonePage(embed, read('dist/garapon-sim.js')));
  await page.waitForFunction("(sim = document.querySelector('garapon-sim')).simulation");
  await page.addStyleTag({ content: 'garapon-sim::part(controls) { display: none }' });
}

/** Makes the cards of the code page's gallery, for each starter sketch in each theme. */
async function makeSketchCards() {
  await page.setViewport({ ...CARD_SIZE, deviceScaleFactor: 1 });
  const clip = { x: 0, y: 0, ...CARD_SIZE, scale: 0.5 };
  const { default: starters } = await import('#built/starters');
  for (const [name, sketch] of Object.entries(starters.en)) {
    if (!isChosen(name)) continue;
    await showSketch(name, sketch);
    await stepAndPaint(LATE_CARDS.get(name) ?? 0);
    for (let frame = 0; frame < 40; frame++) await stepAndPaint(6);
    for (const theme of THEMES) {
      await stepAndPaint(0, theme);
      const card = await page.screenshot({ type: 'webp', quality: 80, clip });
      write(`www/pages/code/pictures/sketch-${name}-${theme}.webp`, card);
    }
  }
}

try {
  await page.addScriptTag({ path: fromRoot('dist/garapon-sim.js') });
  await makePresetCards();
  if (chosenNames.length === 0) {
    await makeReadmeGif();
    await makeReadmeStills();
    await makeReadmeReplay();
  }
  await makeSketchCards();
} finally {
  await browser.close();
}
