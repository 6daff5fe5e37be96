// The samples of docs/embedding.md that are whole pages. package.test.js runs the others.
import assert from 'node:assert/strict';
import { publishArticle } from '../support/blog.js';
import { inBrowsers, SITE } from '../support/browser.js';
import { sample } from '../support/samples.js';
import { frameIn, sceneOf, seeItMove } from '../support/sharing.js';

const hosted = (text) =>
  text
    .replaceAll('https://example.com/garapon/', SITE)
    .replaceAll('https://example.com', new URL(SITE).origin);

inBrowsers('the script sample runs, under the sample policy', async ({ page, expectError }) => {
  // The test's own empty icon.
  expectError(/(img-src|image|default-src).* data:|data:.*(img-src|default-src)/);
  const policy = `<meta http-equiv="Content-Security-Policy" content="${sample('policy').trim()}">`;
  await page.goto(publishArticle(hosted(sample('script')), hosted(policy)));
  // Polling from here, because the policy also binds the driver's own waiting.
  for (const element of await page.$$('garapon-sim')) {
    await element.evaluate((node) => node.scrollIntoView());
    while (!(await element.evaluate((node) => node.error || node.simulation?.stats().step > 2)));
  }
  const counts = await page.$$eval('garapon-sim', (all) =>
    all.map(({ simulation }) => [simulation.ballCount, simulation.boidCount]),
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
    ({ canvas }) => pixelsOf(canvas).filter((p) => p === 0xff00ff00).length,
  );
  assert.ok(green > 100, `${green} green pixels`);
  await page.focus('#rpm');
  await page.keyboard.press('End');
  assert.equal((await sceneOf(page)).drum.rpm, 60);
});
