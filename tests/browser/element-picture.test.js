// What the element draws, judged by the canvas's pixels.
import assert from 'node:assert/strict';
import { learnCamera, openPost, seeItRun } from '../support/blog.js';
import { inBrowsers, inChromium } from '../support/browser.js';
import { shouldRunPreset } from '../support/long-run.js';
import { frames } from '../support/page.js';

const picture = (page) => page.evaluate(() => sims[0].canvas.toDataURL());

/** How many clearly different colours the canvas holds. */
const countColors = (page) =>
  page.evaluate(() => new Set(pixelsOf(sims[0].canvas).map((pixel) => pixel & 0xe0e0e0)).size);

inBrowsers('every preset runs and paints a moving picture', async ({ page }) => {
  await openPost(page, '<garapon-sim style="width:640px"></garapon-sim>');
  const presets = await page.evaluate(() => sims[0].engine.presetNames());
  for (const name of presets.filter(shouldRunPreset)) {
    await page.evaluate(async (preset) => {
      const ready = new Promise((resolve) => sims[0].addEventListener('ready', resolve));
      sims[0].setAttribute('preset', preset);
      await ready;
    }, name);
    await seeItRun(page);
    const before = await picture(page);
    await seeItRun(page);
    assert.notEqual(await picture(page), before, name);
    assert.ok((await countColors(page)) >= 8, name);
  }
});

inBrowsers('few or many bodies are drawn where they are', async ({ page }) => {
  await openPost(
    page,
    '<garapon-sim paused bare theme="light" style="width:700px;height:700px"></garapon-sim>',
  );
  const colors = [];
  for (const [balls, boids] of [
    [400, 2000],
    [401, 2001],
  ]) {
    await page.evaluate(
      (counts) => {
        const drum = { balls: counts[0], radius: 300, ballRadius: 8, pivot: 0 };
        sims[0].load({ seed: 1, drum, flock: { boids: counts[1] } });
        const { simulation } = sims[0];
        for (let ball = 0; ball < counts[0]; ball++) simulation.place(ball, 400, 600, 0, 0);
        for (let boid = 0; boid < counts[1]; boid++)
          simulation.place(counts[0] + boid, 30, 770, 1, 0);
        // This ball is red in both palettes, and this boid has the darkest tint.
        simulation.place(152, 400, 250, 0, 0);
        simulation.place(counts[0], 60, 60, 100, 0);
      },
      [balls, boids],
    );
    await learnCamera(page);
    const [ball, inside, boid, sky] = await page.evaluate(() =>
      [
        [402, 252],
        [440, 260],
        [59.5, 60],
        [90, 60],
      ].map(([x, y]) => colorAt(x, y)),
    );
    assert.ok(ball[0] > 170 && ball[1] < 170 && inside[0] < 90, `${ball} on ${inside}`);
    assert.ok(boid[0] < 130 && sky[0] > 220, `${boid} on ${sky}`);
    colors.push(boid);
  }
  assert.ok(
    colors[0].every((channel, at) => Math.abs(channel - colors[1][at]) < 70),
    `${colors}`,
  );
});

inBrowsers('the switch draws each ball’s velocity line', async ({ page }) => {
  const scene = JSON.stringify({ drum: { balls: 1 } });
  await openPost(page, `<garapon-sim paused controls scene='${scene}'></garapon-sim>`);
  await page.evaluate(() => sims[0].simulation.place(0, 200, 450, 400, 0));
  await learnCamera(page);
  const brightest = () =>
    page.evaluate(() => Math.max(...[449, 450, 451].map((y) => colorAt(270, y)[2])));
  assert.ok((await brightest()) < 80);
  await page.click('garapon-sim >>> [aria-label="Velocity lines"]');
  await frames(page, 2);
  assert.ok((await brightest()) > 150);
});

inBrowsers('resizing changes the view and never the state', async ({ page }) => {
  const scene = JSON.stringify({ seed: 1, drum: { balls: 500, rpm: 0 } });
  await openPost(
    page,
    `<garapon-sim paused style="height:90vh;width:100%" scene='${scene}'></garapon-sim>`,
  );
  const hash = await page.evaluate(() => {
    sims[0].simulation.step(600);
    return sims[0].simulation.hash();
  });
  for (const [width, height] of [
    [500, 700],
    [1100, 400],
  ]) {
    await page.setViewport({ width, height });
    await page.waitForFunction((wide) => sims[0].canvas.width === wide - 16, {}, width);
    await learnCamera(page);
    const [left, top] = await page.evaluate(() => clientPoint(20, 20));
    const [right, bottom] = await page.evaluate(() => clientPoint(780, 780));
    assert.ok(left > 0 && top > 0 && right < width && bottom < height, 'the drum is whole');
    assert.ok(Math.abs(right - left - (bottom - top)) < 1, 'and round');
  }
  assert.equal(await page.evaluate(() => sims[0].simulation.hash()), hash);
});

inChromium('the canvas follows a dense screen and the dark scheme', async ({ page }) => {
  await page.setViewport({ width: 375, height: 700, deviceScaleFactor: 3 });
  await openPost(page, '<garapon-sim paused style="width:320px;height:200px"></garapon-sim>');
  await page.evaluate(() => {
    // A bird may cover any one pixel, so this takes the median of the top row.
    window.skyRed = () => {
      const { canvas } = sims[0];
      const topRow = pixelsOf(canvas).slice(0, canvas.width);
      const reds = topRow.map((pixel) => pixel & 255).sort();
      return reds[Math.floor(reds.length / 2)];
    };
  });
  const lightRed = await page.evaluate(() => skyRed());
  assert.deepEqual(
    await page.evaluate(() => [sims[0].canvas.width, sims[0].canvas.height]),
    [960, 600],
  );
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await page.waitForFunction((before) => before > skyRed() + 100, {}, lightRed);
});

/** Replaces the screen's clock: `show(ms)` then runs one frame, that much later. */
const takeOverFrames = (page) =>
  page.evaluate(() => {
    let now = 1000;
    let waiting = [];
    globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
    globalThis.show = (ms) => {
      now += ms;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
      return sims[0].simulation.stats().step;
    };
    sims[0].play();
  });

inBrowsers('it keeps time at any refresh rate, and drops an absence', async ({ page }) => {
  await openPost(page, '<garapon-sim paused preset="octagon" style="width:200px"></garapon-sim>');
  await frames(page, 5);
  await takeOverFrames(page);
  const steps = await page.evaluate(() => {
    const second = (hertz) =>
      -show(0) + Array.from({ length: hertz }, () => show(1000 / hertz)).at(-1);
    return [second(30), second(60), second(144), -show(0) + show(20 * 60_000)];
  });
  assert.deepEqual(steps, [60, 60, 60, 1]);
});

inChromium('reduced motion starts on a still frame, with a button to play', async ({ page }) => {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await openPost(page, '<garapon-sim></garapon-sim>');
  await frames(page, 10);
  assert.equal(await page.evaluate(() => sims[0].simulation.stats().step), 0);
  assert.ok((await countColors(page)) > 20);
  await page.click('garapon-sim >>> [aria-label="Play"]');
  await seeItRun(page);
});
