// The element on somebody else's page.
import assert from 'node:assert/strict';
import { openPost, publish, SCRIPT, seeItRun } from '../support/blog.js';
import { inBothBrowsers, inBrowsers, inChromium, inFullChromium } from '../support/browser.js';
import { assertAccessible, frames, withoutSimd } from '../support/page.js';
import { pollUntil } from '../support/poll.js';
import { namesUnder } from '../support/samples.js';

const SMALL = '<garapon-sim preset="octagon" style="width:300px"></garapon-sim>';
const notice = (page, index = 0) =>
  page.evaluate((at) => sims[at].shadowRoot.querySelector('[role=status]').textContent, index);
const steps = (page) => page.evaluate(() => sims.map((sim) => sim.simulation.stats().step));

inBrowsers('twenty load once, and only those on screen work', async ({ page }) => {
  await page.evaluateOnNewDocument(() => {
    const { compile } = WebAssembly;
    globalThis.compiles = 0;
    WebAssembly.compile = (bytes) => ++globalThis.compiles && compile(bytes);
  });
  await openPost(page, `${SMALL}<div style="height:2000px"></div>${SMALL.repeat(19)}`);
  await seeItRun(page);
  assert.deepEqual((await steps(page)).slice(1), Array(19).fill(0));
  const requests = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  assert.equal(requests.filter((name) => !name.endsWith('favicon.ico')).length, 1);
  assert.equal(await page.evaluate(() => compiles), 1);

  await page.evaluate(() => sims[19].scrollIntoView());
  await seeItRun(page, 19);
  const [first] = await steps(page);
  await seeItRun(page, 19);
  assert.equal((await steps(page))[0], first);
});

inFullChromium('a hidden tab does no work', async ({ page, newPage }) => {
  await openPost(page, SMALL);
  await seeItRun(page);
  await (await newPage()).bringToFront();
  await page.waitForFunction(() => document.hidden, { polling: 50 });
  const before = await steps(page);
  await new Promise((resume) => setTimeout(resume, 300));
  assert.deepEqual(await steps(page), before);
  await page.bringToFront();
  await seeItRun(page);
});

inBrowsers('styles stay apart, and its space is there at once', async ({ page }) => {
  const hostile =
    'canvas, button, p, div { display: none !important } body { font-size: 90px; color: red; line-height: 5 }';
  const measure = '<script>early = document.querySelector("garapon-sim").offsetHeight</script>';
  await openPost(
    page,
    `<style>${hostile}</style><garapon-sim controls style="width:320px"></garapon-sim>${measure}<b class="frame notice controls"></b>`,
  );
  await seeItRun(page);
  const found = await page.evaluate(() => {
    const button = sims[0].shadowRoot.querySelector('button');
    const { position } = getComputedStyle(document.querySelector('b'));
    return [
      early,
      sims[0].canvas.clientHeight,
      button.offsetHeight,
      getComputedStyle(button).color,
      position,
    ];
  });
  assert.deepEqual(found, [180, 180, 38, 'rgb(42, 35, 32)', 'static']);
});

inBrowsers('keys act only on the element that has the focus', async ({ page }) => {
  await openPost(page, `<input aria-label="Comment">${SMALL}${SMALL}`);
  await seeItRun(page);
  await page.type('input', 'r r');
  const paused = () => page.evaluate(() => sims.map((sim) => sim.paused));
  assert.deepEqual(
    [await page.$eval('input', (input) => input.value), await paused()],
    ['r r', [false, false]],
  );
  await page.keyboard.press('Tab');
  await page.keyboard.press(' ');
  assert.deepEqual(await paused(), [true, false]);
  await page.keyboard.press('r');
  assert.deepEqual((await steps(page)).map(Boolean), [false, true]);
});

inBrowsers('its run outlasts a move and a second script, not removal', async ({ page }) => {
  await openPost(page, `${SMALL}<section></section>${SCRIPT}`);
  await page.evaluate(() => {
    globalThis.original = sims[0].simulation;
    document.querySelector('section').append(sims[0]);
  });
  await seeItRun(page);
  assert.ok(await page.evaluate(() => sims[0].simulation === original));
  await page.evaluate(() => sims[0].remove());
  await page.waitForFunction(() => !sims[0].simulation && !sims[0].engine);
  await assert.rejects(
    page.evaluate(() => original.step()),
    /was freed/,
  );
  await page.evaluate(() => document.body.append(sims[0]));
  await page.waitForFunction(() => sims[0].simulation);
  await seeItRun(page);
});

inChromium('a removed element’s wasm memory is collected', async ({ page }) => {
  await openPost(page, SMALL);
  await seeItRun(page);
  await page.evaluate(() => {
    globalThis.memory = new WeakRef(sims[0].engine.memory);
    sims[0].remove();
  });
  await page.waitForFunction(() => !sims[0].engine);
  const devTools = await page.createCDPSession();
  await devTools.send('HeapProfiler.collectGarbage');
  assert.equal(await page.evaluate(() => memory.deref() === undefined), true);
});

inBrowsers('a bad scene says why, as text, and the others run on', async ({ page }) => {
  const bad = [
    `scene='{"drum":{"sides":2}}'`,
    `scene='{"<img src=x>":1}'`,
    `scene='{"drum"'`,
    'scene="v1.G0"',
    'preset="nope"',
  ];
  const listen =
    '<script>errors = []; addEventListener("error", (event) => errors.push(event.message), true)</script>';
  await openPost(
    page,
    listen +
      SMALL +
      bad.map((it) => `<garapon-sim ${it} style="width:300px"></garapon-sim>`).join(''),
  );
  await seeItRun(page);
  const expected = [
    /drum\.sides is 2, but must be/,
    /<img src=x> is an unknown field/,
    /not valid JSON/,
    /cut off/,
    /"nope"/,
  ];
  for (const [index, pattern] of expected.entries())
    assert.match(await notice(page, index + 1), pattern);
  assert.equal(await page.evaluate(() => errors.length), 5);

  await page.evaluate(() => sims[1].setAttribute('scene', '{"drum":{"sides":3}}'));
  await page.waitForFunction(() => sims[1].simulation);
  await seeItRun(page, 1);
  assert.equal(await notice(page, 1), '');
});

inBrowsers('a Japanese reader is told why in Japanese, whatever is refused', async ({ page }) => {
  const causes = [
    ['{"drum":{"sides":2}}', /drum\.sides が 2 .*0か、3から4,096までの整数/],
    ['{"drum":{"balls":500,"ballRadius":20}}', /半径 \[20, 20\] の玉は\d+個まで/],
    ['{"width":[1,2,3,4,5]}', /width が \[…\] に/],
    ['{"obstacles":[{"x":1,"y":1,"r":1}]}', /obstacles\[0\]\.radius が undefined/],
    ['{"drum"', /JSONとして正しくありません/],
    [`[${' '.repeat(1e6)}]`, /1,000,000文字/],
    ['v1.G0', /途中で切れて/],
  ];
  const markup = ([scene]) => `<garapon-sim lang="ja" scene='${scene}'></garapon-sim>`;
  await openPost(page, causes.map(markup).join(''));
  for (const [index, [, cause]] of causes.entries()) {
    assert.match(await notice(page, index), cause);
    assert.doesNotMatch(await notice(page, index), /[a-z]+ [a-z]+/i);
  }
  assert.ok(await page.evaluate(() => sims.every(({ error }) => error.code && error.values)));
});

inChromium('the manual names its every attribute and member', async ({ page }) => {
  await openPost(page, SMALL);
  const [attributes, members] = await page.evaluate(() => {
    const { observedAttributes, prototype } = sims[0].constructor;
    return [observedAttributes, [sims[0], prototype].flatMap(Object.getOwnPropertyNames)];
  });
  assert.deepEqual(attributes.sort(), namesUnder('Attributes'));
  const properties = attributes.filter((name) => name !== 'lang');
  const own = members.filter((name) => !/^constructor$|Callback$/.test(name));
  assert.deepEqual(own.sort(), [...properties, ...namesUnder('Properties and methods')].sort());
});

inBrowsers('a scene is merged into a preset, and a link is the whole scene', async ({ page }) => {
  await openPost(
    page,
    `<garapon-sim paused preset="polygon256" scene='{"seed":5,"drum":{"rpm":3}}'></garapon-sim>`,
  );
  const scene = await page.evaluate(() => sims[0].simulation.scene());
  assert.deepEqual([scene.seed, scene.drum.sides, scene.drum.rpm], [5, 256, 3]);
  const link = await page.evaluate((it) => sims[0].engine.encodeScene(it), scene);
  await openPost(page, `<garapon-sim paused preset="flock" scene="${link}"></garapon-sim>`);
  assert.deepEqual(await page.evaluate(() => sims[0].simulation.scene()), scene);
});

inBrowsers('growing its memory disturbs neither itself nor another', async ({ page }) => {
  await openPost(
    page,
    `<garapon-sim preset="avalanche" style="width:300px"></garapon-sim>${SMALL}`,
  );
  await seeItRun(page);
  const kept = await page.evaluate(() => {
    const view = sims[1].simulation.positions();
    new sims[0].engine.Simulation({ flock: { boids: 500_000 } }).free();
    return view.length;
  });
  assert.equal(kept, 100);
  await seeItRun(page, 0);
  await seeItRun(page, 1);
});

inBrowsers('a scene that would freeze the tab never takes a step', async ({ page }) => {
  await openPost(
    page,
    `<garapon-sim scene='{"flock":{"boids":100000,"search":"all-pairs"}}'></garapon-sim>`,
  );
  await page.evaluate(() => sims[0].play());
  await page.waitForFunction(() => sims[0].paused);
  assert.deepEqual(await steps(page), [0]);
  assert.match(await notice(page), /would freeze/);
});

inBothBrowsers('it runs in a sandboxed frame of another origin', async ({ page }) => {
  const report =
    '<script>addEventListener("paint", ({ target }) => parent.postMessage(target.simulation.stats().step, "*"), true)</script>';
  const inner = publish(SCRIPT + SMALL + report).replace('127.0.0.1', 'localhost');
  const listen = '<script>step = 0; onmessage = ({ data }) => { step = data }</script>';
  await page.goto(publish(`${listen}<iframe sandbox="allow-scripts" src="${inner}"></iframe>`));
  await page.waitForFunction(() => step > 10);
});

inBrowsers('a strict policy is told what to allow', async ({ page, expectError }) => {
  expectError(/Content.Security.Policy/i);
  const open = async (policy) => {
    await page.goto(
      publish(`${SCRIPT}<garapon-sim></garapon-sim>`, {
        headers: { 'content-security-policy': policy },
      }),
    );
    // Polling by hand, because the driver's own waiting needs `eval`.
    return pollUntil(async () => {
      const state = await page.evaluate(() => {
        const { simulation, shadowRoot, offsetHeight } = document.querySelector('garapon-sim');
        return {
          step: simulation?.stats().step,
          text: shadowRoot.querySelector('p').textContent,
          offsetHeight,
        };
      });
      return state.step > 5 || state.text ? state : undefined;
    });
  };
  const blocked = await open("default-src 'self'; script-src 'self'");
  assert.match(blocked.text, /add 'wasm-unsafe-eval' to its script-src/);
  assert.ok(blocked.offsetHeight > 400);
  assert.equal((await open("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")).text, '');
});

inChromium('without SIMD it says so, in the page’s language', async ({ page }) => {
  await withoutSimd(page);
  await openPost(page, `${SMALL}<div lang="ja">${SMALL}</div>`);
  assert.match(await notice(page, 0), /needs WebAssembly SIMD/);
  assert.match(await notice(page, 1), /WebAssembly SIMDに対応していない/);
});

inChromium('its controls are accessible', async ({ page }) => {
  await openPost(page, '<main><h1>A post</h1><garapon-sim paused controls></garapon-sim></main>');
  await frames(page, 2);
  await assertAccessible(page);
});
