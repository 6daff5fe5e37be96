// Helpers that work the explainer as a reader would.
import assert from 'node:assert/strict';
import { SITE } from './browser.js';
import { evaluateAll, frames } from './page.js';
import { pollUntil } from './poll.js';

/** No slider has more stops than this. */
const MAX_SLIDER_STOPS = 30;

/** Opens the page, and checks that its figures reach `state`. */
export async function open(page, query = '?lang=en', state = 'ready') {
  await page.goto(`${SITE}learn.html${query}`);
  await page.waitForSelector('[data-figures]');
  assert.equal(await page.$eval('body', (body) => body.dataset.figures), state);
}

/** Scrolls a node into view, and waits for the figures there to notice and paint. */
export async function show(page, selector) {
  await page.$eval(selector, (node) => node.scrollIntoView({ block: 'center' }));
  await frames(page, 4);
}

/** Returns the first number of each read-out, by its name. */
export const read = (page, selector) =>
  evaluateAll(page, `${selector} dd`, (cells) =>
    Object.fromEntries(
      cells.map(({ dataset, textContent }) => [
        dataset.name,
        Number.parseFloat(textContent.replaceAll(',', '').replace('−', '-')),
      ]),
    ),
  );

/** Moves a slider with the keyboard until it shows `wanted`. */
export async function slide(page, selector, wanted) {
  await show(page, selector);
  await page.focus(selector);
  for (const key of ['End', 'Home', ...Array(MAX_SLIDER_STOPS).fill('ArrowRight')]) {
    await page.keyboard.press(key);
    const shown = await page.$eval(selector, (input) => input.getAttribute('aria-valuetext'));
    if (shown === wanted) {
      await frames(page, 2);
      return;
    }
  }
  assert.fail(`${selector} never shows ${wanted}`);
}

/** Returns the picture on a figure's first canvas, as a data URL. */
export async function picture(page, selector) {
  await frames(page, 2);
  return page.$eval(selector, (figure) =>
    (figure.querySelector('garapon-sim')?.canvas ?? figure.querySelector('canvas')).toDataURL(),
  );
}

/** Waits until `get` returns something other than it does now. */
export async function changes(get) {
  const before = JSON.stringify(await get());
  await pollUntil(async () => JSON.stringify(await get()) !== before);
}
