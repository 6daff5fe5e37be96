// Each of the dialog's four outputs, taken out of the real dialog and put to use.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { decodeScene, encodeScene, preset } from '../../dist/garapon.js';
import { publishArticle, writeScratch } from '../support/blog.js';
import { inBothBrowsers, inBrowsers, inChromium, SITE } from '../support/browser.js';
import { assertAccessible, downloaded, seeCanvasChange } from '../support/page.js';
import {
  frameIn,
  hashInNode,
  LINK,
  openPlayground,
  refuseClipboard,
  runOn,
  SCENE,
  STALLING,
  sceneOf,
  seeItMove,
  selectedText,
} from '../support/sharing.js';

async function openDialog(page, method, rest = `?lang=en#${LINK}`) {
  await openPlayground(page, rest);
  await page.click('#embed-scene');
  await choose(page, method);
}

const choose = (page, value) => page.click(`#embed-dialog [value="${value}"]`);
const snippetIn = (page) => page.$eval('#embed-dialog textarea', (field) => field.value);
const warningIn = (page) => page.$eval('#embed-warning', (node) => node.textContent);

async function assertSameRun(frame) {
  await seeItMove(frame);
  assert.ok(await frame.$('garapon-sim[controls]'));
  const { steps, hash } = await runOn(frame, 120);
  assert.equal(hash, hashInNode(SCENE, steps));
}

/** Stops the form at the last moment, so that nothing is sent. */
async function catchPen(page) {
  await page.waitForSelector('#embed-pen:enabled');
  await page.evaluate(() =>
    addEventListener('submit', (event) => {
      event.preventDefault();
      const { action, method, target } = event.target;
      window.caught = { action, method, target, fields: [...new FormData(event.target)] };
    }),
  );
  await page.click('#embed-pen');
  return page.evaluate(() => window.caught);
}

/** Runs the panes as CodePen does, and returns a handle on the pen's simulation. */
async function runPen(page, { html, css, js }) {
  const spy = `const load = Garapon.load;
    Garapon.load = async () => {
      const engine = await load();
      const Simulation = function (scene) { return (window.penned = new engine.Simulation(scene)); };
      return { ...engine, Simulation };
    };`;
  const body = `${html}<script>${spy}</script><script>${js}</script>`;
  await page.goto(publishArticle(body, `<style>${css}</style>`));
  await page.waitForFunction(() => window.penned?.stats().step > 2);
  return page.evaluateHandle(() => window.penned);
}

inBrowsers('the script snippet reserves its space and runs on another origin', async ({ page }) => {
  await openDialog(page, 'script');
  await choose(page, '4:3');
  await choose(page, 'dark');
  const snippet = await snippetIn(page);
  const column = '<style>article { width: 600px }</style>';
  const layout = () =>
    page.$eval('garapon-sim', (it) => [
      it.offsetWidth,
      it.offsetHeight,
      document.getElementById('below').offsetTop,
    ]);

  await page.goto(publishArticle(snippet.replace(/<script.*<\/script>/, ''), column));
  const before = await layout();
  assert.deepEqual(before.slice(0, 2), [600, 450]);
  await page.goto(publishArticle(snippet, column));
  assert.notEqual(new URL(page.url()).origin, new URL(SITE).origin);
  await assertSameRun(page);
  assert.deepEqual(await layout(), before);
  assert.ok(await page.$('garapon-sim[theme=dark]'));
});

inBothBrowsers('the iframe snippet runs on another origin, sandboxed or not', async ({ page }) => {
  await openDialog(page, 'iframe');
  await choose(page, 'dark');
  const snippet = await snippetIn(page);
  for (const sandbox of ['', 'sandbox="allow-scripts"']) {
    const column = '<style>article { width: 320px }</style>';
    await page.goto(publishArticle(snippet.replace('<iframe', `<iframe ${sandbox}`), column));
    const size = await page.$eval('iframe', (it) => [it.offsetWidth, it.offsetHeight]);
    assert.deepEqual(size, [320, 180]);
    const frame = await frameIn(page);
    await assertSameRun(frame);
    assert.ok(await frame.$('garapon-sim[theme=dark]'));
    assert.equal(await frame.evaluate(() => origin === 'null'), !!sandbox);
  }
});

inBrowsers('the bare page explains a bad link, and can start paused', async ({ page }) => {
  await page.goto(`${SITE}embed.html?lang=ja#${LINK.slice(0, 20)}`);
  await seeItMove(page);
  assert.match(await page.$eval('#problem', (node) => node.textContent), /途中で切れて/);
  await assertAccessible(page);

  await page.goto(`${SITE}embed.html?paused#${LINK}`);
  await page.waitForFunction(() => document.querySelector('garapon-sim').simulation);
  assert.deepEqual(await sceneOf(page), decodeScene(LINK));
  assert.ok(await page.$('garapon-sim[paused]'));
});

inBothBrowsers('the HTML file runs from file:// offline', async ({ page, newPage, engine }) => {
  await openDialog(page, 'file');
  await page.waitForSelector('#embed-download:enabled');
  const { name, text } = await downloaded(page, () => page.click('#embed-download'));
  assert.match(text, /\nglam \d/, 'it carries the licences');
  await page.close();

  const offline = await newPage();
  const requests = [];
  offline.on('request', (request) => requests.push(request.url()));
  if (engine === 'chromium') await offline.setOfflineMode(true);
  const address = pathToFileURL(writeScratch(name, text)).href;
  await offline.goto(address);
  await assertSameRun(offline);
  const others = requests.filter((url) => url !== address && !url.startsWith('data:'));
  assert.deepEqual(others, []);
});

inBothBrowsers("the pen fits CodePen's Prefill form and runs the same scene", async ({ page }) => {
  await openDialog(page, 'pen');
  const { fields, ...form } = await catchPen(page);
  const action = 'https://codepen.io/pen/define';
  assert.deepEqual(form, { action, method: 'post', target: '_blank' });
  assert.deepEqual(
    fields.map(([name]) => name),
    ['data'],
  );
  const pen = JSON.parse(fields[0][1]);
  assert.deepEqual(Object.keys(pen), ['title', 'description', 'editors', 'html', 'css', 'js']);
  for (const value of Object.values(pen)) assert.ok(value && Buffer.byteLength(value) < 1e6);
  assert.match(pen.html, /\nglam \d/, 'it carries the licences');
  assert.equal(pen.js, await snippetIn(page));
  assert.match(pen.js, /new Simulation\(.*\.tick\(.*\.positions\(\)/s);
  const statements = pen.js.split('\n').filter((line) => /\w/.test(line));
  assert.ok(statements.length <= 30, `${statements.length} lines`);

  const simulation = await runPen(page, pen);
  const [steps, hash] = await simulation.evaluate((it) => [it.stats().step, it.hash()]);
  assert.equal(hash, hashInNode(SCENE, steps));
  await seeCanvasChange(page);
  assert.deepEqual(await page.evaluate(() => performance.getEntriesByType('resource').length), 0);
});

inChromium(
  'the pen draws a drum alone, a flock alone, walls, and an empty scene',
  async ({ page }) => {
    const empty = { drum: null, flock: null, seed: 1 };
    const shaped = preset('hourglass', { seed: 1, drum: { paddles: 3, balls: 500 } });
    for (const scene of [
      preset('circle', { seed: 1 }),
      preset('flock', { seed: 1 }),
      shaped,
      empty,
    ]) {
      await openDialog(page, 'pen', `?lang=ja#${encodeScene(scene)}`);
      const simulation = await runPen(page, JSON.parse((await catchPen(page)).fields[0][1]));
      const { view, ...penned } = await simulation.evaluate((it) => it.scene());
      assert.equal(encodeScene(penned), encodeScene({ ...scene, view: null }));
      const bright = await page.$eval(
        'canvas',
        (it) => pixelsOf(it).filter((p) => ((p >> 8) & 255) > 150).length,
      );
      assert.equal(bright > 1000, scene !== empty, `${bright} bright pixels`);
    }
  },
);

inBothBrowsers('the dialog says when an address is local, and takes another', async ({ page }) => {
  await openDialog(page, 'iframe');
  assert.match(await warningIn(page), /address is local.*embed\.html, garapon-sim\.js, assets/);
  const retype = async (text) => {
    await page.$eval('[name=site]', (field) => {
      field.focus();
      field.select();
    });
    await page.keyboard.type(text);
  };
  await retype('me.example/g');
  assert.equal(await warningIn(page), '');
  assert.ok((await snippetIn(page)).includes(`src="https://me.example/g/embed.html#${LINK}"`));
  await retype('ftp://x');
  assert.match(await warningIn(page), /Enter the web address/);
  assert.ok(await page.$('#embed-copy:disabled'));
});

inBothBrowsers('the dialog works by keyboard, and gives the page back', async ({ page }) => {
  await openPlayground(page, `?lang=en#${LINK}`);
  await refuseClipboard(page);
  await page.focus('#embed-scene');
  await page.keyboard.press('Enter');
  await seeItMove(page, '#embed-dialog garapon-sim');
  assert.ok(await page.$eval('garapon-sim', (main) => main.paused));

  await page.keyboard.press('ArrowRight');
  const isOnCopy = () => page.evaluate(() => document.activeElement.id === 'embed-copy');
  for (let left = 12; left && !(await isOnCopy()); left--) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => document.querySelector('.embed-status').textContent);
  assert.match(await selectedText(page), /^<iframe .*<\/iframe>$/);

  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !document.querySelector('#embed-dialog garapon-sim'));
  assert.equal(await page.evaluate(() => document.activeElement.id), 'embed-scene');
  assert.equal(await page.$eval('garapon-sim', (main) => main.paused), false);
});

inChromium('the dialog is accessible and fits a phone, in every guise', async ({ page }) => {
  await page.setViewport({ width: 360, height: 640 });
  for (const [language, value] of Object.entries({ en: 'light', ja: 'dark' })) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    await openPlayground(page, `?lang=${language}#${LINK}`);
    await page.$eval('#embed-scene', (button) => button.click());
    for (const method of ['script', 'iframe', 'file', 'pen']) {
      await choose(page, method);
      await assertAccessible(page);
      const fits = await page.$eval('#embed-dialog', (dialog) => {
        const { left, right } = dialog.getBoundingClientRect();
        return dialog.scrollWidth <= dialog.clientWidth && left >= 0 && right <= innerWidth;
      });
      assert.ok(fits, `${method} in ${language}`);
    }
  }
});

inChromium('the dialog never runs a pen that would stall', async ({ page }) => {
  await openDialog(page, 'pen', `?lang=en#${STALLING}`);
  await page.waitForSelector('#embed-pen:enabled');
  assert.match(await warningIn(page), /too heavy/);
  assert.equal(await page.$('#embed-dialog iframe'), null);
});

inChromium('the dialog says when it cannot get the script', async ({ page, expectError }) => {
  expectError(/ERR_INTERNET_DISCONNECTED/);
  await openPlayground(page, '?lang=en');
  await page.setOfflineMode(true);
  await page.click('#embed-scene');
  await choose(page, 'file');
  await page.waitForFunction(() => document.getElementById('embed-warning').textContent);
  assert.match(await warningIn(page), /Could not fetch/);
  assert.ok(await page.$('#embed-download:disabled'));

  await page.setOfflineMode(false);
  await page.keyboard.press('Escape');
  await page.click('#embed-scene');
  await page.waitForSelector('#embed-download:enabled');
});

inBrowsers('a relative host stays relative, and is remembered', async ({ page }) => {
  await openDialog(page, 'iframe');
  await page.$eval('[name=site]', (field) => field.select());
  await page.keyboard.type('./');
  assert.match(await snippetIn(page), /^<iframe src="\.\/embed\.html#/);
  assert.match(await warningIn(page), /same site/);
  await openDialog(page, 'script');
  assert.match(await snippetIn(page), /^<script src="\.\/garapon-sim\.js"/);
});
