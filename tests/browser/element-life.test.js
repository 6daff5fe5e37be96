// The element through its whole life, in whatever order things happen.
import assert from 'node:assert/strict';
import { learnCamera, openPost, publish, SCRIPT, seeItRun } from '../support/blog.js';
import { inBrowsers, inChromium } from '../support/browser.js';
import { frames } from '../support/page.js';

const SMALL = '<garapon-sim preset="octagon" style="width:300px"></garapon-sim>';

inBrowsers('it has a size in any parent, and overflows none', async ({ page }) => {
  const widths = {
    'display:flex;justify-content:center;align-items:center': 400,
    'display:flex;flex-direction:column;align-items:center': 400,
    'display:grid;place-items:center': 400,
    'display:grid;place-content:center;width:1000px': 640,
    'display:grid;grid-template-columns:1fr 3fr': 100,
    'display:inline-block;width:auto': 640,
    'width:1000px': 1000,
  };
  const parent = (style) =>
    `<div style="width:400px;${style}"><garapon-sim paused></garapon-sim></div>`;
  await openPost(page, Object.keys(widths).map(parent).join(''));
  assert.deepEqual(
    await page.evaluate(() => sims.map((it) => [it.offsetWidth, it.canvas.offsetHeight])),
    Object.values(widths).map((width) => [width, Math.round((width * 9) / 16)]),
  );
});

inBrowsers('whenReady() answers before, after, and for the scene just set', async ({ page }) => {
  await page.goto(publish(SCRIPT));
  const seen = await page.evaluate(async () => {
    const sim = document.createElement('garapon-sim');
    const early = sim.whenReady();
    document.body.append(sim);
    const seen = [(await early) === sim.simulation, (await sim.whenReady()).ballCount];
    sim.preset = 'flock';
    seen.push((await sim.whenReady()).boidCount);
    const asked = sim.whenReady();
    sim.scene = { flock: { boids: Number.NaN } };
    seen.push(await asked.catch((error) => error === sim.error && error.field));
    sim.scene = { flock: { boids: 4 } };
    return [...seen, (await sim.whenReady()).boidCount];
  });
  assert.deepEqual(seen, [true, 110, 300, 'flock.boids', 4]);
});

inBrowsers('each attribute has a property, also one set before the script', async ({ page }) => {
  const values = {
    preset: 'flock',
    controls: true,
    paused: true,
    speed: 0.5,
    label: 'Birds',
    theme: 'dark',
    fit: 'cover',
    bare: true,
    overlays: 'grid',
    selected: 0,
    pointer: 'none',
    shy: true,
  };
  const early = JSON.stringify({ ...values, scene: { flock: { boids: 7 } } });
  const assign = `<script>sim = Object.assign(document.body.firstChild, ${early})</script>`;
  await page.goto(publish(`<garapon-sim scene="v1.old"></garapon-sim>${assign}${SCRIPT}`));
  const [boids, found, left] = await page.evaluate(async (names) => {
    const { boidCount } = await sim.whenReady();
    const found = sim.getAttributeNames().map((name) => [name, sim.cloneNode()[name]]);
    for (const name of names) sim[name] = undefined;
    return [boidCount, Object.fromEntries(found), sim.getAttributeNames()];
  }, Object.keys(values));
  assert.deepEqual([boids, found, left], [7, values, []]);
});

inBrowsers('the last call wins, however early it came', async ({ page, expectError }) => {
  expectError(/drum\.sides is 2/);
  await page.goto(publish(SCRIPT));
  const counts = await page.evaluate(async () => {
    const sim = document.createElement('garapon-sim');
    const balls = async () => (await sim.whenReady()).ballCount;
    sim.set({ drum: { sides: 2 } });
    sim.set({ drum: { balls: 3 } });
    document.body.append(sim);
    const counts = [await balls()];
    sim.preset = 'octagon';
    sim.set({ drum: { balls: 4 } });
    counts.push(await balls());
    sim.preset = 'circle';
    sim.load({ drum: { balls: 5 } });
    counts.push(await balls());
    sim.scene = { drum: { balls: 6 } };
    sim.setAttribute('scene', '{"drum":{"balls":7}}');
    return [...counts, await balls()];
  });
  assert.deepEqual(counts, [3, 4, 5, 7]);
});

inChromium('put back later, it has its settings and still plays', async ({ page }) => {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await openPost(page, SMALL);
  const putBack = (meanwhile) =>
    page.evaluate(`(async () => {
      sims[0].remove();
      while (sims[0].engine) await new Promise(requestAnimationFrame);
      ${meanwhile};
      document.body.append(sims[0]);
      return (await sims[0].whenReady()).scene();
    })()`);
  const scene = await page.evaluate(() => {
    sims[0].set({ drum: { balls: 7 } });
    sims[0].play();
    return sims[0].simulation.scene();
  });
  assert.deepEqual(await putBack(''), scene);
  await seeItRun(page);
  const changed = await putBack('sims[0].set({ drum: { rpm: 1 } })');
  assert.deepEqual(changed.drum, { ...scene.drum, rpm: 1 });
  assert.equal((await putBack('sims[0].preset = "polygon256"')).drum.balls, 50);
});

inBrowsers('it starts hidden, and follows a move to another window', async ({ page }) => {
  await openPost(
    page,
    `${SMALL}<details><garapon-sim hidden></garapon-sim></details><iframe></iframe>`,
  );
  await page.evaluate(() => {
    sims[1].hidden = false;
    sims[1].parentNode.open = true;
  });
  await seeItRun(page, 1);
  const isSameRun = await page.evaluate(async () => {
    const { simulation } = sims[0];
    document.querySelector('iframe').contentDocument.body.append(sims[0]);
    sims[1].remove();
    return (await sims[0].whenReady()) === simulation && sims[0].canvas.offsetWidth;
  });
  assert.equal(isSameRun, 300);
  await seeItRun(page);
});

inBrowsers(
  'it speaks the language of a page that changes it, through a shadow root',
  async ({ page }) => {
    await openPost(page, `${SMALL}<div></div>`);
    await page.evaluate(() => {
      document.querySelector('div').attachShadow({ mode: 'open' }).append(sims[0]);
      document.documentElement.lang = 'ja';
    });
    assert.match(await page.evaluate(() => sims[0].canvas.ariaLabel), /個の玉/);
  },
);

inChromium('a figure that was never scrolled to is printed', async ({ page }) => {
  await openPost(
    page,
    `${SMALL}<div style="height:3000px"></div>${SMALL.replace('octagon', 'flock')}`,
  );
  const pdf = Buffer.from(await page.pdf()).toString('latin1');
  assert.equal(pdf.match(/\/Subtype \/Image\s+\/Width 300\s+\/Height 169/g).length, 2);
  assert.equal(await page.evaluate(() => pixelsOf(sims[1].canvas)[0] >>> 24), 255);
});

inBrowsers('toWorld takes any event or point, also before the first picture', async ({ page }) => {
  const heading = '<h1 style="position:absolute;inset:90px 0 0 70px">On top</h1>';
  const turned = 'width:400px;margin:60px;border:9px solid;rotate:20deg;scale:0.8';
  const markup = `<garapon-sim paused preset="octagon" style="${turned}"></garapon-sim>`;
  await openPost(page, `${markup}${heading}<div style="height:3000px"></div>${SMALL}`);
  const [middle, point] = await page.evaluate(() => {
    addEventListener('click', (event) => {
      window.clicked = [event.target.localName, sims[0].toWorld(event)];
    });
    const centre = (it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return { clientX: x + width / 2, clientY: y + height / 2 };
    };
    return [sims.map((it) => it.toWorld(centre(it))), centre(sims[0])];
  });
  // The view looks 0.16 radii below the axle.
  for (const { x, y } of middle) assert.ok(Math.hypot(x - 400, y - 460.8) < 3, `${x}, ${y}`);
  const along = 0.8 * 200 * middle[0].scale;
  const angle = Math.PI / 9;
  await page.mouse.click(
    point.clientX + along * Math.cos(angle),
    point.clientY + along * Math.sin(angle),
  );
  const [target, { x, y }] = await page.evaluate(() => clicked);
  assert.equal(target, 'h1');
  assert.ok(Math.hypot(x - 600, y - 460.8) < 9, `${x}, ${y}`);
});

inBrowsers(
  '160 on a page are all ready, and each runs when it is scrolled to',
  async ({ page }) => {
    const count = '<script>ready = 0; addEventListener("ready", () => ready++, true)</script>';
    await page.goto(publish(count + SMALL.repeat(160) + SCRIPT));
    await page.evaluate(async () => {
      globalThis.sims = [...document.querySelectorAll('garapon-sim')];
      await Promise.all(sims.map((it) => it.whenReady()));
      // The page can still have wasm of its own, and the sharers outlive those they share with.
      await Garapon.load();
      for (const sim of sims.slice(0, 64)) sim.remove();
    });
    assert.equal(await page.evaluate(() => ready), 160);
    for (const index of [159, 100]) {
      await page.evaluate((at) => sims[at].scrollIntoView(), index);
      await seeItRun(page, index);
    }
  },
);

inChromium(
  'with no memory left it says so, and starts when it is scrolled to',
  async ({ page }) => {
    const hog =
      '<script>all = []; try { for (;;) all.push(new WebAssembly.Memory({ initial: 1 })) } catch {}</script>';
    await page.goto(publish(`${hog}<div style="height:3000px"></div>${SMALL}${SCRIPT}`));
    const code = await page.evaluate(() => {
      globalThis.sims = [document.querySelector('garapon-sim')];
      return sims[0].whenReady().catch((error) => error.code);
    });
    assert.equal(code, 'noMemory');
    await page.evaluate('all.length = 0; sims[0].scrollIntoView()');
    await page.waitForFunction(() => sims[0].simulation);
    await seeItRun(page);
  },
);

inBrowsers(
  'while it is paused, a dragged ball moves and nothing else passes time',
  async ({ page }) => {
    const scene = JSON.stringify({ drum: { balls: 1, gravity: 0, rpm: 0 } });
    await openPost(page, `<garapon-sim paused scene='${scene}' style="width:600px"></garapon-sim>`);
    await page.evaluate(() => sims[0].simulation.place(0, 250, 550, 0, 0));
    await learnCamera(page);
    const moveTo = async (y) => {
      await page.mouse.move(...(await page.evaluate((to) => clientPoint(250, to), y)));
      await frames(page, 2);
      return page.evaluate(() => [
        sims[0].simulation.stats().step,
        sims[0].simulation.positions()[1],
      ]);
    };
    await moveTo(550);
    await page.mouse.down();
    assert.deepEqual(await page.evaluate(() => sims[0].simulation.stats().step), 0);
    for (const y of [450, 350, 310]) await moveTo(y);
    const held = await moveTo(300);
    assert.ok(Math.abs(held[1] - 300) < 20, `${held}`);
    await page.mouse.up();
    assert.deepEqual([await moveTo(500), await page.evaluate(() => sims[0].paused)], [held, true]);
  },
);

inChromium('its styles keep a long press on iOS from selecting it', async ({ page }) => {
  await openPost(page, SMALL);
  const script = await page.evaluate(async () => (await fetch('/garapon-sim.js')).text());
  assert.match(script, /\.frame\{[^}]*-webkit-user-select:none[^}]*-webkit-touch-callout:none/);
});
