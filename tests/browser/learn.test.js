// The explainer's figures: each test works the real controls and reads what the reader would.
import assert from 'node:assert/strict';
import { inBrowsers } from '../support/browser.js';
import { changes, open, picture, read, show, slide } from '../support/learn.js';
import { evaluateAll, frames, seeText, text } from '../support/page.js';

const near = (actual, expected, margin) =>
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not about ${expected}`);

inBrowsers('the ball is dragged into the wall, corrected and reflected', async ({ page }) => {
  await open(page);
  await show(page, '#probe');
  assert.equal(await text(page, '#probe [data-name=verdict]'), 'clear');
  const before = await picture(page, '#probe');
  const box = await (await page.$('#probe .handle')).boundingBox();
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 1.1 * box.height, { steps: 4 });
  await page.mouse.up();
  const dragged = await read(page, '#probe');
  assert.ok(dragged.ratio > 0 && dragged.ratio < 1, `t is ${dragged.ratio}`);
  near(dragged.ratio, dragged.distance / dragged.radius, 0.02);
  assert.equal(await text(page, '#probe [data-name=verdict]'), 'in the wall');
  assert.notEqual(await picture(page, '#probe'), before);

  await page.focus('#probe .handle');
  for (let press = 0; press < 12; press++) await page.keyboard.press('ArrowUp');
  assert.equal(await text(page, '#probe [data-name=verdict]'), 'clear');

  for (const restitution of ['0.00', '0.50', '1.00']) {
    await slide(page, '#response [name=restitution]', restitution);
    const { speedIn, speedOut, pushedBack } = await read(page, '#response');
    assert.ok(speedIn > 0 && pushedBack > 0);
    near(speedOut, restitution * speedIn, 1);
  }
  await page.focus('#response .handle');
  for (let press = 0; press < 20; press++) await page.keyboard.press('ArrowUp');
  assert.equal(await text(page, '#response [data-name=speedIn]'), 'no impact');
});

inBrowsers('sides cost tests, the circle is wrong and the sector is neither', async ({ page }) => {
  await open(page);
  for (const [sides, tests] of Object.entries({ 3: 150, 8: 400, 256: 12_800, '4,096': 204_800 })) {
    await slide(page, '#edges [name=sides]', sides);
    assert.equal((await read(page, '#edges')).wallTests, tests);
  }
  await seeText(page, '#edges [data-name=stepTime]', /\d\s[µm]s/);

  await show(page, '#circle');
  const round = await read(page, '#circle');
  assert.deepEqual([round.wallTests, round.sunkBalls], [50, 0]);
  await slide(page, '#circle [name=sides]', '3');
  const triangle = await read(page, '#circle');
  assert.equal(triangle.wallTests, 50);
  assert.ok(triangle.sunkBalls > 5 && triangle.deepest > 20, JSON.stringify(triangle));

  for (const [sides, everySide] of Object.entries({ 3: 150, '4,096': 204_800 })) {
    await slide(page, '#sector [name=sides]', sides);
    const { wallTests, edgesWouldTake, deepest } = await read(page, '#sector');
    assert.ok(wallTests >= 50 && wallTests <= 150, `${wallTests} tests`);
    assert.deepEqual([edgesWouldTake, deepest], [everySide, 0]);
  }
});

inBrowsers('balls part by the textbook, and all pairs outgrows the grid', async ({ page }) => {
  await open(page);
  for (const [masses, e] of [
    ['1 : 1', '1.00'],
    ['1 : 9', '1.00'],
    ['9 : 1', '0.50'],
    ['3 : 1', '0.00'],
  ]) {
    await slide(page, '#collision [name=massRatio]', masses);
    await slide(page, '#collision [name=restitution]', e);
    const [red, blue] = masses.split(':').map(Number);
    const shown = await read(page, '#collision');
    near(shown.redAfter, (120 * (red - e * blue)) / (red + blue), 1);
    near(shown.blueAfter, (120 * red * (1 + Number(e))) / (red + blue), 1);
    near(shown.energyKept, (100 * (red + e * e * blue)) / (red + blue), 1);
    assert.equal(shown.momentumKept, 100);
  }

  await slide(page, '#pairs [name=ballCount]', '1,000');
  assert.equal((await read(page, '#pairs')).pairTests, 499_500);
  await page.click('#pairs [value=grid]');
  const { pairTests } = await read(page, '#pairs');
  assert.ok(pairTests > 0 && pairTests < 50_000, `${pairTests} tests on the grid`);
});

inBrowsers('each rule has a switch that changes the flock', async ({ page }) => {
  await open(page);
  await show(page, '#rules');
  await page.click('#rules .toggle');
  const weights = () =>
    page.$eval('#rules garapon-sim', ({ simulation }) => {
      const { separation, alignment, cohesion } = simulation.scene().flock;
      return { separation, alignment, cohesion };
    });
  const usual = await weights();
  const without = {};
  for (const rule of Object.keys(usual)) {
    await page.click('#rules [name=scatter]');
    await page.focus(`#rules [name=${rule}]`);
    await page.keyboard.press(' ');
    await frames(page, 2);
    assert.deepEqual(await weights(), { ...usual, [rule]: 0 });
    without[rule] = await read(page, '#rules');
    await page.keyboard.press(' ');
    assert.deepEqual(await weights(), usual);
  }
  const report = JSON.stringify(without);
  assert.ok(without.separation.neighborsEach > 2 * without.cohesion.neighborsEach, report);
  assert.ok(without.alignment.agreement < without.cohesion.agreement, report);
});

inBrowsers(
  'each goal’s mark moves, seekers overshoot it, and arrivers stop on it',
  async ({ page }) => {
    await open(page);
    await show(page, '#goals');
    await page.click('#goals .toggle');
    const goal = () =>
      page.$eval('#goals garapon-sim', (it) => it.simulation.scene().flock.goals[0]);
    const pictures = new Set();
    for (const type of ['flee', 'wander', 'flow', 'path', 'seek', 'arrive']) {
      await page.click(`#goals [value=${type}]`);
      const found = await goal();
      assert.deepEqual(
        [found.type, await page.$eval('#goals .handle', (it) => it.hidden)],
        [type, type === 'wander' || type === 'flow'],
      );
      pictures.add(await picture(page, '#goals'));
    }
    const { x } = await goal();
    await (await page.$('#goals .handle')).press('ArrowLeft');
    assert.deepEqual([pictures.size, Math.round(x - (await goal()).x)], [6, 6]);

    await page.click('#goals [value=path]');
    const [before] = (await goal()).points;
    const box = await (await page.$('#goals .handle')).boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x, box.y + box.height);
    const [after] = (await goal()).points;
    // Half of the handle's width is 36 of the world's pixels.
    const miss = Math.hypot(after[0] - before[0] + 36, after[1] - before[1] - 36);
    assert.ok(miss < 3, `the path's mark went from ${before} to ${after}`);

    const button = await (await page.$('#goals .toggle')).boundingBox();
    await page.mouse.move(button.x + button.width / 2, button.y + button.height / 2);
    await page.mouse.up();
    const dropped = await (await page.$('#goals .handle')).boundingBox();
    const [right, up] = [
      dropped.x + dropped.width / 2 - button.x,
      button.y + button.height - dropped.y - dropped.height / 2,
    ];
    assert.ok(right < 3 * button.width, 'the mark was dragged to the pause button');
    assert.ok(Math.max(right, up) > button.width, 'the mark stays out from under it');

    /** Each bird's greatest distance from the mark once it has been on it, after 8 s and after 20 s. */
    const swings = (type) =>
      page.$eval(
        '#goals',
        (figure, type) => {
          figure.querySelector(`[value=${type}]`).click();
          const { simulation } = figure.querySelector('garapon-sim');
          const { x, y } = simulation.scene().flock.goals[0];
          const hasBeenOnMark = [false, false, false, false, false];
          return [480, 720].map((steps) => {
            const furthest = [0, 0, 0, 0, 0];
            for (let step = 0; step < steps; step++) {
              simulation.step();
              const positions = simulation.positions();
              for (const bird of furthest.keys()) {
                const distance = Math.hypot(positions[2 * bird] - x, positions[2 * bird + 1] - y);
                hasBeenOnMark[bird] ||= distance < 5;
                if (hasBeenOnMark[bird]) furthest[bird] = Math.max(furthest[bird], distance);
              }
            }
            return furthest;
          });
        },
        type,
      );
    const [, lateSeekers] = await swings('seek');
    assert.ok(Math.min(...lateSeekers) > 25, `seekers keep overshooting: ${lateSeekers}`);
    const [early, late] = await swings('arrive');
    assert.ok(Math.min(...early) > 0 && Math.max(...early, ...late) < 5, `${early} and ${late}`);
  },
);

inBrowsers('three searches see one flock, and only own-cell misses birds', async ({ page }) => {
  await open(page);
  await show(page, '#searches');
  const ofEach = (get) => evaluateAll(page, '#searches garapon-sim', get);
  const flocks = () => ofEach((all) => all.map((it) => it.simulation.positions().join()));
  const chosen = () => ofEach((all) => all.map((it) => it.getAttribute('selected')));
  await changes(flocks);
  await page.click('#searches .toggle');
  const still = await flocks();
  assert.equal(new Set(still).size, 1);
  await frames(page, 5);
  assert.deepEqual(await flocks(), still);

  const seen = new Set(await chosen());
  let missed = 0;
  for (let bird = 0; bird < 4; bird++) {
    await page.click('#searches [name=anotherBird]');
    for (const index of await chosen()) seen.add(index);
    const [all, own, grid] = await Promise.all(
      ['all-pairs', 'own-cell', 'grid'].map((name) => read(page, `[data-search=${name}]`)),
    );
    assert.ok(own.neighborTests < grid.neighborTests && grid.neighborTests < all.neighborTests / 2);
    assert.deepEqual([all.birdMisses, grid.birdMisses, grid.flockMisses], [0, 0, 0]);
    assert.equal(grid.birdFinds, all.birdFinds);
    assert.equal(own.birdFinds + own.birdMisses, all.birdFinds);
    assert.ok(own.flockMisses > 0);
    missed += own.birdMisses;
  }
  assert.equal(seen.size, 5);
  assert.ok(missed > 0);

  await page.click('[data-search=own-cell] garapon-sim', { offset: { x: 40, y: 40 } });
  const [x, y] = await page.$eval('[data-search=grid] garapon-sim', (it) => [
    ...it.simulation
      .positions()
      .slice(2 * it.getAttribute('selected'))
      .slice(0, 2),
  ]);
  assert.ok(x < 160 && y < 160, `followed a bird at ${x}, ${y}`);
});

inBrowsers('one field outdoes many searches, and a narrow door makes a queue', async ({ page }) => {
  await open(page, '?lang=en#crowd');
  await frames(page, 4);
  near(await page.$eval('#crowd h2', (it) => it.getBoundingClientRect().top), 50, 100);

  await show(page, '#field');
  await page.click('#field .toggle');
  await page.$eval('#field garapon-sim', (it) => it.reset());
  await slide(page, '#field [name=people]', '100');
  const many = await read(page, '#field');
  await slide(page, '#field [name=people]', '1');
  const one = await read(page, '#field');
  assert.equal(one.fieldPoints, many.fieldPoints);
  assert.ok(one.searchPoints < one.fieldPoints, JSON.stringify(one));
  assert.ok(many.searchPoints > 5 * many.fieldPoints, JSON.stringify(many));
  const distances = () =>
    page.$eval('#field garapon-sim', (it) => it.simulation.exitField().distances.join());
  const before = await distances();
  await (await page.$('#field .handle')).press('ArrowDown');
  assert.notEqual(await distances(), before);
  const bands = await picture(page, '#field');
  await page.click('#field [value=searchEach]');
  assert.notEqual(await picture(page, '#field'), bands);

  await show(page, '#queue');
  await page.click('#queue .toggle');
  await frames(page, 2);
  const narrow = await read(page, '#queue');
  near(narrow.inflow, 3, 0.2);
  near(narrow.outflow, Number(await text(page, '[data-fact=narrowDoorFlow]')), 0.5);
  assert.ok(narrow.waiting > 10, JSON.stringify(narrow));
  await slide(page, '#queue [name=doorWidth]', '3.0\u00a0m');
  await page.$eval('#queue garapon-sim', (it) => [it.simulation.step(1200), it.redraw()]);
  await frames(page, 2);
  const wide = await read(page, '#queue');
  near(wide.outflow, 3, 0.6);
  assert.ok(wide.waiting < 5, JSON.stringify(wide));
});

inBrowsers('the plot is measured between frames, and can be stopped', async ({ page }) => {
  await open(page);
  await show(page, '#costs');
  const empty = await picture(page, '#costs');
  const points = () =>
    evaluateAll(page, '#costs td', (all) => all.filter((it) => /\d/.test(it.textContent)).length);
  assert.equal(await points(), 0);

  await page.click('[name=measure]');
  await changes(points);
  await page.click('[name=measure]');
  await page.waitForSelector('[data-state=stopped]');
  const few = await points();
  assert.equal(await text(page, '#costs [role=status]'), `Stopped after ${few} measurements.`);

  await page.click('[name=measure]');
  const framesDrawn = await page.evaluate(async () => {
    let count = 0;
    for (; !document.querySelector('[data-state=measured]'); count++) {
      await new Promise(requestAnimationFrame);
    }
    return count;
  });
  const all = await points();
  assert.ok(all > few && framesDrawn > all / 2, `${framesDrawn} frames for ${all} points`);
  assert.notEqual(await picture(page, '#costs'), empty);

  await page.click('#costs [value=tests]');
  const slopes = await evaluateAll(page, '.legend b', (all) => all.map((it) => it.textContent));
  // Every side, circle, sector; all pairs, grid; all pairs, own cell, grid.
  for (const [index, expected] of [1, 0, 0, 2, 1, 2, 2, 1].entries()) {
    near(Number(slopes[index].replace('slope ', '').replace('−', '-')), expected, 0.3);
  }
  await page.click('#costs summary');
  const row = await page.$eval('#costs tbody tr:nth-child(2)', (it) =>
    [...it.cells].map((cell) => cell.textContent).join(' '),
  );
  assert.match(row, /^8 400 50 \d+$/);
});
