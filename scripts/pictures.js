// `npm run pictures`: the galleries' and the README's pictures, taken from the element itself.
import './build.js';
import { pathToFileURL } from 'node:url';
import { standalonePage } from '../www/share/snippets.js';
import { read, write } from './build/output.js';
import { fromRoot } from './shell.js';

/** A card is painted at twice its size and scaled down, as a photograph would be. */
const CARD = [720, 450];
const WIDE = [704, 396];
/** Five seconds at 15 frames a second: one whole turn of the drum, so the loop hardly shows. */
const FRAMES = 75;
const STEPS_A_FRAME = 4;

const browser = await (await import('./browser.js')).launch('chromium');
const page = await browser.newPage();

/** @type {(preset: string, size: number[], steps: number) => Promise<void>} */
async function stage(preset, [width, height], steps) {
  const attributes = `paused preset="${preset}" scene='{"seed":8}'`;
  const markup = `<garapon-sim ${attributes} style="width:${width}px;height:${height}px">`;
  await page.evaluate(`document.body.innerHTML = ${JSON.stringify(markup)}`);
  await page.waitForFunction('(sim = document.body.firstChild).simulation');
  await advance(steps);
}

const advance = (steps = 0, theme = 'light') =>
  page.evaluate(`new Promise((painted) => {
    sim.simulation.step(${steps});
    sim.setAttribute('theme', '${theme}');
    sim.addEventListener('paint', () => painted(), { once: true });
    sim.redraw();
  })`);

/** @param {string} script gives base64, or a data address */
const bytesOf = async (script) =>
  Uint8Array.from(Buffer.from(String(await page.evaluate(script)).replace(/^.*,/, ''), 'base64'));

const pixels = () =>
  bytesOf(
    `new Uint8Array(sim.canvas.getContext('2d').getImageData(0, 0, ${WIDE}).data).toBase64()`,
  );

/** @param {number} zoom */
const card = (zoom) =>
  bytesOf(`{
    const [width, height] = [${CARD}];
    const small = document.createElement('canvas');
    const context = Object.assign(small, { width: width / 2, height: height / 2 }).getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.setTransform(${zoom / 2}, 0, 0, ${zoom / 2}, width / 4, height / 4);
    context.drawImage(sim.canvas, -width / 2, -height / 2);
    small.toDataURL('image/webp', 0.8);
  }`);

try {
  await page.addScriptTag({ path: fromRoot('dist/garapon-sim.js') });
  for (const name of await page.evaluate(async () => (await Garapon.load()).presetNames())) {
    await stage(name, CARD, 105);
    // A few birds by themselves are specks unless they are seen from closer, and before they part.
    const isSparse = await page.evaluate(
      '!sim.simulation.ballCount && sim.simulation.boidCount < 2000',
    );
    // A million have drawn their finest veils by then.
    if (!isSparse) await advance(name === 'million' ? 75 : 315);
    for (const theme of ['light', 'dark']) {
      await advance(0, theme);
      write(`www/pages/playground/pictures/${name}-${theme}.webp`, await card(isSparse ? 1.7 : 1));
    }
  }

  await stage('festival', WIDE, 600);
  const { open } = await import(pathToFileURL(fromRoot('dist/assets/gif.js')).href);
  const [width, height] = WIDE;
  const gif = await open({ width, height, fps: 60 / STEPS_A_FRAME });
  for (let frame = 0; frame < FRAMES; frame++) {
    await gif.add({ data: await pixels(), width });
    await advance(STEPS_A_FRAME);
  }
  write('docs/images/festival.gif', await gif.finish());

  await page.setViewport({ width: WIDE[0] + 20, height: WIDE[1] + 20, deviceScaleFactor: 1.5 });
  for (const preset of ['avalanche', 'murmuration']) {
    await stage(preset, WIDE, 560);
    write(`docs/images/${preset}.webp`, await bytesOf("sim.canvas.toDataURL('image/webp', 0.85)"));
  }

  await page.setViewport({ width: CARD[0], height: CARD[1], deviceScaleFactor: 1 });
  const clip = { x: 0, y: 0, width: CARD[0], height: CARD[1], scale: 0.5 };
  for (const [name, sketch] of Object.entries((await import('#built/starters')).default)) {
    const look = { theme: '', title: name, language: 'en', paused: true };
    await page.goto('about:blank');
    await page.setContent(
      standalonePage({ sketch, fragment: '', ...look }, read('dist/garapon-sim.js')),
    );
    await page.waitForFunction("(sim = document.querySelector('garapon-sim')).simulation");
    await page.evaluate('sim.controls = false');
    for (let part = 0; part < 40; part++) await advance(6);
    for (const theme of ['light', 'dark']) {
      await advance(0, theme);
      const picture = await page.screenshot({ type: 'webp', quality: 80, clip });
      write(`www/pages/code/pictures/sketch-${name}-${theme}.webp`, picture);
    }
  }
} finally {
  await browser.close();
}
