// The first screen, on a phone and on a desktop, and the links between the pages.
import assert from 'node:assert/strict';
import { inBrowsers, inChromium, SITE } from '../support/browser.js';
import { assertAccessible, evaluateAll, seeText, text } from '../support/page.js';
import { open, STEPS_AHEAD, sceneOf, stepOf } from '../support/playground.js';

const CONTROLS = 'a[href], button, input:not([type=file]), select, summary, garapon-sim';

/** Returns a name for each control that can be pressed, perhaps after scrolling. */
const shownControls = (page) =>
  evaluateAll(page, CONTROLS, (nodes) =>
    nodes.flatMap((node, index) => {
      node.dataset.serial ??= `${index} ${node.id || node.name || node.textContent}`;
      return node.checkVisibility({ visibilityProperty: true }) ? node.dataset.serial : [];
    }),
  );

inChromium('a phone shows at most 12 controls, and two taps reach all others', async ({ page }) => {
  await open(page);
  await page.evaluate(() => element.pause());
  const onDesktop = new Set();
  for (const tab of ['scenes', 'look', 'drum', 'flock', 'world', 'inside']) {
    await page.click(`#tab-${tab}`);
    await evaluateAll(page, 'details.group', (groups) => {
      for (const group of groups) group.open = true;
    });
    for (const name of await shownControls(page)) onDesktop.add(name);
  }
  await evaluateAll(page, 'details.group', (groups) => {
    for (const group of groups) group.open = false;
  });

  await page.setViewport({ width: 390, height: 844 });
  await page.waitForSelector('#dock #share-scene');
  const first = await shownControls(page);
  assert.ok(first.length <= 12, first.join());
  await assertAccessible(page);

  const reached = new Set(first);
  const look = async (selector) => {
    await page.click(selector);
    for (const name of await shownControls(page)) reached.add(name);
  };
  for (const selector of ['#dock-tools', '#dock-scenes', '#dock-more']) await look(selector);
  await assertAccessible(page);
  await look('#dock-settings');
  for (const tab of ['look', 'drum', 'flock', 'world']) await look(`#tab-${tab}`);
  await look('#site-menu');
  const missing = [...onDesktop].filter((name) => !reached.has(name));
  // The dock stands for the first, and the other two appear with the first change.
  const ids = missing.map((name) => name.split(' ')[1]);
  assert.deepEqual(ids.sort(), ['redo', 'tab-scenes', 'undo']);
});

inChromium('closing the tools on a phone goes back to the hand', async ({ page }) => {
  await page.setViewport({ width: 390, height: 844, hasTouch: true });
  await open(page, { lang: 'ja' });
  await page.tap('#dock-tools');
  await page.tap('[data-tool=obstacle].tool');
  await page.touchscreen.tap(100, 200);
  await page.tap('#dock-tools');
  assert.equal(await page.evaluate(() => element.dataset.tool), 'attract');
  await page.tap('#undo');
  assert.deepEqual((await sceneOf(page)).obstacles, []);
  await page.tap('#language');
  assert.equal(await text(page, '#share-scene'), 'Share');
});

inBrowsers('it opens on garapon under way, and a lesson explains its counter', async ({ page }) => {
  await open(page);
  assert.ok(await page.$('[data-preset=garapon][aria-pressed=true]'));
  assert.ok((await stepOf(page)) >= 120);
  assert.equal(new URL(page.url()).hash, '');

  await page.evaluate(() => element.pause());
  await page.click('[data-preset=polygon256]');
  assert.deepEqual(
    [await stepOf(page), await page.evaluate(() => element.paused)],
    [STEPS_AHEAD, true],
  );
  await seeText(page, '#lesson', /each ball against all 256 edges/);
  await Promise.all([page.waitForNavigation(), page.click('#lesson-link')]);
  await page.waitForSelector('[data-figures=ready]');
  await page.waitForFunction(
    () => Math.abs(document.querySelector('#sides h2').getBoundingClientRect().top) < 200,
  );
});

inChromium('every page links to the others in the same way', async ({ page }) => {
  const pages = ['index', 'code', 'learn', 'draw'];
  await page.setViewport({ width: 390, height: 844 });
  for (const name of pages) {
    await page.goto(`${SITE}${name}.html?lang=en`);
    await page.click('#site-menu');
    const links = await evaluateAll(page, '#site-links a', (all) =>
      all.map((link) => {
        const { x, y, width, height } = link.getBoundingClientRect();
        const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === link;
        return [link.textContent, link.getAttribute('href'), isOnTop];
      }),
    );
    const expected = ['Playground', 'Code', 'How it works', 'Prize draw'].map((title, index) => [
      title,
      pages[index] === name ? null : `${pages[index]}.html`,
      true,
    ]);
    assert.deepEqual(links, expected);
    await page.keyboard.press('Escape');
    await page.waitForSelector('#site-links', { hidden: true });
  }
});
