import assert from 'node:assert/strict';
import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { decodeScene, engineVersion } from '../../dist/garapon.js';
import { scratch, writeScratch } from '../support/blog.js';
import { inBrowsers, inChromium } from '../support/browser.js';
import { downloaded } from '../support/page.js';
import { pollUntil } from '../support/poll.js';
import { LINK, openPlayground, SCENE, sceneOf, seeItMove, seeMessage } from '../support/sharing.js';

const pick = async (page, path) => (await page.$('#share input[type=file]')).uploadFile(path);

/** Returns whether the page kept the browser from opening the files itself. */
const drag = (page, type, files) =>
  page.evaluate(
    (name, entries) => {
      const dataTransfer = new DataTransfer();
      for (const [file, text] of entries) dataTransfer.items.add(new File([text], file));
      const event = new DragEvent(name, { dataTransfer, bubbles: true, cancelable: true });
      return !document.querySelector('garapon-sim').dispatchEvent(event);
    },
    type,
    Object.entries(files),
  );

inBrowsers('a saved scene opens again after an editor has saved it', async ({ page }) => {
  await openPlayground(page, `#${LINK}`);
  const { name, text } = await downloaded(page, () => page.click('#save-scene'));
  assert.equal(name, `garapon-${SCENE.seed}.json`);

  await openPlayground(page, '?lang=en');
  const edited = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  await pick(page, writeScratch(name, Buffer.from(edited, 'utf16le')));
  await seeMessage(page, /Opened “garapon-/);
  assert.deepEqual(await sceneOf(page), decodeScene(LINK));
  await page.waitForFunction((link) => location.hash === `#${link}`, {}, LINK);

  await pick(page, writeScratch(name, edited.replace('"sides": 5', '"sides": 7')));
  await page.waitForFunction(
    () => document.querySelector('garapon-sim').simulation.scene().drum.sides === 7,
  );
});

inChromium('the buttons really download and really open the picker', async ({ page, context }) => {
  const session = await page.browser().target().createCDPSession();
  const saving = { behavior: 'allow', downloadPath: join(scratch, 'downloads') };
  await session.send('Browser.setDownloadBehavior', { ...saving, browserContextId: context.id });
  await openPlayground(page, `?lang=en#${LINK}`);
  await page.click('#save-scene');
  const path = join(saving.downloadPath, `garapon-${SCENE.seed}.json`);
  await pollUntil(() => existsSync(path));
  assert.deepEqual(JSON.parse(readFileSync(path, 'utf8')).scene, decodeScene(LINK));

  const [picker] = await Promise.all([page.waitForFileChooser(), page.click('#open-scene')]);
  await picker.accept([path]);
  await seeMessage(page, /Opened/);
});

inBrowsers('a dropped file opens, and its name stays text', async ({ page }) => {
  await openPlayground(page, '?lang=en');
  const files = { '<img src=x>{cause}.json': JSON.stringify(SCENE) };
  assert.ok(await drag(page, 'dragenter', files));
  await page.waitForSelector('.share-drop', { visible: true });
  assert.ok(await drag(page, 'drop', files));
  await seeMessage(page, /Opened “<img src=x>\{cause\}\.json”/);
  await page.waitForSelector('.share-drop', { hidden: true });
  assert.deepEqual(await sceneOf(page), decodeScene(LINK));

  await drag(page, 'drop', { 'a.json': '{}', 'b.json': '{}' });
  await seeMessage(page, /one file at a time/);
  const other = { format: 'garapon-scene', version: 1, engine: engineVersion() + 1, scene: {} };
  await drag(page, 'drop', { 'other.json': JSON.stringify(other) });
  await seeMessage(page, /motion differs/);
});

inBrowsers('a wrong file is refused with its cause, and the scene runs on', async ({ page }) => {
  const huge = writeScratch('huge.json', '{');
  truncateSync(huge, 50_000_000);
  const photo = writeScratch('photo.jpg', Buffer.from('ffd8ffe000104a464946', 'hex'));
  truncateSync(photo, 4_000_000);
  const newer = '{"format":"garapon-scene","version":2}';
  const cases = [
    [huge, /huge\.json.*at most 1,024 kB/, /1,024 kBまで/],
    [photo, /is a picture/, /画像です/],
    [writeScratch('deep.json', '['.repeat(100_000)), /more than 16 levels/, /16段を超えて/],
    [writeScratch('newer.json', newer), /newer version.*format 2/, /形式2/],
    [writeScratch('package.json', '{"name":"x"}'), /holds no Garapon scene/, /入っていません/],
    [
      writeScratch('two.json', '{"drum":{"sides":2}}'),
      /drum\.sides is 2/,
      /誤り.*drum\.sides が 2 に/,
    ],
  ];
  for (const [column, language] of ['en', 'ja'].entries()) {
    await openPlayground(page, `?lang=${language}#${LINK}`);
    for (const [path, ...words] of cases) {
      await pick(page, path);
      await seeMessage(page, words[column]);
    }
    assert.deepEqual(await sceneOf(page), decodeScene(LINK));
    await seeItMove(page);
  }
  await page.click('#language');
  await seeMessage(page, /^Cannot open “two\.json”\. A setting is wrong: drum\.sides is 2/);
});
