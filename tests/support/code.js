// Working the code page.
import { gunzipSync, gzipSync } from 'node:zlib';
import { SITE } from './browser.js';
import { seeText } from './page.js';
import { frameOf } from './sharing.js';

export const GARAPON = "const garapon = document.querySelector('garapon-sim');\n";

export const linkOf = (sketch) => `c1.${gzipSync(sketch).toString('base64url')}`;
export const sketchIn = (address) =>
  gunzipSync(Buffer.from(address.split('#c1.')[1], 'base64url')).toString();

export async function openCode(page, sketch, language = 'en') {
  await page.goto('about:blank');
  await page.goto(`${SITE}code.html?lang=${language}${sketch ? `#${linkOf(sketch)}` : ''}`);
  await page.waitForFunction(() => document.querySelector('.cm-line')?.textContent);
}

const TEXT = "[...document.querySelectorAll('.cm-line')].map((it) => it.textContent).join('\\n')";

/** All of it, as long as it fits the window. */
export const codeIn = (page) => page.evaluate(TEXT);
export const seeCode = (page, text) => page.waitForFunction(`${TEXT} === ${JSON.stringify(text)}`);

export async function withControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

export async function typeAtEnd(page, text) {
  await page.focus('.cm-content');
  await withControl(page, 'End');
  await page.keyboard.type(text);
}

/** Pastes over the whole text. */
export async function replaceCode(page, text) {
  await page.focus('.cm-content');
  await withControl(page, 'a');
  await page.evaluate((pasted) => {
    const clipboardData = { getData: () => pasted };
    const event = new Event('paste', { bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(Object.assign(event, { clipboardData }));
  }, text);
}

export const seeOutput = (page, pattern) => seeText(page, '#console', pattern);
export const outputOf = (page) =>
  page.$$eval('#console li', (rows) => rows.map((row) => row.textContent));

/** The frame of the sketch that has taken over in a page or frame. */
export async function resultIn(page, within = '') {
  const frame = await frameOf(page, `${within} iframe:only-child`);
  await frame.waitForFunction(() => document.querySelector('garapon-sim')?.simulation);
  return frame;
}

/** What pressing a button puts on the clipboard. */
export async function copiedBy(page, selector) {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await page.click(selector);
  return (await page.waitForFunction(() => window.copied)).jsonValue();
}
