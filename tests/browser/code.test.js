// The code page: typing, errors, help, the address, starters, and the way in from the playground.
import assert from 'node:assert/strict';
import startersByLanguage from '#built/starters';
import { decodeScene } from '../../dist/garapon.js';
import { read } from '../../scripts/build/output.js';
import { inBrowsers, inChromium, SITE } from '../support/browser.js';
import * as code from '../support/code.js';
import { assertAccessible, evaluateAll, seeText, text } from '../support/page.js';
import { sample } from '../support/samples.js';
import * as sharing from '../support/sharing.js';

const starters = startersByLanguage.en;

const { GARAPON } = code;

inBrowsers('an edit runs, and its link opens for someone else', async ({ page, newPage }) => {
  const first = `${GARAPON}garapon.scene = { drum: { sides: 5 } };\n`;
  await code.openCode(page, first);
  assert.equal((await sharing.sceneOf(await code.resultIn(page))).drum.sides, 5);
  await code.typeAtEnd(page, 'console.log("<b>", [(await garapon.whenReady()).ballCount])');
  await code.seeOutput(page, /^<b> \[50\]$/);
  const typed = await code.codeIn(page);
  const link = await code.copiedBy(page, '#share-sketch');
  await page.waitForFunction((it) => it.endsWith(location.hash), {}, link);
  assert.equal(code.sketchIn(link), typed);
  assert.equal(new URL(link).search, '');

  const receiver = await newPage();
  await receiver.goto(link);
  await code.seeCode(receiver, typed);
  await sharing.seeItMove(await code.resultIn(receiver));
});

inBrowsers('an error shows its line, and a refused scene its cause', async (test) => {
  const { page, expectError } = test;
  expectError(/nope|drum\.rpm/);
  await code.openCode(page, sample('sketch'));
  assert.equal((await sharing.sceneOf(await code.resultIn(page))).view.labels, 'numbers');
  assert.deepEqual(await code.outputOf(page), []);
  const cases = [
    ['\nlet a = {;', /^Line 3Syntax error/],
    ["import 'three';", /^Line 2A sketch cannot import/],
    ['await 1;\nnope();', /^Line 3ReferenceError/],
    ["garapon.addEventListener('step', () => {\n\nnope();\n});", /^Line 4ReferenceError.*×\d+$/],
    ['// sides: 8\ngarapon.scene = {\ndrum: {\nsides: 2 } };', /^Line 5drum\.sides is 2, but/],
    ['await garapon.whenReady();\ngarapon.set({ drum: { rpm: 1e4 } });', /^Line 3drum\.rpm is/],
  ];
  for (const [sketch, pattern] of cases) {
    await code.replaceCode(page, GARAPON + sketch);
    await code.withControl(page, 'Enter');
    await code.seeOutput(page, pattern);
    const line = (await text(page, '#console button')).match(/\d+/)[0];
    assert.ok(await page.$(`.cm-line.blamed:nth-child(${line})`), sketch);
  }
  await page.click('#language');
  await code.seeOutput(page, /^3行目.*drum\.rpm.*[ぁ-ん]/);
  await code.replaceCode(page, GARAPON);
  await page.waitForFunction(() => !document.querySelector('#console li, .blamed'));
});

inBrowsers('fields and the API are completed and explained', async ({ page, expectError }) => {
  // On a slow machine the half-typed sketch runs before the next key comes.
  expectError(/^ReferenceError: \w+ is not defined/);
  await code.openCode(page, GARAPON);
  const offered = async (before, typed, after = '') => {
    await code.replaceCode(page, GARAPON + before + after);
    for (const _ of after) await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(typed);
    await page.waitForSelector('.cm-completionLabel');
    return page.$eval('.cm-completionLabel', (first) => first.textContent);
  };
  const cases = [
    ['flock', 'garapon.scene = { ', 'flo', ' }'],
    ['paddleLength', 'garapon.scene = { drum: { sides: 5,\n// a note\n', 'paddleL', '\n} }'],
    ['scale', "garapon.set({ flock: { goals: [{ type: 'flow', ", 's', '}] } })'],
    ['thickness', 'const scene = { walls: [{ ', 'th', '}] }'],
    ['fish', "garapon.scene = { view: { shape: '", 'f', "' } }"],
    ['wander', "garapon.scene = { flock: { goals: [{ type: '", 'w', "' }] } }"],
    ['aquarium', "garapon.preset = '", 'aq', "'"],
    ['paint', "garapon.addEventListener('", 'pai', "')"],
    ['whenReady', 'garapon.', 'wh'],
    ['positions', 'const world = await garapon.whenReady();\nworld.', 'posi'],
    ['forces', "garapon.addEventListener('step', ({ detail: it }) => it.", 'for', ')'],
    ['fillRect', 'context.', 'fillR'],
    ['hypot', 'Math.', 'hy'],
  ];
  for (const [word, ...place] of cases) assert.equal(await offered(...place), word);

  await offered('garapon.scene = { drum: { ', 'grav', ' } }');
  await seeText(page, '.cm-completionInfo', /Downward acceleration.*0 to 20,000 px.*980/);
  await page.click('.cm-completionLabel');
  await page.keyboard.type('5');
  assert.match(await code.codeIn(page), /drum: \{ gravity: 5 \}/);
  for (const _ of ': 5') await page.keyboard.press('ArrowLeft');
  await seeText(page, '#help', /^gravityDownward/);
  await page.click('#language');
  await seeText(page, '#help', /^gravity重力.*初期値 980/);
});

inBrowsers('what was typed outlasts a reload, a link and a starter', async ({ page }) => {
  await code.openCode(page, '// a');
  await code.typeAtEnd(page, 'bc');
  await page.reload();
  await code.seeCode(page, '// abc');

  await code.typeAtEnd(page, 'de');
  await page.evaluate((link) => location.assign(`#${link}`), code.linkOf('// other'));
  await code.seeCode(page, '// other');
  await seeText(page, '#notices', /kept under Starters/);
  await page.evaluate(() => history.back());
  await code.seeCode(page, '// abcde');

  await code.typeAtEnd(page, 'fg');
  await page.click('#starters');
  await page.click('[data-starter=flock]');
  await code.seeCode(page, starters.flock);
  assert.equal(code.sketchIn(await page.evaluate(() => location.hash)), starters.flock);
  await page.evaluate(() => history.back());
  await code.seeCode(page, '// abcdefg');
  assert.equal(code.sketchIn(await page.evaluate(() => location.hash)), '// abcdefg');

  await code.openCode(page, '// third');
  await code.typeAtEnd(page, '!');
  await page.click('#starters');
  const drafts = await evaluateAll(page, '.draft span', (all) => all.map((it) => it.textContent));
  assert.deepEqual(drafts, ['third!', 'abcdefg']);
  await page.click('.draft:last-child');
  await code.seeCode(page, '// abcdefg');
  await page.click('#undo');
  await code.seeCode(page, '// third!');

  await code.replaceCode(page, '// third!\nlet pasted;');
  await page.reload();
  await page.click('#starters');
  const titles = await evaluateAll(page, '.draft span', (all) => all.map((it) => it.textContent));
  assert.deepEqual(titles, ['third! let pasted;', 'third!', 'abcdefg']);
});

inBrowsers('a reload that comes back to the replaced address keeps the edit', async ({ page }) => {
  await code.openCode(page, '// a');
  const old = page.url();
  await code.typeAtEnd(page, 'b');
  await page.waitForFunction((it) => location.href !== it, {}, old);
  await page.evaluate((it) => history.replaceState(null, '', it), old);
  await page.reload();
  await code.seeCode(page, '// ab');
  await page.waitForFunction((it) => location.href !== it, {}, old);
  await page.evaluate((link) => location.assign(`#${link}`), code.linkOf('// a'));
  await code.seeCode(page, '// a');
});

inBrowsers('the page’s stored state of version 1 opens', async ({ page }) => {
  await page.goto(`${SITE}embed.html`);
  await page.evaluate(
    (stores) => {
      for (const [store, items] of Object.entries(stores)) {
        for (const key in items) window[store].setItem(key, JSON.stringify(items[key]));
      }
    },
    JSON.parse(read('tests/fixtures/code-state-v1.json')),
  );
  await page.goto(`${SITE}code.html`);
  await code.seeCode(page, 'console.log(2);');
  await page.click('#starters');
  assert.equal(await text(page, '.draft span'), '<b>Mine</b>');
});

inBrowsers('a bad link, or too long a text, says why and loses nothing', async ({ page }) => {
  const link = code.linkOf(starters.word);
  await page.goto(`${SITE}code.html?lang=en#${link.slice(0, -4)}`);
  await seeText(page, '#notices', /cut off.*Showing a starter/);
  await code.seeCode(page, starters.star);
  assert.ok(page.url().endsWith(link.slice(0, -4)));

  await code.replaceCode(page, '// mine');
  const cases = [
    [code.linkOf(Buffer.alloc(2e7, 32)), /unpacks to too much.*100 kB.*still here/],
    [link.padEnd(2e5, 'A'), /too long/],
  ];
  for (const [fragment, pattern] of cases) {
    await page.evaluate((it) => location.assign(`#${it}`), fragment);
    await seeText(page, '#notices', pattern);
  }
  await code.replaceCode(page, 'あ'.repeat(40_000));
  await seeText(page, '#notices', /larger than 100 kB/);
  assert.equal(await code.codeIn(page), '// mine');

  // This bad link is found to be bad only after the next link has opened.
  await page.evaluate(
    (bad, good) => {
      const { read } = ReadableStreamDefaultReader.prototype;
      ReadableStreamDefaultReader.prototype.read = () => {
        ReadableStreamDefaultReader.prototype.read = read;
        setTimeout(() => location.assign(`#${good}`));
        return new Promise((_, reject) => Object.assign(window, { failDecoding: reject }));
      };
      location.assign(`#${bad}`);
    },
    link.slice(0, -8),
    code.linkOf('// next'),
  );
  await code.seeCode(page, '// next');
  await page.evaluate(() => failDecoding());
  assert.doesNotMatch(await text(page, '#notices'), /cut off/);
});

inBrowsers('Edit as code gives the same run, and Back the playground', async ({ page }) => {
  await sharing.openPlayground(page, `?lang=ja#${sharing.LINK}`);
  await Promise.all([page.waitForNavigation(), page.click('#code-scene')]);
  const frame = await code.resultIn(page);
  assert.match(await code.codeIn(page), /数字を変えて.*sides: 5.*velocities: true/s);
  assert.deepEqual(await sharing.sceneOf(frame), decodeScene(sharing.LINK));
  const { steps, hash } = await sharing.runOn(frame, 60);
  assert.equal(hash, sharing.hashInNode(sharing.SCENE, steps));
  // In Firefox, `page.goBack()` waits for a load event, which a cached page does not send.
  await page.evaluate(() => setTimeout(() => history.back()));
  await page.waitForSelector('#share-scene');
  assert.deepEqual(await sharing.sceneOf(page), decodeScene(sharing.LINK));
});

/** Each runs in the result, on a paused element at its start, and says whether the starter works. */
const PROOFS = {
  star: ({ simulation }) => {
    const { drum, view } = simulation.scene();
    return drum.outline.length === 2 && view.labels === 'numbers';
  },
  flock: ({ simulation }) => {
    const agreement = () => {
      const v = simulation.velocities().slice();
      const turn = (i) => Math.atan2(v[2 * i + 1], v[2 * i]);
      const pairs = Array.from({ length: 200 }, (_, i) => [i, simulation.neighborsOf(i).found[0]]);
      return pairs.reduce((sum, [i, j]) => sum + (Math.cos(turn(i) - turn(j)) || 0), 0) / 200;
    };
    const before = agreement();
    simulation.step(240);
    return before < 0.3 && agreement() > 0.6;
  },
  walls: ({ simulation }) => {
    const [edges, sector, circle] = [0, 1, 2].map(() => {
      simulation.step(180);
      return simulation.stats().wallTests;
    });
    return edges === 600 && sector > 50 && sector < 150 && circle === 50;
  },
  hero: (element) => {
    element.simulation.step(240);
    const { left, right, top, bottom } = document.querySelector('h1').getBoundingClientRect();
    const xy = element.simulation.positions();
    const isOver = (x, at) =>
      at % 2 === 0 && x > left && x < right && xy[at + 1] > top && xy[at + 1] < bottom;
    return !xy.some(isOver) && element.simulation.scene().width === innerWidth;
  },
  escape: ({ simulation }) => {
    simulation.step(900);
    return simulation.stats().balls > 2;
  },
  crowd: ({ simulation }) => {
    simulation.step(900);
    const [left] = simulation.stats().sinks;
    return left > 15 && left < 45;
  },
  rule: ({ simulation }) => {
    simulation.step(240);
    const [red, white] = [1, 3].map((first) => {
      const heights = simulation.positions().filter((_, at) => at % 6 === first);
      return heights.reduce((sum, y) => sum + y) / heights.length;
    });
    return red < 400 && white > 480;
  },
  painter: (element) => element.simulation.ballCount === 0,
  word: ({ simulation }) => {
    simulation.step(280);
    const inLine = simulation.positions().filter((y, at) => at % 2 && y > 130 && y < 420);
    return inLine.length > 0.97 * simulation.boidCount;
  },
};

inBrowsers('each starter opens from its card, moves, and does what it says', async ({ page }) => {
  await code.openCode(page);
  assert.deepEqual(Object.keys(PROOFS).sort(), Object.keys(starters).sort());
  for (const [name, proof] of Object.entries(PROOFS)) {
    const last = await page.waitForSelector('iframe');
    await page.click('#starters');
    await page.click(`[data-starter=${name}]`);
    await page.waitForFunction((it) => !it.isConnected, {}, last);
    const frame = await code.resultIn(page);
    await sharing.seeItMove(frame);
    await frame.$eval('garapon-sim', (element) => [element.pause(), element.reset()]);
    assert.ok(await frame.$eval('garapon-sim', proof), name);
    assert.equal(await page.$('#console :is(.error, .warn)'), null, name);
  }
});

inChromium('on a phone, code and result are tabs, and all is accessible', async ({ page }) => {
  const isShown = (selector) =>
    page.$eval(selector, (node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  await code.openCode(page, `${GARAPON}console.log(1); console.warn(2); garapon.preset = 'no';`);
  await code.seeOutput(page, /preset/);
  assert.deepEqual([await isShown('#editor'), await isShown('#frames')], [true, true]);
  await assertAccessible(page);

  await page.setViewport({ width: 320, height: 568 });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  assert.deepEqual([await isShown('#editor'), await isShown('#frames')], [false, true]);
  await page.click('#console button');
  assert.deepEqual([await isShown('#editor'), await isShown('#frames')], [true, false]);
  for (const id of ['#language', '#starters', '#share-sketch', '#undo']) {
    assert.ok(await isShown(id), id);
  }
  await assertAccessible(page);
  await page.click('#tab-result');
  for (const opener of ['#starters', '#record']) {
    await page.click(opener);
    await assertAccessible(page);
    assert.ok(await page.$eval('dialog[open]', (it) => it.scrollWidth <= it.clientWidth));
    await page.keyboard.press('Escape');
  }
});

inChromium('a starter follows the language, and the console moves no button', async ({ page }) => {
  const buttonBoxes = () =>
    evaluateAll(page, '#output button, #underneath button, iframe', (nodes) =>
      nodes.map((node) => String(Object.values(node.getBoundingClientRect().toJSON()))),
    );
  await page.goto(`${SITE}code.html?lang=en`);
  await code.seeCode(page, starters.star);
  await page.click('#language');
  await code.seeCode(page, startersByLanguage.ja.star);

  for (const width of [1280, 390]) {
    await page.setViewport({ width, height: 800 });
    const boxes = [];
    for (const sketch of ['// Quiet', 'console.log(1); console.log(2);']) {
      await code.openCode(page, sketch);
      await page.waitForSelector('iframe');
      if (boxes.length > 0) await page.waitForSelector('#console li + li', { visible: true });
      boxes.push(await buttonBoxes());
    }
    assert.deepEqual(boxes[1], boxes[0]);
  }
});
