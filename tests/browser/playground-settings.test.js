// The panel: the gallery, a control for every field, and what happens to a refused setting.
import assert from 'node:assert/strict';
import init, { describeFields, presetNames } from '../../dist/garapon.js';
import { FIELDS_WITHOUT_CONTROL } from '../../www/pages/playground/relevance.js';
import { parseNumber } from '../../www/pages/playground/strings.js';
import { inBrowsers, inChromium } from '../support/browser.js';
import { shouldRunPreset } from '../support/long-run.js';
import { evaluateAll, text } from '../support/page.js';
import * as play from '../support/playground.js';

await init();
const FIELDS = describeFields();
const fieldOf = async (page, path) =>
  path.split('.').reduce((part, name) => part[name], await play.sceneOf(page));
const shownIn = (page, path) => page.$eval(`[id="field-${path}"]`, (box) => box.value);

inBrowsers('every field has a control that changes it', async ({ page }) => {
  await play.openStill(page, {});
  await page.evaluate(() => element.set({ flock: { goals: [{ type: 'exit' }] } }));
  for (const { path, kind, choices, slider, item } of FIELDS) {
    if (FIELDS_WITHOUT_CONTROL.includes(path)) continue;
    // Only a crowd has a floor, and the fields after that need a drum and flying boids again.
    if (path === 'view.floor') {
      await page.evaluate(() => element.load({ flock: { boids: 3, bodyRadius: 4 } }));
    }
    if (path === 'flock.spawn') await page.evaluate(() => element.load({}));
    const control = `[data-field="${path}"]`;
    await play.reveal(page, control);
    const before = await fieldOf(page, path);
    if (item && choices.length === 0) {
      const input = await page.$(
        `${control} :is([name=add], [name=wander], [value=star], [role=switch])`,
      );
      // Scrolling puts one list's button where the last was, so a mouse would make a double click.
      await input.evaluate((node) => node.click());
      assert.ok((await fieldOf(page, path)).length > before.length, path);
    } else if (kind === 'choice') {
      for (const choice of [...choices].reverse()) {
        await play.choose(page, path, choice);
        assert.equal(await fieldOf(page, path), choice);
      }
    } else if (kind === 'flag') {
      await page.click(control);
      assert.equal(await fieldOf(page, path), !before, path);
      // Later controls need the shell.
      if (path === 'drum.shell') await page.click(control);
    } else if (kind === 'obstacles') {
      for (const [button, count] of [
        ['add', 1],
        ['add', 2],
        ['undo', 1],
        ['add', 2],
        ['clear', 0],
      ]) {
        await page.click(`${control} [name=${button}]`);
        assert.equal((await fieldOf(page, path)).length, count);
      }
    } else if (path === 'seed') {
      await page.click(`${control} button`);
      assert.notEqual(await fieldOf(page, path), before);
      await play.enter(page, path, '4294967295');
      assert.equal(await fieldOf(page, path), 4294967295);
    } else {
      for (const [end, input] of (await page.$$(`${control} [type=range]`)).entries()) {
        const read = async () => [await fieldOf(page, path)].flat()[end];
        const from = await read();
        await input.press(from === slider[0] ? 'ArrowRight' : 'ArrowLeft');
        const to = await read();
        assert.ok(from === slider[0] ? to > from : to < from, `${path}: ${from} became ${to}`);
        const key = kind === 'interval' ? `${path}.${['low', 'high'][end]}` : path;
        assert.equal(parseNumber(await shownIn(page, key)), to);
        await play.enter(page, key, String(from));
        assert.equal(await read(), from, path);
      }
    }
  }
  assert.equal(await page.$('.notice.problem'), null);
});

inBrowsers('a dragged slider acts at once, without restarting the run', async ({ page }) => {
  await play.open(page);
  await play.waitForSteps(page, 20);
  await page.click('#tab-drum');
  const track = await (await page.$('[data-field="drum.rpm"] [type=range]')).boundingBox();
  await page.mouse.move(track.x + track.width / 2, track.y + track.height / 2);
  await page.mouse.down();
  await page.mouse.move(track.x + 1, track.y + track.height / 2, { steps: 4 });
  assert.equal(await fieldOf(page, 'drum.rpm'), -60);
  assert.ok((await play.stepOf(page)) >= 20);
  await page.mouse.up();
  await play.waitForSteps(page, 2);
});

inBrowsers('every preset has a picture, and runs', async ({ page }) => {
  await play.open(page);
  const chosen = () =>
    evaluateAll(page, '#gallery [aria-pressed=true]', (all) => all.map((it) => it.dataset.preset));
  assert.deepEqual(await chosen(), ['garapon']);
  for (const name of presetNames()) {
    const card = `[data-preset="${name}"]`;
    const width = await page.$eval(`${card} .picture`, async (node) => {
      const image = new Image();
      image.src = getComputedStyle(node).backgroundImage.slice(5, -2);
      await image.decode();
      return image.naturalWidth;
    });
    assert.ok(width >= 300, name);
    if (!shouldRunPreset(name)) continue;
    await play.openPreset(page, name);
    const [counts, wanted] = await page.evaluate((name) => {
      const { drum, flock } = element.engine.preset(name);
      return [
        [sim().ballCount > 0, sim().boidCount > 0],
        [!!drum, !!flock],
      ];
    }, name);
    assert.deepEqual(counts, wanted, name);
    assert.deepEqual(await chosen(), [name]);
    await play.waitForSteps(page, 3);
  }
  await play.choose(page, 'view.sky', 'water');
  assert.deepEqual(await chosen(), []);
});

inBrowsers('more balls shrink to fit, also in a scene from a link', async ({ page, newPage }) => {
  await play.openStill(page, { drum: { balls: 20, ballRadius: [30, 40] } });
  const link = await page.evaluate(() => element.engine.encodeScene(sim().scene()));
  const linked = await newPage();
  await play.open(linked, { hash: `#${link}` });
  await linked.waitForFunction(() => sim().ballCount === 20);
  assert.equal(await shownIn(linked, 'drum.balls'), '20');

  for (const tab of [linked, page]) {
    await tab.bringToFront();
    await play.enter(tab, 'drum.balls', '3,000');
    const { balls, ballRadius } = await fieldOf(tab, 'drum');
    assert.equal(balls, 3000);
    assert.ok(ballRadius[1] < 10);
    assert.equal(Number(await shownIn(tab, 'drum.ballRadius.high')), ballRadius[1]);
  }
});

inChromium('an emptied box goes back to the default', async ({ page }) => {
  await play.openStill(page, { drum: { gravity: 5 } });
  await play.enter(page, 'drum.gravity', '');
  assert.equal(await fieldOf(page, 'drum.gravity'), 980);
  assert.equal(await shownIn(page, 'drum.gravity'), '980');
});

inChromium('the drum and the flock come and go, and keep their settings', async ({ page }) => {
  await play.openStill(page, { drum: { sides: 5 } });
  await play.press(page, '[name=flock]');
  const both = await play.sceneOf(page);
  assert.equal(both.drum.radius, 380);
  assert.ok(both.flock.boids > 0 && both.width > 4 * 380, 'the flock has room');

  await play.press(page, '[name=drum]');
  assert.equal(await page.evaluate(() => sim().ballCount), 0);
  assert.equal(await (await page.$('[data-field="drum.sides"]')).isVisible(), false);
  await play.press(page, '[name=drum]');
  assert.deepEqual(await play.sceneOf(page), both);

  for (const section of ['drum', 'flock']) await play.press(page, `[name=${section}]`);
  assert.equal(await page.evaluate(() => sim().ballCount + sim().boidCount), 0);
});

const REFUSALS = [
  [
    'drum.balls',
    '50001',
    /“Balls” must be a whole number from 0 to 50,000/,
    /玉の数.*50,000までの整数/,
  ],
  ['drum.sides', '2', /must be 0, or a whole number from 3 to 4,096/, /0か、3から4,096/],
  ['drum.gravity', '<b>', /“Gravity” must be a number from 0 to 20,000/, /重力.*20,000までの数/],
  ['drum.ballRadius.low', '-1', /“Ball radius” must be a number from 0.1/, /玉の半径.*0.1から/],
  ['drum.ballRadius.high', '60', /holds at most \d+ balls/, /\d+個までしか入りません/],
  ['drum.ballRadius.high', '500', /ball that large.*at most [\d.]+/, /玉は抽選器に入りません.*\d/],
  ['drum.radius', '900', /room for the flock.*at most 495/, /半径は495まで/],
  ['drum.pivot', '300', /axle that thick.*at most [\d.]+/, /軸は抽選器に入りません.*\d/],
  ['width', '1', /no possible value for “Drum radius”/, /抽選器の半径.*変更しませんでした/],
];

for (const [at, lang] of ['en', 'ja'].entries()) {
  inChromium(`a refused setting is explained in ${lang}, and changes nothing`, async ({ page }) => {
    const scene = { width: 1000, height: 1000, drum: { radius: 230, balls: 100 }, flock: {} };
    await play.openStill(page, scene, { lang });
    const before = await play.sceneOf(page);
    for (const [path, typed, ...messages] of REFUSALS) {
      const shown = await shownIn(page, path);
      await play.enter(page, path, typed);
      assert.match(await text(page, '.notice.problem [role=alert]'), messages[at]);
      assert.deepEqual(await play.sceneOf(page), before);
      assert.equal(await shownIn(page, path), shown);
    }
    await page.click('.notice.problem button');
    assert.equal(await page.$('.notice.problem'), null);

    const { maxLength } = FIELDS.find(({ kind }) => kind === 'obstacles');
    const obstacles = Array(maxLength - 1).fill({ x: 0, y: 0, radius: 1 });
    await page.evaluate((obstacles) => element.set({ obstacles }), obstacles);
    for (const _ of [1, 2]) await play.press(page, '[data-field=obstacles] [name=add]');
    assert.equal((await fieldOf(page, 'obstacles')).length, maxLength);
    assert.match(await text(page, '.notice.problem'), [/at most 256/, /256個まで/][at]);
    await page.click('[name=undo]');
    assert.equal(await page.$('.notice.problem'), null, 'an accepted change clears the message');
  });
}
