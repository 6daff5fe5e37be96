// Scenes that are too heavy for the device. The work begun is what is bounded, not a clock.
import assert from 'node:assert/strict';
import { inBrowsers } from '../support/browser.js';
import { frames } from '../support/page.js';
import * as play from '../support/playground.js';

inBrowsers('all-pairs pauses 100,000 boids, and the grid resumes them', async ({ page }) => {
  await play.open(page);
  await page.click('[data-preset=murmuration]');
  await play.waitForSteps(page, 1);
  await play.choose(page, 'flock.search', 'all-pairs');
  assert.equal(await play.isPaused(page), true);
  assert.match(await play.elementNotice(page), /Paused.*freeze/);

  const step = await play.stepOf(page);
  for (const button of ['#step', '#toggle']) {
    await page.click(button);
    await frames(page, 3);
  }
  assert.equal(await play.stepOf(page), step, 'no step of ten billion tests is begun');
  assert.equal(await page.evaluate(() => sim().boidCount), 100_000);

  await play.choose(page, 'flock.search', 'grid');
  await play.waitForSteps(page, 2);
  assert.doesNotMatch(await play.elementNotice(page), /Paused/);
});

inBrowsers('a scene that the visitor paused stays paused once it is light', async ({ page }) => {
  await play.openStill(page, { width: 16_000, height: 9000, flock: { boids: 100_000 } });
  await play.choose(page, 'flock.search', 'all-pairs');
  await play.choose(page, 'flock.search', 'grid');
  assert.equal(await play.isPaused(page), true);
});

inBrowsers('a flock pulled into a clump slows or pauses, and says why', async ({ page }) => {
  await play.open(page);
  await page.click('[data-preset=murmuration]');
  await play.enter(page, 'flock.separation', '0');
  await play.enter(page, 'flock.maxSpeed', '3000');
  await play.waitForSteps(page, 1);
  const spread = await page.evaluate(() => {
    window.most = 0;
    element.addEventListener('paint', () => {
      most = Math.max(most, sim().stats().neighborTests);
    });
    return sim().stats().neighborTests;
  });
  await play.press(page, '.adders [name=seek]');
  await page.waitForFunction(
    (spread) => most > 10 * spread && element.metrics.load !== 'fine',
    { timeout: 150_000 },
    spread,
  );
  assert.match(await play.elementNotice(page), /slow motion|Paused/);
  assert.ok((await page.evaluate(() => most)) < 3e9, 'far from the 10 billion of one clump');
  assert.equal(await page.evaluate(() => sim().boidCount), 100_000);

  await page.click('#reset');
  await play.waitForSteps(page, 2);
});
