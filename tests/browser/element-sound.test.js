// The element's sound, its speaker button, and what it tells a screen reader about open scenes.
import assert from 'node:assert/strict';
import { spyOnAudio } from '../support/audio.js';
import { openPost, seeItRun } from '../support/blog.js';
import { inBrowsers, inChromium } from '../support/browser.js';
import { assertAccessible } from '../support/page.js';

const BUTTON = 'garapon-sim >>> button[aria-label=Sound]';
/** One weightless ball in a still drum, which is silent until it is thrown. */
const sceneWith = (sound) =>
  JSON.stringify({ seed: 1, drum: { balls: 1, gravity: 0, rpm: 0, sides: 0 }, view: { sound } });
const post = (sound, attributes = '') =>
  `<main><h1>A post</h1><garapon-sim scene='${sceneWith(sound)}' ${attributes} style="width:300px"></garapon-sim></main>`;

const seeStates = (page, ...states) =>
  page.waitForFunction(
    (wanted) => String(contexts.map((it) => it.state)) === wanted,
    {},
    String(states),
  );

/** Throws the ball at the wall in each of some steps, and returns the hits and what was played. */
const throwBall = (page, stepCount) =>
  page.evaluate(async (count) => {
    const [sim] = sims;
    const { radius } = sim.simulation.scene().drum;
    let hitCount = 0;
    let step = 0;
    strikes.length = 0;
    await new Promise((resolve) => {
      sim.simulation.onstep = (simulation) => {
        hitCount += simulation.hits().length;
        if (step++ < count) {
          simulation.place(0, 400, 400 + radius - simulation.radii()[0] - 2, 0, 900);
        } else {
          simulation.place(0, 300, 300, 0, 0);
          simulation.onstep = null;
          resolve();
        }
      };
    });
    return { hitCount, times: strikes.map(({ time }) => time) };
  }, stepCount);

inBrowsers('the speaker button starts the sound, and nothing outlasts it', async ({ page }) => {
  await spyOnAudio(page);
  await openPost(page, post('rattle'));
  const silent = await throwBall(page, 2);
  assert.deepEqual([silent, await page.evaluate('contexts')], [{ hitCount: 2, times: [] }, []]);

  await page.click(BUTTON);
  await seeStates(page, 'running');
  assert.ok(await page.$('garapon-sim[audible] >>> [aria-label=Sound][aria-pressed=true]'));
  await assertAccessible(page);
  // A frame of a test has three steps or more.
  const { hitCount, times } = await throwBall(page, 4);
  assert.deepEqual([hitCount, new Set(times).size], [4, 4]);

  for (const [stop, resume] of [
    ['sims[0].pause()', 'sims[0].play()'],
    ['sims[0].hidden = true', 'sims[0].hidden = false'],
  ]) {
    await page.evaluate(stop);
    await seeStates(page, 'suspended');
    await page.evaluate(resume);
    await seeStates(page, 'running');
  }
  await page.evaluate(() => sims[0].simulation.set({ view: { sound: 'none' } }));
  await seeStates(page, 'closed');
  assert.ok(await page.$(`${BUTTON}[hidden]`));
  await page.evaluate(() => sims[0].set({ view: { sound: 'notes' } }));
  await seeStates(page, 'closed', 'running');
  await page.focus(BUTTON);
  await page.keyboard.press(' ');
  await seeStates(page, 'closed', 'closed');
  assert.deepEqual(await page.evaluate('[sims[0].audible, sims[0].paused]'), [false, false]);
  await page.keyboard.press(' ');
  await seeStates(page, 'closed', 'closed', 'running');
  await page.evaluate(() => sims[0].remove());
  await seeStates(page, 'closed', 'closed', 'closed');
});

inChromium('audible waits for a press, and costs nothing without sound', async ({ page }) => {
  await spyOnAudio(page);
  // Puppeteer's calls count as presses, so the browser's refusal is played by the page.
  await page.evaluateOnNewDocument(() => {
    const { resume, suspend } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      return (window.event?.type === 'click' ? resume : suspend).call(this);
    };
  });
  await openPost(page, post('none', 'audible lang=ja'));
  await seeItRun(page);
  await seeStates(page);
  await page.evaluate(() => sims[0].set({ view: { sound: 'rattle' } }));
  await seeItRun(page);
  await seeStates(page, 'suspended');
  assert.deepEqual((await throwBall(page, 1)).times, [], 'no sound is saved up');
  await page.click('h1');
  await seeStates(page, 'running');
  assert.equal((await throwBall(page, 1)).times.length, 1);
  assert.ok(await page.$('garapon-sim >>> [aria-label=音]:not([hidden])'));
});

inBrowsers('the description counts the bodies that are present', async ({ page }) => {
  const scene = {
    drum: { shell: false, balls: 2, spare: 50, gravity: 0 },
    flock: { boids: 3, spare: 9 },
    view: { shape: 'person' },
  };
  await openPost(
    page,
    `<garapon-sim scene='${JSON.stringify(scene)}' style="width:200px"></garapon-sim>`,
  );
  assert.equal(
    await page.evaluate(() => sims[0].canvas.ariaLabel),
    'A scene with 2 bouncing balls. A crowd of 3 people, seen from above. Space pauses, and R starts again.',
  );
  await page.evaluate(() => sims[0].simulation.addBall({ x: 400, y: 400 }));
  await page.waitForFunction(() => sims[0].canvas.ariaLabel.includes('3 bouncing balls'));
});

inBrowsers('a seek makes no sound, although its steps have impacts', async ({ page }) => {
  await spyOnAudio(page);
  await openPost(page, post('rattle'));
  await page.click(BUTTON);
  await seeStates(page, 'running');
  const counts = await page.evaluate(() => {
    const { simulation } = sims[0];
    const strikesDuring = (action) => {
      strikes.length = 0;
      action();
      return strikes.length;
    };
    simulation.record();
    simulation.place(0, 400, 700, 0, 900);
    const whileStepping = strikesDuring(() => simulation.step(20));
    simulation.seek(0);
    return [whileStepping, strikesDuring(() => simulation.seek(20))];
  });
  assert.ok(counts[0] > 0);
  assert.equal(counts[1], 0);
});
