// Working the prize-draw page as a person would, and reading it as a person would.

import { SITE } from './browser.js';
import { downloaded, text } from './page.js';

/** Polls by the clock, since a tab in the background has no frames. */
export const until = (page, condition, ...values) =>
  page.waitForFunction(condition, { polling: 50, timeout: 60_000 }, ...values);

export const inPhase = (page, ...phases) =>
  until(page, (wanted) => wanted.includes(document.body.dataset.phase), phases);

export const loaded = (page) => inPhase(page, 'setup', 'ready', 'drawing', 'empty', 'ended');

export const texts = (page, selector) =>
  page.$$eval(selector, (nodes) =>
    nodes.map((node) => (node.matches('input') ? node.value : node.textContent)),
  );

export const says = (page, at, words) =>
  until(page, (it, part) => document.querySelector(it)?.textContent.includes(part), at, words);

/** Each frame seems to come a quarter of a second later than it does, so a turn takes a dozen. */
function hurry() {
  const original = requestAnimationFrame;
  let gained = 0;
  window.requestAnimationFrame = (callback) =>
    original((now) => {
      gained += 250;
      callback(now + gained);
    });
}

export async function openDraw(page, url = `${SITE}draw.html?lang=en`, { realTime = false } = {}) {
  if (!realTime) await page.evaluateOnNewDocument(hurry);
  await page.goto(url);
  await loaded(page);
}

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

export const names = (count) => Array.from({ length: count }, (_, n) => `Guest ${n + 1}`);

export const enter = (page, selector, value) =>
  page.$eval(
    selector,
    (node, typed) => {
      node.value = typed;
      node.dispatchEvent(new Event('input', { bubbles: true }));
    },
    String(value),
  );

/** Pastes `lines` as `prizes`, `names` or `awards`, and uses them. */
export async function importList(page, kind, lines) {
  await press(page, `#import-${kind}`);
  await enter(page, '#pasted', lines.join('\n'));
  await page.click('#use-list');
}

/** Clicks a control that the sticky Start button might cover. */
export async function press(page, selector) {
  await page.$eval(selector, (node) => node.scrollIntoView({ block: 'center' }));
  await page.click(selector);
}

/** Imports `lines` and any awards, and starts the draw. Gives the commitment that the page shows. */
export async function startDraw(page, lines, awards) {
  await importList(page, 'prizes', lines);
  if (awards) await importList(page, 'awards', awards);
  await page.click('#start');
  await inPhase(page, 'ready');
  return text(page, '#commitment');
}

export const isIdle = (page) =>
  until(page, () => !/Rattle/.test(document.querySelector('#turn').textContent));

/** Waits until the newest result on the board has this number. */
export const reaches = (page, number) =>
  until(page, (n) => document.querySelector('#history .number')?.textContent === n, String(number));

export async function turn(page, count = 1) {
  await enter(page, '#at-once', count);
  await page.click('#turn');
  await isIdle(page);
}

/** The results on the board, oldest first. */
export const history = async (page) => (await texts(page, '#history .name')).reverse();

export async function confirm(page, selector) {
  await press(page, selector);
  await page.click('#yes');
}

export const endDraw = async (page) =>
  JSON.parse((await downloaded(page, () => confirm(page, '#end'))).text);

/** Presses a button that asks for a file, and chooses one. */
export async function choose(page, selector, path) {
  // Headless Firefox has no file dialog to open.
  await page.$eval('#file', (input) => Object.assign(input, { click() {} }) && null);
  await page.click(selector);
  await (await page.$('#file')).uploadFile(path);
}

export const drop = (page, name, contents) =>
  page.evaluate(
    (fileName, bytes) => {
      const event = new Event('drop', { bubbles: true, cancelable: true });
      event.dataTransfer = { files: [new File([new Uint8Array(bytes)], fileName)] };
      document.body.dispatchEvent(event);
    },
    name,
    [...Buffer.from(contents)],
  );

/** Reads what is stored under a key, or replaces it. */
export const stored = (page, replacement, key = 'draw') =>
  page.evaluate(
    async (value, name) => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener('success', () => resolve(request.result)),
        );
      const database = await done(indexedDB.open('garapon-draw'));
      const store = database.transaction('state', 'readwrite').objectStore('state');
      if (value) store.put(value, name);
      const found = await done(store.get(name));
      database.close();
      return found;
    },
    replacement,
    key,
  );

export async function drumCentre(page) {
  await page.evaluate(() => scrollTo(0, 0));
  const { x, y, width, height } = await (await page.$('#drum')).boundingBox();
  return { x: x + 0.5 * width, y: y + 0.38 * height, radius: 0.2 * height };
}

/** Holds the drum in mid-turn, by giving the page no more frames. */
export const freeze = (page) =>
  page.evaluate(() => {
    const original = requestAnimationFrame;
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.thaw = (skippedMs) => {
      window.requestAnimationFrame = (callback) => original((now) => callback(now + skippedMs));
      for (const callback of waiting) requestAnimationFrame(callback);
    };
  });

export async function untilStored(page, drawn) {
  while ((await storedDraw(page)).drawn < drawn);
}

export const storedDraw = async (page) => JSON.parse((await stored(page)).saved);
