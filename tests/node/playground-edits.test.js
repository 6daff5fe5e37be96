// The playground's edits of scenes in which bodies come and go, or walk.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, * as engine from '../../dist/garapon.js';
import { newBox, nextBox, resized, valuesToAdd } from '../../www/pages/playground/boxes/boxes.js';
import { arrowTipOf, partAt, withArrowTip } from '../../www/pages/playground/boxes/handles.js';
import { moreSlots } from '../../www/pages/playground/boxes/slots.js';
import { SourceWatch } from '../../www/pages/playground/boxes/source-watch.js';
import { newGap } from '../../www/pages/playground/gaps.js';
import { indexOfObstacleAt, newObstacle } from '../../www/pages/playground/obstacles.js';
import { MAX_SAMPLES, SinkHistory } from '../../www/pages/playground/sink-history.js';
import { valuesToFly, valuesToWalk } from '../../www/pages/playground/walking.js';
import { FakeElement } from '../support/fake-element.js';

await init();
// The editor's modules look at the document as they load.
globalThis.document = {
  documentElement: { lang: 'en' },
  getElementById: () => null,
  addEventListener() {},
};
const { Editor } = await import('../../www/pages/playground/editor.js');

const BOX = { x: 380, y: 200, width: 40, height: 40 };
const SOURCE = { ...BOX, rate: 5 };

function editorOf(scene) {
  const element = new FakeElement();
  element.load({ ...scene, seed: 1 });
  return new Editor({ element, engine });
}

function addBox(editor, list) {
  const { scene } = editor;
  editor.set(list, [...scene[list], newBox(list, scene, nextBox(list, scene))]);
}

test('a new gap lets balls out within two seconds, whatever the drum', () => {
  const stillDrum = { drum: { rpm: 0, sides: 3, balls: 30 } };
  const presets = ['octagon', 'star', 'tumbler'].map((name) => engine.preset(name));
  for (const scene of [stillDrum, { drum: { rpm: -30 } }, ...presets]) {
    const editor = editorOf(scene);
    const { simulation } = editor.element;
    simulation.step(100);
    const { drum, width, height } = editor.scene;
    editor.set('drum.gaps', [newGap(drum, simulation.posedAngle())]);
    simulation.step(120);
    const positions = simulation.positions();
    const isOut = (_, ball) => {
      const [x, y] = positions.subarray(2 * ball);
      return Number.isNaN(x) || Math.hypot(x - width / 2, y - height / 2) > drum.radius;
    };
    assert.ok(Array.from({ length: drum.balls }).some(isOut), JSON.stringify(drum));
  }
});

test('a second gap does not lie on the first', () => {
  const { drum } = engine.fitScene({ drum: {} });
  const first = newGap(drum, 0);
  const second = newGap({ ...drum, gaps: [first] }, 0);
  assert.ok(Math.abs(second.angle - first.angle) > first.span);
});

test('a new source gets its slots in the same edit, and the run goes on', () => {
  for (const [scene, bodies] of [
    [{ drum: { balls: 10 } }, 'balls'],
    [{ flock: { boids: 10 } }, 'boids'],
  ]) {
    const editor = editorOf(scene);
    const { simulation } = editor.element;
    simulation.step(10);
    let edits = 0;
    editor.onEdit(() => edits++);
    addBox(editor, 'sources');
    simulation.step(60);
    assert.deepEqual([edits, simulation.stats().step], [1, 70]);
    assert.ok(simulation.stats()[bodies] > 12, bodies);
  }
});

test('slots grow when more is asked of the sources, and stay within the limit', () => {
  const editor = editorOf({ drum: { balls: 20 }, flock: { boids: 5 }, sources: [SOURCE] });
  editor.set('sources', [{ ...SOURCE, x: 300 }]);
  assert.equal(editor.scene.drum.spare, 0, 'moving a source adds none');
  const gesture = {};
  for (const [rate, spare] of [
    [6, 100],
    [9999, 5000],
    [5, 0],
  ]) {
    editor.set('sources', [{ ...SOURCE, rate }], gesture);
    assert.equal(editor.scene.drum.spare, spare, `a drag to a rate of ${rate}`);
  }
  editor.set('drum.balls', 0);
  assert.equal(editor.scene.drum.spare, 300, 'it is never left without a slot');
  editor.switchSection('drum', false);
  assert.equal(editor.scene.flock.spare, 300, 'the source now makes boids');
  editor.switchSection('drum', true);

  editor.set('drum.balls', 49_900);
  assert.equal(editor.scene.drum.spare, 100);
  assert.deepEqual(moreSlots(editor.scene, 'balls'), { 'drum.spare': 100 });
  editor.set('drum.balls', 1);
  assert.equal(editor.scene.drum.spare, 300);
});

test('removing a source takes back its empty slots, and keeps every body', () => {
  // The balls are small, so that no source has to wait for room.
  const editor = editorOf({ drum: { balls: 20, ballRadius: 2 }, sources: [SOURCE] });
  const addAndRemove = (steps) => {
    editor.set('sources', [SOURCE, SOURCE]);
    assert.equal(editor.scene.drum.spare, 300);
    editor.element.simulation.step(steps);
    editor.set('sources', [SOURCE]);
    return [editor.scene.drum.spare, editor.element.simulation.stats().balls];
  };
  assert.deepEqual(addAndRemove(0), [0, 20]);
  assert.deepEqual(addAndRemove(60), [10, 30]);
});

test('adding a source shows the sources, and nothing else that is hidden', () => {
  const editor = editorOf({ view: { hide: ['sources', 'sinks'] } });
  editor.setAll(valuesToAdd('sources', editor.scene, { x: 400, y: 200, width: 20, height: 20 }));
  assert.deepEqual([editor.scene.sources.length, editor.scene.view.hide], [1, ['sinks']]);
});

test('each reason for which a source waits is found', () => {
  const open = { shell: false, balls: 0, spare: 50, gravity: 0 };
  const fallingOut = { ...open, spare: 1, gravity: 980 };
  const cases = [
    ['off', { drum: {}, sources: [{ ...SOURCE, bodies: 'boids' }] }],
    ['slots', { drum: { balls: 5 } }],
    [
      'full',
      {
        drum: { balls: 1, spare: 50, ballRadius: 150, pivot: 0 },
        sources: [{ ...SOURCE, rate: 60 }],
      },
    ],
    ['outside', { drum: open, sources: [{ ...SOURCE, x: 900 }] }],
    ['blocked', { drum: open, obstacles: [{ x: 400, y: 220, radius: 99 }] }],
    [undefined, { drum: { ...open, gravity: 980 } }],
    // Bodies circulate here, which is explained only for the selected source.
    [undefined, { drum: fallingOut }],
    ['slots', { drum: fallingOut }, 0],
  ];
  for (const [reason, scene, selected] of cases) {
    const simulation = new engine.Simulation({ seed: 1, sources: [SOURCE], ...scene });
    const watch = new SourceWatch(engine);
    let wait;
    for (let step = 1; step <= 300; step++) {
      simulation.step();
      watch.countStep(simulation.departures().length);
      if (step % 30 === 0) wait = watch.findWait(simulation.scene(), simulation.stats(), selected);
    }
    assert.equal(wait?.reason, reason, JSON.stringify(scene));
  }
});

test('boxes and groups keep their place in a larger world, and no edit loses a group', () => {
  const editor = editorOf({
    flock: {
      boids: 9,
      groups: [{ start: BOX }, { maxSpeed: 9 }],
      goals: [{ type: 'exit', group: 1 }],
    },
    sources: [{ ...SOURCE, group: 1 }],
    sinks: [{ ...BOX, group: 0 }],
  });
  const before = editor.scene;
  editor.set('width', 1000);
  const { sources, sinks, flock } = editor.scene;
  assert.deepEqual([sources[0].x, sinks[0].x, flock.groups[0].start.x], [480, 480, 480]);
  editor.set('sinks', [resized(sinks[0], [1, 1], [0, 0])]);
  editor.switchSection('flock', false);
  editor.switchSection('flock', true);
  editor.set('width', 800);
  assert.deepEqual(editor.scene.sinks, before.sinks);
  assert.deepEqual(editor.scene.sources, before.sources);
  assert.deepEqual({ ...editor.scene.flock, spare: 0 }, before.flock);
});

test('a press takes a handle of the selected box, or else the smallest box under it', () => {
  const scene = { sources: [SOURCE], sinks: [{ x: 300, y: 100, width: 200, height: 300 }] };
  const source = { list: 'sources', index: 0 };
  const pressed = (x, y, selected) => partAt(scene, selected, { x, y, scale: 1 }, 10);
  assert.deepEqual(pressed(418, 238), { id: source, part: { name: 'body' } });
  assert.deepEqual(pressed(424, 238, source).part, { name: 'corner', corner: [1, 1] });
  assert.equal(pressed(400, 266, source).part.name, 'velocity');
  assert.equal(pressed(400, 266).id.list, 'sinks');
  assert.equal(pressed(0, 0, source), undefined);

  const aimed = { ...SOURCE, vx: -120, vy: 35 };
  assert.deepEqual(withArrowTip(SOURCE, 0.5, arrowTipOf(aimed, 0.5)), aimed);
  const turnedOver = resized(BOX, [1, 0], [-50, 0]);
  assert.deepEqual(turnedOver, { x: 370, y: 200, width: 10, height: 40 });
});

test('on a board of pegs, a new one matches them and a near miss takes the nearest', () => {
  const scene = engine.fitScene(engine.preset('galton'));
  const { x, y, radius } = scene.obstacles[50];
  assert.equal(newObstacle(scene, [9, 9], 40).radius, radius);
  assert.equal(indexOfObstacleAt(scene.obstacles, [x + radius + 2, y], 99), 50);
  assert.equal(indexOfObstacleAt(scene.obstacles, [x + radius + 2, y], 0), -1);
});

test('birds become people who walk, and become the same birds again', () => {
  for (const name of ['festival', 'flock', 'aquarium']) {
    const editor = editorOf(engine.preset(name));
    const { simulation } = editor.element;
    const birds = editor.scene;
    editor.setAll(valuesToWalk(birds, birds.flock));
    simulation.reset();
    simulation.step(30);
    const people = editor.scene;
    const velocities = simulation.velocities().subarray(2 * simulation.ballCount);
    const meanSpeed = velocities.reduce((sum, part) => sum + Math.abs(part), 0) / birds.flock.boids;
    const { shape, size, sky } = people.view;
    assert.deepEqual([shape, size, sky, people.flock.ground], ['person', 1, 'auto', false]);
    assert.ok(meanSpeed > 0.3 * people.flock.maxSpeed, `${name}: ${meanSpeed}`);
    editor.setAll(valuesToFly(people, people.flock, editor.recall('flying')));
    assert.deepEqual(editor.scene, birds, name);
  }
});

test('walkers get their earlier size back only while it fits', () => {
  const earlier = { bodyRadius: 9, maxSpeed: 60 };
  const radiusOf = (boids) => {
    const editor = editorOf({ flock: { boids } });
    assert.ok(editor.setAll(valuesToWalk(editor.scene, editor.scene.flock, earlier)));
    return editor.scene.flock.bodyRadius;
  };
  assert.deepEqual([radiusOf(100), radiusOf(20_000)], [9, 1.1]);
});

/** Has a history see each sink's count at a step. */
function observe(history, step, counts, { sinks = [BOX], boids = 9, seed = 1, flock } = {}) {
  history.observe({ seed, sinks, sources: [], flock }, { step, sinks: counts, balls: 0, boids });
}

test('the last run is kept through restarts and edits, but not into another scene', () => {
  const history = new SinkHistory();
  const expected = { seconds: [0, 1, 2], counts: [0, 4, 9] };
  observe(history, 0, [0]);
  observe(history, 60, [4]);
  observe(history, 120, [9], { boids: 0 });
  observe(history, 6000, [9], { boids: 0 });
  assert.deepEqual(history.current.curve(), expected, 'the curve ends when all have left');

  for (const step of [0, 12, 0]) observe(history, step, [0]);
  const other = { ...BOX, x: 0 };
  observe(history, 0, [0], { sinks: [other] });
  assert.deepEqual(history.last.curve(), expected);
  observe(history, 60, [2, 1], { sinks: [BOX, other] });
  assert.deepEqual(history.last.curve(1), expected);
  assert.deepEqual(history.current.curve().counts, [0, 3]);

  observe(history, 0, [0], { seed: 2 });
  assert.equal(history.last, undefined);
});

test('another number of people begins a new run, and the finished one is kept', () => {
  const history = new SinkHistory();
  const finished = { seconds: [0, 2], counts: [0, 9] };
  const fewer = { flock: { boids: 5 } };
  observe(history, 0, [0]);
  observe(history, 120, [9], { boids: 0 });
  observe(history, 600, [9], fewer);
  observe(history, 780, [11], fewer);
  assert.deepEqual(history.current.curve(), { seconds: [0, 3], counts: [0, 2] });
  assert.deepEqual(history.last.curve(), finished);

  observe(history, 0, [0], fewer);
  assert.deepEqual(history.last.curve(), finished, 'an unfinished refill does not replace it');
});

test('a day of counts keeps a bounded number of samples, spread over the whole run', () => {
  const history = new SinkHistory();
  const lastStep = 60 * 86_400;
  for (let step = 0; step <= lastStep; step += 600) observe(history, step, [step]);
  const { seconds, counts } = history.current.curve();
  assert.ok(seconds.length <= MAX_SAMPLES && seconds.length > MAX_SAMPLES / 4);
  assert.deepEqual([counts[0], counts.at(-1)], [0, lastStep]);
  assert.ok(seconds.slice(1).every((time, index) => time - seconds[index] < 86_400 / 40));
});
