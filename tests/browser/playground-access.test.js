// Everyone can use the page: any language, theme, screen, keyboard or browser.
import assert from 'node:assert/strict';
import { inBrowsers, inChromium, SITE } from '../support/browser.js';
import {
  assertAccessible,
  evaluateAll,
  frames,
  seeText,
  text,
  withoutSimd,
} from '../support/page.js';
import * as play from '../support/playground.js';

const TABS = ['look', 'drum', 'flock', 'world', 'inside', 'scenes'];
const { STEPS_AHEAD } = play;
const PHONE = { width: 360, height: 640, hasTouch: true };

const openAllDetails = (page) =>
  evaluateAll(page, '#pages details', (all) => all.map((it) => it.toggleAttribute('open', true)));

async function forEachTab(page, visit) {
  await openAllDetails(page);
  for (const tab of TABS) {
    await play.showTab(page, tab);
    await visit(tab);
  }
}

/** What is shown but sticks out of the window's sides, or hides some of its own content. */
const overflowing = (page) =>
  evaluateAll(page, 'body, body *', (all) =>
    all
      .filter((node) => {
        const { left, right, width } = node.getBoundingClientRect();
        const spills = !node.matches('input, svg *') && node.scrollWidth > node.clientWidth + 1;
        return (
          width > 1 && (left < -0.5 || right > innerWidth + 0.5 || (node.clientWidth && spills))
        );
      })
      .map((node) => node.outerHTML.slice(0, 80)),
  );

for (const lang of ['en', 'ja']) {
  for (const value of ['light', 'dark']) {
    inChromium(`axe finds nothing in ${lang}, ${value}`, async ({ page }) => {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      await play.openStill(page, {}, { lang });
      await play.choose(page, 'follow', 'boid');
      await play.enter(page, 'drum.balls', '-1');
      await forEachTab(page, () => assertAccessible(page));
      await page.setViewport({ width: 360, height: 640 });
      await assertAccessible(page);
      await page.click('#dock-settings');
      await assertAccessible(page);
    });
  }

  inBrowsers(`nothing overflows at 360 px in ${lang}`, async ({ page }) => {
    await page.setViewport({ width: 360, height: 640 });
    await play.openStill(
      page,
      {
        drum: { radius: 200, balls: 3000, search: 'all-pairs' },
        flock: { boids: 12_000, search: 'all-pairs' },
      },
      { lang },
    );
    await page.click('#dock-more');
    await page.click('#step');
    await seeText(page, '#neighborTests', /.{11}/);
    assert.deepEqual(await overflowing(page), []);
    await play.enter(page, 'width', '0');
    await forEachTab(page, async (tab) => assert.deepEqual(await overflowing(page), [], tab));
  });
}

inChromium('on a phone the panel is a sheet, and the picture stays in view', async ({ page }) => {
  await page.setViewport(PHONE);
  await play.open(page);
  const isRaised = async () => (await page.$('#pages')).isVisible();
  const pictureHeight = () => page.evaluate(() => element.clientHeight);
  assert.equal(await isRaised(), false);
  assert.ok((await pictureHeight()) > 0.7 * PHONE.height);

  await page.tap('#dock-settings');
  assert.equal(await isRaised(), true);
  assert.ok((await pictureHeight()) > 0.35 * PHONE.height);
  await page.tap('#toggle');
  assert.equal(await play.isPaused(page), true);
  await page.tap('#dock-settings');
  assert.equal(await isRaised(), false);

  await page.tap('#dock-scenes');
  for (const distance of [-120, 120]) {
    const { y } = await (await page.$('#handle')).boundingBox();
    await page.touchscreen.touchStart(180, y + 8);
    await page.touchscreen.touchMove(180, y + 8 + distance);
    await page.touchscreen.touchEnd();
    await frames(page, 2);
    assert.equal(await isRaised(), distance < 0);
  }
});

inBrowsers('the keyboard reaches every control', async ({ page }) => {
  const tabUntil = async (selector) => {
    for (let presses = 0; presses < 90; presses++) {
      await page.keyboard.press('Tab');
      if (await page.evaluate((it) => document.activeElement.matches(it), selector)) return;
    }
    assert.fail(`Tab never came to ${selector}`);
  };
  const tabFromMastheadToPanel = async () => {
    await page.focus('a[href="code.html"]');
    await tabUntil('[role=tab]');
  };
  const sources = [{ x: 400, y: 300, width: 9, height: 9, rate: 1 }];

  // Only a crowd has a floor, and only a full scene without sinks offers to start again.
  await play.openStill(page, { flock: { boids: 3, bodyRadius: 4 }, sources });
  await page.evaluate(() => {
    window.reached = new Set([document.activeElement]);
    document.addEventListener('focusin', ({ target }) => reached.add(target));
  });
  await openAllDetails(page);
  await tabFromMastheadToPanel();
  await page.click('#tab-look');
  await tabUntil('[name="view.floor"]');
  await page.click(`#tab-${TABS.at(-1)}`);

  // Only a lesson links to the article, and only a narrow window has the menu.
  await page.evaluate(() => element.load(element.engine.preset('octagon')));
  await tabFromMastheadToPanel();
  const viewport = page.viewport();
  await page.setViewport({ ...viewport, width: 900 });
  await page.focus('#panel [role=tab][aria-selected=true]');
  await page.keyboard.down('Shift');
  await tabUntil('#site-menu');
  await page.keyboard.up('Shift');
  await page.setViewport(viewport);

  const colors = Array(16).fill('#123456');
  await page.evaluate((scene) => element.load(scene), {
    obstacles: [{ x: 50, y: 50, radius: 20 }],
    walls: [
      {
        points: [
          [0, 0],
          [9, 9],
        ],
      },
    ],
    sources,
    sinks: [{ x: 90, y: 90, width: 9, height: 9 }],
    drum: { radius: 200, gaps: [{ angle: 0, span: 9 }] },
    flock: { goals: [{ type: 'seek', x: 9, y: 9 }, { type: 'exit' }] },
    view: { sound: 'notes', ballColors: colors, boidColors: colors, labels: ['A'] },
  });
  await openAllDetails(page);
  // Each of these tools shows controls of its own.
  for (const tool of ['goal', 'wall', 'box']) {
    await page.click(`.tool[data-tool=${tool}]`);
    // A source that waits for a slot offers more while it is selected.
    if (tool === 'box') await page.focus('.frame');
    await tabFromMastheadToPanel();
  }
  // Tabbing has now selected the sink, which has other controls.
  await tabFromMastheadToPanel();
  for (const tab of TABS) {
    await page.focus('[role=tab][aria-selected=true]');
    await page.keyboard.press('ArrowRight');
    assert.equal(await page.evaluate(() => document.activeElement.id), `tab-${tab}`);
    await tabUntil('#share *');
  }
  const missed = await evaluateAll(
    page,
    ':is(#masthead, #stage, #tabs, #pages) :is(a[href], button, input, garapon-sim)',
    (all) =>
      all
        .filter((it) => !reached.has(it) && !it.matches('[type=radio]:not(:checked)'))
        .map((it) => it.outerHTML),
  );
  assert.deepEqual(missed, []);
});

inBrowsers('the language switch changes every word, and is remembered', async ({ page }) => {
  await play.open(page);
  await page.click('#language');
  await frames(page, 2);
  const english = await evaluateAll(page, 'title, [data-text], [aria-label], .note, #hint', (all) =>
    all
      .map((it) => it.ariaLabel ?? it.textContent)
      .filter((text) => /[a-z]{3}/i.test(text) && !/[ぁ-ヿ一-鿿]/.test(text)),
  );
  assert.deepEqual(english, ['English']);
  assert.match(await page.evaluate(() => element.canvas.ariaLabel), /個の玉/);
  await page.goto(`${SITE}index.html`);
  assert.equal(await text(page, 'a[href="learn.html"]'), 'しくみ');
  assert.equal(await text(page, 'a[href="draw.html"]'), '抽選会');
});

inChromium('a Japanese browser gets Japanese', async ({ page }) => {
  await page.evaluateOnNewDocument(() => {
    Object.defineProperty(navigator, 'languages', { value: ['ja-JP', 'en'] });
  });
  await page.goto(`${SITE}index.html`);
  assert.equal(await text(page, '#tab-flock'), '群れ');
});

inChromium('reduced motion starts on a still frame, until Play', async ({ page }) => {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await play.open(page);
  await page.click('[data-preset=octagon]');
  await frames(page, 10);
  assert.equal(await play.stepOf(page), STEPS_AHEAD);
  assert.ok((await play.pictureOf(page)).length > 50_000, 'the frame is painted');
  assert.equal(await page.$eval('#toggle', (node) => node.ariaLabel), 'Play');
  await page.click('#toggle');
  await play.waitForSteps(page, 2);
});

inBrowsers('without WebAssembly SIMD the page says so', async ({ page }) => {
  await withoutSimd(page);
  await page.goto(`${SITE}index.html?lang=en`);
  await page.waitForSelector('[data-state="failed"]');
  assert.match(await play.elementNotice(page), /needs WebAssembly SIMD/);
  assert.equal(await (await page.$('garapon-sim >>> .notice')).isIntersectingViewport(), true);
  assert.equal(await (await page.$('#toggle')).isVisible(), false);
  await page.keyboard.type(' r');
  await page.click('#language');
  assert.match(await play.elementNotice(page), /SIMDに対応していない/);
  await assertAccessible(page);
});
