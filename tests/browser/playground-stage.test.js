// What lies over the picture: only what is true and works at that moment, and none over another.
import assert from 'node:assert/strict';
import { inBrowsers, inChromium } from '../support/browser.js';
import { evaluateAll, frames, seeText, text } from '../support/page.js';
import * as play from '../support/playground.js';

const isShown = async (page, selector) => (await page.$(selector)).isVisible();

inBrowsers(
  'the counters are on the stage for a lesson, and else under Inside',
  async ({ page }) => {
    await play.open(page);
    const shown = async () => [await isShown(page, '#counters'), await isShown(page, '#fps')];
    assert.deepEqual(await shown(), [false, false]);
    for (const name of ['octagon', 'circle', 'avalanche', 'polygon256']) {
      await play.openPreset(page, name);
      assert.deepEqual(await shown(), [name !== 'avalanche', false], name);
    }
    await play.choose(page, 'drum.wallTest', 'sector');
    await seeText(page, '#stage #wallTests', /^\d{2,3}$/);
    await play.press(page, '[data-preset=flock]');
    await page.click('#tab-inside');
    assert.deepEqual(await shown(), [true, true]);
  },
);

inChromium('no count is shown for a search that has not run', async ({ page }) => {
  await play.openStill(page, { flock: {} });
  await page.click('#step');
  await seeText(page, '#neighborTests', /\d/);
  await play.choose(page, 'flock.search', 'all-pairs');
  assert.equal(await text(page, '#neighborTests'), '–');
  await page.click('#step');
  await seeText(page, '#neighborTests', /^89,700$/);
});

inChromium('the hint is about what works at that moment', async ({ page }) => {
  await play.open(page);
  const hint = () => text(page, '#hint');
  await page.click('[data-preset=festival]');
  assert.match(await hint(), /throw a ball\. Hold the sky/);
  for (const [act, words] of [
    [() => page.click('#toggle'), /throw a ball\. The flock waits until you press Play/],
    [() => play.enter(page, 'drum.balls', '0'), /^Drag the crank to turn the drum\. The flock/],
    [() => page.click('[data-tool=inspect]'), /^Press a bird/],
    [() => play.press(page, '[name=drum]'), /^Press a bird/],
    [() => play.enter(page, 'flock.boids', '0'), /has no birds/],
    [() => play.choose(page, 'view.shape', 'fish'), /has no fish/],
    [() => play.enter(page, 'flock.boids', '9'), /^Press a fish/],
    [() => play.press(page, '[name=flock]'), /empty\. Switch on/],
    [() => page.mouse.click(400, 400), /empty\. Switch on/],
  ]) {
    await act();
    assert.match(await hint(), words);
    assert.ok(await isShown(page, '#hint'));
  }
});

inBrowsers('Space pauses after a click on a switch, a choice or a fold', async ({ page }) => {
  await play.open(page);
  const clicks = ['[data-field="view.trails"] .name', '[name="drum.search"][value="all-pairs"]'];
  for (const selector of [...clicks, '#page-drum summary', '[name=flock]']) {
    await play.press(page, selector);
    const state = async () => [
      await play.sceneOf(page),
      await evaluateAll(page, '[open]', (it) => it.length),
    ];
    const before = await state();
    const paused = await play.isPaused(page);
    await page.keyboard.press(' ');
    assert.deepEqual([await state(), await play.isPaused(page)], [before, !paused], selector);
  }
});

inChromium('a press gives one obstacle, or the reason for none', async ({ page }) => {
  await page.setViewport({ width: 1400, height: 700, hasTouch: true });
  await play.openStill(page, { drum: {} });
  await page.click('.tool[data-tool=obstacle]');
  await page.mouse.click(...(await play.onScreen(page, -100, 400)));
  assert.match(await text(page, '#notices'), /outside the world/);
  const fingers = [await play.onScreen(page, 300, 500), await play.onScreen(page, 500, 500)];
  const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
  await (await page.createCDPSession()).send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints,
  });
  await frames(page, 2);
  assert.equal((await play.sceneOf(page)).obstacles.length, 1);
});

inChromium('trails fade with single steps as they do in a run', async ({ page }) => {
  await play.openStill(page, { flock: { boids: 1 }, view: { trails: true } });
  const inkAt = async (x) => {
    await frames(page, 2);
    const [left, top] = await play.onScreen(page, x, 400);
    return page.evaluate(
      (...at) => 255 - element.canvas.getContext('2d').getImageData(...at, 1, 1).data[0],
      left,
      top,
    );
  };
  await page.evaluate(() => sim().place(0, 100, 400, 180, 0));
  await page.click('#step');
  assert.ok((await inkAt(103)) > 100);
  await page.evaluate(async () => {
    for (let step = 0; step < 70; step++)
      await new Promise((go) => requestAnimationFrame(go, element.step()));
  });
  assert.ok((await inkAt(103)) - (await inkAt(50)) < 10);
});

inChromium('on a phone the view follows a bird, and nothing overlaps', async ({ page }) => {
  await play.openStill(page, { width: 1280, height: 720, flock: {} }, { lang: 'ja' });
  await play.choose(page, 'follow', 'boid');
  await page.click('#tab-inside');
  await page.setViewport({ width: 320, height: 568 });
  for (const x of [30, 640, 1250]) {
    await page.evaluate((to) => element.redraw(sim().place(element.selected, to, 360, 1, 0)), x);
    await frames(page, 3);
    const [left] = await play.onScreen(page, x, 360);
    assert.ok(left > 0 && left < 320, `${x} is at ${left}`);
  }

  // Counters, a hint, a followed bird and every tool at once.
  await page.evaluate(() => element.load(element.engine.preset('polygon256')));
  for (const it of ['[name=flock]', '[name=follow][value=boid]', '#step'])
    await page.$eval(it, (node) => node.click());
  await seeText(page, '#followed', /まわりの仲間：発見\d/);
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [390, 844],
    [640, 360],
    [667, 375],
    [844, 340],
    [900, 500],
  ]) {
    await page.setViewport({ width, height });
    const clashes = await evaluateAll(page, '#stage .island, #panel, #masthead', (all) => {
      const boxes = all
        .filter((it) => it.offsetWidth)
        .map((it) => [it.id, it.getBoundingClientRect()]);
      const meet = (a, b) =>
        Math.min(a.right, b.right) > Math.max(a.left, b.left) + 0.5 &&
        Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top) + 0.5;
      return boxes.flatMap(([id, a], at) =>
        boxes.slice(0, at).flatMap(([other, b]) => (meet(a, b) ? `${id} on ${other}` : [])),
      );
    });
    assert.deepEqual(clashes, [], `${width} × ${height}`);
    for (const _language of ['en', 'ja']) {
      await page.$eval('#language', (button) => button.click());
      const outside = await evaluateAll(page, '#share button, #masthead :is(a, button)', (all) =>
        all.flatMap((it) => (it.getBoundingClientRect().right > innerWidth ? it.textContent : [])),
      );
      assert.deepEqual(outside, [], `${width} × ${height}`);
    }
  }
});
