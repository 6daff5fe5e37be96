// Each of the dialog's four outputs, taken out of the real dialog and put to use.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { decodeScene, encodeScene, preset } from '../../dist/garapon.js';
import { publishArticle, writeScratch } from '../support/blog.js';
import { inBrowsers, inChromium, SITE } from '../support/browser.js';
import { assertAccessible, downloaded } from '../support/page.js';
import { onScreen, openStill } from '../support/playground.js';
import {
  catchPen,
  chooseEmbed,
  frameIn,
  hashInNode,
  LINK,
  openPen,
  openPlayground,
  refuseClipboard,
  runOn,
  SCENE,
  STALLING,
  sceneOf,
  seeItMove,
  selectedText,
  showsDarkPage,
  snippetIn,
} from '../support/sharing.js';

async function openDialog(page, method, rest = `?lang=en#${LINK}`) {
  await openPlayground(page, rest);
  await page.click('#embed-scene');
  await chooseEmbed(page, method);
}

const warningIn = (page) => page.$eval('#embed-warning', (node) => node.textContent);

async function assertSameRun(frame) {
  await seeItMove(frame);
  assert.ok(await frame.$('garapon-sim[controls]'));
  const { steps, hash } = await runOn(frame, 120);
  assert.equal(hash, hashInNode(SCENE, steps));
}

inBrowsers('the script snippet reserves its space and runs on another origin', async ({ page }) => {
  await openDialog(page, 'script');
  await chooseEmbed(page, '4:3');
  await chooseEmbed(page, 'dark');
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

inBrowsers('the iframe snippet runs on another origin, sandboxed or not', async ({ page }) => {
  await openDialog(page, 'iframe');
  await chooseEmbed(page, 'dark');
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

inBrowsers('the iframe of a transparent scene lets a dark page show through', async ({ page }) => {
  const link = encodeScene({ flock: { boids: 0 }, view: { background: 'transparent' } });
  await openDialog(page, 'iframe', `?lang=en#${link}`);
  const iframes = [await snippetIn(page)];
  await chooseEmbed(page, 'dark');
  iframes.push(await snippetIn(page));
  for (const iframe of iframes) {
    assert.ok(await showsDarkPage(page, iframe, () => frameIn(page, '.clear')), iframe);
  }
});

/** Returns whether an element shows a point of its world. */
const isInView = (frame, selector, { x, y }) =>
  frame.$eval(
    selector,
    async (element, pointX, pointY) => {
      await element.whenReady();
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const from = element.toWorld({ clientX: left, clientY: top });
      const to = element.toWorld({ clientX: right, clientY: bottom });
      return from.x < pointX && pointX < to.x && from.y < pointY && pointY < to.y;
    },
    x,
    y,
  );

inBrowsers(
  'what was drawn in the sky is in every embed, and drawing moves nothing',
  async ({ page }) => {
    const goal = { type: 'seek', x: 700, y: 60 };
    await openStill(
      page,
      preset('festival', { drum: { balls: 1 }, flock: { boids: 5, goals: [goal] } }),
    );
    assert.ok(await isInView(page, 'garapon-sim', goal), 'the playground');

    async function drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 2 });
      await page.mouse.up();
    }

    // The camera holds still during a drag, so the goal stays under the pointer.
    await page.click('button[data-tool=goal]');
    const [x, y] = await onScreen(page, goal.x, goal.y);
    const [, endY] = await onScreen(page, goal.x, 160);
    await drag([x, y], [x, endY]);
    const [moved] = (await sceneOf(page)).flock.goals;
    assert.ok(Math.abs(moved.y - 160) < 3, `the goal is at ${moved.y}`);
    await page.click('button[data-tool=wall]');
    await drag([x, 300], [1200, 300]);
    assert.equal((await sceneOf(page)).walls.length, 1);
    assert.deepEqual(await onScreen(page, goal.x, goal.y), [x, y], 'after a stroke off the stage');

    await page.click('#embed-scene');
    await chooseEmbed(page, 'iframe');
    const iframe = await snippetIn(page);
    await chooseEmbed(page, 'script');
    const script = await snippetIn(page);
    await chooseEmbed(page, 'pen');
    assert.ok(await isInView(page, '#embed-dialog garapon-sim', moved), 'the preview');
    const pen = JSON.parse((await catchPen(page)).fields[0][1]);
    await page.setViewport({ width: 700, height: 250 });
    await openPen(page, pen);
    assert.ok(await isInView(page, 'garapon-sim', moved), 'the pen');
    await page.goto(publishArticle(iframe + script));
    assert.ok(await isInView(page, 'garapon-sim', moved), 'the script');
    assert.ok(await isInView(await frameIn(page), 'garapon-sim', moved), 'the iframe');
  },
);

inBrowsers('the bare page explains a bad link, and can start paused', async ({ page }) => {
  await page.goto(`${SITE}embed.html?lang=ja#${LINK.slice(0, 20)}`);
  await seeItMove(page);
  assert.match(await page.$eval('#problem', (node) => node.textContent), /途中で切れて/);
  await assertAccessible(page);

  await page.goto(`${SITE}embed.html?paused&audible#${LINK}`);
  await page.waitForFunction(() => document.querySelector('garapon-sim').simulation);
  assert.deepEqual(await sceneOf(page), decodeScene(LINK));
  assert.ok(await page.$('garapon-sim[paused][audible]'));
});

inBrowsers('the HTML file runs from file:// offline', async ({ page, newPage, engine }) => {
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

inBrowsers("the pen fits CodePen's Prefill form and runs the same scene", async ({ page }) => {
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
  assert.ok(pen.js.split('\n').length <= 20, pen.js);

  await openPen(page, pen);
  await assertSameRun(page);
  assert.deepEqual(await page.evaluate(() => performance.getEntriesByType('resource').length), 0);
});

inChromium('the pen has the scene’s look, and takes other numbers', async ({ page }) => {
  const view = { labels: ['</script>'], drumColor: '#203040', shape: 'fish', sky: 'water' };
  const scene = preset('hourglass', { seed: 1, view });
  await openDialog(page, 'pen', `?lang=ja#${encodeScene({ ...scene, drum: { sides: 6 } })}`);
  const wanted = await sceneOf(page);
  const pen = JSON.parse((await catchPen(page)).fields[0][1]);
  await openPen(page, pen);
  assert.deepEqual(await sceneOf(page), wanted);

  const js = pen.js.replace('balls: 50', 'balls: 2000').replace('width: 800', 'width: 1600');
  await openPen(page, { ...pen, js });
  await seeItMove(page);
  const [across, down, balls] = await page.$eval('garapon-sim', (element) => {
    const [origin, corner] = [0, 100].map((at) => element.toWorld({ clientX: at, clientY: at }));
    return [corner.x - origin.x, corner.y - origin.y, element.simulation.ballCount];
  });
  assert.ok(Math.abs(across - down) < 0.01 && balls === 2000, `${across} ${down} ${balls}`);
});

inBrowsers('the dialog says when an address is local, and takes another', async ({ page }) => {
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
  assert.ok(
    (await snippetIn(page)).includes(`src="https://me.example/g/embed.html?fit=drawing#${LINK}"`),
  );
  await retype('ftp://x');
  assert.match(await warningIn(page), /Enter the web address/);
  assert.ok(await page.$('#embed-copy:disabled'));
});

inBrowsers('the dialog works by keyboard, and gives the page back', async ({ page }) => {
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
  await page.waitForFunction(
    () => document.querySelector('#embed-dialog .share-status').textContent,
  );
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
      await chooseEmbed(page, method);
      await assertAccessible(page);
      const fits = await page.$eval('#embed-dialog', (dialog) => {
        const { left, right } = dialog.getBoundingClientRect();
        return dialog.scrollWidth <= dialog.clientWidth && left >= 0 && right <= innerWidth;
      });
      assert.ok(fits, `${method} in ${language}`);
    }
  }
});

inChromium('a pen that would stall pauses itself', async ({ page }) => {
  await openDialog(page, 'pen', `?lang=en#${STALLING}`);
  await openPen(page, JSON.parse((await catchPen(page)).fields[0][1]));
  await page.waitForSelector('garapon-sim[paused]');
  assert.equal(await page.$eval('garapon-sim', (it) => it.simulation.stats().step), 0);
});

inChromium('the dialog says when it cannot get the script', async ({ page, expectError }) => {
  expectError(/ERR_INTERNET_DISCONNECTED/);
  await openPlayground(page, '?lang=en');
  await page.setOfflineMode(true);
  await page.click('#embed-scene');
  await chooseEmbed(page, 'file');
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
  assert.match(await snippetIn(page), /^<iframe src="\.\/embed\.html\?fit=drawing#/);
  assert.match(await warningIn(page), /same site/);
  await openDialog(page, 'script');
  assert.match(await snippetIn(page), /^<script src="\.\/garapon-sim\.js"/);
});
