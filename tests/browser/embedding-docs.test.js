// Runs the HTML samples of docs/embedding.md and docs/element.md.
import assert from 'node:assert/strict';
import { encodeScene } from '../../dist/garapon.js';
import { publishArticle } from '../support/blog.js';
import { inBrowsers, SITE } from '../support/browser.js';
import { sample } from '../support/samples.js';
import { frameIn, sceneOf, seeItMove } from '../support/sharing.js';

/** Points a sample's addresses at the site under test. */
const hosted = (text) =>
  text
    .replaceAll('https://example.com/garapon/', SITE)
    .replaceAll('https://example.com', new URL(SITE).origin);

inBrowsers('the script sample runs, under the sample policy', async ({ page, expectError }) => {
  // The policy blocks the empty icon that the test's own page has.
  expectError(/(img-src|image|default-src).* data:|data:.*(img-src|default-src)/);
  const policy = `<meta http-equiv="Content-Security-Policy" content="${sample('policy').trim()}">`;
  await page.goto(publishArticle(hosted(sample('script')), hosted(policy)));
  // The test polls by itself, because the policy also blocks the driver's `waitForFunction`.
  for (const element of await page.$$('garapon-sim')) {
    await element.evaluate((node) => node.scrollIntoView());
    let hasSettled = false;
    while (!hasSettled) {
      hasSettled = await element.evaluate(
        (node) => node.error || node.simulation?.stats().step > 2,
      );
    }
  }
  const counts = await page.$$eval('garapon-sim', (elements) =>
    elements.map(({ simulation }) => [simulation.ballCount, simulation.boidCount]),
  );
  assert.deepEqual(counts, [
    [50, 0],
    [0, 2000],
  ]);
});

inBrowsers('the iframe sample runs', async ({ page }) => {
  await page.goto(publishArticle(hosted(sample('iframe'))));
  const frame = await frameIn(page);
  await seeItMove(frame);
  assert.equal((await sceneOf(frame)).drum.sides, 6);
});

inBrowsers('the events sample draws its ring, and its slider works', async ({ page }) => {
  await page.goto(publishArticle(hosted(sample('events'))));
  await seeItMove(page);
  const green = await page.$eval(
    'garapon-sim',
    ({ canvas }) => pixelsOf(canvas).filter((pixel) => pixel === 0xff00ff00).length,
  );
  assert.ok(green > 100, `${green} green pixels`);
  await page.focus('#rpm');
  await page.keyboard.press('End');
  assert.equal((await sceneOf(page)).drum.rpm, 60);
});

inBrowsers('the hero sample fills its header', async ({ page }) => {
  await page.goto(publishArticle(hosted(sample('hero'))));
  await seeItMove(page);
  const { width, height } = await (await page.$('header')).boundingBox();
  const scene = await sceneOf(page);
  assert.deepEqual([scene.width, scene.height], [width, height].map(Math.round));
});

inBrowsers('a transparent scene in an iframe lets the page show through', async ({ page }) => {
  const link = encodeScene({ flock: { boids: 0 }, view: { background: 'transparent' } });
  const iframe = `<iframe src="${SITE}embed.html#${link}" style="position:fixed;inset:0;border:0"></iframe>`;
  await page.goto(publishArticle(`<style>html { background: #0a8 }</style>${iframe}`));
  await (await frameIn(page)).waitForSelector('.clear');
  const patch = (x) =>
    page.screenshot({ clip: { x, y: 2, width: 5, height: 5 }, encoding: 'base64' });
  assert.equal(await patch(200), await patch(400));
});
