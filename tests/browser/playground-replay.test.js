// The playground's timeline, taking over in the past, and sharing and filming a replay.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { GifReader } from 'omggif';
import { publishArticle, writeScratch } from '../support/blog.js';
import { inBrowsers } from '../support/browser.js';
import { assertAccessible, downloaded, frames, seeText, text } from '../support/page.js';
import { onScreen, open, openStill, run, sceneOf, stepOf } from '../support/playground.js';
import { hashOfTape, linkOf, playSmallScene, SMALL_SCENE, tapeIn } from '../support/replay.js';
import {
  catchPen,
  chooseEmbed,
  frameIn,
  openPen,
  runOn,
  seeMessage,
  snippetIn,
} from '../support/sharing.js';

const SLIDER = '#timeline input';
const TAPE = playSmallScene().tape();

const hashOf = (page) => page.evaluate(() => sim().hash());
const lengthOf = (page) => page.evaluate(() => sim().tapeLength);
const seekEnds = (page) => page.waitForFunction(() => element.seekTarget === null);

async function pressOnSlider(page, key) {
  await page.focus(SLIDER);
  await page.keyboard.press(key);
  await seekEnds(page);
}

async function dragInSky(page) {
  await page.mouse.move(...(await onScreen(page, 200, 100)));
  await page.mouse.down();
  for (let move = 1; move <= 4; move++) {
    await page.mouse.move(...(await onScreen(page, 200 + 11 * move, 100)));
    await run(page, 10);
  }
  await page.mouse.up();
  await frames(page, 2);
}

/** Plays for 480 steps: a drag from step 180 to 220, and 30 rpm from step 300. */
async function openAndPlay(page) {
  await page.evaluateOnNewDocument(() => {
    const writeText = async (copied) => Object.assign(window, { copied });
    Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
  });
  await openStill(page, SMALL_SCENE);
  await run(page, 180);
  await dragInSky(page);
  await run(page, 80);
  await page.evaluate(() => element.set({ drum: { rpm: 30 } }));
  await run(page, 180);
  await page.evaluate(() => element.redraw());
  await seeText(page, '#timeline-time', /0:08/);
}

async function copiedBy(page, selector) {
  await page.evaluate(() => delete window.copied);
  await page.click(selector);
  return new URL(await (await page.waitForFunction(() => window.copied)).jsonValue()).hash;
}

inBrowsers('the timeline marks the inputs, and scrubs by pointer and by key', async ({ page }) => {
  await openAndPlay(page);
  const end = await hashOf(page);
  await page.waitForFunction(() => document.querySelectorAll('#timeline i').length === 2);

  await page.click(SLIDER);
  await seekEnds(page);
  assert.ok(Math.abs((await stepOf(page)) - 240) <= 2);
  assert.equal(await page.$eval('[id="field-drum.rpm"]', (box) => box.value), '10');

  await pressOnSlider(page, 'Home');
  await pressOnSlider(page, 'ArrowRight');
  await page.keyboard.down('Shift');
  await pressOnSlider(page, 'ArrowLeft');
  await page.keyboard.up('Shift');
  assert.equal(await stepOf(page), 59);
  assert.equal(await page.$eval(SLIDER, (slider) => slider.ariaValueText), '0:00 of 0:08');
  await pressOnSlider(page, 'End');
  assert.equal(await hashOf(page), end);
  assert.equal((await sceneOf(page)).drum.rpm, 30);
});

inBrowsers('a touch in the past takes over, and Undo and Redo swap the runs', async ({ page }) => {
  await openAndPlay(page);
  const firstEnd = await hashOf(page);
  await page.evaluate(() => element.seek(100));
  await dragInSky(page);
  await seeMessage(page, /took over at 0:01/);
  assert.equal(await lengthOf(page), 140);
  const secondEnd = await hashOf(page);

  await page.click('#undo');
  await seekEnds(page);
  assert.deepEqual([await stepOf(page), await lengthOf(page)], [100, 480]);
  await pressOnSlider(page, 'End');
  assert.equal(await hashOf(page), firstEnd);
  await page.click('#redo');
  await seekEnds(page);
  assert.equal(await hashOf(page), secondEnd);
});

inBrowsers('Share offers the replay, and its receiver sends on their own', async ({ page }) => {
  await openAndPlay(page);
  const end = await hashOf(page);
  const link = await copiedBy(page, '#share-scene');
  assert.match(link, /^#r1\.[\w-]+\.120$/);
  await assertAccessible(page);
  await pressOnSlider(page, 'ArrowLeft');
  await page.waitForSelector('#share-panel [value=moment]:checked');
  assert.match(await copiedBy(page, '#share-copy'), /\.420$/);
  await page.click('#share-panel [value=scene]');
  assert.match(await copiedBy(page, '#share-copy'), /^#v1\./);

  await page.goto('about:blank');
  await open(page, { hash: link });
  await seekEnds(page);
  assert.equal(await stepOf(page), 120);
  await pressOnSlider(page, 'End');
  assert.equal(await hashOf(page), end);
  assert.equal(new URL(page.url()).hash, link);
  assert.ok(await page.$('#undo[aria-disabled=true]'));

  await pressOnSlider(page, 'ArrowLeft');
  await dragInSky(page);
  const onward = await copiedBy(page, '#share-scene');
  assert.equal(hashOfTape(tapeIn(onward), 460), await hashOf(page));
});

inBrowsers('a replay that is too long for a link goes as a file', async ({ page }) => {
  await openAndPlay(page);
  await page.evaluate(() => {
    for (let call = 0; call < 4000; call++) sim().turnCrank(Math.sin(call * call));
    sim().step();
  });
  const end = await hashOf(page);
  await page.click('#share-scene');
  await seeText(page, '#share-panel .share-warning', /too long for a link/);
  assert.ok(await page.$('#share-copy:disabled'));
  const { name, bytes } = await downloaded(page, () => page.click('#share-save'));
  assert.equal(name, 'garapon-replay-3.tape.gz');
  assert.equal(hashOfTape(gunzipSync(bytes), 481), end);

  const picker = await page.$('#share input[type=file]');
  await picker.uploadFile(writeScratch('cut.tape.gz', bytes.subarray(0, 999)));
  await seeMessage(page, /Cannot open “cut.tape.gz”. This replay is cut off/);
  assert.equal(await hashOf(page), end);
  await picker.uploadFile(writeScratch(name, bytes));
  await seeMessage(page, /Opened/);
  await seekEnds(page);
  assert.deepEqual([await stepOf(page), await lengthOf(page)], [120, 481]);
});

inBrowsers('the snippet, the iframe, the file and the pen play the replay', async ({ page }) => {
  await open(page, { hash: `#${linkOf(TAPE)}` });
  await page.click('#embed-scene');
  await page.waitForSelector('#embed-dialog[open]');
  await page.click('[name=embed-what][value="1"]');
  const script = await snippetIn(page);
  await chooseEmbed(page, 'iframe');
  const iframe = await snippetIn(page);
  await chooseEmbed(page, 'file');
  await page.waitForSelector('#embed-download:enabled');
  const file = await downloaded(page, () => page.click('#embed-download'));
  await chooseEmbed(page, 'pen');
  const pen = JSON.parse((await catchPen(page)).fields[0][1]);

  const assertReplays = async (frame) => {
    await frame.waitForFunction(() => document.querySelector('garapon-sim').simulation?.tapeLength);
    const { steps, hash } = await runOn(frame, 400);
    assert.equal(hash, hashOfTape(TAPE, steps));
  };
  await page.goto(publishArticle(script));
  await assertReplays(page);
  await page.goto(publishArticle(iframe));
  await assertReplays(await frameIn(page));
  await page.goto(pathToFileURL(writeScratch('replay.html', file.text)).href);
  await assertReplays(page);
  await openPen(page, pen);
  await assertReplays(page);
});

inBrowsers('Record films the last seconds or a range, and comes back', async ({ page }) => {
  await openAndPlay(page);
  const end = await hashOf(page);
  await page.evaluate(() => {
    window.painted = [];
    element.addEventListener('paint', () => painted.push(sim().stats().step));
  });
  const film = async () => {
    const { bytes } = await downloaded(page, () => page.click('#clip-record'));
    await seeText(page, '#clip-dialog .share-status', /^Saved/);
    assert.equal(new GifReader(bytes).numFrames(), 40);
    return page.evaluate(() => [painted.at(-40), painted.at(-1)]);
  };
  await page.click('#record');
  await page.focus('#clip-seconds');
  await page.keyboard.press('Home');
  await page.click('#clip-dialog [value=last]');
  assert.deepEqual(await film(), [360, 477]);

  await page.click('#clip-dialog [value=range]');
  await page.focus('.clip-range input');
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  assert.equal(await text(page, '.clip-range > span'), '0:02–0:04');
  assert.deepEqual(await film(), [120, 237]);

  await page.keyboard.press('Escape');
  await page.waitForFunction(() => sim().stats().step === 480);
  assert.deepEqual([await hashOf(page), await lengthOf(page)], [end, 480]);
});

inBrowsers('the page says when the recording has reached its limit', async ({ page }) => {
  await openStill(page, { drum: null, flock: { boids: 1 } });
  await page.evaluate(() => {
    for (let call = 0; call < 90_000; call++) sim().place(0, call, 1, 0, 0);
    element.redraw();
  });
  await seeMessage(page, /limit of 16 MB/);
  await page.click('#reset');
  await seeMessage(page, /^$/);
});
