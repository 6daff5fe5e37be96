// The explainer as a page: its words, and that everyone can use it.
import assert from 'node:assert/strict';
import { inBrowsers, inChromium } from '../support/browser.js';
import { changes, open, picture, read, show, slide } from '../support/learn.js';
import {
  assertAccessible,
  evaluateAll,
  frames,
  swipe,
  text,
  withoutSimd,
} from '../support/page.js';

const MOVING = [
  'festival',
  'edges',
  'circle',
  'sector',
  'collision',
  'pairs',
  'rules',
  'goals',
  'searches',
  'field',
  'queue',
];

const states = (page) =>
  evaluateAll(page, 'figure', (figures) =>
    figures.map((it) => [it.id, it.querySelector('garapon-sim')?.simulation.hash()]),
  );

/** The figures whose bodies move during a few frames. */
async function moving(page) {
  const before = new Map(await states(page));
  await frames(page, 12);
  return (await states(page)).filter(([id, hash]) => before.get(id) !== hash).map(([id]) => id);
}

inBrowsers('the text quotes measured numbers, in either language', async ({ page }) => {
  await open(page);
  await page.waitForFunction(() =>
    [...document.querySelectorAll('[data-fact]')].every((it) => /\d/.test(it.textContent)),
  );
  const facts = ['octagonTests', 'polygonTests', 'circleTests', 'fewPairs', 'manyPairs'];
  const quoted = () => Promise.all(facts.map((name) => text(page, `[data-fact=${name}]`)));
  const expected = ['400', '12,800', '50', '1,225', '124,750'];
  assert.deepEqual(await quoted(), expected);
  // The name of A* has the only asterisk that is not markup.
  assert.doesNotMatch(await text(page, 'body'), /(?<!\bA)\*|[{}_]|\]\(|undefined|NaN/);
  await slide(page, '#edges [name=sides]', '16');

  await page.click('#language');
  assert.equal(await page.title(), '調べずにすませる技術 · Garapon');
  assert.deepEqual(await quoted(), expected);
  assert.equal((await read(page, '#edges')).wallTests, 800);
  const labels = await evaluateAll(page, 'main [aria-label], main [label]', (all) =>
    all.map((it) => it.getAttribute('aria-label') ?? it.getAttribute('label')),
  );
  const article = await evaluateAll(page, 'section > :not(noscript)', (all) =>
    all.map((it) => it.textContent),
  );
  assert.equal([...article, ...labels].join().match(/[a-z]{4,}|(?<!\bA)\*|[{}_]/g), null);

  const links = await evaluateAll(page, 'a', (all) => all.map((it) => it.getAttribute('href')));
  assert.ok(links.includes('index.html') && links.includes('draw.html'));
});

inBrowsers('only figures on screen run, and each has a pause button', async ({ page }) => {
  await open(page);
  await page.setViewport({ width: 900, height: 400 });
  for (const id of MOVING) {
    await show(page, `#${id} .stage`);
    await changes(() => page.$eval(`#${id} garapon-sim`, (it) => it.simulation.hash()));
    assert.deepEqual(await moving(page), [id]);
    await page.focus(`#${id} .toggle`);
    await page.keyboard.press('Enter');
    await show(page, `#${id} .stage`);
    assert.deepEqual(await moving(page), []);
    assert.equal(await page.$eval(`#${id} .toggle`, (it) => it.title), 'Play');
    await page.keyboard.press('Enter');
  }
});

inChromium('reduced motion starts still, and the controls still act', async ({ page }) => {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await open(page);
  for (const id of MOVING) {
    await show(page, `#${id}`);
    assert.deepEqual(await moving(page), []);
  }
  for (const id of ['response', 'edges', 'circle', 'sector', 'collision', 'pairs', 'queue']) {
    await show(page, `#${id}`);
    const before = [await picture(page, `#${id}`), await read(page, `#${id}`)];
    await page.focus(`#${id} input`);
    await page.keyboard.press('Home');
    assert.notEqual(await picture(page, `#${id}`), before[0], id);
    assert.notDeepEqual(await read(page, `#${id}`), before[1], id);
  }
  await page.click('#pairs .toggle');
  assert.ok((await moving(page)).includes('pairs'));
});

for (const language of ['en', 'ja']) {
  inChromium(`in "${language}" it is accessible and fits 360 px`, async ({ page }) => {
    await page.setViewport({ width: 360, height: 640 });
    await open(page, `?lang=${language}`);
    await page.click('[name=measure]');
    await page.waitForSelector('[data-state=measured]', { timeout: 0 });
    await page.click('#costs [value=tests]');
    await page.click('#costs summary');
    await slide(page, '#circle [name=sides]', '4');
    await show(page, 'footer');
    for (const value of ['light', 'dark']) {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      await assertAccessible(page);
    }
    // A figure clips what overflows it, so the page's own width would not show that.
    const overflowing = await evaluateAll(page, 'html, figure, dd, table', (all) =>
      all
        .filter((it) => it.scrollWidth > it.clientWidth + 1)
        .map((it) => it.outerHTML.slice(0, 60)),
    );
    assert.deepEqual(overflowing, []);
  });
}

inChromium('a finger scrolls the article from any figure, but drags the ball', async ({ page }) => {
  await page.setViewport({ width: 360, height: 640, hasTouch: true, isMobile: true });
  await open(page);
  async function scrolled(selector, [across, down], distance) {
    await show(page, selector);
    const box = await (await page.$(selector)).boundingBox();
    const x = box.x + across * box.width;
    const y = box.y + down * box.height;
    const start = await page.evaluate(() => scrollY);
    await swipe(page, [x, y], distance);
    await frames(page, 3);
    return (await page.evaluate(() => scrollY)) - start;
  }

  const { distance } = await read(page, '#probe');
  assert.equal(await scrolled('#probe .handle', [0.5, 0.5], 80), 0);
  assert.ok((await read(page, '#probe')).distance < distance - 50);
  for (const id of ['probe', 'response', ...MOVING]) {
    assert.ok((await scrolled(`#${id} .stage`, [0.9, 0.1], -120)) > 30, id);
  }
});

inBrowsers('without WebAssembly SIMD the page says so, and keeps its text', async ({ page }) => {
  await withoutSimd(page);
  await open(page, '?lang=en', 'failed');
  const notice = () => page.$eval('#failure', (it) => it.offsetHeight && it.textContent);
  assert.match(await notice(), /need WebAssembly SIMD/);
  assert.match(await text(page, '#sides'), /that comes to – tests/);
  await assertAccessible(page);
  await page.click('#language');
  assert.match(await notice(), /WebAssembly SIMDに対応していない/);
});

inChromium('the article runs where the system’s locale is not a language tag', async ({ page }) => {
  await page.evaluateOnNewDocument(() => {
    Object.defineProperty(Navigator.prototype, 'language', { get: () => 'C' });
  });
  await open(page, '');
});
