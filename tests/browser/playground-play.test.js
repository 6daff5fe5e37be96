// The picture: its keys, buttons, tools, overlays and figures.
import assert from 'node:assert/strict';
import { inBrowsers, inChromium } from '../support/browser.js';
import { frames, seeText } from '../support/page.js';
import * as play from '../support/playground.js';

const BOTH = { width: 1200, height: 900, drum: { radius: 230, balls: 30 }, flock: { boids: 400 } };
const FLOCK = { width: 900, height: 720, flock: { boids: 600 } };

const placesOf = (page) => page.evaluate(() => [...sim().positions()]);
const placeOf = async (page, body) => (await placesOf(page)).slice(2 * body, 2 * body + 2);

async function countNear(page, x, y, reach) {
  const all = await placesOf(page);
  return all.filter((at, i) => i % 2 === 0 && Math.hypot(at - x, all[i + 1] - y) < reach).length;
}

inBrowsers('Space pauses and R resets, with no click first', async ({ page }) => {
  await play.open(page);
  await play.waitForSteps(page, 5);
  await page.keyboard.press(' ');
  const step = await play.stepOf(page);
  await frames(page, 10);
  assert.equal(await play.stepOf(page), step);
  assert.equal(await page.$eval('#toggle', (node) => node.ariaLabel), 'Play');
  await page.keyboard.press('r');
  assert.equal(await play.stepOf(page), 0);
  await page.keyboard.press(' ');
  await play.waitForSteps(page, 2);

  await page.evaluate(() => element.canvas.focus());
  await page.keyboard.press(' ');
  assert.equal(await play.isPaused(page), true, 'element and page do not both toggle');

  await page.click('[data-preset=octagon]');
  const { seed } = await play.sceneOf(page);
  await page.keyboard.press(' ');
  await play.waitForSteps(page, 2);
  assert.equal((await play.sceneOf(page)).seed, seed, 'a clicked button is not clicked again');
});

inBrowsers('keys stay with the control or dialog that has them', async ({ page }) => {
  await play.openStill(page, BOTH);
  await page.focus('#step');
  await page.keyboard.press(' ');
  const assertUntouched = async () =>
    assert.deepEqual([await play.isPaused(page), await play.stepOf(page)], [true, 1]);
  await assertUntouched();

  await play.reveal(page, '[name="view.velocities"]');
  await page.focus('[name="view.velocities"]');
  await page.keyboard.press(' ');
  assert.equal((await play.sceneOf(page)).view.velocities, true);
  await assertUntouched();

  await play.press(page, '#field-seed');
  await page.keyboard.type('r r');
  assert.match(await page.$eval('#field-seed', (box) => box.value), /r r/);
  await assertUntouched();

  await page.evaluate(() => {
    document.body.appendChild(document.createElement('dialog')).showModal();
  });
  await page.keyboard.type(' r');
  await assertUntouched();
});

inBrowsers('pause, step, slow motion and reset', async ({ page }) => {
  await play.open(page);
  await page.click('#step');
  const step = await play.stepOf(page);
  await page.click('#step');
  await frames(page, 3);
  assert.equal(await play.stepOf(page), step + 1);
  await page.click('#reset');
  assert.equal(await play.stepOf(page), 0);

  // However slow the machine, slow motion runs no more than a fifth of the steps that are due.
  await page.click('#slow');
  const start = await page.evaluate(() => performance.now());
  await page.click('#toggle');
  await play.waitForSteps(page, 12);
  const [now, steps] = await page.evaluate(() => [performance.now(), sim().stats().step]);
  assert.ok(steps <= 0.2 * 0.06 * (now - start) + 2);
  await page.click('#slow');
  assert.equal(await page.evaluate(() => element.speed), 1);
});

const HANDS = {
  mouse: ({ mouse }) => ({
    down: (x, y) => mouse.move(x, y).then(() => mouse.down()),
    move: (x, y) => mouse.move(x, y),
    up: () => mouse.up(),
  }),
  finger: ({ touchscreen }) => ({
    down: (x, y) => touchscreen.touchStart(x, y),
    move: (x, y) => touchscreen.touchMove(x, y),
    up: () => touchscreen.touchEnd(),
  }),
};

for (const [name, handOf] of Object.entries(HANDS)) {
  const define = name === 'mouse' ? inBrowsers : inChromium;

  /** A hand that moves in the world's units. */
  async function start(page, scene) {
    if (name === 'finger') await page.setViewport({ width: 400, height: 800, hasTouch: true });
    await play.openStill(page, scene);
    const hand = handOf(page);
    const at = (act) => async (x, y) => {
      await act(...(await play.onScreen(page, x, y)));
      await frames(page, 2);
    };
    return {
      down: at(hand.down),
      move: at(hand.move),
      up: () => hand.up().then(() => frames(page, 2)),
    };
  }

  define(`a ${name} turns the drum and throws a ball`, async ({ page }) => {
    const hand = await start(page, { drum: { balls: 1, rpm: 0, gravity: 0 } });
    await page.evaluate(() => sim().place(0, 400, 600, 0, 0));
    await hand.down(650, 400);
    for (const angle of [0.3, 0.6, 0.9]) {
      await hand.move(400 + 250 * Math.cos(-angle), 400 + 250 * Math.sin(-angle));
      await play.run(page, 20);
    }
    await hand.up();
    const { angle } = await page.evaluate(() => sim().stats());
    assert.ok(Math.abs(Math.sin(angle) - Math.sin(-0.9)) < 0.1, `turned to ${angle}`);

    await hand.down(...(await placeOf(page, 0)));
    await hand.move(200, 500);
    await play.run(page, 60);
    const [x, y] = await placeOf(page, 0);
    assert.ok(Math.hypot(x - 200, y - 500) < 20, `carried to ${x}, ${y}`);
    await hand.move(200, 300);
    await play.run(page, 2);
    await hand.up();
    await play.run(page, 1);
    assert.ok((await page.evaluate(() => sim().velocities()[1])) < -100, 'it flies on upwards');
  });

  define(`a ${name} gathers and scatters the flock`, async ({ page }) => {
    const hand = await start(page, FLOCK);
    const hold = async () => {
      await hand.down(450, 360);
      await play.run(page, 150);
      await hand.up();
      return countNear(page, 450, 360, 130);
    };
    const before = await countNear(page, 450, 360, 130);
    // A swirl has an eye, and is only so dense.
    assert.ok((await hold()) > 2.5 * before);
    await play.chooseTool(page, 'scatter');
    assert.ok((await hold()) < before / 3);
  });

  define(`a ${name} drops and removes obstacles`, async ({ page }) => {
    const hand = await start(page, FLOCK);
    await play.chooseTool(page, 'obstacle');
    const tap = async (x, y) => {
      await hand.down(x, y);
      await hand.up();
      return (await play.sceneOf(page)).obstacles;
    };
    await tap(400, 300);
    assert.equal((await tap(500, 400)).length, 2);
    const [left, ...others] = await tap(405, 305);
    assert.deepEqual(others, []);
    assert.ok(Math.hypot(left.x - 500, left.y - 400) < 3);
  });
}

inChromium('the hawk is released and called back', async ({ page }) => {
  await play.openStill(page, FLOCK);
  const hawks = () => page.evaluate(() => sim().poses(false).length / 6);
  await page.click('#hawk');
  assert.equal(await hawks(), 1);
  await page.click('#hawk');
  assert.equal(await hawks(), 0);
});

inBrowsers('each overlay draws on the picture, and comes off again', async ({ page }) => {
  await play.openStill(page, BOTH);
  await play.run(page, 120);
  await page.click('#step');
  const plain = await play.pictureOf(page);
  const toggle = (name) => () => play.press(page, `[name="${name}"]`);
  const choose = (name, value) => () => play.choose(page, name, value);
  const switches = ['view.grid', 'view.contacts', 'view.velocities', 'view.trails'];
  const changes = [
    ...switches.map((name) => [name, toggle(name), toggle(name)]),
    ...['ball', 'boid'].map((it) => [it, choose('follow', it), choose('follow', 'none')]),
    ...['heading', 'crowding'].map((it) => [
      it,
      choose('view.color', it),
      choose('view.color', 'plain'),
    ]),
  ];
  for (const [name, on, off] of changes) {
    await on();
    assert.ok((await play.pictureOf(page)) !== plain, `${name} shows`);
    await off();
    assert.ok((await play.pictureOf(page)) === plain, `${name} leaves no trace`);
  }
});

inBrowsers('the inspected body is followed while it exists', async ({ page }) => {
  await play.openStill(page, { ...BOTH, drum: { ...BOTH.drum, wallTest: 'edges' } });
  const selected = () => page.evaluate(() => element.getAttribute('selected'));
  const says = (words) => seeText(page, '#followed', new RegExp(words));
  await page.click('.tool[data-tool=inspect]');
  await page.mouse.click(...(await play.onScreen(page, ...(await placeOf(page, 7)))));
  assert.equal(await selected(), '7');
  await says('ball: 8');

  await page.evaluate(() => sim().place(35, 900, 450, 0, 0));
  await page.mouse.click(...(await play.onScreen(page, 900, 450)));
  assert.equal(await selected(), '35');
  await says(`${await page.evaluate(() => sim().neighborsOf(35).found.length)} found, 0 missed`);

  await play.enter(page, 'drum.balls', '10');
  assert.equal(await selected(), '15', 'the same boid, after fewer balls');
  await play.enter(page, 'flock.boids', '3');
  assert.equal(await selected(), null);
});

inBrowsers('the read-out shows what is measured', async ({ page }) => {
  await play.open(page);
  const shows = (id, pattern) => seeText(page, `#${id}`, pattern);
  await shows('fps', /^\d/);
  for (const id of ['stepMs', 'drawMs']) await shows(id, /^\d+\.\d+ ms$/);
  await page.click('#toggle');
  const stats = await page.evaluate(() => sim().stats());
  for (const id of ['pairTests', 'neighborTests']) {
    await shows(id, new RegExp(`^${stats[id].toLocaleString('en')}$`));
  }
  for (const [name, tests] of Object.entries({ octagon: /^400$/, polygon256: /^12,800$/ })) {
    await page.click(`[data-preset=${name}]`);
    await page.click('#step');
    await shows('wallTests', tests);
  }
});

inBrowsers('the saved PNG is the picture', async ({ page }) => {
  await play.openStill(page, BOTH);
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = { name: this.download, blob: fetch(this.href).then((it) => it.blob()) };
    };
  });
  await page.click('#save-png');
  await page.waitForFunction(() => window.saved);
  const file = await page.evaluate(async () => {
    const blob = await saved.blob;
    const image = await createImageBitmap(blob);
    const copy = Object.assign(document.createElement('canvas'), {
      width: image.width,
      height: image.height,
    });
    copy.getContext('2d').drawImage(image, 0, 0);
    return [saved.name, blob.type, copy.toDataURL() === element.canvas.toDataURL()];
  });
  assert.deepEqual(file, ['garapon.png', 'image/png', true]);
});

inChromium('full screen keeps the pause button, and ends again', async ({ page }) => {
  await play.open(page);
  await page.click('#fullscreen');
  await page.waitForFunction(
    () => document.fullscreenElement && element.clientWidth === innerWidth,
  );
  await page.click('#toggle');
  assert.equal(await play.isPaused(page), true);
  await page.click('#fullscreen');
  await page.waitForFunction(() => !document.fullscreenElement);
});
