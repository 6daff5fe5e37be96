// Times a whole frame, both stepping and drawing, in headless Chromium.
import { launch } from '../../scripts/browser.js';
import { bundle } from '../../scripts/build/bundle.js';
import { median } from '../aggregate.js';

/**
 * @typedef {object} FrameResult
 * @property {string} browser
 * @property {number} target The lowest acceptable speed-up.
 * @property {number} garaponMs A frame of the reference flock.
 * @property {number} peerMs The same frame in plain JavaScript.
 * @property {{ name: string, ms: number }[]} presets
 */

/** @type {import('./frame-page.js').PresetCase[]} */
const PRESETS = [
  { name: 'avalanche' },
  { name: 'murmuration' },
  { name: 'garapon' },
  // The board starts empty, and is timed once its bins have filled.
  { name: 'galton', warmUpSteps: 3000 },
  { name: 'ring' },
  { name: 'exit' },
  { name: 'corridor' },
  { name: 'crossing' },
];
const ROUNDS = 41;
const TARGET = 10;

/** @returns {Promise<FrameResult>} */
export async function measure() {
  const script = await bundle('bench/flock/frame-page.js');
  const browser = await launch('chromium');
  try {
    const page = await browser.newPage();
    await page.evaluate(script);
    const call = `measureFrames(${JSON.stringify(PRESETS)}, ${ROUNDS})`;
    const times = /** @type {number[][]} */ (await page.evaluate(call));
    const [peerMs, garaponMs, ...presetTimes] = times.map(median);
    const presets = PRESETS.map(({ name }, index) => ({ name, ms: presetTimes[index] }));
    return { browser: await browser.version(), target: TARGET, garaponMs, peerMs, presets };
  } finally {
    await browser.close();
  }
}
