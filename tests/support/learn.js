// Working the explainer as a reader would.
import assert from 'node:assert/strict';
import { SITE } from './browser.js';
import { frames } from './page.js';

export async function open(page, query = '?lang=en', state = 'ready') {
  await page.goto(`${SITE}learn.html${query}`);
  await page.waitForSelector('[data-figures]');
  assert.equal(await page.$eval('body', (body) => body.dataset.figures), state);
}

export async function show(page, selector) {
  await page.$eval(selector, (node) => node.scrollIntoView({ block: 'center' }));
  await frames(page, 4);
}

/** The first number of each read-out, by its name. */
export const read = (page, selector) =>
  page.$$eval(`${selector} dd`, (cells) =>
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
  for (const key of ['End', 'Home', ...Array(30).fill('ArrowRight')]) {
    await page.keyboard.press(key);
    const shown = await page.$eval(selector, (input) => input.getAttribute('aria-valuetext'));
    if (shown === wanted) return frames(page, 2);
  }
  assert.fail(`${selector} never shows ${wanted}`);
}

/** The pixels of a figure's first canvas. */
export async function picture(page, selector) {
  await frames(page, 2);
  return page.$eval(selector, (figure) =>
    (figure.querySelector('garapon-sim')?.canvas ?? figure.querySelector('canvas')).toDataURL(),
  );
}

/** Waits until `get` gives something else. The test's own time limit ends a wait in vain. */
export async function changes(get) {
  const before = JSON.stringify(await get());
  while (JSON.stringify(await get()) === before) await new Promise((next) => setTimeout(next, 30));
}
