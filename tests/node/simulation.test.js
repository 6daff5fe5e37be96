// The built library, as a program that follows the documentation would use it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, {
  describeFields,
  fitScene,
  preset,
  presetNames,
  Simulation,
} from '../../dist/garapon.js';

const { memory } = await init();
const small = () => new Simulation({ seed: 1, drum: { radius: 200 }, flock: { boids: 30 } });

test('balls come first, then boids, in views of wasm memory', () => {
  const sim = small();
  assert.deepEqual([sim.ballCount, sim.boidCount], [50, 30]);
  sim.place(0, 400, 300, 1, 2);
  sim.place(50, 10, 20, 3, 4);
  const positions = sim.positions();
  const velocities = sim.velocities();
  const radii = sim.radii();
  assert.ok([positions, velocities, radii].every((view) => view.buffer === memory.buffer));
  assert.deepEqual([positions.length, velocities.length, radii.length], [160, 160, 50]);
  assert.deepEqual([...positions.slice(0, 2), ...velocities.slice(0, 2)], [400, 300, 1, 2]);
  assert.deepEqual([...positions.slice(100, 102), ...velocities.slice(100, 102)], [10, 20, 3, 4]);
});

test('scene() fills in the documented defaults', () => {
  assert.deepEqual(new Simulation({ seed: 7, drum: {}, flock: {} }).scene(), {
    seed: 7,
    width: 800,
    height: 800,
    obstacles: [],
    walls: [],
    sources: [],
    sinks: [],
    drum: {
      sides: 8,
      radius: 380,
      rpm: 12,
      balls: 50,
      ballRadius: [12, 24],
      gravity: 980,
      restitution: 0.3,
      wallRestitution: 0.3,
      friction: 0.3,
      pivot: 30,
      spawn: 'spread',
      wallTest: 'sector',
      search: 'grid',
      outline: [1],
      paddles: 0,
      paddleLength: 0.3,
      spare: 0,
      gaps: [],
      shell: true,
      drag: 0,
    },
    flock: {
      boids: 300,
      maxSpeed: 180,
      maxForce: 180,
      separationRadius: 25,
      neighborRadius: 50,
      separation: 1.5,
      alignment: 1,
      cohesion: 1,
      edges: 'wrap',
      search: 'grid',
      swirl: 0,
      predators: 0,
      goals: [],
      ground: false,
      spare: 0,
      groups: [],
      fieldOfView: 360,
      bodyRadius: 0,
      spawn: 'spread',
    },
    view: {
      velocities: false,
      trails: false,
      color: 'plain',
      sky: 'auto',
      background: 'auto',
      ballColors: [],
      boidColors: [],
      drumColor: 'auto',
      shape: 'dart',
      size: 1,
      labels: 'none',
      hide: [],
      grid: false,
      contacts: false,
      sound: 'none',
      wallColor: 'auto',
      exitField: false,
      floor: 'tiles',
      frame: 'auto',
    },
  });
});

test('with no scene it is the festival, from a random seed', () => {
  const first = new Simulation();
  const second = new Simulation({ seed: undefined });
  assert.notEqual(first.scene().seed, second.scene().seed);
  assert.equal(
    first.hash(),
    new Simulation(preset('festival', { seed: first.scene().seed })).hash(),
  );
});

test('tick runs the steps that are due, and strange times do no harm', () => {
  const sim = small();
  const times = [10, 10, Number.NaN, -50, undefined, 3_600_000, 0, 34];
  assert.deepEqual(
    times.map((ms) => sim.tick(ms)),
    [0, 1, 0, 0, 0, 15, 0, 2],
  );
  assert.equal(sim.tick(200, 3), 3);
  sim.step();
  sim.step(4);
  sim.step(0);
  assert.equal(sim.stats().step, 26);
});

test('an empty drum and an empty flock run', () => {
  for (const scene of [
    { drum: { balls: 0 } },
    { flock: { boids: 0, predators: 2 } },
    { drum: null, flock: null },
  ]) {
    const sim = new Simulation(scene);
    sim.step(10);
    assert.deepEqual([sim.positions().length, sim.stats().step, sim.stats().energy], [0, 10, 0]);
  }
});

test('set merges, null removes or restores, and a refusal changes nothing', () => {
  const sim = small();
  sim.step(5);
  const hash = sim.hash();
  const scene = sim.scene();
  assert.throws(() => sim.set({ drum: { rpm: 60, balls: -1 } }), /drum\.balls is -1/);
  assert.deepEqual([sim.hash(), sim.scene()], [hash, scene]);

  sim.set({ drum: { rpm: 60 } });
  assert.deepEqual([sim.hash(), sim.scene().drum], [hash, { ...scene.drum, rpm: 60 }]);
  const boids = sim.positions().slice(100);
  sim.set({ drum: { rpm: null } });
  assert.equal(sim.scene().drum.rpm, 12);
  sim.set({ drum: null });
  assert.deepEqual([sim.scene().drum, sim.positions()], [undefined, boids]);
});

test('every numeric field accepts its ends and refuses what lies beyond', () => {
  const sceneWith = (path, value) => {
    const [section, name] = path.split('.');
    return name ? { [section]: { [name]: value } } : { flock: {}, [path]: value };
  };
  for (const { path, kind, min, max, allowed } of describeFields().filter(
    (field) => 'min' in field,
  )) {
    for (const value of [min - 1, max + 1, Number.NaN, Infinity, '1', true, {}, 1n, () => 1]) {
      assert.throws(
        () => new Simulation(sceneWith(path, value)),
        (error) =>
          error instanceof Error && error.field === path && error.message.endsWith(allowed),
        `${path} = ${String(value)}`,
      );
    }
    const dependsOnOthers = kind === 'interval' || /\.(radius|pivot|spare|bodyRadius)$/.test(path);
    for (const value of dependsOnOthers ? [] : [min, max])
      new Simulation(sceneWith(path, value)).free();
  }
});

test('whatever is passed as a scene, the answer is an Error, and other simulations run on', () => {
  const bystander = small();
  const twin = small();
  const circular = {};
  circular.drum = circular;
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const before = memory.buffer.byteLength;
  const cases = [
    [null, /scene is null, but must be an object/],
    ['festival', /scene is "festival"/],
    [[], /scene is \[\]/],
    [new Map(), /scene is not plain data/],
    [{ drum: 5 }, /drum is 5, but must be an object or null/],
    [{ colour: 1 }, /colour is an unknown field; allowed are seed, width/],
    [{ 'drum.sides': 8 }, /drum\.sides is an unknown field/],
    [JSON.parse('{"__proto__": {}}'), /__proto__ is an unknown field/],
    [circular, /drum\.drum is an unknown field/],
    [{ seed: 1.5 }, /seed is 1\.5, but must be an integer from 0 to 4294967295/],
    [{ drum: { spawn: 'x'.repeat(5e7) } }, /drum\.spawn is "x{40}…"/],
    [{ obstacles: new Array(1e9) }, /obstacles is a long list, but must be a list of up to 256/],
    [{ obstacles: [{ x: 1, y: 2, radius: -3 }] }, /obstacles\[0\]\.radius is -3/],
    [
      { drum: { balls: 5000, ballRadius: [12, 24] } },
      /drum\.balls is 5000, but must be at most \d+ to fit/,
    ],
    [
      Object.defineProperty({}, 'seed', { enumerable: true, get: () => assert.fail('getter') }),
      /getter/,
    ],
    [revoked.proxy, /revoked/],
  ];
  for (const [scene, message] of cases) {
    assert.throws(() => new Simulation(scene), message);
    assert.throws(() => bystander.set(scene), message);
  }
  assert.ok(memory.buffer.byteLength - before < 1e6);
  bystander.step(10);
  twin.step(10);
  assert.equal(bystander.hash(), twin.hash());
});

test('a wide structure that repeats itself is refused without being copied out', () => {
  const wide = (inner) => Object.fromEntries(Array.from({ length: 40 }, (_, key) => [key, inner]));
  const before = memory.buffer.byteLength;
  assert.throws(() => new Simulation(wide(wide(wide(wide(wide(1)))))), /unknown field/);
  assert.ok(memory.buffer.byteLength - before < 1e6);
});

test('a bad argument names itself', () => {
  const sim = small();
  assert.throws(
    () => sim.place(80, 0, 0, 0, 0),
    /index is 80, but must be an integer from 0 to 79/,
  );
  assert.throws(() => sim.place(-1, 0, 0, 0, 0), /index is -1/);
  assert.throws(() => sim.place(0, Number.NaN, 0, 0, 0), /x is NaN/);
  assert.throws(() => sim.place(0, 0, 0, 0, 1e40), /vy is 1e40/);
  assert.throws(() => sim.step(-1), /n is -1/);
  assert.throws(() => sim.grab(50, 0, 0), /index is 50/);
  assert.throws(() => sim.neighborsOf(0), /from 50 to 79/);
  assert.throws(() => sim.lure(0, 0, 0, 1), /radius is 0/);
  assert.throws(() => preset('nope'), /preset is "nope", but must be one of festival, octagon/);
  sim.step();
  assert.ok(sim.positions().every(Number.isFinite));
});

test('the presets count the wall tests of the lesson', () => {
  const tests = ['octagon', 'polygon256', 'circle'].map((name) => {
    const sim = new Simulation(preset(name));
    sim.step(30);
    return sim.stats().wallTests;
  });
  assert.deepEqual(tests, [400, 12_800, 50]);
});

test('the twelve original presets have no spare slots, gaps, sources or sinks', () => {
  const originals = presetNames().slice(0, 12);
  assert.deepEqual([originals[0], originals.length], ['festival', 12]);
  for (const name of originals) {
    const { drum, flock, sources, sinks } = fitScene(preset(name));
    assert.deepEqual([drum?.spare ?? 0, flock?.spare ?? 0], [0, 0], name);
    assert.deepEqual([drum?.gaps ?? [], sources, sinks], [[], [], []], name);
  }
});

test('free gives the memory back for the next simulation', () => {
  const cycle = () => new Simulation({ drum: { balls: 3000 }, flock: { boids: 50_000 } }).free();
  cycle();
  const size = memory.buffer.byteLength;
  for (let round = 0; round < 40; round++) cycle();
  assert.equal(memory.buffer.byteLength, size);
});

test('sizes that adjust() shrank to fit come back when there is room again', () => {
  const sim = new Simulation(preset('festival'));
  const first = sim.scene();
  for (const [there, back] of [
    [{ width: 200 }, { width: 1400 }],
    [{ width: 40 }, { width: 1400 }],
    [{ drum: { balls: 5000 } }, { drum: { balls: 110 } }],
    [{ drum: { sides: 3 } }, { drum: { sides: 8 } }],
  ]) {
    sim.adjust(there);
    assert.notDeepEqual(sim.scene().drum.ballRadius, [10, 15]);
    assert.deepEqual(sim.asked().drum.ballRadius, [10, 15]);
    sim.adjust(back);
    assert.deepEqual(sim.scene(), first);
  }
});

test('adjust() shrinks a drum with its world, but leaves one that was made larger than it', () => {
  const radii = [300, 700].map((radius) => {
    const sim = new Simulation({ drum: { radius } });
    sim.adjust({ width: 400 });
    return sim.scene().drum.radius;
  });
  assert.deepEqual(radii, [190, 700]);
});

test('whatever is asked of a freed simulation, it says that it was freed', () => {
  for (const free of ['free', Symbol.dispose]) {
    const sim = small();
    sim[free]();
    for (const use of [() => sim.tick(17), () => sim.positions(), () => sim.ballCount])
      assert.throws(use, { code: 'freed', message: /was freed/ });
    sim.free();
  }
});
