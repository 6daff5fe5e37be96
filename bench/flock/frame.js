// A whole frame, stepping and drawing, in headless Chromium.
import { launch } from '../../scripts/browser.js';
import { bundle } from '../../scripts/build/bundle.js';
import { median, table, verdict } from '../measure.js';

export async function report() {
  const script = await bundle('bench/flock/frame-page.js');
  const browser = await launch('chromium');
  try {
    const page = await browser.newPage();
    await page.evaluate(script);
    const times = /** @type {number[][]} */ (await page.evaluate('measureFrames(41)'));
    const [peer, ours, avalanche, murmuration] = times.map(median);
    const budget = (/** @type {number} */ ms) =>
      `${ms <= 1000 / 60 ? 'within' : 'over'} the 16.7 ms of 60 Hz`;
    return table(
      `Whole frame at 1280 × 720, in ${await browser.version()} without a GPU`,
      ['Scene', 'Garapon, ms', 'JS grid and batched paths, ms', 'Result'],
      [
        ['100,000 boids', ours, peer, verdict(peer / ours, 10)],
        ['`avalanche`', avalanche, '', budget(avalanche)],
        ['`murmuration`', murmuration, '', budget(murmuration)],
      ],
    );
  } finally {
    await browser.close();
  }
}
