// The code page's help with writing: the keys of completion, Find, the console and its warnings.
import assert from 'node:assert/strict';
import { inBrowsers, inChromium } from '../support/browser.js';
import * as code from '../support/code.js';
import { assertAccessible, seeText, text } from '../support/page.js';

const { GARAPON } = code;
/** A scene with nothing in it, which costs little to run. */
const EMPTY = `${GARAPON}garapon.scene = { drum: null };\n`;
/** CodeMirror ignores the keys of a list that opened less than 75 ms ago. */
const LIST_SETTLE_MS = 100;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

inChromium('Enter and Tab complete only what is highlighted', async ({ page, expectError }) => {
  // Half-typed code may run before the next key comes.
  expectError(/is not defined|unknown field|view\.shape/);
  await code.openCode(page, EMPTY);
  const lastLines = async () => (await code.codeIn(page)).slice(EMPTY.length);
  async function typeUntilList(typed) {
    // Only the last word is typed, because each key takes time.
    const lastWord = typed.match(/['.]?\w*$/)[0];
    await code.replaceCode(page, EMPTY + typed.slice(0, -lastWord.length));
    await page.keyboard.type(lastWord);
    await page.waitForSelector('.cm-tooltip-autocomplete:not([class*=disabled])');
    await pause(LIST_SETTLE_MS);
  }
  const cases = [
    // What opens the list, what is typed while it is open, the keys, and the result.
    ['let on = tr', 'ue', ['Enter'], /^let on = true\n\s*$/],
    ["garapon.set({ view: { shape: 'fi", "sh'", ['Enter'], /shape: 'fish'\n\s*$/],
    ['garapon.', '', ['Enter'], /^garapon\.\n\s*$/],
    ['garapon.', '', ['ArrowDown', 'Enter'], /^garapon\.addEventListener$/],
    ['garapon.wh', '', ['Enter'], /^garapon\.whenReady$/],
    ['garapon.', 'wh', ['Tab'], /^garapon\.whenReady$/],
  ];
  for (const [opening, more, keys, result] of cases) {
    await typeUntilList(opening);
    await page.keyboard.type(more);
    for (const key of keys) await page.keyboard.press(key);
    assert.match(await lastLines(), result);
  }

  await code.replaceCode(page, `${EMPTY}garapon.`);
  const session = await page.createCDPSession();
  await session.send('Input.imeSetComposition', { text: 'wh', selectionStart: 2, selectionEnd: 2 });
  await page.waitForSelector('.cm-completionLabel');
  assert.equal(await page.$('.cm-tooltip [aria-selected]'), null);
});

inBrowsers('Find reaches any line, and Replace is one step of undo', async ({ page }) => {
  const sketch = `${EMPTY}${'//\n'.repeat(197)}// Needle needles\n${'//\n'.repeat(99)}// needle`;
  const status = () => text(page, '#find-panel output');
  const press = (name) => page.click(`#find-panel [data-label="find.${name}"]`);
  const seeLink = (expected) =>
    page.waitForFunction(`location.hash !== window.lastHash`).then(async () => {
      const hash = await page.evaluate('window.lastHash = location.hash');
      assert.equal(code.sketchIn(hash), expected);
    });
  await code.openCode(page, sketch);
  await seeLink(sketch);

  // The focus is not in the editor yet.
  await code.withControl(page, 'f');
  await page.keyboard.type('x');
  await code.withControl(page, 'f');
  await page.keyboard.type('needle');
  assert.equal(await status(), '1 of 3');
  await seeText(page, '.cm-searchMatch-selected', /^Needle$/);
  await page.keyboard.press('Enter');
  assert.equal(await status(), '2 of 3');
  await press('wholeWord');
  assert.equal(await status(), '2 of 2');
  await press('caseSensitive');
  assert.equal(await status(), '1 of 1');
  await press('caseSensitive');

  await page.type('#find-panel [data-label="find.replacement"]', 'pin');
  await page.click('[data-text="find.replaceAll"]');
  await seeLink(sketch.replace(/\bneedle\b/gi, 'pin'));
  assert.equal(await status(), 'No matches');
  await page.click('#undo');
  await seeLink(sketch);

  await press('regexp');
  await page.type('[main-field]', '(');
  assert.equal(await status(), 'Invalid pattern');
  await page.click('#language');
  assert.equal(await status(), '正規表現の誤り');
  await page.focus('[main-field]');
  await page.keyboard.press('Escape');
  assert.equal(await page.$('#find-panel'), null);
  assert.ok(await page.$('.cm-content:focus'));
});

inBrowsers('the console prints the browser’s objects, and warns of mistakes', async (test) => {
  const { page, expectError } = test;
  expectError(/Assertion failed|Error: last$/);
  // Each line of the sketch, and what the console shows for it.
  const lines = [
    ['console.log(new DOMRect(1, 2, 3, 4));', /^DOMRect \{ x: 1, y: 2, width: 3, height: 4, /],
    ["console.log(document.querySelectorAll('head'), parent);", /^NodeList\(1\) \[<head>\] /],
    ["console.log('%s!', Object.create(null));", /^\{\}!$/],
    ['const loud = new Proxy({}, { ownKeys: () => (console.log(loud), []) });'],
    ['console.dir(loud);', /^\{\}$/],
    ['console.log(garapon.whenReady());', /^Promise$/],
    ['console.assert(false);', /^LineAssertion failed$/],
    ['console.table([{ x: 5 }]);', /^\(index\)x05$/],
    ['garapon.sceen = {};', /^Line<garapon-sim> has no “sceen”\. Did you mean “scene”\?$/],
    ["garapon.fit = 'wrold';", /^Line“wrold” is not a choice of fit.*Did you mean “world”\?$/],
    ["garapon.overlays = 'grid all';", /^Line“all” is not .* takes 'grid', 'contacts'\.$/],
    ["garapon.setAttribute('contrls', '');", /^Line.*Did you mean “controls”/],
    ["garapon.addEventListener('setp', () => {});", /^Line.*no event “setp”.*“step”/],
    ['garapon.onstep = () => {};', /^Line.*“addEventListener\('step', …\)”/],
    ['garapon.pasued = !garapon.pasued;', /^Line.*Did you mean “paused”/],
    ['garapon.score = 0; garapon.steps = 0; garapon.labels = []; garapon.labels.push(1);'],
    ["garapon.speeds ??= []; garapon.theme = null; garapon.addEventListener('click', () => {});"],
    ["garapon.addEventListener('steps', () => {}); garapon.dispatchEvent(new Event('steps'));"],
    ['const sim = await garapon.whenReady();'],
    ['console.log(sim);', /^Simulation \{ ballCount: 2, /],
    ['sim.onStep = () => {};', /^LineSimulation has no “onStep”.*“onstep”/],
    ['sim.stats().enrgy;', /^Line.*Did you mean “energy”/],
    ['sim.addBall({ x: 400, y: 200 });', /^LineaddBall\(\) adds nothing.*Set drum\.spare/],
    ["garapon.addEventListener('step', () => sim.forces().fill(0));"],
    ["garapon.addEventListener('step', () => (sim.forces()[1] = 0 / 0));", /^Line.*\[1\] is NaN/],
    ["garapon.addEventListener('step', () => sim.forces());"],
    ['garapon.step();'],
    ["throw new Error('last');", /^LineError: last$/],
  ];
  const start = `${GARAPON}garapon.scene = { drum: { balls: 2 } };\n`;
  await code.openCode(page, start + lines.map(([line]) => line).join('\n'));
  await code.seeOutput(page, /Error: last/);
  const output = await code.outputOf(page);
  for (const [index, [line, pattern]] of lines.entries()) {
    // Only the right number is removed, so a wrong one fails the pattern.
    if (pattern) assert.match(output.shift().replace(`Line ${index + 3}`, 'Line'), pattern, line);
  }
  assert.deepEqual(output, []);

  await code.replaceCode(
    page,
    `${EMPTY}garapon.sceen = 1;\nconsole.log(1);\nconsole.clear();\nconsole.log('after');`,
  );
  await code.withControl(page, 'Enter');
  await code.seeOutput(page, /^Line 3[^1]*“scene”\?after$/);
});

inChromium('on the smallest phone, an error shows from its start', async (test) => {
  const { page, expectError } = test;
  expectError(/unknown field/);
  await page.setViewport({ width: 320, height: 568 });
  const sketch = `${GARAPON}for (let i = 0; i < 20; i++) console.log(i);
    garapon.scene = { drum: { sids: 5 } };
    setTimeout(() => { for (let i = 0; i < 20; i++) console.log('later', i); }, 400);`;
  await code.openCode(page, sketch);
  await code.seeOutput(page, /Line 3drum\.sids.*later 19/);
  const topOf = (selector) => page.$eval(selector, (node) => node.getBoundingClientRect().top);
  assert.ok(Math.abs((await topOf('#console .error')) - (await topOf('#console'))) < 1);

  await page.click('#tab-code');
  await page.click('#find');
  assert.ok(await page.$eval('#find-panel', (panel) => panel.scrollWidth <= innerWidth));
  await page.keyboard.type('sids');
  await assertAccessible(page);

  // The panel has the console's room, so this run's error comes while the console is hidden.
  await code.withControl(page, 'Enter');
  await code.seeOutput(page, /later 19/);
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => {
    const { scrollTop } = document.querySelector('#console');
    return scrollTop > 0 && Math.abs(document.querySelector('.error').offsetTop - scrollTop) < 1;
  });
});

inBrowsers('a duplicated tab runs its sketch', async ({ page, newPage }) => {
  await code.openCode(page, `${EMPTY}console.log(42)`);
  await code.seeOutput(page, /^42$/);
  // A browser gives the duplicate a copy of the tab's session storage.
  const stored = await page.evaluate(() => ({ ...sessionStorage }));
  assert.match(stored['garapon.code-open'], /^\d/);
  const duplicate = await newPage();
  await duplicate.evaluateOnNewDocument((items) => {
    if (window === top) Object.assign(sessionStorage, items);
  }, stored);
  await duplicate.goto(page.url());
  await code.seeOutput(duplicate, /^42$/);
});

inChromium('a sketch is silent until the reader asks, and then through edits', async ({ page }) => {
  const sketch = `${GARAPON}garapon.scene = { drum: { balls: 3 }, view: { sound: 'notes' } };
let audio;
const { get } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'state');
Object.defineProperty(AudioContext.prototype, 'state', {
  get() { return (audio = get.call(this)); },
});`;
  // Puppeteer's own calls count as a press in the frame, so the sketch reports its state itself.
  const reporting = (name) => `${sketch}
setInterval(() => console.log('${name}', garapon.audible, audio), 100);`;
  await code.openCode(page, reporting('first'));
  await code.seeOutput(page, /first false undefined/);
  await (await code.resultIn(page)).click('garapon-sim >>> [aria-label=Sound]');
  await code.seeOutput(page, /first true running/);
  await code.replaceCode(page, reporting('second'));
  await code.seeOutput(page, /second true running/);
  await (await code.resultIn(page)).click('garapon-sim >>> [aria-label=Sound]');
  await code.replaceCode(page, reporting('third'));
  await code.seeOutput(page, /third false undefined/);
});
