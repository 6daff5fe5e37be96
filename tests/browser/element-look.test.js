// The `view` fields, judged by the canvas's pixels, in both ways of drawing.
import assert from 'node:assert/strict';
import { openPost } from '../support/blog.js';
import { inBrowsers } from '../support/browser.js';

/** Gives the page `paint(scene, prepare)`, which resolves to the pixels of a still picture. */
async function openCanvas(page) {
  await openPost(
    page,
    '<garapon-sim paused theme="light" style="width:600px;height:600px"></garapon-sim>',
  );
  await page.evaluate(() => {
    const [sim] = sims;
    globalThis.painted = () =>
      new Promise((resolve) => {
        sim.addEventListener('paint', () => resolve(pixelsOf(sim.canvas)), { once: true });
        sim.redraw();
      });
    globalThis.paint = (scene, prepare) => {
      sim.load({ seed: 1, width: 600, height: 600, ...scene });
      prepare?.(sim.simulation);
      return painted();
    };
    globalThis.differing = (one, other) => one.filter((pixel, at) => pixel !== other[at]).length;
  });
}

inBrowsers(
  'on a transparent background, edges and trails have no dark fringe',
  async ({ page }) => {
    await openCanvas(page);
    for (const [boids, shape, trails] of [
      [200, 'bird', false],
      [200, 'dart', true],
      [2500, 'dart', false],
      [2500, 'fish', true],
    ]) {
      const view = { background: 'transparent', boidColors: ['#ffffff'], shape, trails };
      const { clear, partial, darkest } = await page.evaluate(
        async (scene) => {
          let pixels = await paint(scene);
          for (let frame = 0; frame < 4; frame++) {
            sims[0].simulation.step();
            pixels = await painted();
          }
          const edges = [...pixels].filter((pixel) => pixel >>> 24 > 16 && pixel >>> 24 < 240);
          const darkest = edges.reduce((least, pixel) => Math.min(least, pixel & 255), 255);
          return {
            clear: pixels.filter((it) => it >>> 24 === 0).length,
            partial: edges.length,
            darkest,
          };
        },
        { flock: { boids }, view },
      );
      assert.ok(
        clear > 150_000 && partial > 3000 && darkest > 240,
        `${[shape, clear, partial, darkest]}`,
      );
    }
    const frame = await page.evaluate(
      () => getComputedStyle(sims[0].canvas.parentNode).backgroundColor,
    );
    assert.equal(frame, 'rgba(0, 0, 0, 0)');
  },
);

inBrowsers('colours reach the background, the drum, the balls and the boids', async ({ page }) => {
  await openCanvas(page);
  const view = {
    background: '#000000',
    drumColor: '#ff00ff',
    ballColors: ['#ff0000', '#00ff00'],
    boidColors: ['#0000ff'],
  };
  for (const [balls, boids] of [
    [60, 300],
    [600, 3000],
  ]) {
    const counts = await page.evaluate(
      async (scene) => {
        const counts = Array(8).fill(0);
        // A bit for each channel that is bright, where the others are dark.
        for (const pixel of await paint(scene)) {
          const channels = [0, 8, 16].map((shift) => (pixel >> shift) & 255);
          if (channels.every((it) => it < 30 || it > 120))
            counts[channels.reduce((sum, it, at) => sum + ((it > 120) << at), 0)]++;
        }
        return counts;
      },
      { drum: { balls, radius: 180 }, flock: { boids }, view },
    );
    const [black, red, green, , blue, magenta] = counts;
    assert.ok(black > 1e5 && Math.min(red, green, blue, magenta) > 2000, String(counts));
  }
});

inBrowsers(
  'a shape is the same for few boids and many, beats, and fades when tiny',
  async ({ page }) => {
    await openCanvas(page);
    const found = await page.evaluate(async () => {
      /** One boid in the middle, after some steps, with all others in a corner. */
      const cover = async (shape, boids, { steps = 0, size = 4 } = {}) => {
        const flock = { boids, maxSpeed: 0, separationRadius: 0, neighborRadius: 0 };
        const pixels = await paint(
          { flock, view: { shape, size, background: 'transparent' } },
          (sim) => {
            sim.step(steps);
            for (let boid = 0; boid < boids; boid++)
              sim.place(boid, boid ? 60 : 300, boid ? 60 : 300, 0, 1);
          },
        );
        return [...pixels.slice(250 * 600, 350 * 600)].map((pixel) => (pixel >>> 24) / 255);
      };
      const sum = (list) => list.reduce((a, b) => a + b);
      const unlike = (a, b) => sum(a.map((it, at) => Math.abs(it - b[at]))) / sum(a);
      const results = {};
      for (const shape of ['bird', 'fish', 'dot']) {
        const few = await cover(shape, 900);
        const many = await cover(shape, 901);
        const tiny = { size: 0.25 };
        results[shape] = {
          ways: unlike(few, many),
          dart: unlike(few, await cover('dart', 900)),
          beats: [
            unlike(few, await cover(shape, 900, { steps: 11 })),
            unlike(many, await cover(shape, 901, { steps: 11 })),
          ],
          tiny: unlike(await cover(shape, 2001, tiny), await cover('dart', 2001, tiny)),
        };
      }
      return results;
    });
    for (const [shape, { ways, dart, beats, tiny }] of Object.entries(found)) {
      const message = `${shape}: ${JSON.stringify(found[shape])}`;
      assert.ok(ways < 0.4 && dart > 0.55 && tiny === 0, message);
      assert.ok(
        beats.every((change) => (shape === 'dot' ? change === 0 : change > 0.15)),
        message,
      );
    }
  },
);

inBrowsers(
  'labels are text, roll with their ball, and go when it is too small',
  async ({ page }) => {
    await openCanvas(page);
    const found = await page.evaluate(async () => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      const texts = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        texts.push(text);
        fillText.call(this, text, ...rest);
      };
      const drum = (balls, ballRadius, labels) => ({
        drum: { balls, ballRadius, pivot: 0 },
        view: { labels },
      });
      await paint(drum(3, 30, ['<img src=x>', '🍎']));
      const own = texts.splice(0);
      await paint(drum(450, 8, 'numbers'));
      const numbers = texts.splice(0);
      const tiny = differing(
        await paint(drum(450, 2, 'numbers')),
        await paint(drum(450, 2, 'none')),
      );

      const rolling = { ...drum(1, 60, ['I']), view: { labels: ['I'], hide: ['drum'] } };
      const back = (steps) => (sim) => {
        sim.step(steps);
        sim.place(0, 300, 300, 0, 0);
      };
      const turned = differing(await paint(rolling, back(0)), await paint(rolling, back(150)));
      return {
        own,
        numbers,
        tiny,
        turned,
        images: sims[0].shadowRoot.querySelectorAll('img').length,
      };
    });
    assert.deepEqual([found.own, found.tiny, found.images], [['<img src=x>', '🍎'], 0, 0]);
    assert.deepEqual(
      found.numbers,
      Array.from({ length: 450 }, (_, ball) => String(ball + 1)),
    );
    assert.ok(found.turned > 200, `${found.turned}`);
  },
);

inBrowsers('each part can be hidden, and the overlays are fields too', async ({ page }) => {
  await openCanvas(page);
  const found = await page.evaluate(async () => {
    const scene = {
      drum: { radius: 150 },
      flock: { predators: 1 },
      obstacles: [{ x: 50, y: 50, radius: 20 }],
    };
    const view = (more) =>
      paint({ ...scene, view: { background: 'transparent', ...more } }, (sim) => sim.step(60));
    const parts = ['balls', 'boids', 'drum', 'stand', 'obstacles'];
    const drawn = async (hide) => (await view({ hide })).filter(Boolean).length;
    const alone = [];
    for (const part of parts) alone.push(await drawn(parts.filter((it) => it !== part)));
    const none = await drawn(parts);
    const plain = await view();
    const fields = await view({ grid: true, contacts: true });
    sims[0].overlays = 'grid contacts';
    return { none, alone, overlays: [differing(plain, fields), differing(await view(), fields)] };
  });
  assert.equal(found.none, 0);
  assert.ok(
    found.alone.every((count) => count > 1000),
    String(found.alone),
  );
  assert.ok(found.overlays[0] > 1000 && found.overlays[1] === 0, String(found.overlays));
});

inBrowsers(
  'an open scene shows its gaps, its scenery and the balls that left',
  async ({ page }) => {
    await openCanvas(page);
    await page.evaluate(() => {
      sims[0].fit = 'world';
    });
    /** Paints a scene on nothing, and returns the colour at each point as 0xAABBGGRR. */
    const colorsAt = (scene, points, balls = []) =>
      page.evaluate(
        async (scene, points, balls) => {
          const view = { background: 'transparent', ...scene.view };
          const pixels = await paint({ ...scene, view }, (sim) => {
            for (const [x, y] of balls) sim.addBall({ x, y });
          });
          return points.map(([x, y]) => pixels[600 * Math.round(y) + Math.round(x)]);
        },
        scene,
        points,
        balls,
      );
    const isOpaque = (color) => color >>> 24 === 255;

    // The points lie in the shell, just before, within and after a gap that spans vertex 0.
    const gaps = [{ angle: 0, span: 20 }];
    for (const [shape, distance] of [
      [{ sides: 0 }, 208],
      [{ sides: 8 }, 198],
      [{ sides: 10, outline: [1, 0.8] }, 191],
    ]) {
      const points = [-0.2, -0.15, 0.15, 0.2].map((angle) => [
        300 + distance * Math.cos(angle),
        300 + distance * Math.sin(angle),
      ]);
      const colors = await colorsAt({ drum: { radius: 200, balls: 0, gaps, ...shape } }, points);
      assert.deepEqual(colors.map(isOpaque), [true, false, false, true], JSON.stringify(shape));
    }

    // A ball in front of the stand's base and one in a corner, as sprites and in the raster.
    const outside = [
      [300, 570],
      [20, 20],
    ];
    for (const balls of [0, 450]) {
      const drum = { radius: 200, balls, spare: 5000, ballRadius: 5, gaps };
      const view = { ballColors: ['#0000ff'], velocities: true };
      const besideCenters = outside.map(([x, y]) => [x + 2, y + 2]);
      const colors = await colorsAt({ drum, view }, besideCenters, outside);
      assert.ok(
        colors.every((color) => isOpaque(color) && (color & 255) < 60),
        `${balls}: ${colors}`,
      );
    }

    // Labels depend on the balls present, and not on the slots.
    const sparse = { shell: false, balls: 0, spare: 5000, ballRadius: 30 };
    const labeled = { drum: sparse, view: { labels: 'numbers', ballColors: ['#000000'] } };
    const [label, axle, stand] = await colorsAt(
      labeled,
      [
        [116, 100],
        [300, 300],
        [300, 590],
      ],
      [[100, 100]],
    );
    assert.deepEqual([(label & 255) > 200, axle, stand], [true, 0, 0]);

    // Two walls cross without a seam, in the colour that was asked for.
    const lineThrough = (dx, dy) => ({
      points: [-1, 1].map((side) => [300 + side * dx, 300 + side * dy]),
      thickness: 20,
    });
    const scenery = {
      drum: sparse,
      walls: [lineThrough(50, 0), lineThrough(0, 50)],
      sources: [{ x: 20, y: 20, width: 80, height: 80, rate: 0 }],
      sinks: [{ x: 500, y: 500, width: 80, height: 80 }],
    };
    const acrossJoint = Array.from({ length: 30 }, (_, index) => [285 + index, 300]);
    const joint = await colorsAt({ ...scenery, view: { wallColor: '#102030' } }, acrossJoint);
    assert.deepEqual([...new Set(joint)], [0xff302010]);

    const centers = [
      [60, 60],
      [540, 540],
    ];
    for (const [hide, expected] of [
      ['sources', [false, true]],
      ['sinks', [true, false]],
    ]) {
      const colors = await colorsAt({ ...scenery, view: { hide: [hide] } }, centers);
      assert.deepEqual(colors.map(Boolean), expected, hide);
    }

    const finishLine = { drum: sparse, sinks: [{ x: 300, y: 100, width: 0, height: 400 }] };
    assert.ok(isOpaque((await colorsAt(finishLine, [[300, 150]]))[0]));

    const counts = await page.evaluate(async (scene) => {
      const texts = [];
      sims[0].canvas.getContext('2d').fillText = (text) => texts.push(text);
      await paint(scene, (sim) => {
        for (const x of [510, 570]) sim.addBall({ x, y: 540 });
        sim.step();
      });
      return [...new Set(texts)];
    }, scenery);
    assert.deepEqual(counts, ['2']);
  },
);

inBrowsers('people stride as they walk, and are still when they stand', async ({ page }) => {
  await openCanvas(page);
  const found = await page.evaluate(async () => {
    const world = { width: 3000, height: 3000 };
    const view = { shape: 'person', background: 'transparent', size: 2 };
    /** The pixels around one person, who is put back in the same place after some steps. */
    const pixelsAfter = async (steps, boids, speed) => {
      const groups = [{ start: { x: 0, y: 0, width: 3000, height: 2000 } }];
      const flock = { boids, groups, bodyRadius: 20, maxSpeed: 134 };
      const pixels = await paint({ ...world, flock, view }, (sim) => {
        sim.step(steps);
        sim.place(0, 1500, 2750, speed, 0);
      });
      return pixels.slice(500 * 600);
    };
    const change = async (boids, speed) =>
      differing(await pixelsAfter(1, boids, speed), await pixelsAfter(17, boids, speed));

    const changes = [];
    for (const boids of [500, 501])
      changes.push([await change(boids, 134), await change(boids, 0)]);

    const room = {
      flock: { boids: 0, bodyRadius: 8, edges: 'turn', goals: [{ type: 'exit' }] },
      sinks: [{ x: 560, y: 0, width: 40, height: 600 }],
    };
    const plain = await paint(room);
    const field = await paint({ ...room, view: { exitField: true } });
    const greenness = (x) => ((field[300 * 600 + x] >> 8) & 255) - (field[300 * 600 + x] & 255);
    return { changes, field: differing(plain, field), near: greenness(545), far: greenness(15) };
  });
  for (const [walking, standing] of found.changes) {
    assert.ok(walking > 50 && standing === 0, String(found.changes));
  }
  assert.ok(found.field > 300_000 && found.near > 0 && found.far < 0, JSON.stringify(found));
});

inBrowsers('a street has stripes between its corners, and none in them', async ({ page }) => {
  await openCanvas(page);
  const stripes = await page.evaluate(async () => {
    const pixels = await paint({ flock: { boids: 0, bodyRadius: 8 }, view: { floor: 'street' } });
    /** Counts how often a row of pixels turns from asphalt to a stripe. */
    const stripesIn = (from, to) => {
      const isBright = [...pixels.slice(40 * 600 + from, 40 * 600 + to)].map(
        (pixel) => (pixel & 255) > 235,
      );
      return isBright.filter((bright, x) => bright && !isBright[x - 1]).length;
    };
    return [stripesIn(0, 95), stripesIn(95, 505), stripesIn(505, 600)];
  });
  assert.deepEqual(stripes, [0, 21, 0]);
});
