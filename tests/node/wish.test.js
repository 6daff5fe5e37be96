// The playground's scene is derived from what was asked for, so every change has a way back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, * as engine from '../../dist/garapon.js';
import { read } from '../../scripts/build/output.js';
import { stopsOf } from '../../www/pages/playground/controls/stops.js';
import { amended, sceneOf, switched, wishOf } from '../../www/pages/playground/wish.js';
import { seededRandom } from '../support/random.js';

await init();
const FIELDS = engine.describeFields();
const SIZES = ['drum.radius', 'drum.pivot', 'drum.ballRadius'];
const at = (scene, path) => path.split('.').reduce((part, name) => part?.[name], scene);

function start(scene) {
  const simulation = new engine.Simulation({ seed: 1, ...scene });
  const wish = wishOf(simulation);
  simulation.free();
  return wish;
}

/** As the page does it: a refused change throws, and the wish goes through JSON on a reload. */
function change(wish, path, value) {
  const isSection = path in wish.on;
  const next = (isSection ? switched : amended)(engine, wish, path, value);
  const [first, second] = path.split('.');
  engine.encodeScene(sceneOf(engine, next, second ? { [first]: { [second]: value } } : {}));
  return JSON.parse(JSON.stringify(next));
}

const after = (wish, ...changes) => changes.reduce((last, it) => change(last, ...it), wish);

test('random changes, reversed one by one, pass through the same scenes back to the first', () => {
  let [made, gaveWay] = [0, 0];
  for (let seed = 1; seed <= 140; seed++) {
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const preset = engine.preset(pick(['festival', 'octagon', 'circle', 'flock']), { seed });
    const obstacles = [{ x: 30, y: 40.5, radius: 9 }];
    const linked = engine.decodeScene(engine.encodeScene({ ...preset, obstacles }));
    let wish = start(seed % 2 ? preset : linked);
    const back = [];
    for (let count = 0; count < 25; count++) {
      const scene = sceneOf(engine, wish);
      const tight = ['width', 'height', 'drum.balls', 'drum.sides', 'drum', 'flock', ...SIZES];
      const path = random() < 0.75 ? pick(tight) : pick(FIELDS).path;
      const field = FIELDS.find((it) => it.path === path);
      const old = field ? at(scene, path) : wish.on[path];
      // Typing in a size that was only derived makes it the visitor's own, which is a new wish.
      const isOwn = String(at(wish.scene, path)) === String(old) && !wish.room?.radius;
      if (old === undefined || Array.isArray(field?.default) || (SIZES.includes(path) && !isOwn))
        continue;
      let value = field?.slider
        ? pick(stopsOf(field))
        : field?.choices
          ? pick(field.choices)
          : !old;
      if (field?.kind === 'interval') value = [value, value];
      try {
        wish = change(wish, path, value);
      } catch (error) {
        assert.ok(error.field, error);
        continue;
      }
      back.push([path, old, scene]);
      const now = sceneOf(engine, wish);
      made++;
      gaveWay += SIZES.some(
        (it) => it !== path && now.drum && scene.drum && `${at(now, it)}` !== `${at(scene, it)}`,
      );
    }
    for (const [path, old, scene] of back.reverse()) {
      wish = change(wish, path, old);
      assert.deepEqual(sceneOf(engine, wish), scene, `seed ${seed}, ${path}`);
    }
  }
  assert.ok(
    made > 1500 && gaveWay > 200,
    `${made} changes, in ${gaveWay} of which a size gave way`,
  );
});

test('sections keep their settings, in whatever order they come back', () => {
  const tuned = after(start({}), ['drum.balls', 77], ['drum.sides', 5], ['flock.boids', 9]);
  const off = after(tuned, ['drum', false], ['flock', false], ['seed', 2], ['seed', 1]);
  for (const order of [
    ['drum', 'flock'],
    ['flock', 'drum'],
  ]) {
    const on = after(off, ...order.map((section) => [section, true]));
    assert.deepEqual(sceneOf(engine, on), sceneOf(engine, tuned));
  }
});

test('obstacles keep their place in the drum, and wait where the world has none', () => {
  const obstacles = [{ x: 100, y: 500, radius: 20 }];
  const drum = after(start({ drum: {} }), ['obstacles', obstacles]);
  const both = sceneOf(engine, after(drum, ['flock', true]));
  assert.deepEqual(both.obstacles, [
    { x: both.width / 2 - 300, y: both.height / 2 + 100, radius: 20 },
  ]);

  const narrow = after(drum, ['width', 400]);
  assert.deepEqual(sceneOf(engine, narrow).obstacles, []);
  const wide = after(narrow, ['obstacles', [{ x: 200, y: 1, radius: 5 }]], ['width', 800]);
  assert.deepEqual(sceneOf(engine, wide).obstacles, [{ x: 400, y: 1, radius: 5 }, ...obstacles]);
});

test('goals keep their distance from the middle, also while the flock is off', () => {
  const goals = [
    { type: 'seek', x: 100, y: 500, weight: 1 },
    {
      type: 'path',
      points: [
        [0, 0],
        [10, 20],
      ],
      radius: 5,
      closed: true,
      weight: 1,
    },
  ];
  const first = after(start({ flock: {} }), ['flock.goals', goals]);
  const wide = after(first, ['flock', false], ['width', 1000], ['obstacles', []], ['flock', true]);
  const [seek, path] = sceneOf(engine, wide).flock.goals;
  assert.deepEqual([seek.x, seek.y, path.points[1]], [200, 500, [110, 20]]);
  assert.deepEqual(sceneOf(engine, after(wide, ['width', 800])).flock.goals, goals);
});

test('a drum that is larger than its world stays so while it is alone', () => {
  const wish = after(start({ drum: {} }), ['drum.radius', 700], ['drum.rpm', 1], ['width', 300]);
  assert.equal(sceneOf(engine, wish).drum.radius, 700);
});

test('a wish of version 1 gives its scene', () => {
  const { state, link } = JSON.parse(read('tests/fixtures/playground-state-v1.json'));
  const expected = engine.decodeScene(link);
  assert.equal(engine.encodeScene(sceneOf(engine, state.wish)), engine.encodeScene(expected));
  assert.equal(sceneOf(engine, after(state.wish, ['drum', true])).drum.balls, 77);
});
