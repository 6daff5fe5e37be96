// Bodies that come and go, through the built library.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { Simulation } from '../../dist/garapon.js';

const { memory } = await init();

/** Ball slots 0 to 2 and boid slots 3 to 6. Slots 0, 3 and 4 are filled. */
const mixed = (changes = {}) =>
  new Simulation({
    seed: 1,
    drum: { radius: 200, balls: 1, spare: 2, pivot: 0 },
    flock: { boids: 2, spare: 2, groups: [{}, {}] },
    ...changes,
  });
const withoutDrum = (changes) =>
  new Simulation({
    seed: 1,
    drum: { shell: false, balls: 0, spare: 2, ballRadius: 10, gravity: 0, restitution: 1 },
    ...changes,
  });
const rowOf = (view, index, length) => [...view.slice(index * length, (index + 1) * length)];
const counts = (sim) => [sim.stats().balls, sim.stats().boids];

test('the counts are of slots, and an empty slot has NaN and a radius of 0', () => {
  const sim = mixed();
  sim.step(3);
  sim.remove(3);
  assert.deepEqual([sim.ballCount, sim.boidCount, ...counts(sim)], [3, 4, 1, 1]);
  const isFilled = [true, false, false, false, true, false, false];
  for (const [read, length] of [
    ['positions', 2],
    ['velocities', 2],
    ['poses', 6],
  ]) {
    const expected = isFilled.flatMap((filled) => Array(length).fill(!filled));
    assert.deepEqual([...sim[read]()].map(Number.isNaN), expected, read);
  }
  assert.deepEqual([...sim.radii()].map(Math.sign), [1, 0, 0]);
});

test('addBall and addBoid fill the lowest empty slot of their kind, or return -1', () => {
  const sim = mixed();
  assert.equal(sim.addBall({ x: 400, y: 300, vx: 1, vy: 2, radius: 13, color: 5 }), 1);
  assert.equal(sim.addBoid({ x: 10, y: 20, vx: 3, vy: 4, group: 1 }), 5);
  assert.deepEqual(rowOf(sim.positions(), 1, 2), [400, 300]);
  assert.deepEqual(rowOf(sim.poses(), 1, 6).slice(2, 5), [1, 2, 5]);
  assert.equal(sim.radii()[1], 13);
  assert.deepEqual(rowOf(sim.poses(), 5, 6).slice(0, 4), [10, 20, 3, 4]);

  const addBoth = () => [sim.addBall({ x: 400, y: 400 }), sim.addBoid({ x: 50, y: 50 })];
  assert.deepEqual([...addBoth(), ...addBoth()], [2, 6, -1, -1]);
  assert.deepEqual(sim.groups(), Uint8Array.of(0, 1, 1, 0));
  sim.remove(0);
  sim.remove(4);
  assert.deepEqual([...addBoth(), ...counts(sim)], [0, 4, 3, 4]);
  assert.equal(new Simulation({ flock: {} }).addBall({ x: 1, y: 1 }), -1);
  assert.equal(new Simulation({ drum: {} }).addBoid({ x: 1, y: 1 }), -1);
});

test('groups() is a view that may be held with the others, and writing to it changes nothing', () => {
  const sim = mixed();
  const groups = sim.groups();
  sim.positions();
  sim.forces();
  assert.equal(groups.buffer, memory.buffer);
  groups.fill(200);
  sim.step();
  assert.deepEqual(sim.groups(), Uint8Array.of(0, 1, 0, 0));
  assert.equal(new Simulation({ drum: {} }).groups().length, 0);
});

test('a call for an empty slot does nothing, even with the NaN that was read from that slot', () => {
  const [sim, twin] = [mixed(), mixed()];
  for (const number of [300, Number.NaN]) {
    sim.place(1, number, number, 0, 0);
    sim.place(5, number, number, 0, 0);
    sim.grab(1, number, number);
    sim.steer(5, number, number);
  }
  sim.remove(1);
  sim.remove(5);
  assert.deepEqual(sim.neighborsOf(5), { found: [], missed: [] });
  for (const each of [sim, twin]) {
    each.addBall({ x: 400, y: 300 });
    each.addBoid({ x: 10, y: 20 });
    each.step(5);
  }
  assert.equal(sim.hash(), twin.hash());
});

test('a bad new body is refused by name, and nothing is added', () => {
  const sim = mixed();
  const hash = sim.hash();
  const cases = [
    [() => sim.addBall(), 'number', 'ball.x'],
    [() => sim.addBall({ x: 1, y: Number.NaN }), 'number', 'ball.y'],
    [() => sim.addBall({ x: 1, y: 1, radius: 99 }), 'number', 'ball.radius'],
    [() => sim.addBall({ x: 1, y: 1, color: 'red' }), 'integer', 'ball.color'],
    [() => sim.addBall({ x: 1, y: 1, group: 0 }), 'unknownField', 'ball.group'],
    [() => sim.addBoid(400, 300), 'object', 'boid'],
    [() => sim.addBoid({ x: 1, y: 1, vx: 1e7 }), 'number', 'boid.vx'],
    [() => sim.addBoid({ x: 1, y: 1, group: 0.5 }), 'integer', 'boid.group'],
    [() => sim.addBoid({ x: 1, y: 1, group: 2 }), 'noGroup', 'boid.group'],
    [() => sim.remove(7), 'integer', 'index'],
    [() => sim.remove(-1), 'integer', 'index'],
  ];
  for (const [call, code, field] of cases) assert.throws(call, { code, field });
  assert.equal(sim.hash(), hash);
});

test('the lists of sources, sinks, gaps and groups have limits', () => {
  const box = { x: 0, y: 0, width: 1, height: 1 };
  const cases = [
    [{ sinks: Array(17).fill(box) }, 'list', 'sinks'],
    [{ sinks: [{ ...box, width: -1 }] }, 'number', 'sinks[0].width'],
    [{ sinks: [{ ...box, group: 8 }] }, 'integer', 'sinks[0].group'],
    [{ sources: [box] }, 'number', 'sources[0].rate'],
    [{ sources: [{ ...box, rate: 1, bodies: 'all' }] }, 'choice', 'sources[0].bodies'],
    [{ drum: { gaps: Array(9).fill({ angle: 0, span: 1 }) } }, 'list', 'drum.gaps'],
    [{ drum: { spare: 49_951 } }, 'tooManySlots', 'drum.spare'],
    [{ flock: { groups: Array(9).fill({}) } }, 'list', 'flock.groups'],
    [{ flock: { groups: [{ share: -1 }] } }, 'number', 'flock.groups[0].share'],
    [{ flock: { groups: [{ start: { x: 0 } }] } }, 'number', 'flock.groups[0].start.y'],
    [{ flock: { goals: [{ type: 'exit', x: 1 }] } }, 'unknownField', 'flock.goals[0].x'],
  ];
  for (const [scene, code, field] of cases) {
    assert.throws(() => new Simulation(scene), { code, field });
  }
  new Simulation({ drum: { spare: 49_950 }, flock: { spare: 999_700 } }).free();
});

test('a closed drum that becomes too small for its added balls loses the last of them', () => {
  const drum = { sides: 0, pivot: 0, ballRadius: 20, balls: 1, spare: 30 };
  const sim = new Simulation({ seed: 1, drum });
  for (let ball = 0; ball < 30; ball++) sim.addBall({ x: 100 + 20 * ball, y: 400 });
  sim.set({ drum: { radius: 300 } });
  assert.equal(sim.stats().balls, 31);

  sim.set({ drum: { radius: 80 } });
  const { balls } = sim.stats();
  assert.equal([...sim.radii()].lastIndexOf(20), balls - 1);
  const withBalls = (count) => new Simulation({ drum: { ...drum, radius: 80, balls: count } });
  withBalls(balls);
  assert.throws(() => withBalls(balls + 1), { code: 'drumFull' });
});

test('hits() has one entry for one bounce', () => {
  const sim = withoutDrum();
  sim.addBall({ x: 350, y: 400, vx: 100 });
  sim.addBall({ x: 450, y: 400, vx: -100 });
  const hits = [];
  for (let step = 0; step < 60; step++) {
    sim.step();
    hits.push(...sim.hits());
  }
  assert.equal(hits.length, 1);
  const [{ a, b, x, y, speed }] = hits;
  assert.deepEqual([a, b].sort(), [0, 1]);
  assert.ok(Math.hypot(x - 400, y - 400) < 2 && Math.abs(speed - 200) < 1, JSON.stringify(hits));
});

test('departures() names each body that a sink took or that left the world, for one step', () => {
  const sim = withoutDrum({
    flock: { boids: 0, spare: 1 },
    sinks: [{ x: 100, y: 100, width: 50, height: 50 }],
  });
  sim.addBall({ x: 99, y: 120, vx: 120 });
  sim.addBall({ x: 809, y: 400, vx: 120 });
  sim.addBoid({ x: 140, y: 99, vy: 120 });
  sim.step();
  const rounded = sim
    .departures()
    .map((it) => ({ ...it, x: Math.round(it.x), y: Math.round(it.y) }));
  assert.deepEqual(rounded, [
    { body: 0, sink: 0, x: 101, y: 120, radius: 10 },
    { body: 1, sink: -1, x: 811, y: 400, radius: 10 },
    { body: 2, sink: 0, x: 140, y: 101, radius: 0 },
  ]);
  sim.step();
  assert.deepEqual([sim.departures(), sim.stats().sinks, counts(sim)], [[], [2], [0, 0]]);
  sim.reset();
  assert.deepEqual(sim.stats().sinks, [0]);
});

test('a source makes balls if the scene has a drum, and otherwise boids', () => {
  const source = { x: 0, y: 0, width: 800, height: 100, rate: 60 };
  const flock = { boids: 0, spare: 2 };
  const sims = [
    withoutDrum({ flock, sources: [source] }),
    withoutDrum({ flock, sources: [{ ...source, bodies: 'boids' }] }),
    new Simulation({ flock, sources: [source] }),
  ];
  for (const sim of sims) sim.step(5);
  assert.deepEqual(sims.flatMap(counts), [2, 0, 0, 2, 0, 2]);
});
