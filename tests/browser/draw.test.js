// Running a draw on the page, and everything that must not lose a ball or add one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import init, { Draw, verify } from '../../dist/garapon-draw.js';
import { fromRoot } from '../../scripts/shell.js';
import { spyOnAudio } from '../support/audio.js';
import { writeScratch } from '../support/blog.js';
import { inBothBrowsers, inBrowsers, inChromium, SITE } from '../support/browser.js';
import {
  choose,
  confirm,
  drop,
  drumCentre,
  endDraw,
  enter,
  freeze,
  history,
  inPhase,
  isIdle,
  names,
  openDraw,
  reaches,
  reload,
  says,
  startDraw,
  stored,
  storedDraw,
  texts,
  turn,
  untilStored,
  voidResult,
} from '../support/draw.js';
import { assertAccessible, downloaded, finishAnimations, frames, text } from '../support/page.js';
import { secondVerifier } from '../support/samples.js';

await init();

const prizesOf = (record) => record.results.map(({ prize }) => prize);

/** Whether a ball that is this pure green lies on the canvas. */
const showsGreen = (page) =>
  page.$eval('#drum', (it) => pixelsOf(it).some((p) => ((p >> 8) & 255) > (p & 255) + 150));

inBrowsers('a draw runs from a file to a record that verifies', async ({ page }) => {
  const alone = writeScratch('draw.html', readFileSync(fromRoot('dist/draw.html')));
  await openDraw(page, `${pathToFileURL(alone)}?lang=en`, { realTime: true });
  assert.ok(await page.$eval('#site-nav', (links) => links.hidden));
  await assertAccessible(page);
  const commitment = await startDraw(page, ['Trip,1,gold', 'Rice,3,#00ff00']);
  assert.match(commitment, /^[0-9a-f]{64}$/);
  await page.type('#mix', '4 6 2\n');
  await says(page, '#mixed', '462');
  await finishAnimations(page);
  await assertAccessible(page);

  const { x, y, radius } = await drumCentre(page);
  assert.equal(await showsGreen(page), false, 'balls in the drum are blank');
  const presses = [
    () => page.keyboard.press(' '),
    () => page.mouse.click(x, y + radius),
    async () => {
      await page.mouse.move(x + radius, y);
      await page.mouse.down();
      // Twice round in one drag is still one press.
      for (let angle = 0; angle < 13; angle += 0.5) {
        await page.mouse.move(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      }
      await reaches(page, 3);
      await page.mouse.up();
    },
    () => page.click('#turn'),
  ];
  for (const [index, press] of presses.entries()) {
    await press();
    await reaches(page, index + 1);
    const name = (await history(page))[index];
    assert.equal(await text(page, '#result .name'), name);
    assert.ok((await text(page, '#announcer')).startsWith(`No. ${index + 1}: ${name}.`));
    assert.equal(/Winner/.test(await text(page, '#result')), name === 'Trip');
    assert.equal(await showsGreen(page), name === 'Rice');
    assert.equal(await text(page, '#left'), `${3 - index} left`);
  }
  assert.equal(await text(page, '#turn'), 'The drum is empty');
  assert.match(await text(page, '#announcer'), /The drum is empty$/);
  assert.deepEqual(await texts(page, '#remaining .amount'), ['0', '0']);
  await finishAnimations(page);
  await assertAccessible(page);

  const record = await endDraw(page);
  assert.deepEqual(prizesOf(record), await history(page));
  assert.deepEqual(
    [prizesOf(record).sort(), record.mix],
    [['Rice', 'Rice', 'Rice', 'Trip'], ['462']],
  );
  await says(page, '#codes:not([hidden]) #seal', record.seal);
  assert.deepEqual(verify(record, commitment, record.seal), { ok: true });
  assert.ok(secondVerifier(record, commitment, record.seal));
  assert.equal(page.url(), `${pathToFileURL(alone)}?lang=en`);
  await reload(page);
  await inPhase(page, 'ended');
});

inBrowsers('650 imported names are exported exactly once each', async ({ page }) => {
  await openDraw(page);
  await choose(page, '#resume', writeScratch('wrong.txt', 'not a draw'));
  await says(page, '#notice', 'not a saved draw');
  await page.click('#import-names');
  await choose(
    page,
    '#import-file',
    writeScratch('names.csv', `Name\r\n${names(650).join('\r\n')}`),
  );
  await says(page, '#preview-heading', 'Balls: 650');
  await page.click('#use-list');
  await page.click('#start');
  await inPhase(page, 'ready');
  for (let turns = 0; turns < 7; turns++) await turn(page, 100);
  await inPhase(page, 'empty');
  const csv = (await downloaded(page, () => page.click('#export'))).text;
  const exported = csv.trimEnd().split('\r\n').slice(1);
  assert.deepEqual(exported.map((line) => line.split(',')[1]).sort(), names(650).sort());
});

inBrowsers('voids neither refill the drum nor disturb other results', async ({ page }) => {
  await openDraw(page);
  const commitment = await startDraw(page, names(15));
  await page.type('#mix', 'six');
  await turn(page, 5);
  await says(page, '#notice', 'only the digits');
  await enter(page, '#mix', '４ 6');
  await turn(page, 5);
  assert.equal(await text(page, '#mixed'), 'Mixed in: 46');
  const five = await history(page);
  assert.deepEqual(await texts(page, '#result .name'), five);
  await voidResult(page, 3);
  await turn(page, 1);
  assert.deepEqual((await history(page)).slice(0, 5), five);
  await turn(page, 4);
  await voidResult(page, 9);
  await turn(page, 20);
  await turn(page, 1);
  assert.deepEqual(await texts(page, '#history .void .number'), ['9', '3']);

  const record = await endDraw(page);
  assert.deepEqual(prizesOf(record).sort(), names(15).sort());
  assert.deepEqual(
    record.results.filter((it) => it.void).map((it) => it.index),
    [2, 8],
  );
  assert.deepEqual(verify(record, commitment), { ok: true });
});

inBrowsers('a reload in mid-turn loses no ball, and adds none', async ({ page }) => {
  await openDraw(page);
  const commitment = await startDraw(page, names(10));
  await turn(page, 3);
  const three = await history(page);
  await reload(page);
  assert.deepEqual([await history(page), await text(page, '#commitment')], [three, commitment]);

  await freeze(page);
  await page.click('#turn');
  await untilStored(page, 4);
  assert.deepEqual(await history(page), three, 'the result shows before its ball is out');
  await reload(page);
  const four = await history(page);
  assert.deepEqual([four.slice(0, 3), await text(page, '#result .name')], [three, four[3]]);
  await turn(page, 10);
  assert.deepEqual((await history(page)).sort(), names(10).sort());
});

inBrowsers('twenty presses, a held key or twenty lost minutes give one ball', async ({ page }) => {
  await openDraw(page);
  await startDraw(page, names(10));
  const { x, y } = await drumCentre(page);
  const button = await (await page.$('#turn')).clickablePoint();
  await freeze(page);
  for (let round = 0; round < 5; round++) {
    await page.mouse.click(button.x, button.y, { count: 2 });
    await page.keyboard.press(' ');
    await page.mouse.click(x, y);
  }
  await page.evaluate(() => thaw(20 * 60 * 1000));
  await isIdle(page);
  assert.equal((await storedDraw(page)).drawn, 1);

  for (const [index, key] of [' ', 'Enter'].entries()) {
    await page.focus('#turn');
    await page.keyboard.down(key);
    await reaches(page, index + 2);
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await frames(page, 5);
    await isIdle(page);
    assert.equal((await storedDraw(page)).drawn, index + 2);
  }
});

inBothBrowsers('two tabs never give the same ball, or an extra one', async ({ page, newPage }) => {
  await openDraw(page);
  await startDraw(page, names(10));
  const other = await newPage();
  await openDraw(other);
  const tabs = [page, other];
  const press = (tab) => tab.$eval('#turn', (button) => button.click());

  // A third transaction holds both tabs' presses back, so that they truly race.
  for (let round = 1; round <= 3; round++) {
    await page.evaluate(async () => {
      const request = indexedDB.open('garapon-draw');
      await new Promise((resolve) => request.addEventListener('success', resolve));
      const store = request.result.transaction('state', 'readwrite').objectStore('state');
      window.holding = true;
      const hold = () => window.holding && store.count().addEventListener('success', hold);
      hold();
    });
    await Promise.all(tabs.map(press));
    await page.evaluate(() => Object.assign(window, { holding: false }) && null);
    await Promise.all(tabs.map((tab) => reaches(tab, round)));
    await Promise.all(tabs.map(isIdle));
    assert.equal((await storedDraw(page)).drawn, round);
  }
  await press(other);
  await Promise.all(tabs.map((tab) => reaches(tab, 4)));
  assert.deepEqual(await history(page), await history(other));
  assert.equal(new Set(await history(page)).size, 4);
});

inBrowsers('blocked storage is reported before any draw starts', async ({ page }) => {
  await page.evaluateOnNewDocument(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await openDraw(page);
  assert.match(await text(page, '#notice'), /blocks the page’s storage/);
  await page.click('#dismiss');
  await page.click('#start');
  await says(page, '#notice', 'no ball will be drawn');
  await inPhase(page, 'setup');
});

inChromium('storage that is already full is reported on loading', async ({ page }) => {
  const quota = { origin: new URL(SITE).origin, quotaSize: 1 };
  await (await page.createCDPSession()).send('Storage.overrideQuotaForOrigin', quota);
  await openDraw(page);
  assert.match(await text(page, '#notice'), /storage is full/);
});

inBrowsers('storage that fills up draws nothing, until there is room again', async ({ page }) => {
  await openDraw(page);
  await startDraw(page, names(5));
  await turn(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // As a full disk does, this accepts the write and then fails the transaction.
    IDBObjectStore.prototype.put = function (...args) {
      IDBObjectStore.prototype.put = put;
      put.apply(this, args);
      const value = new DOMException('Full', 'QuotaExceededError');
      Object.defineProperty(this.transaction, 'error', { value }).abort();
    };
  });
  await turn(page);
  assert.match(await text(page, '#notice'), /storage is full/);
  assert.equal((await history(page)).length, 1);
  await turn(page);
  assert.deepEqual(await texts(page, '#history .number'), ['2', '1']);
});

inBrowsers('a saved file resumes elsewhere, but never rewinds a draw', async ({ page }) => {
  await openDraw(page);
  const commitment = await startDraw(page, names(6));
  await turn(page, 2);
  const two = await history(page);
  const { text: file } = await downloaded(page, () => page.click('#save'));
  const third = Draw.resume(file).next().prize;

  // Another origin has its own storage, as another device does.
  await openDraw(page, `${SITE.replace('127.0.0.1', 'localhost')}draw.html?lang=en`);
  await choose(page, '#resume', writeScratch('saved.json', file));
  await inPhase(page, 'drawing');
  await turn(page);
  assert.deepEqual(
    [await history(page), await text(page, '#commitment')],
    [[...two, third], commitment],
  );
  await drop(page, 'saved.json', file);
  await says(page, '#notice', 'earlier copy');

  await page.click('#start-over');
  await assertAccessible(page);
  await page.click('#no');
  await reload(page);
  assert.equal((await history(page)).length, 3);
  await confirm(page, '#start-over');
  await inPhase(page, 'setup');
  assert.deepEqual(await texts(page, '#editor .name'), names(6));
});

inBrowsers('a stored draw of version 1 opens, and a later one is left alone', async ({ page }) => {
  const saved = readFileSync(fromRoot('tests/fixtures/saved-draw-v1.json'), 'utf8');
  await openDraw(page);
  await stored(page, { version: 1, revision: 'a', saved, lastTurn: 2 });
  await reload(page);
  assert.deepEqual(await texts(page, '#history .number'), ['4', '3', '2', '1']);
  assert.deepEqual(await texts(page, '#result .number'), ['3', '4']);

  const later = { version: 4, revision: 'b', saved };
  await stored(page, later);
  await reload(page);
  assert.match(await text(page, '#notice'), /cannot be opened.*version 4/);
  await enter(page, '#editor .name', 'Typed');
  await page.click('#start');
  await (await page.waitForSelector('#question[open] #no')).click();
  assert.deepEqual(await stored(page), later);
});

inChromium('balls rattle, a top prize rings the bell, and mute lasts', async ({ page }) => {
  await page.evaluateOnNewDocument(() => {
    const { start } = OscillatorNode.prototype;
    window.pitches = [];
    OscillatorNode.prototype.start = function (time) {
      pitches.push(this.frequency.value);
      start.call(this, time);
    };
  });
  await spyOnAudio(page);
  const heard = () =>
    page.evaluate(() => ({ pitches: pitches.splice(0), strikes: strikes.splice(0) }));
  await openDraw(page);
  await startDraw(page, ['Trip,1', 'Rice,2']);
  for (let balls = 0; balls < 3; balls++) {
    await turn(page);
    const { pitches, strikes } = await heard();
    assert.ok(strikes.length > 1, 'no rattle');
    assert.equal(pitches.includes(1175), (await history(page)).at(-1) === 'Trip');
  }
  await page.click('#mute');
  await confirm(page, '#start-over');
  await inPhase(page, 'setup');
  await reload(page);
  await page.click('#start');
  await inPhase(page, 'ready');
  // Space is the drum's, whatever was clicked last.
  await page.click('#proof');
  await page.keyboard.press(' ');
  await reaches(page, 1);
  assert.deepEqual(await heard(), { pitches: [], strikes: [] });
});

inChromium('on a phone a finger turns the crank, with reduced motion too', async ({ page }) => {
  await page.setViewport({ width: 375, height: 667, deviceScaleFactor: 3, hasTouch: true });
  await page.emulateMediaFeatures([
    { name: 'prefers-reduced-motion', value: 'reduce' },
    { name: 'prefers-color-scheme', value: 'dark' },
  ]);
  await openDraw(page, `${SITE}draw.html?lang=ja`);
  await startDraw(page, ['特賞,1', 'はずれ,99999']);
  const { x, y, radius } = await drumCentre(page);
  await page.touchscreen.touchStart(x + radius, y);
  for (let angle = 0; angle < 5; angle += 0.5) {
    await page.touchscreen.touchMove(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  await page.touchscreen.touchEnd();
  await reaches(page, 1);
  assert.equal(await text(page, '#left'), '残り99,999個');
  assert.deepEqual(await page.evaluate(() => [scrollY, document.body.scrollWidth]), [0, 375]);
  await assertAccessible(page);
});
