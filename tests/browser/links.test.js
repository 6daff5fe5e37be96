import assert from 'node:assert/strict';
import { decodeScene, encodeScene, engineVersion, preset } from '../../dist/garapon.js';
import { inBrowsers, inChromium, SITE } from '../support/browser.js';
import { assertAccessible, frames } from '../support/page.js';
import {
  hashInNode,
  LINK,
  openPlayground,
  refuseClipboard,
  runOn,
  SCENE,
  STALLING,
  sceneOf,
  seeItMove,
  seeMessage,
  selectedText,
} from '../support/sharing.js';

/** A link as another engine would have written it, following docs/formats.md. */
function fromEngine(link, version) {
  const digits = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
  const body = digits[version] + link.slice(6, -6);
  let sum = 2166136261;
  for (const byte of Buffer.from(body)) sum = Math.imul(sum ^ byte, 16777619) >>> 0;
  const checksum = [0, 1, 2, 3, 4, 5].map((at) => digits[Math.floor(sum / 62 ** at) % 62]);
  return link.slice(0, 5) + body + checksum.join('');
}

const change = (page, partial) => page.$eval('garapon-sim', (it, to) => it.set(to), partial);
const hashOf = (page) => page.evaluate(() => location.hash.slice(1));
const seeHash = (page, fragment) =>
  page.waitForFunction((wanted) => location.hash === `#${wanted}`, {}, fragment);
const paste = (page, fragment) =>
  page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener('hashchange', () => resolve(), { once: true });
        location.hash = hash;
      }),
    fragment,
  );
const messages = (page) => page.$eval('#notices', (node) => node.textContent.trim());
/** Timers fire in order, so any write of the address that was due has happened after this one. */
const outwaitThrottle = (page) => page.evaluate(() => new Promise((go) => setTimeout(go, 900)));

async function assertDefaultScene(page) {
  const scene = await sceneOf(page);
  assert.equal(encodeScene(scene), encodeScene(preset('garapon', { seed: scene.seed })));
}

inBrowsers('a link opened in the page runs as it does in Node', async ({ page }) => {
  for (const scene of [SCENE, preset('octagon', { seed: 1 }), preset('flock', { seed: 2 })]) {
    await openPlayground(page, `#${encodeScene(scene)}`);
    await seeItMove(page);
    const { steps, hash } = await runOn(page, 600);
    assert.equal(hash, hashInNode(scene, steps));
    assert.equal(await messages(page), '');
  }
});

inBrowsers('the address follows the settings without filling the history', async ({ page }) => {
  await openPlayground(page, '?lang=en');
  const entries = await page.evaluate(() => history.length);
  await page.$eval('garapon-sim', (element) => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...call) => ++window.writes && replace(...call);
    for (let rpm = 1; rpm <= 200; rpm++) element.set({ drum: { rpm } });
    element.set({ obstacles: [{ x: 10, y: 20, radius: 30 }] });
  });
  const changed = await sceneOf(page);
  await seeHash(page, encodeScene(changed));
  const seen = await page.evaluate(() => [window.writes, history.length, location.search]);
  assert.deepEqual(seen, [1, entries, '?lang=en']);

  await page.reload();
  await page.waitForSelector('#share-scene:enabled');
  assert.deepEqual(await sceneOf(page), changed);

  await page.$eval('garapon-sim', (it) => it.simulation.set({ drum: { rpm: 3 } }));
  await seeHash(page, encodeScene(await sceneOf(page)));
});

inBrowsers('a pasted link opens, and Back returns to the scene before it', async ({ page }) => {
  await openPlayground(page);
  await change(page, { drum: { sides: 3 } });
  const before = await sceneOf(page);
  await seeHash(page, encodeScene(before));

  await paste(page, LINK);
  assert.deepEqual(await sceneOf(page), decodeScene(LINK));
  await page.evaluate(() => history.back());
  await page.waitForFunction(
    () => document.querySelector('garapon-sim').simulation.scene().drum.sides === 3,
  );
  assert.deepEqual(await sceneOf(page), before);

  await paste(page, 'share');
  assert.deepEqual(await sceneOf(page), before, 'an anchor in the page is not a link');
  assert.equal(await messages(page), '');
});

const BAD_LINKS = [
  [LINK.slice(0, -9), /cut off/, /途中で切れて/],
  [LINK.slice(0, 9) + (LINK[9] === 'a' ? 'b' : 'a') + LINK.slice(10), /altered/, /書き換わって/],
  [LINK.replace('v1.', 'v2.'), /newer version/, /より新しい/],
  [`v1.${'a'.repeat(5000)}`, /too long/, /長すぎる/],
  ['%E3%81%82%', /not a Garapon scene/, /シーンではありません/],
];

for (const [column, language] of ['en', 'ja'].entries()) {
  inBrowsers(`a bad link says why, over the default scene, in ${language}`, async ({ page }) => {
    for (const [index, [link, ...words]] of BAD_LINKS.entries()) {
      if (index === 0) await openPlayground(page, `?lang=${language}#${link}`);
      else await paste(page, link);
      await seeMessage(page, words[column]);
      await assertDefaultScene(page);
      await paste(page, LINK);
      assert.equal(await messages(page), '', 'a good link takes the message away');
    }
  });
}

inBrowsers('a bad link stays in the address bar until a setting changes', async ({ page }) => {
  const [[link]] = BAD_LINKS;
  await openPlayground(page, `#${link}`);
  await seeItMove(page);
  await page.$eval('garapon-sim', (element) => element.reset());
  await outwaitThrottle(page);
  assert.equal(await hashOf(page), link);
  await change(page, { drum: { rpm: 1 } });
  await seeHash(page, encodeScene(await sceneOf(page)));
});

inBrowsers("another engine's link keeps its settings and says so", async ({ page }) => {
  assert.equal(fromEngine(LINK, engineVersion()), LINK);
  const link = fromEngine(LINK, engineVersion() + 1);
  for (const [language, words] of Object.entries({ en: /motion differs/, ja: /動きは異なり/ })) {
    await openPlayground(page, `?lang=${language}#${link}`);
    await seeMessage(page, words);
    assert.deepEqual(await sceneOf(page), decodeScene(LINK));
  }
  await outwaitThrottle(page);
  assert.equal(await hashOf(page), link);
});

inBrowsers('a link that would stall opens paused and says so', async ({ page }) => {
  await openPlayground(page, `?lang=en#${STALLING}`);
  await frames(page, 3);
  const state = await page.$eval('garapon-sim', (element) => {
    const notice = element.shadowRoot.querySelector('[part=notice]');
    const shown = notice.getBoundingClientRect().height > 0 ? notice.textContent : '';
    return { paused: element.paused, step: element.simulation.stats().step, shown };
  });
  assert.match(state.shown, /^Paused: .*freeze/);
  assert.deepEqual([state.paused, state.step], [true, 0]);
  await paste(page, LINK);
  await seeItMove(page);
});

inChromium('Share copies the link of this very moment', async ({ page, context }) => {
  await context.overridePermissions(SITE, ['clipboard-read', 'clipboard-sanitized-write']);
  await openPlayground(page, `?lang=en#${LINK}`);
  await page.$eval('garapon-sim', (element) => {
    element.set({ seed: 5 });
    document.getElementById('share-scene').click();
  });
  await seeMessage(page, /Link copied\. This address is local/);
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, `${SITE}index.html#${encodeScene({ ...SCENE, seed: 5 })}`);
  assert.match(copied, /#v1\.[A-Za-z0-9]+$/);
});

inBrowsers('where the clipboard is refused, Share shows the link selected', async ({ page }) => {
  await openPlayground(page, `#${LINK}`);
  await refuseClipboard(page);
  await page.click('#share-scene');
  await page.waitForSelector('#link-dialog[open]');
  assert.equal(await selectedText(page), `${SITE}index.html#${LINK}`);
  await assertAccessible(page);
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => document.activeElement.id === 'share-scene');
});
