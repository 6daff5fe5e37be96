// The playground loses nothing: not to a lack of room, a switch, a preset, a reload or a slip.
import assert from 'node:assert/strict';
import { preset } from '../../dist/garapon.js';
import { writeScratch } from '../support/blog.js';
import { inBothBrowsers, inBrowsers, inChromium } from '../support/browser.js';
import * as play from '../support/playground.js';
import { seededRandom } from '../support/random.js';
import { LINK } from '../support/sharing.js';

const toggle = (page, section) => play.press(page, `[name=${section}]`);
const seeScene = async (page, scene) => {
  const isShown = (json) => JSON.stringify(sim()?.scene()) === json;
  // A time-out is left to the assertion, which says how the scenes differ.
  await page.waitForFunction(isShown, {}, JSON.stringify(scene)).catch(() => {});
  assert.deepEqual(await play.sceneOf(page), scene);
};

async function chord(page, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys.reverse()) await page.keyboard.up(key);
}

inBrowsers(
  'what was shrunk to fit or switched off comes back, also after a reload',
  async ({ page }) => {
    await play.openStill(page, {});
    await play.enter(page, 'drum.balls', '77');
    await play.enter(page, 'drum.sides', '5');
    const tuned = await play.sceneOf(page);
    await play.enter(page, 'width', '200');
    assert.equal((await play.sceneOf(page)).drum.radius, 95);
    for (const section of ['drum', 'flock']) await toggle(page, section);
    await play.reload(page);
    for (const section of ['drum', 'flock']) await toggle(page, section);
    await play.enter(page, 'width', '1400');
    assert.deepEqual(await play.sceneOf(page), tuned);
  },
);

inBothBrowsers(
  'the last of many changes outlasts a reload that comes at once',
  async ({ page }) => {
    await play.openStill(page, {});
    await page.$eval('[id="field-drum.rpm"]', async (box) => {
      for (const value of [1, 2, 3]) {
        await Object.assign(box, { value }).dispatchEvent(new Event('change'));
      }
      location.reload();
    });
    await page.waitForFunction(() => !window.sim);
    await play.settle(page);
    assert.equal((await play.sceneOf(page)).drum.rpm, 3);
    await page.click('#undo');
    assert.equal((await play.sceneOf(page)).drum.rpm, 2, 'and so does the way back');
  },
);

inBrowsers('Back returns from a preset and from a file, and Forward to them', async ({ page }) => {
  await play.open(page);
  const scenes = [await play.sceneOf(page)];
  await page.click('[data-preset=octagon]');
  await play.enter(page, 'drum.sides', '5');
  await play.enter(page, 'drum.balls', '7');
  scenes.push(await play.sceneOf(page));
  await play.press(page, '[data-preset=flock]');
  scenes.push(await play.sceneOf(page));
  await (await page.$('#share input[type=file]')).uploadFile(
    writeScratch('three.json', '{"drum":{"balls":3}}'),
  );
  await page.waitForFunction(() => sim().ballCount === 3);
  scenes.push(await play.sceneOf(page));
  for (const [by, at] of [
    [-1, 2],
    [-1, 1],
    [-1, 0],
    [1, 1],
    [2, 3],
  ]) {
    await page.evaluate((steps) => history.go(steps), by);
    await seeScene(page, scenes[at]);
  }
});

inChromium(
  'random changes are undone to the first scene, and redone to the last',
  async ({ page }) => {
    await play.openStill(page, {});
    const random = seededRandom(11);
    const scenes = [await play.sceneOf(page)];
    while (scenes.length < 60) {
      await page.evaluate(
        (which, share) => {
          const all = [
            ...document.querySelectorAll(
              '#hawk, .card, .section input, [data-field] :is(button, input:not([type=text]))',
            ),
          ];
          const usable = all.filter(
            (it) => !it.closest('[data-needs][hidden], [data-preset=murmuration]'),
          );
          const control = usable[Math.floor(which * usable.length)];
          if (control.type !== 'range') return control.click();
          control.value = Math.floor(0.7 * share * control.max);
          for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
        },
        random(),
        random(),
      );
      const scene = await play.sceneOf(page);
      if (JSON.stringify(scene) !== JSON.stringify(scenes.at(-1))) scenes.push(scene);
    }
    for (const [button, expected] of [
      ['#undo', scenes.slice(0, -1).reverse()],
      ['#redo', scenes.slice(1)],
    ]) {
      for (const scene of expected) {
        await page.$eval(button, (it) => it.click());
        assert.deepEqual(await play.sceneOf(page), scene, button);
      }
    }
    assert.equal(await page.$eval('#redo', (it) => it.ariaDisabled), 'true');
  },
);

inBrowsers(
  'the usual keys undo and redo, a drag as one step, but not while typing',
  async ({ page }) => {
    await play.openStill(page, { drum: {} });
    const drum = async () => {
      const { rpm, balls } = (await play.sceneOf(page)).drum;
      return [rpm, balls];
    };
    await play.reveal(page, '[data-field="drum.rpm"]');
    const { x, y, width } = await (
      await page.$('[data-field="drum.rpm"] [type=range]')
    ).boundingBox();
    await page.mouse.move(x + width / 2, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 1, y + 10, { steps: 6 });
    await page.mouse.up();
    await play.enter(page, 'drum.balls', '7');
    await play.run(page, 5);
    for (const [keys, expected] of [
      [
        ['Control', 'z'],
        [-60, 50],
      ],
      [
        ['Meta', 'z'],
        [12, 50],
      ],
      [
        ['Control', 'Shift', 'Z'],
        [-60, 50],
      ],
      [
        ['Control', 'y'],
        [-60, 7],
      ],
    ]) {
      await chord(page, ...keys);
      assert.deepEqual(await drum(), expected, `${keys}`);
    }
    assert.equal(await play.stepOf(page), 5, 'the run goes on');
    await page.keyboard.type('8');
    await chord(page, 'Control', 'z');
    assert.deepEqual(await drum(), [-60, 7]);
  },
);

inChromium('a pushed end of the balls’ sizes and dismissed hawks come back', async ({ page }) => {
  await play.openStill(page, preset('festival', { drum: { balls: 5 }, flock: { predators: 5 } }));
  const first = await play.sceneOf(page);
  for (const [end, there, back] of [
    ['low', 30, 10],
    ['high', 2, 15],
  ]) {
    await play.enter(page, `drum.ballRadius.${end}`, `${there}`);
    assert.deepEqual((await play.sceneOf(page)).drum.ballRadius, [there, there]);
    await play.enter(page, `drum.ballRadius.${end}`, `${back}`);
  }
  for (const _ of [1, 2]) await page.click('#hawk');
  assert.deepEqual(await play.sceneOf(page), first);
});

inBrowsers(
  'a link opens with a full stop after it, and Undo has nothing before it',
  async ({ page }) => {
    await play.open(page, { hash: `#${LINK}。` });
    assert.equal((await play.sceneOf(page)).drum.sides, 5);
    assert.equal(await page.$('.notice'), null);
    assert.equal(await page.$eval('#undo', (it) => it.ariaDisabled), 'true');
  },
);
