// The playground's scene is derived from the requested settings, so every change has a way back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, * as engine from '../../dist/garapon.js';
import { read } from '../../scripts/build/output.js';
import { stopsOf } from '../../www/pages/playground/controls/stops.js';
import {
  effectiveScene,
  requestedFrom,
  withSection,
  withValue,
} from '../../www/pages/playground/requested.js';
import { seededRandom } from '../support/random.js';

await init();
const FIELDS = engine.describeFields();
const SIZES = ['drum.radius', 'drum.pivot', 'drum.ballRadius'];
const PATHS_THAT_NEED_ROOM = [
  'width',
  'height',
  'drum.balls',
  'drum.sides',
  'drum',
  'flock',
  ...SIZES,
];
const valueAt = (scene, path) => path.split('.').reduce((part, name) => part?.[name], scene);

function start(scene) {
  const simulation = new engine.Simulation({ seed: 1, ...scene });
  const requested = requestedFrom(simulation);
  simulation.free();
  return requested;
}

/** Makes a change as the page does: a refusal throws, and a reload passes the result through JSON. */
function change(requested, path, value) {
  const isSection = path in requested.on;
  const next = (isSection ? withSection : withValue)(engine, requested, path, value);
  const [section, name] = path.split('.');
  const pinned = name ? { [section]: { [name]: value } } : {};
  engine.encodeScene(effectiveScene(engine, next, pinned));
  return JSON.parse(JSON.stringify(next));
}

/** Makes several changes in turn. Each is a path and a value. */
const after = (requested, ...changes) =>
  changes.reduce((last, [path, value]) => change(last, path, value), requested);

/** Picks a value that the control of a field could give. A switch is flipped. */
function pickValue(pick, field, oldValue) {
  if (field?.slider) {
    const stop = pick(stopsOf(field));
    return field.kind === 'interval' ? [stop, stop] : stop;
  }
  return field?.choices ? pick(field.choices) : !oldValue;
}

/** Whether a change of the field at `changedPath` also changed another size of the drum. */
function didResize(oldScene, newScene, changedPath) {
  if (!oldScene.drum || !newScene.drum) return false;
  const differs = (path) => String(valueAt(oldScene, path)) !== String(valueAt(newScene, path));
  return SIZES.some((path) => path !== changedPath && differs(path));
}

test('random changes, reversed one by one, pass through the same scenes back to the first', () => {
  let changeCount = 0;
  let resizeCount = 0;
  for (let seed = 1; seed <= 140; seed++) {
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const preset = engine.preset(pick(['festival', 'octagon', 'circle', 'flock']), { seed });
    const obstacles = [{ x: 30, y: 40.5, radius: 9 }];
    const linked = engine.decodeScene(engine.encodeScene({ ...preset, obstacles }));
    let requested = start(seed % 2 ? preset : linked);
    const undoSteps = [];
    for (let count = 0; count < 25; count++) {
      const scene = effectiveScene(engine, requested);
      const path = random() < 0.75 ? pick(PATHS_THAT_NEED_ROOM) : pick(FIELDS).path;
      const field = FIELDS.find((candidate) => candidate.path === path);
      const oldValue = field ? valueAt(scene, path) : requested.on[path];
      if (oldValue === undefined || Array.isArray(field?.default)) continue;
      // Typing a derived size back in would request it, and so would not reverse the change.
      const isRequested =
        String(valueAt(requested.scene, path)) === String(oldValue) && !requested.room?.radius;
      if (SIZES.includes(path) && !isRequested) continue;
      const value = pickValue(pick, field, oldValue);
      try {
        requested = change(requested, path, value);
      } catch (error) {
        assert.ok(error.field, error);
        continue;
      }
      undoSteps.push({ path, oldValue, scene });
      changeCount++;
      if (didResize(scene, effectiveScene(engine, requested), path)) resizeCount++;
    }
    for (const { path, oldValue, scene } of undoSteps.reverse()) {
      requested = change(requested, path, oldValue);
      assert.deepEqual(effectiveScene(engine, requested), scene, `seed ${seed}, ${path}`);
    }
  }
  assert.ok(
    changeCount > 1500 && resizeCount > 200,
    `${changeCount} changes, in ${resizeCount} of which a size was fitted again`,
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
    assert.deepEqual(effectiveScene(engine, on), effectiveScene(engine, tuned));
  }
});

test('obstacles keep their place in the drum, and come back when the world has room again', () => {
  const obstacles = [{ x: 100, y: 500, radius: 20 }];
  const drum = after(start({ drum: {} }), ['obstacles', obstacles]);
  const both = effectiveScene(engine, after(drum, ['flock', true]));
  assert.deepEqual(both.obstacles, [
    { x: both.width / 2 - 300, y: both.height / 2 + 100, radius: 20 },
  ]);

  const narrow = after(drum, ['width', 400]);
  assert.deepEqual(effectiveScene(engine, narrow).obstacles, []);
  const wide = after(narrow, ['obstacles', [{ x: 200, y: 1, radius: 5 }]], ['width', 800]);
  assert.deepEqual(effectiveScene(engine, wide).obstacles, [
    { x: 400, y: 1, radius: 5 },
    ...obstacles,
  ]);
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
  const [seek, path] = effectiveScene(engine, wide).flock.goals;
  assert.deepEqual([seek.x, seek.y, path.points[1]], [200, 500, [110, 20]]);
  assert.deepEqual(effectiveScene(engine, after(wide, ['width', 800])).flock.goals, goals);
});

test('a drum that is larger than its world stays so while it is alone', () => {
  const requested = after(
    start({ drum: {} }),
    ['drum.radius', 700],
    ['drum.rpm', 1],
    ['width', 300],
  );
  assert.equal(effectiveScene(engine, requested).drum.radius, 700);
});

test('stored settings of version 1 give their scene', () => {
  const { state, link } = JSON.parse(read('tests/fixtures/playground-state-v1.json'));
  const expected = engine.decodeScene(link);
  assert.equal(
    engine.encodeScene(effectiveScene(engine, state.wish)),
    engine.encodeScene(expected),
  );
  assert.equal(effectiveScene(engine, after(state.wish, ['drum', true])).drum.balls, 77);
});
