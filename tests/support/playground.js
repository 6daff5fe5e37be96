// Using the playground as a visitor does, and reading what became of its simulation.

import { SITE } from './browser.js';
import { frames } from './page.js';

/** Opens the page, and gives it the globals `element` and `sim()` for the test's own use. */
export async function open(page, { lang = 'en', hash = '' } = {}) {
  await page.goto(`${SITE}index.html?lang=${lang}${hash}`);
  await settle(page);
}

export async function reload(page) {
  await page.evaluate(() => setTimeout(() => location.reload()));
  await page.waitForFunction(() => !window.sim);
  await settle(page);
}

/** Waits for a page that has just loaded. */
export async function settle(page) {
  await page.waitForSelector('[data-state="ready"]');
  await page.evaluate(() => {
    window.element = document.querySelector('garapon-sim');
    window.sim = () => element.simulation;
  });
  await page.waitForFunction(() => element.canvas.height !== 150);
}

/** Opens the page on a still frame of `scene`. */
export async function openStill(page, scene, options) {
  await page.evaluateOnNewDocument(() => {
    addEventListener('DOMContentLoaded', () => document.querySelector('garapon-sim').pause());
  });
  await open(page, options);
  await page.evaluate((given) => element.load({ seed: 1, ...given }), scene);
  await frames(page, 2);
}

export const sceneOf = (page) => page.evaluate(() => sim().scene());
export const stepOf = (page) => page.evaluate(() => sim().stats().step);
export const isPaused = (page) => page.evaluate(() => element.paused);
export const run = (page, steps) => page.evaluate((count) => sim().step(count), steps);

export async function waitForSteps(page, count) {
  await page.waitForFunction((to) => sim().stats().step >= to, {}, (await stepOf(page)) + count);
}

/** What the element says over its picture. */
export const elementNotice = (page) =>
  page.$eval('garapon-sim', (node) => node.shadowRoot.querySelector('.notice').textContent);

export async function pictureOf(page) {
  await frames(page, 2);
  return page.evaluate(() => element.canvas.toDataURL());
}

/** Clicks through the tab and the fold that hide a control. */
export async function reveal(page, selector) {
  const clicks = await page.$eval(selector, (node) => {
    const { id, offsetParent } = node.closest('[role=tabpanel]');
    const tab = offsetParent ? [] : [`[role=tab][aria-controls="${id}"]`];
    return node.closest('details:not([open])') ? [...tab, `#${id} summary`] : tab;
  });
  for (const target of clicks) await page.click(target);
}

export async function press(page, selector) {
  await reveal(page, selector);
  await page.click(selector);
}

export const choose = (page, name, value) => press(page, `[name="${name}"][value="${value}"]`);

/** Replaces what a number's box holds. */
export async function enter(page, path, text) {
  const box = `[id="field-${path}"]`;
  await press(page, box);
  await page.$eval(box, (node) => node.select());
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

/** Where a point of the world is in the window. */
export async function onScreen(page, x, y) {
  const corner = await page.evaluate(() => element.toWorld({ offsetX: 0, offsetY: 0 }));
  const box = await (await page.$('garapon-sim')).boundingBox();
  return [box.x + (x - corner.x) * corner.scale, box.y + (y - corner.y) * corner.scale];
}
