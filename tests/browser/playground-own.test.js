// Making a scene one's own in the playground: the Look tab, and goals.
import assert from 'node:assert/strict';
import { inBrowsers, inChromium, SITE } from '../support/browser.js';
import { copiedBy } from '../support/code.js';
import { sceneFileIn } from '../support/long-scene.js';
import { assertAccessible, seeText } from '../support/page.js';
import {
  choose,
  enter,
  onScreen,
  openStill,
  pictureOf,
  press,
  reload,
  reveal,
  sceneOf,
} from '../support/playground.js';
import { sceneOf as sceneIn, snippetIn } from '../support/sharing.js';

const viewOf = async (page) => (await sceneOf(page)).view;
const goalsOf = async (page) => (await sceneOf(page)).flock.goals;
const FLOCK = { width: 1000, height: 800, flock: { boids: 50 } };

/** As a picker does: a colour for each move, and `change` at the end. */
const pick = (page, selector, colors) =>
  page.$eval(
    selector,
    (input, all) => {
      for (const color of all)
        Object.assign(input, { value: color }).dispatchEvent(new Event('input'));
      input.dispatchEvent(new Event('change'));
    },
    colors,
  );

inBrowsers('a palette, a picker and labels change the look, one undo each', async ({ page }) => {
  await openStill(page, {});
  const views = [await viewOf(page)];
  const changes = [
    () => press(page, '[data-palette=sakura]'),
    () => pick(page, '[data-field="view.ballColors"] input:nth-of-type(2)', ['#111111', '#123456']),
    () => press(page, '[data-field="view.boidColors"] [name=add]'),
    () => choose(page, 'view.background', 'transparent'),
    () => choose(page, 'view.labels', 'own'),
    async () => {
      await page.$eval('.labels', (box) => box.select());
      await page.type('.labels', '<b>, 一等\n');
    },
    () => press(page, '[name="view.hide.stand"]'),
  ];
  for (const change of changes) {
    const before = await pictureOf(page);
    await change();
    assert.notEqual(await pictureOf(page), before, String(change));
    views.push(await viewOf(page));
  }
  const { ballColors, boidColors, background, labels, hide } = views.at(-1);
  assert.deepEqual(
    [ballColors[1], boidColors.length, background, labels, hide],
    ['#123456', 4, 'transparent', ['<b>', '一等'], ['stand']],
  );
  await assertAccessible(page);
  await reload(page);
  for (const view of views.reverse()) {
    assert.deepEqual(await viewOf(page), view);
    await page.click('#undo');
  }

  await choose(page, 'view.labels', 'own');
  await page.type('.labels', 'far too long for a ball\n');
  await seeText(page, '#notices', /at most 16 characters/);
  assert.match(await page.$eval('.labels', (box) => box.value), /far too long/);

  await page.$eval('.labels', (box) => box.select());
  await page.type('.labels', 'Gold Prize、1,000円\n');
  assert.equal(await page.$eval('.labels', (box) => box.value), 'Gold Prize、1,000円');
  await choose(page, 'view.labels', 'numbers');
  await choose(page, 'view.labels', 'own');
  assert.deepEqual((await viewOf(page)).labels, ['Gold Prize', '1,000円']);

  for (const [drum, note] of [
    [{ balls: 3, ballRadius: 1 }, /^The balls are too small/],
    [{ balls: 3, ballRadius: [1, 30] }, /^The smallest balls/],
    [{ balls: 4097, ballRadius: 1 }, /at most 4,096 balls/],
    [{ balls: 3, ballRadius: 30 }, /^$/],
  ]) {
    await page.evaluate((given) => element.set({ drum: given }), drum);
    await seeText(page, '#labels-unseen', note);
  }
});

inBrowsers('a goal is placed, dragged and pressed away on the stage', async ({ page }) => {
  await openStill(page, FLOCK);
  await page.click('[data-tool=goal]');
  await page.click('[name=goal][value=flee]');
  const from = await onScreen(page, 400, 300);
  const to = await onScreen(page, 600, 500);
  const seeGoalAt = async (x, y) => {
    const [goal, other] = await goalsOf(page);
    assert.ok(goal.type === 'flee' && !other && Math.hypot(goal.x - x, goal.y - y) < 3);
  };
  await page.mouse.click(...from);
  await seeGoalAt(400, 300);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 5 });
  await page.mouse.up();
  await seeGoalAt(600, 500);
  await page.mouse.click(...to);
  assert.deepEqual(await goalsOf(page), []);
  await page.click('#undo');
  await page.click('#undo');
  await seeGoalAt(400, 300);
});

inChromium('a finger draws a path, which is a loop if it ends where it began', async ({ page }) => {
  await page.setViewport({ width: 375, height: 700, hasTouch: true, isMobile: true });
  await openStill(page, FLOCK);
  await page.tap('#dock-tools');
  await page.tap('[data-tool=goal]');
  await page.tap('[name=goal][value=path]');
  for (const [radius, turn] of [
    [120, 6.2],
    [70, 3],
  ]) {
    await page.touchscreen.touchStart(187 + radius, 290);
    for (let angle = 0.2; angle <= turn; angle += 0.2)
      await page.touchscreen.touchMove(
        187 + radius * Math.cos(angle),
        290 + radius * Math.sin(angle),
      );
    await page.touchscreen.touchEnd();
  }
  const [loop, arc] = await goalsOf(page);
  assert.deepEqual([loop.closed, arc.closed], [true, false]);
  assert.ok(loop.points.length > 12 && loop.points.flat().every(Number.isInteger));
  for (const point of loop.points) {
    const [x, y] = await onScreen(page, ...point);
    assert.ok(Math.abs(Math.hypot(x - 187, y - 290) - 120) < 2, `${point} is on the stroke`);
  }
});

inBrowsers('the panel adds, tunes and removes every type of goal', async ({ page }) => {
  await openStill(page, FLOCK);
  const types = ['flee', 'arrive', 'wander', 'flow', 'path', 'seek'];
  for (const type of types) await press(page, `.adders [name=${type}]`);
  await enter(page, 'goal.radius-5', '90');
  await enter(page, 'goal.weight-5', '900');
  await seeText(page, '#notices', /“Strength” must be a number from 0 to 100/);
  const goals = await goalsOf(page);
  assert.deepEqual(
    [goals.map(({ type }) => type), goals[5].radius, goals[5].weight],
    [types, 90, 1],
  );
  await enter(page, 'goal.radius-5', '');
  await assertAccessible(page);
  await reveal(page, '.goal');
  await page.click('.goal[data-type=wander] > button');
  const { radius, ...everywhere } = goals[5];
  assert.deepEqual(await goalsOf(page), [...goals.slice(0, 2), ...goals.slice(3, 5), everywhere]);
});

inBrowsers('a long scene travels in the address, Share and every embed', async ({ page }) => {
  // As a sketch, these paths would be more than a code link holds.
  const points = Array.from({ length: 256 }, (_, at) => [at / 3, at / 7]);
  const goals = Array(16).fill({ type: 'path', points, radius: 9 });
  await openStill(page, { flock: { boids: 1, goals }, view: { labels: ['"><i>'] } });
  await choose(page, 'view.shape', 'fish');
  const scene = await sceneOf(page);
  const link = await copiedBy(page, '#share-scene');
  const { hash } = new URL(link);
  assert.equal(link, `${SITE}index.html${hash}`);
  assert.deepEqual(sceneFileIn(link).scene, scene);
  await page.waitForFunction((wanted) => location.hash === wanted, {}, hash);

  await page.click('#code-scene');
  await seeText(page, '#notices', /more than the 100 kB/);

  await page.click('#embed-scene');
  await page.waitForFunction(() => document.querySelector('dialog garapon-sim')?.simulation);
  assert.ok((await snippetIn(page)).includes(`scene="${hash.slice(1)}"`));
  const previewed = await page.$eval('dialog garapon-sim', (it) => it.simulation.scene());
  assert.deepEqual(previewed, scene);
  await page.click('[name=method][value=iframe]');
  assert.ok((await snippetIn(page)).includes(`embed.html?fit=drawing${hash}"`));

  await page.goto(`${SITE}embed.html?paused${hash}`);
  await page.waitForFunction(() => document.querySelector('garapon-sim').simulation);
  assert.deepEqual(await sceneIn(page), scene);
  await page.$eval('garapon-sim', (it, cut) => it.setAttribute('scene', cut), hash.slice(1, -99));
  const notice = await page.$eval('garapon-sim', (it) => it.shadowRoot.textContent);
  assert.match(notice, /This link is cut off/);
});
