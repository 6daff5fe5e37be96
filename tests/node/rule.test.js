// A rule of your own: `onstep`, `forces()` and `steer()`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { Simulation } from '../../dist/garapon.js';

const { memory } = await init();
const small = () => new Simulation({ seed: 1, drum: { radius: 200 }, flock: { boids: 30 } });

function pulled() {
  const sim = small();
  sim.onstep = () => {
    const [xy, forces] = [sim.positions(), sim.forces()];
    for (let i = 0; i < xy.length; i += 2) forces[i] += 400 - xy[i];
    sim.steer(60, 0, 100);
  };
  return sim;
}

test('a rule gives the same run at any frame rate', () => {
  const [stepped, plain] = [pulled(), small()];
  for (const sim of [stepped, plain]) sim.step(120);
  assert.notEqual(stepped.hash(), plain.hash());
  for (const rate of [10, 30, 60, 144]) {
    const sim = pulled();
    let steps = 0;
    for (let frame = 0; frame < 2 * rate; frame++) steps += sim.tick(1000 / rate);
    assert.deepEqual([steps, sim.hash()], [120, stepped.hash()], `${rate} frames a second`);
  }
});

test('a rule that does nothing changes neither the run nor the picture, and null removes it', () => {
  const [sim, plain, seen] = [small(), small(), []];
  assert.equal(sim.onstep, null);
  sim.onstep = (given) => seen.push(given.stats().step);
  for (const each of [sim, plain]) {
    each.step(2);
    assert.equal(each.tick(125, 3), 3);
  }
  assert.deepEqual([seen, sim.poses().slice()], [[0, 1, 2, 3, 4], plain.poses()]);
  assert.throws(() => sim.step(-1), { code: 'integer', field: 'n' });
  assert.throws(() => Object.assign(sim, { onstep: 'go' }), { code: 'notRule' });
  sim.onstep = null;
  sim.step();
  assert.equal(seen.length, 5);
});

test('an error comes out of tick, and the simulation stays usable', () => {
  const sim = small();
  const mine = new Error('mine');
  const rules = [
    [() => sim.step(), { code: 'stepInRule' }],
    [() => sim.tick(20), { code: 'stepInRule' }],
    [() => sim.steer(0, 1, 1), { code: 'integer', field: 'index' }],
    [() => sim.steer(60, Number.NaN, 1), { code: 'number', field: 'vx' }],
    [() => sim.steer(60, 1, 1, Number.POSITIVE_INFINITY), { code: 'number', field: 'weight' }],
    [() => assert.fail(mine), mine],
  ];
  for (const [rule, error] of rules) {
    sim.onstep = rule;
    assert.throws(() => sim.tick(50), error);
  }
  assert.equal(sim.stats().step, 0);
  sim.onstep = null;
  assert.equal(sim.tick(50), 3);
});

test('a rule may change the scene, start again, step another simulation or free its own', () => {
  const [sim, other] = [small(), small()];
  const acts = [
    () => sim.set({ flock: { boids: 5000 }, drum: null }),
    () => sim.forces().fill(9),
    () => sim.reset(),
    () => other.step(),
    () => assert.deepEqual([sim.forces().length, sim.stats().step], [10_000, 2]),
    () => sim.free(),
  ];
  sim.onstep = () => acts.shift()();
  assert.deepEqual([sim.tick(200), acts.length, other.stats().step], [5, 0, 1]);
  assert.throws(() => sim.tick(20), { code: 'freed' });
});

test('the four views can be held together, in any order and across steer', () => {
  const names = ['forces', 'positions', 'radii', 'velocities'];
  for (const first of names.keys()) {
    const boids = 200_000 + 50_000 * first;
    const sim = new Simulation({
      width: 3e4,
      height: 3e4,
      drum: { radius: 300 },
      flock: { boids },
    });
    sim.step();
    const { buffer } = memory;
    const order = [...names.slice(first), ...names.slice(0, first)];
    const views = Object.fromEntries(order.map((name) => [name, sim[name]()]));
    sim.steer(70, views.velocities[140] + 30, views.velocities[141]);
    assert.ok(Object.values(views).every((view) => view.buffer === buffer && view.length > 0));
    assert.deepEqual([...views.forces.slice(140, 142)].map(Math.round), [30, 0]);
  }
});
