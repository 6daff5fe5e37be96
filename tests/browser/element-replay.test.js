// A replay in the element: it plays as it was recorded, until a deliberate press takes over.
import assert from 'node:assert/strict';
import { Simulation } from '../../dist/garapon.js';
import { learnCamera, openPost } from '../support/blog.js';
import { inBothBrowsers, inBrowsers, inChromium } from '../support/browser.js';
import { frames, swipe } from '../support/page.js';
import { elementNotice } from '../support/playground.js';
import {
  hashOfTape,
  linkOf,
  playSmallScene,
  SMALL_SCENE,
  STORED,
  storedHash,
} from '../support/replay.js';

const TAPE = playSmallScene().tape();
const LINK = linkOf(TAPE);

const stateOf = (page) =>
  page.evaluate(() => {
    const { simulation } = sims[0];
    const { tapeLength: length } = simulation;
    return { step: simulation.stats().step, length, hash: simulation.hash() };
  });

inBothBrowsers('a replay that Chromium made has the same hash here', async ({ page }) => {
  await openPost(page, `<garapon-sim paused scene="${STORED.fragment}"></garapon-sim>`);
  await page.evaluate((step) => sims[0].seek(step), STORED.length);
  assert.equal((await stateOf(page)).hash, storedHash());
});

inChromium(
  'hovering, resizing, scrolling and losing the focus do not take over',
  async ({ page }) => {
    await page.setViewport({ width: 800, height: 600, hasTouch: true });
    await openPost(
      page,
      `<garapon-sim shy fit="world" avoid="h1" speed="0.2" scene="${LINK}.130"></garapon-sim>
    <h1 style="margin: -200px 0 2000px; width: 99px">Over it</h1>`,
    );
    await page.evaluate(() => sims[0].canvas.focus());
    await page.mouse.move(100, 100);
    await page.mouse.move(120, 590);
    await page.evaluate(() => sims[0].canvas.blur());
    await page.setViewport({ width: 700, height: 600, hasTouch: true });
    await swipe(page, [600, 200], -100);
    await frames(page, 3);
    const { step, length, hash } = await stateOf(page);
    assert.deepEqual({ length, hash }, { length: 600, hash: hashOfTape(TAPE, step) });

    await page.evaluate(() => sims[0].reset());
    assert.equal((await stateOf(page)).length, 600);
    await page.touchscreen.tap(600, 60);
    assert.ok((await stateOf(page)).length < 600, 'a tap takes over');
  },
);

inBrowsers('a ghost shows the hand, and lets go when a setting takes over', async ({ page }) => {
  await openPost(page, `<garapon-sim paused scene="${LINK}.121"></garapon-sim>`);
  await learnCamera(page);
  // The arrow lies below and to the right of the point.
  const isArrowAtLure = async () => {
    await frames(page, 2);
    return String(await page.evaluate(() => colorAt(102, 106))) === '255,252,245,255';
  };
  assert.equal(await isArrowAtLure(), true);
  await page.evaluate(() => sims[0].set({ drum: { rpm: 5 } }));
  assert.equal(await isArrowAtLure(), false);

  const expected = Simulation.fromTape(TAPE);
  expected.step(121);
  expected.adjust({ drum: { rpm: 5 } });
  expected.release();
  expected.step(30);
  await page.evaluate(() => sims[0].simulation.step(30));
  assert.equal((await stateOf(page)).hash, expected.hash());
});

inBrowsers(
  'a replay that changes to a freezing scene pauses before that step',
  async ({ page }) => {
    const heavy = new Simulation(SMALL_SCENE);
    heavy.record();
    heavy.step(7);
    heavy.set({ flock: { boids: 200_000, search: 'all-pairs' } });
    await openPost(page, `<garapon-sim speed="9" scene="${linkOf(heavy.tape())}"></garapon-sim>`);
    await page.waitForFunction(() => sims[0].paused);
    assert.equal((await stateOf(page)).step, 7);
    assert.match(await elementNotice(page), /would freeze this device/);
    await page.evaluate(() => sims[0].reset());
    assert.equal(await elementNotice(page), '');
  },
);

inBrowsers('a long seek shows its progress, and can be cancelled', async ({ page }) => {
  await openPost(page, `<garapon-sim scene="${LINK}"></garapon-sim>`);
  await page.evaluate(() => {
    sims[0].addEventListener('step', () => {
      const end = performance.now() + 30;
      while (performance.now() < end);
    });
    sims[0].seek(600).then((hasArrived) => {
      window.hasArrived = hasArrived;
    });
  });
  const cancel = await page.waitForSelector('garapon-sim >>> .seeking button', { visible: true });
  await page.waitForFunction(() => sims[0].shadowRoot.querySelector('progress').value > 0);
  await cancel.click();
  await page.waitForFunction(() => window.hasArrived === false && sims[0].paused);
  const { step, length, hash } = await stateOf(page);
  assert.ok(step < 600);
  assert.deepEqual({ length, hash }, { length: 600, hash: hashOfTape(TAPE, step) });
  assert.equal(await cancel.isVisible(), false);
});

inBrowsers('a bad replay says why, and an old one says that it is old', async ({ page }) => {
  await openPost(page, '<garapon-sim paused></garapon-sim>');
  for (const [link, message] of [
    [LINK.slice(0, 150), /cut off/],
    [linkOf(TAPE.with(4, 2)), /newer version/],
    [`${LINK}.601`, /has 600 steps, so it cannot start at step 601/],
    [linkOf(withEngineVersion(TAPE, 3)), /another version of Garapon/],
    [LINK, /^$/],
  ]) {
    await page.evaluate((scene) => Object.assign(sims[0], { scene }), link);
    await frames(page, 2);
    assert.match(await elementNotice(page), message);
  }
});

/** Returns a tape that claims to come from another version of the engine. */
function withEngineVersion(tape, version) {
  const FNV_OFFSET_BASIS = 2_166_136_261;
  const FNV_PRIME = 16_777_619;
  const body = Buffer.from(tape.subarray(0, -4));
  // The first two columns hold the version and the length, each after its number of decimals.
  const lengthColumn = body.indexOf(Buffer.from([0, 0xb0, 0x09]));
  body[lengthColumn - 1] = 2 * version;
  const checksum = body.reduce((hash, byte) => Math.imul(hash ^ byte, FNV_PRIME), FNV_OFFSET_BASIS);
  return Buffer.concat([body, Buffer.from(Int32Array.of(checksum).buffer)]);
}
