// Helpers that work the code page.
import { gunzipSync, gzipSync } from 'node:zlib';
import { SITE } from './browser.js';
import { evaluateAll, loadAfresh, seeText } from './page.js';
import { frameOf } from './sharing.js';

/** The first line of most sketches. */
export const GARAPON = "const garapon = document.querySelector('garapon-sim');\n";

/** Returns the fragment of the link that holds a sketch. */
export const linkOf = (sketch) => `c1.${gzipSync(sketch).toString('base64url')}`;

/** Returns the sketch that an address holds. */
export const sketchIn = (address) =>
  gunzipSync(Buffer.from(address.split('#c1.')[1], 'base64url')).toString();

/** Opens the page on a sketch, or on its starter if there is none. */
export async function openCode(page, sketch, language = 'en') {
  const fragment = sketch ? `#${linkOf(sketch)}` : '';
  await loadAfresh(page, `${SITE}code.html?lang=${language}${fragment}`);
  await page.waitForFunction(() => document.querySelector('.cm-line')?.textContent);
}

const EDITOR_TEXT =
  "[...document.querySelectorAll('.cm-line')].map((line) => line.textContent).join('\\n')";

/** Returns the editor's text. CodeMirror renders only the lines that fit the window. */
export const codeIn = (page) => page.evaluate(EDITOR_TEXT);

/** Waits until the editor holds exactly `text`. */
export const seeCode = (page, text) =>
  page.waitForFunction(`${EDITOR_TEXT} === ${JSON.stringify(text)}`);

/** Presses a key with Control held. */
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

/** Waits until the text of the page's console matches. */
export const seeOutput = (page, pattern) => seeText(page, '#console', pattern);

/** Returns the lines of the page's console. */
export const outputOf = (page) =>
  evaluateAll(page, '#console li', (rows) => rows.map((row) => row.textContent));

/** Returns the frame in which a sketch runs, once the previous sketch's frame is gone. */
export async function resultIn(page, within = '') {
  const frame = await frameOf(page, `${within} iframe:only-child`);
  await frame.waitForFunction(() => document.querySelector('garapon-sim')?.simulation);
  return frame;
}

/** Returns what pressing a button puts on the clipboard. */
export async function copiedBy(page, selector) {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  await page.click(selector);
  const copied = await page.waitForFunction(() => window.copied);
  return copied.jsonValue();
}
