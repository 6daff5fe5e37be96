// One seed gives one run, bit for bit, in Node and in each browser.
import assert from 'node:assert/strict';
import init, { decodeScene, encodeScene, preset, Simulation } from '../../dist/garapon.js';
import { openPost } from '../support/blog.js';
import { inBothBrowsers } from '../support/browser.js';

await init();

const obstacles = [{ x: 300, y: 500.25, radius: 60 }];
const RUNS = [
  [preset('polygon256', { seed: 1 }), 600],
  [preset('flock', { seed: 2, obstacles, flock: { predators: 2 } }), 600],
  [preset('festival', { seed: 3 }), 10_000],
].map(([scene, steps]) => {
  const link = encodeScene(scene);
  const simulation = new Simulation(decodeScene(link));
  simulation.step(steps);
  return { link, steps, hash: simulation.hash() };
});

inBothBrowsers('a link gives the same hash as in Node', async ({ page }) => {
  for (const { link, steps, hash } of RUNS) {
    await openPost(page, `<garapon-sim paused scene="${link}"></garapon-sim>`);
    const found = await page.evaluate((count) => {
      sims[0].simulation.step(count);
      return sims[0].simulation.hash();
    }, steps);
    assert.equal(found, hash);
  }
});
