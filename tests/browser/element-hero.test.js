// The element as a page's background, and as the host of a rule of the page's own.
import assert from 'node:assert/strict';
import { openPost, seeItRun } from '../support/blog.js';
import { inBrowsers, inChromium, SITE } from '../support/browser.js';
import { assertAccessible, frames, swipe } from '../support/page.js';

async function openHero(page) {
  await page.goto(`${SITE}examples/hero.html`);
  await page.evaluate(async () => {
    await customElements.whenDefined('garapon-sim');
    globalThis.sims = [document.querySelector('garapon-sim')];
    globalThis.sim = await sims[0].whenReady();
    /** Each fish's place in the window. */
    globalThis.fish = () => {
      const xy = sim.positions();
      const { x, y } = sims[0].getBoundingClientRect();
      return Array.from({ length: sim.boidCount }, (_, at) => [x + xy[2 * at], y + xy[2 * at + 1]]);
    };
    globalThis.under = (selector) => {
      const { left, right, top, bottom } = document.querySelector(selector).getBoundingClientRect();
      return fish().filter(([x, y]) => x > left && x < right && y > top && y < bottom).length;
    };
  });
}

/** The median distance of the fish from a point of the window, averaged over several laps. */
async function spreadAround(page, point) {
  await frames(page, 2);
  return page.evaluate(([toX, toY]) => {
    sim.step(900);
    let sum = 0;
    for (let look = 0; look < 100; look++, sim.step(30)) {
      sum += fish()
        .map(([x, y]) => Math.hypot(x - toX, y - toY))
        .sort((a, b) => a - b)[sim.boidCount >> 1];
    }
    return sum / 100;
  }, point);
}

inBrowsers('the world is the box, from the start and through a resize', async ({ page }) => {
  await openHero(page);
  const sizes = () => {
    const { width, height } = sim.scene();
    return [width - sims[0].clientWidth, height - sims[0].clientHeight, under('h1')];
  };
  assert.deepEqual(await page.evaluate(sizes), [0, 0, 0]);
  await page.evaluate(() => sim.step(5000));
  await page.setViewport({ width: 400, height: 800 });
  await page.waitForFunction(() => sim.scene().width <= 400);
  assert.ok(await page.evaluate(() => sim.stats().step >= 5000 && sims[0].simulation === sim));
  await page.evaluate(() => sim.step(120));
  assert.deepEqual(await page.evaluate(sizes), [0, 0, 0]);
  await page.evaluate(() => sims[0].set({ width: 2000 }));
  assert.deepEqual(await page.evaluate(sizes), [0, 0, 0]);
  assert.ok(await page.evaluate(() => sim.stats().step < 5000), 'set starts again');
  await assertAccessible(page);
});

inBrowsers('fish follow a pointer, also over the text, and keep out of it', async ({ page }) => {
  await openHero(page);
  await page.mouse.move(200, 200);
  assert.ok((await spreadAround(page, [200, 200])) < 130);
  const { x, y } = await (await page.$('h1')).boundingBox();
  await page.mouse.move(x + 300, y + 20);
  await frames(page, 2);
  const trespassers = await page.evaluate(() => {
    let count = 0;
    for (let step = 0; step < 1200; step++, sim.step()) count += under('h1') + under('.button');
    return count;
  });
  assert.equal(trespassers, 0);

  // Fish circle the words under the pointer, so these are few, and of one size in any font.
  await page.$eval('h1', (h1) => {
    h1.style = 'position:absolute;left:1000px;top:180px;width:90px;height:40px;font-size:16px';
  });
  await page.mouse.move(1045, 200);
  assert.equal(await page.evaluate(() => document.querySelector('h1').matches(':hover')), true);
  assert.ok((await spreadAround(page, [1045, 200])) < 130);

  await page.mouse.move(200, 200);
  await spreadAround(page, [200, 200]);
  const covered = await page.evaluate(() => {
    sims[0].pause();
    document.querySelector('h1').style = 'position:absolute;left:60px;top:120px';
    return under('h1');
  });
  await frames(page, 2);
  await page.evaluate(() => sim.step(120));
  assert.deepEqual([covered > 20, await page.evaluate(() => under('h1'))], [true, 0]);

  await page.mouse.move(200, 710);
  assert.ok((await spreadAround(page, [200, 710])) > 400, 'below the box they go free');
});

inChromium('the page still selects, clicks and scrolls', async ({ page }) => {
  await openHero(page);
  assert.equal(await page.evaluate(() => document.elementFromPoint(30, 30).localName), 'header');
  const { x, y, width, height } = await (await page.$('h1')).boundingBox();
  await page.mouse.move(x - 100, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height - 10, { steps: 4 });
  await page.mouse.up();
  assert.match(await page.evaluate(() => String(getSelection())), /Let the page/);
  await page.click('.button');
  assert.match(page.url(), /#how$/);

  await page.setViewport({ width: 375, height: 667, hasTouch: true, isMobile: true });
  await openHero(page);
  await swipe(page, [40, 500], -200);
  await page.waitForFunction(() => scrollY > 100);
});

inBrowsers('a bad selector is reported once, and the flock flies on', async ({ page }) => {
  await openPost(page, '<garapon-sim preset="flock"></garapon-sim>');
  await page.evaluate(() => {
    globalThis.errors = [];
    addEventListener('error', (event) => {
      event.preventDefault();
      errors.push(event.error.code);
    });
    sims[0].avoid = 'h1,,';
  });
  await seeItRun(page);
  assert.deepEqual(await page.evaluate(() => errors), ['selector']);
});

inBrowsers('step is sent before every step, beside onstep', async ({ page }) => {
  await openPost(page, '<garapon-sim paused speed="4" preset="octagon"></garapon-sim>');
  await page.evaluate(() => {
    globalThis.seen = [];
    sims[0].addEventListener('step', ({ detail }) => {
      seen.push(detail.stats().step);
      detail.forces().fill(-2000);
    });
    sims[0].simulation.onstep = (sim) => seen.push(sim.stats().step);
    sims[0].step();
    sims[0].play();
  });
  await page.waitForFunction(() => seen.length > 400);
  const [seen, lowest] = await page.evaluate(() => [
    seen,
    Math.max(...sims[0].simulation.positions()),
  ]);
  assert.deepEqual(
    seen,
    seen.map((_, at) => at >> 1),
  );
  assert.ok(lowest < 640, `the balls lie in the top left: ${lowest}`);
});

inBrowsers(
  'a rule that throws pauses the element, and one may replace the scene',
  async ({ page, expectError }) => {
    expectError(/my mistake/);
    await openPost(page, '<garapon-sim speed="4" preset="octagon"></garapon-sim>');
    await page.evaluate(() => {
      sims[0].simulation.onstep = () => {
        throw new Error('my mistake');
      };
    });
    await page.waitForFunction(() => sims[0].paused);
    await page.evaluate(() => {
      sims[0].simulation.onstep = null;
      sims[0].addEventListener('step', () => sims[0].load({ flock: { boids: 7 } }), { once: true });
      sims[0].play();
    });
    await page.waitForFunction(() => sims[0].simulation.boidCount === 7);
    await seeItRun(page);
  },
);

inBrowsers('a size that has no room for a crowd is tried only once', async ({ page }) => {
  const scene = JSON.stringify({ flock: { boids: 100, bodyRadius: 8 } });
  await openPost(
    page,
    `<garapon-sim scene='${scene}' fit="world" style="width:400px;height:400px"></garapon-sim>`,
  );
  await page.evaluate(() => {
    const { simulation } = sims[0];
    const { resize } = simulation;
    window.widths = [];
    simulation.resize = (width, height) => {
      widths.push(width);
      resize.call(simulation, width, height);
    };
  });
  for (const [side, worldWidth] of [
    [60, 400],
    [300, 300],
  ]) {
    await page.evaluate(`sims[0].style = 'width:${side}px;height:${side}px'`);
    await seeItRun(page);
    await seeItRun(page);
    assert.equal(await page.evaluate(() => sims[0].simulation.scene().width), worldWidth);
  }
  assert.deepEqual(await page.evaluate('widths'), [60, 300]);
});
