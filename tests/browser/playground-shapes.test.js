// Outlines, paddles and walls in the playground.
import assert from 'node:assert/strict';
import { inBrowsers, inChromium } from '../support/browser.js';
import { assertAccessible, frames, seeText } from '../support/page.js';
import {
  choose,
  enter,
  onScreen,
  openStill,
  press,
  reload,
  run,
  sceneOf,
} from '../support/playground.js';

const DRUM = { drum: { sides: 7, balls: 20, wallTest: 'circle' } };
const wallsOf = async (page) => (await sceneOf(page)).walls;
const shapeOf = async (page) => {
  const { sides, outline, wallTest } = (await sceneOf(page)).drum;
  return [sides, outline, wallTest];
};

/** Drags the mouse through points of the world. */
async function stroke(page, ...points) {
  for (const [at, point] of points.entries()) {
    await page.mouse.move(...(await onScreen(page, ...point)), { steps: at ? 6 : 1 });
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** The red, green and blue at a point of the world. */
async function colorAt(page, x, y) {
  await page.evaluate(() => element.redraw());
  await frames(page, 2);
  return page.evaluate(
    (x, y) => {
      const corner = element.toWorld({ offsetX: 0, offsetY: 0 });
      const { canvas } = element;
      const zoom = (corner.scale * canvas.width) / canvas.clientWidth;
      const place = [(x - corner.x) * zoom, (y - corner.y) * zoom];
      return [
        ...canvas
          .getContext('2d')
          .getImageData(...place, 1, 1)
          .data.slice(0, 3),
      ];
    },
    x,
    y,
  );
}

inBrowsers('the sliders make a star, and Plain brings the old drum back', async ({ page }) => {
  await openStill(page, DRUM);
  await choose(page, 'drum.outline', 'star');
  assert.deepEqual(await shapeOf(page), [10, [1, 0.55], 'sector']);
  await page.focus('[type=range][data-label="drum.outline.points"]');
  await page.keyboard.press('ArrowRight');
  await enter(page, 'drum.outline.depth', '0.6');
  assert.deepEqual(await shapeOf(page), [12, [1, 0.4], 'sector']);

  await enter(page, 'drum.sides', '0');
  await seeText(page, '#notices', /cannot be a circle. Set “Outline” to Plain first/);
  await choose(page, 'drum.outline', 'gear');
  assert.deepEqual(await shapeOf(page), [48, [1, 1, 0.84, 0.84], 'sector']);
  await choose(page, 'drum.outline', 'plain');
  assert.deepEqual(await shapeOf(page), [7, [1], 'circle']);
  await choose(page, 'drum.outline', 'star');
  assert.deepEqual(await shapeOf(page), [12, [1, 0.4], 'sector']);

  await enter(page, 'drum.sides', '7');
  await seeText(page, '#notices', /8 sides instead of 7/);
  await page.focus('[type=range][data-label="drum.sides"]');
  await page.keyboard.press('ArrowLeft');
  assert.deepEqual(await shapeOf(page), [6, [1, 0.4], 'sector']);
  await enter(page, 'drum.outline.points', 'x');
  await seeText(page, '#notices', /“Points” must be a number/);
  // What is typed after Enter replaces the box's text, whether the last was refused or accepted.
  await page.keyboard.type('9\n4\n');
  assert.deepEqual(await shapeOf(page), [8, [1, 0.4], 'sector']);

  await page.evaluate(() => element.load({ drum: { sides: 10, outline: [1, 0.7], balls: 1 } }));
  await choose(page, 'drum.outline', 'plain');
  assert.deepEqual(await shapeOf(page), [10, [1], 'sector'], 'nothing of the last scene returns');
});

inChromium(
  'the outline, paddles and walls are drawn where the balls feel them',
  async ({ page }) => {
    const bar = (y, more) => ({
      points: [
        [300, y],
        [500, y],
      ],
      thickness: 12,
      ...more,
    });
    await openStill(page, {
      drum: {
        sides: 4,
        outline: [1, 0.6],
        balls: 0,
        paddles: 1,
        paddleLength: 0.2,
        rpm: 15,
        pivot: 0,
      },
      walls: [bar(20), bar(340, { turns: true }), bar(760, { hidden: true })],
      view: { background: '#0000ff', wallColor: '#7d8590', hide: ['stand'] },
    });
    await run(page, 60);
    const kindAt = async (x, y) => {
      const [red, green, blue] = await colorAt(page, x, y);
      if (blue > 250 && red < 5) return 'sky';
      return green < 60 ? 'inside' : red > blue + 40 ? 'brass' : 'grey';
    };
    // After a quarter turn the long diagonal is upright, and the turning bar is on the right.
    const found = [];
    for (const point of [
      [420, 700],
      [700, 400],
      [400, 740],
      [320, 20],
      [460, 440],
      [340, 340],
      [310, 760],
    ])
      found.push(await kindAt(...point));
    assert.deepEqual(found, ['inside', 'sky', 'brass', 'grey', 'grey', 'inside', 'sky']);
  },
);

inBrowsers(
  'the pen draws still and turning walls, erases them, and is undone',
  async ({ page }) => {
    await openStill(page, { drum: { rpm: 15, balls: 20 } });
    await run(page, 60);
    const balls = await page.evaluate(() => String(sim().positions()));
    await page.click('[data-tool=wall]');
    await stroke(page, [250, 300], [400, 350], [550, 300]);
    await page.click('[name=wall][value=turning]');
    await stroke(page, [300, 550], [500, 550]);
    const [still, turning] = await wallsOf(page);
    const isNear = (points, expected) =>
      points.length === expected.length &&
      points.flat().every((it, at) => Math.abs(it - expected.flat()[at]) < 4);
    assert.ok(
      !still.turns &&
        isNear(still.points, [
          [250, 300],
          [400, 350],
          [550, 300],
        ]),
      `${still.points}`,
    );
    // The drum has made a quarter turn, so at angle 0 this one lay upright on the right.
    assert.ok(
      turning.turns &&
        isNear(turning.points, [
          [550, 500],
          [550, 300],
        ]),
      `${turning.points}`,
    );
    assert.equal(await page.evaluate(() => String(sim().positions())), balls, 'the run goes on');

    await page.click('[name=wall][value=erase]');
    await stroke(page, [450, 480], [450, 620]);
    assert.deepEqual(await wallsOf(page), [still]);
    await page.click('#undo');
    assert.deepEqual(await wallsOf(page), [still, turning], 'undone');
    await reload(page);
    assert.deepEqual(await wallsOf(page), [still, turning]);
  },
);

inChromium(
  'walls are added and tuned without a pointer, and keep their place by the drum',
  async ({ page }) => {
    await openStill(page, DRUM);
    await press(page, '[data-field=walls] [name=add]');
    await press(page, '[name="wall.turns"]');
    await enter(page, 'wall.thickness-0', '5000');
    await seeText(page, '#notices', /“Walls” would leave room for only 0 of the 20 balls/);
    await enter(page, 'wall.thickness-0', '20');
    await assertAccessible(page);
    const [wall] = await wallsOf(page);
    assert.deepEqual([wall.thickness, wall.turns], [20, true]);

    await press(page, '[name=flock]');
    const { width, walls } = await sceneOf(page);
    assert.ok(width > 800);
    assert.deepEqual(
      walls[0].points.flat(),
      wall.points.flat().map((it) => it + (width - 800) / 2),
    );
    await press(page, '[name=flock]');
    assert.deepEqual(await wallsOf(page), [wall]);

    // The wall is brass while it turns, and wood while it stands still.
    await page.evaluate(() => element.set({ drum: { rpm: 15, balls: 0 } }));
    await page.evaluate(() => element.reset());
    await run(page, 60);
    // Its ends have brass studs.
    const [x, y] = wall.points[0].map((start, axis) => (start + wall.points[1][axis]) / 2);
    const isBrassAfterQuarterTurn = async () => {
      const [, green, blue] = await colorAt(page, 800 - y, x);
      assert.ok(green > 60, 'the wall is there');
      // Brass is yellower than wood.
      return green - blue > 85;
    };
    assert.equal(await isBrassAfterQuarterTurn(), true);
    for (const turns of [false, true]) {
      await press(page, '[name="wall.turns"]');
      assert.equal(await isBrassAfterQuarterTurn(), turns);
    }
    await page.click('[data-label="wall.remove"]');
    assert.deepEqual(await wallsOf(page), []);
  },
);

inChromium('walls that outgrow a link survive a reload', async ({ page }) => {
  const points = Array.from({ length: 2048 }, (_, at) => [100 + at / 4, 20 + (at % 7)]);
  await openStill(page, { ...DRUM, walls: [{ points }] });
  await enter(page, 'drum.paddles', '3');
  await reload(page);
  const { walls, drum } = await sceneOf(page);
  assert.deepEqual([walls[0].points, drum.paddles], [points, 3]);
});
