// The mouse and the finger.
import assert from 'node:assert/strict';
import { learnCamera, openPost, seeItRun } from '../support/blog.js';
import { inBrowsers, inChromium } from '../support/browser.js';
import { swipe } from '../support/page.js';

const WEIGHTLESS = JSON.stringify({
  seed: 1,
  drum: { balls: 2, ballRadius: 20, gravity: 0, rpm: 0 },
});
const at = (page, x, y) => page.evaluate((...point) => clientPoint(...point), x, y);

async function openDrum(page, style, after = '') {
  await openPost(
    page,
    `<div style="${style}"><garapon-sim scene='${WEIGHTLESS}' style="aspect-ratio:1"></garapon-sim></div>${after}`,
  );
  await page.evaluate(() => {
    sims[0].simulation.place(0, 250, 550, 0, 0);
    sims[0].simulation.place(1, 295, 550, 0, 0);
  });
  await learnCamera(page);
}

/** Waits until ball 0 is at a point, and checks that its neighbour was left alone. */
async function expectBallAt(page, x, y) {
  const arrived = (toX, toY) => {
    const positions = sims[0].simulation.positions();
    return Math.hypot(positions[0] - toX, positions[1] - toY) < 6;
  };
  await page.waitForFunction(arrived, {}, x, y);
  assert.deepEqual(
    await page.evaluate(() => [...sims[0].simulation.positions().slice(2)]),
    [295, 550],
  );
}

const DISTORTIONS = [
  'width:300px',
  'width:400px;transform:translate(-30px,20px) scale(0.7)',
  'width:200px;zoom:1.5',
];

inBrowsers('the mouse grabs its ball, however the page is scaled', async ({ page }) => {
  for (const style of DISTORTIONS) {
    await openDrum(page, style);
    await page.mouse.move(...(await at(page, 250, 550)));
    await page.mouse.down();
    await page.mouse.move(...(await at(page, 220, 300)), { steps: 5 });
    await expectBallAt(page, 220, 300);
    await page.mouse.up();
  }
});

inBrowsers('dragging round the axle turns the drum', async ({ page }) => {
  await openDrum(page, 'width:500px');
  const around = (angle) => at(page, 400 + 236 * Math.cos(angle), 400 + 236 * Math.sin(angle));
  await page.mouse.move(...(await around(-Math.PI / 3)));
  await page.mouse.down();
  for (let part = 1; part <= 10; part++)
    await page.mouse.move(...(await around(-Math.PI / 3 - 0.3 * part)));
  await page.waitForFunction(() => Math.abs(sims[0].simulation.stats().angle + 3) < 0.05);
});

inBrowsers('a press gathers the flock', async ({ page }) => {
  await openPost(
    page,
    `<garapon-sim scene='{"seed":1,"flock":{}}' style="width:400px;height:400px"></garapon-sim>`,
  );
  await learnCamera(page);
  await page.mouse.move(...(await at(page, 400, 400)));
  await page.mouse.down();
  await page.waitForFunction(() => {
    const xy = sims[0].simulation.positions();
    return (
      xy.filter((x, index) => index % 2 === 0 && Math.hypot(x - 400, xy[index + 1] - 400) < 190)
        .length > 200
    );
  });
});

const PHONE = { width: 375, height: 667, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const LONG_POST = '<div style="height:3000px"></div>';

async function drag(page, [x, y], [toX, toY]) {
  await page.touchscreen.touchStart(x, y);
  for (let share = 1 / 8; share <= 1; share += 1 / 8) {
    await page.touchscreen.touchMove(x + (toX - x) * share, y + (toY - y) * share);
  }
}

inChromium('a finger takes the ball under it on a dense, scaled screen', async ({ page }) => {
  await page.setViewport(PHONE);
  for (const style of DISTORTIONS) {
    await openDrum(page, style, LONG_POST);
    await drag(page, await at(page, 250, 550), await at(page, 230, 250));
    await expectBallAt(page, 230, 250);
    await page.touchscreen.touchEnd();
    assert.equal(await page.evaluate(() => scrollY), 0);
  }
});

inChromium('a swipe that starts on no ball scrolls the post', async ({ page }) => {
  await page.setViewport(PHONE);
  await openDrum(page, 'width:300px;transform:scale(0.9)', LONG_POST);
  await swipe(page, await at(page, 520, 600), -160);
  await page.waitForFunction(() => scrollY > 80);
  await page.evaluate(() => scrollTo(0, 0));
  await seeItRun(page);
});

inBrowsers('without a shell there is no crank, and a removed ball is let go', async ({ page }) => {
  await openDrum(page, 'width:500px');
  await page.evaluate(() => sims[0].set({ drum: { shell: false } }));
  await page.evaluate(() => sims[0].simulation.place(0, 400, 400, 0, 0));
  await learnCamera(page);
  const cursor = () => page.evaluate(() => sims[0].canvas.style.cursor);
  await page.mouse.move(...(await at(page, 500, 300)));
  assert.equal(await cursor(), '');
  await page.evaluate(() => sims[0].canvas.focus());
  await page.keyboard.press('ArrowRight');

  await page.mouse.move(...(await at(page, 400, 400)));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, 620, 180)), { steps: 5 });
  await expectBallAt(page, 620, 180);
  // The page gives the slot to a new ball as soon as the sink has taken the dragged one.
  await page.evaluate(() => {
    sims[0].addEventListener('step', ({ detail }) => detail.addBall({ x: 400, y: 400 }));
    sims[0].set({ sinks: [{ x: 590, y: 150, width: 60, height: 60 }] });
  });
  await seeItRun(page);
  await page.mouse.move(...(await at(page, 500, 300)), { steps: 5 });
  await seeItRun(page);
  await expectBallAt(page, 400, 400);
  const { angle, sinks } = await page.evaluate(() => sims[0].simulation.stats());
  assert.deepEqual([angle, sinks, await cursor()], [0, [1], '']);
});
