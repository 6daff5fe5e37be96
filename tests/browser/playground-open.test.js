// Scenes in which bodies come and go: sources, sinks and obstacles on the picture, the plot, the
// speaker, and crowds.
import assert from 'node:assert/strict';
import { inBrowsers, inChromium } from '../support/browser.js';
import { assertAccessible, frames, seeText, text } from '../support/page.js';
import * as play from '../support/playground.js';

const SINK = { x: 300, y: 500, width: 200, height: 100 };
const BOARD = {
  drum: { shell: false, balls: 0, spare: 50, ballRadius: 6 },
  sources: [{ x: 380, y: 300, width: 40, height: 40, rate: 10 }],
  sinks: [SINK],
};

const isShown = async (page, selector) => (await page.$(selector)).isVisible();
const statsOf = (page) => page.evaluate(() => sim().stats());

async function runAndPaint(page, steps) {
  await page.evaluate((count) => element.redraw(sim().step(count)), steps);
  await frames(page, 2);
}

/** Drags from one point of the world to another, with the mouse or with a finger. */
async function drag(page, from, to, { byTouch = false } = {}) {
  const start = await play.onScreen(page, ...from);
  const end = await play.onScreen(page, ...to);
  if (byTouch) {
    await page.touchscreen.touchStart(...start);
    await page.touchscreen.touchMove(...end);
    await page.touchscreen.touchEnd();
  } else {
    await page.mouse.move(...start);
    await page.mouse.down();
    await page.mouse.move(...end, { steps: 2 });
    await page.mouse.up();
  }
  await frames(page, 2);
}

function assertNear(actual, expected, tolerance = 4) {
  for (const [name, value] of Object.entries(expected)) {
    assert.ok(
      Math.abs(actual[name] - value) <= tolerance,
      `${name} is ${actual[name]}, not ${value}`,
    );
  }
}

inBrowsers('boxes are edited by mouse and keyboard, and keep their counts', async ({ page }) => {
  await play.openStill(page, BOARD);
  await runAndPaint(page, 120);
  const before = await statsOf(page);
  await seeText(page, '#sink-counts', new RegExp(`^Sink 1 has taken ${before.sinks[0]}\\.$`));
  await seeText(page, '#balls', new RegExp(`^${before.balls}$`));
  const sink = async () => (await play.sceneOf(page)).sinks[0];
  const newSource = async () => (await play.sceneOf(page)).sources[1];

  await page.click('.tool[data-tool=box]');
  await drag(page, [400, 550], [450, 570]);
  await drag(page, [550, 620], [600, 640]);
  assertNear(await sink(), { x: 350, y: 520, width: 250, height: 120 });
  const after = await statsOf(page);
  assert.ok(before.sinks[0] > 0);
  assert.deepEqual([after.step, after.sinks], [120, before.sinks]);
  await page.click('#undo');
  await page.click('#undo');
  assertNear(await sink(), SINK, 0);

  await page.click('[name=box][value=sources]');
  await drag(page, [100, 200], [200, 260]);
  assertNear(await newSource(), { x: 100, y: 200, width: 100, height: 60, vx: 0 });
  const { x, width } = await newSource();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.down('Shift');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.up('Shift');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await page.keyboard.type('7\n');
  assertNear(await newSource(), { x: x + 8, width: width + 8, vx: -16, rate: 7 }, 0);
  await assertAccessible(page);

  await page.focus('.frame.selected');
  await page.keyboard.press('Delete');
  assert.equal(await newSource(), undefined);
  // The focus has moved to the button that adds one.
  await page.keyboard.press('Enter');
  assert.equal((await newSource()).rate, 5);
});

inChromium('on a phone a finger edits a sink, and the plot hides nothing', async ({ page }) => {
  await page.setViewport({ width: 360, height: 640, hasTouch: true });
  await play.openStill(page, BOARD);
  await runAndPaint(page, 180);
  await seeText(page, '#plot-current', /^\d\d in 3 s$/);
  const firstRun = await text(page, '#plot-current');
  await page.tap('#reset');
  assert.deepEqual(
    [await text(page, '#plot-last'), await text(page, '#plot-current')],
    [firstRun, '0 in 0 s'],
  );
  await page.tap('#dock-tools');
  const [picture, tools, plot] = await Promise.all(
    ['garapon-sim', '#tools', '#plot'].map(async (it) => (await page.$(it)).boundingBox()),
  );
  assert.ok(picture.y + picture.height <= Math.min(tools.y, plot.y) && picture.height > 280);

  await page.tap('.tool[data-tool=box]');
  await drag(page, [400, 550], [500, 450], { byTouch: true });
  assertNear((await play.sceneOf(page)).sinks[0], { x: 400, y: 400 }, 8);
  assert.equal(await text(page, '#plot-last'), firstRun);
  await page.tap('#box-bar [name=remove]');
  assert.deepEqual((await play.sceneOf(page)).sinks, []);
  assert.equal(await isShown(page, '#plot'), false);
});

inBrowsers(
  'the page offers only what suits the scene, and says what stops it',
  async ({ page }) => {
    await play.openStill(page, { drum: { balls: 3 } });
    const isAudible = () => page.evaluate(() => element.audible);
    for (const selector of ['.tool[data-tool=box]', '#speaker', '#plot', '#waiting']) {
      assert.equal(await isShown(page, selector), false, selector);
    }
    await page.evaluate((scene) => element.load(scene), { ...BOARD, view: { sound: 'rattle' } });
    assert.equal(await isAudible(), false);
    await play.choose(page, 'view.sound', 'notes');
    assert.equal(await isAudible(), true);
    await page.click('#speaker');
    assert.equal(await isAudible(), false);
    for (const path of ['drum.sides', 'drum.gaps', 'drum.rpm']) {
      assert.equal(await isShown(page, `[data-field="${path}"]`), false, path);
    }

    await runAndPaint(page, 30);
    await page.waitForSelector('[name=follow][value=ball]:enabled');
    await play.choose(page, 'follow', 'ball');
    await runAndPaint(page, 60);
    assert.match(await text(page, '#notices'), /went into sink 1/);
    assert.equal(await page.evaluate(() => element.selected), null);

    await page.evaluate((sources) => element.load({ drum: { balls: 3 }, sources }), BOARD.sources);
    assert.match(await text(page, '#waiting'), /All 3 balls are in use/);
    await runAndPaint(page, 30);
    await page.click('#refill');
    assert.equal(await play.stepOf(page), 0);
    await page.click('#more-slots');
    await runAndPaint(page, 30);
    assert.ok((await statsOf(page)).balls > 3);
    assert.equal(await isShown(page, '#waiting'), false);
  },
);

inBrowsers('the hint says why a crowd stands still, or a drum is empty', async ({ page }) => {
  const flock = { boids: 5, bodyRadius: 8, goals: [{ type: 'exit' }] };
  await play.openStill(page, { flock });
  await runAndPaint(page, 5);
  await seeText(page, '#hint', /^Nobody has a way to an exit/);
  await page.evaluate(() => element.set({ sinks: [{ x: 0, y: 0, width: 40, height: 40 }] }));
  await runAndPaint(page, 5);
  await seeText(page, '#hint', /^The people wait/);

  await page.evaluate(() => {
    element.load({ drum: { balls: 1, radius: 100 }, flock: { boids: 5 } });
    sim().remove(0);
  });
  await runAndPaint(page, 5);
  await seeText(page, '#hint', /^The balls have all left/);
});

inBrowsers('in the exit scene the pillar is dragged at once', async ({ page }) => {
  await play.openStill(page, { flock: { boids: 1 } });
  await page.click('.tool[data-tool=wall]');
  await page.click('[data-preset=exit]');
  await runAndPaint(page, 5);
  assert.match(await text(page, '#hint'), /^Drag the pillar.*people/);
  const before = await play.sceneOf(page);
  const [{ x, y, radius }] = before.obstacles;
  await drag(page, [x, y], [x - 60, y + 40]);
  assertNear((await play.sceneOf(page)).obstacles[0], { x: x - 60, y: y + 40, radius });
  assert.equal(await play.stepOf(page), play.STEPS_AHEAD + 5);
  const moved = await play.sceneOf(page);
  await play.reload(page);
  assert.deepEqual(await play.sceneOf(page), moved);
  await page.click('#undo');
  assert.deepEqual(await play.sceneOf(page), before);

  await page.click('#tab-flock');
  for (const selector of ['#hawk', '[data-field="flock.cohesion"]']) {
    assert.equal(await isShown(page, selector), false, selector);
  }
  await play.enter(page, 'flock.bodyRadius', '100');
  assert.match(await text(page, '.notice.problem'), /room for only \d+ of the \d+ people/);
});
