// Working and reading any page.
import assert from 'node:assert/strict';
import { read } from '../../scripts/build/output.js';

export const text = (page, selector) => page.$eval(selector, (node) => node.textContent);

/** Waits until a node's text matches. */
export const seeText = (page, selector, pattern) =>
  page.waitForFunction(`${pattern}.test(document.querySelector('${selector}')?.textContent)`);

/** The name, bytes and text of the file that `action` would have had the browser save. */
export async function downloaded(page, action) {
  await page.evaluate(() => {
    window.file = undefined;
    HTMLAnchorElement.prototype.click = async function () {
      const reader = new FileReader();
      reader.onload = () => Object.assign(window, { file: [this.download, reader.result] });
      reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
  });
  await action();
  const found = await page.waitForFunction(() => window.file, { polling: 50, timeout: 120_000 });
  const [name, address] = await found.jsonValue();
  const bytes = Buffer.from(address.split(',').at(-1), 'base64');
  return { name, bytes, text: bytes.toString() };
}

/** Moves a finger up or down. Each touch has its own time, so a busy machine makes no hold of it. */
export async function swipe(page, [x, y], distance) {
  const [session, now] = [await page.createCDPSession(), Date.now() / 1000];
  const touch = (type, part, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + part / 60 });
  for (let part = 0; part <= 8; part++) {
    await touch(part ? 'touchMove' : 'touchStart', part, [{ x, y: y + (distance * part) / 8 }]);
  }
  await touch('touchEnd', 30, []);
}

export const withoutSimd = (page) =>
  page.evaluateOnNewDocument('WebAssembly.validate = () => false');

/** Waits until the page's own canvas shows another picture. */
export async function seeCanvasChange(page) {
  const old = await page.$eval('canvas', (canvas) => canvas.toDataURL());
  await page.waitForFunction((it) => document.querySelector('canvas').toDataURL() !== it, {}, old);
}

/** Waits for `count` animation frames. */
export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

export async function assertAccessible(page) {
  await page.evaluate(read('node_modules/axe-core/axe.min.js'));
  const violations = await page.evaluate(async () =>
    (await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes.map((n) => n.target)}`),
  );
  assert.deepEqual(violations, []);
}
