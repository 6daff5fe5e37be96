// Helpers that use the playground as a visitor does, and read what became of its simulation.
import { SITE } from './browser.js';
import { frames, UNPAINTED_CANVAS_HEIGHT } from './page.js';

/** Opens the page, and gives it the globals `element` and `sim()` for the test's own use. */
export async function open(page, { lang = 'en', hash = '' } = {}) {
  await page.goto(`${SITE}index.html?lang=${lang}${hash}`);
  await settle(page);
}

/** Reloads the page from within, as a visitor does, and waits for the new one. */
export async function reload(page) {
  await page.evaluate(() => setTimeout(() => location.reload()));
  await page.waitForFunction(() => !window.sim);
  await settle(page);
}

/** Waits until a page that has just loaded shows a picture, and gives it `element` and `sim()`. */
export async function settle(page) {
  await page.waitForSelector('[data-state="ready"]');
  await page.evaluate(() => {
    window.element = document.querySelector('garapon-sim');
    window.sim = () => element.simulation;
  });
  await page.waitForFunction(`element.canvas.height !== ${UNPAINTED_CANVAS_HEIGHT}`);
}

/** Opens the page on a still frame of `scene`. A later page's element starts paused too. */
export async function openStill(page, scene, options) {
  await page.evaluateOnNewDocument(() => {
    addEventListener('DOMContentLoaded', () => {
      // On a blog's page, the element may not be defined yet.
      document.querySelector('garapon-sim')?.pause?.();
    });
  });
  await open(page, options);
  await page.evaluate((given) => element.load({ seed: 1, ...given }), scene);
  await frames(page, 2);
}

export const sceneOf = (page) => page.evaluate(() => sim().scene());
export const stepOf = (page) => page.evaluate(() => sim().stats().step);
export const isPaused = (page) => page.evaluate(() => element.paused);
export const run = (page, steps) => page.evaluate((count) => sim().step(count), steps);

/** Waits until the running simulation has taken `count` more steps. */
export async function waitForSteps(page, count) {
  const target = (await stepOf(page)) + count;
  await page.waitForFunction((step) => sim().stats().step >= step, {}, target);
}

/** Returns the notice that the element shows over its picture. */
export const elementNotice = (page) =>
  page.$eval('garapon-sim', (node) => node.shadowRoot.querySelector('.notice').textContent);

/** Returns the element's picture as a data URL, once any pending change is painted. */
export async function pictureOf(page) {
  await frames(page, 2);
  return page.evaluate(() => element.canvas.toDataURL());
}

/** A light preset has taken this many steps when the gallery shows it. */
export const STEPS_AHEAD = 420;

const isShown = (page, selector) => page.$eval(selector, (node) => !!node.offsetParent);

/** Opens a tab of the panel. On a phone, that takes a button of the dock first. */
export async function showTab(page, name) {
  if (await isShown(page, `#page-${name}`)) return;
  const tab = `#tab-${name}`;
  if (!(await isShown(page, tab)))
    await page.click(`#dock-${name === 'scenes' ? name : 'settings'}`);
  if (await isShown(page, tab)) await page.click(tab);
}

/** Chooses a tool. On a phone, that takes a button of the dock first. */
export async function chooseTool(page, name) {
  if (!(await isShown(page, '#tools'))) await page.click('#dock-tools');
  await page.click(`.tool[data-tool=${name}]`);
}

/** Opens the tab and the `<details>` that hide a control. */
export async function reveal(page, selector) {
  const { panelId, summary } = await page.$eval(selector, (node) => {
    const fold = node.closest('details:not([open])');
    return {
      panelId: node.closest('[role=tabpanel]').id,
      summary: fold && (fold.matches('.group') ? '.group > summary' : 'summary'),
    };
  });
  await showTab(page, panelId.replace('page-', ''));
  if (summary) await page.click(`#${panelId} ${summary}`);
}

/** Clicks a control of the panel, wherever it is hidden. */
export async function press(page, selector) {
  await reveal(page, selector);
  await page.click(selector);
}

/**
 * Opens a preset by keyboard. A loop of clicks would scroll each card to the same place, and the
 * page would take a quick second click there for half of a double click.
 */
export async function openPreset(page, name) {
  await page.focus(`[data-preset=${name}]`);
  await page.keyboard.press('Enter');
}

/** Clicks one radio button of a group. */
export const choose = (page, name, value) => press(page, `[name="${name}"][value="${value}"]`);

/** Types `text` over what a field's number box holds, and presses Enter. */
export async function enter(page, path, text) {
  const box = `[id="field-${path}"]`;
  await press(page, box);
  await page.$eval(box, (node) => node.select());
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

/** Returns where a point of the world is in the window, as `[x, y]`. */
export async function onScreen(page, x, y) {
  const corner = await page.evaluate(() => element.toWorld({ offsetX: 0, offsetY: 0 }));
  const element = await page.$('garapon-sim');
  const box = await element.boundingBox();
  return [box.x + (x - corner.x) * corner.scale, box.y + (y - corner.y) * corner.scale];
}
