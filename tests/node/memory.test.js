// Running out of memory, in a Node whose wasm memories may not pass 50 MB.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

const program = (library) => `
  import init, { Simulation } from './dist/${library}.js';
  await init();
  const scene = { seed: 1, width: 9000, height: 9000, drum: { radius: 2000 }, flock: { boids: 500 } };
  const [sim, twin] = [new Simulation(scene), new Simulation(scene)];
  const refusals = new Set();
  const attempt = (call) => {
    try {
      call();
    } catch ({ code, field, message }) {
      refusals.add([code, field, message].join('|'));
    }
  };
  for (let round = 0; round < 5; round++) {
    for (const it of [sim, twin]) it.step(5);
    attempt(() => sim.set({ flock: { boids: 1e6 } }));
    attempt(() => sim.set({ flock: { spare: 999000 } }));
    attempt(() => sim.adjust({ seed: 2, drum: { balls: 50000 } }));
    attempt(() => new Simulation({ flock: { boids: 1e6 } }));
  }
  const state = (it) => JSON.stringify([it.hash(), it.scene(), it.asked(), it.revision]);
  const isSame = state(sim) === state(twin);

  // Up to the very limit, and down again.
  let most = 0;
  for (let boids = 20000; boids <= 1e6; boids += 20000) attempt(() => (sim.set({ flock: { boids } }), (most = boids)));
  const others = [];
  attempt(() => { for (;;) others.push(new Simulation({ flock: { boids: 1000 } })); });
  attempt(() => sim.poses());
  attempt(() => sim.reset());
  sim.step();
  sim.set({ flock: { boids: 1000 } });
  sim.step();
  console.log(JSON.stringify({ isSame, refusals: [...refusals], most, boids: sim.boidCount }));`;

for (const library of ['garapon', 'garapon-threads']) {
  test(`${library}: what does not fit is refused with a code, and changes nothing`, () => {
    const printed = execFileSync(process.execPath, [
      '--wasm-max-mem-pages=800',
      '--input-type=module',
      `--eval=${program(library)}`,
    ]);
    const { most, ...found } = JSON.parse(printed);
    const refusals = ['flock.boids', 'flock.spare', 'drum.balls', 'poses()'].map(
      (field) => `outOfMemory|${field}|${field} needs more memory than is left`,
    );
    assert.deepEqual(found, { isSame: true, refusals, boids: 1000 });
    assert.ok(most >= 200_000, `only ${most} boids`);
  });
}
