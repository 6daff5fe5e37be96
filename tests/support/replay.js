// Tapes for the tests of replays.
import { gunzipSync, gzipSync } from 'node:zlib';
import init, { engineVersion, Simulation } from '../../dist/garapon.js';
import { read } from '../../scripts/build/output.js';

await init();

/** A link that Chromium made in the playground. It has every kind of call, and 6,000 boids. */
export const STORED = JSON.parse(read('tests/fixtures/replay-v1.json'));

export const tapeIn = (fragment) => gunzipSync(Buffer.from(fragment.split('.')[1], 'base64url'));
export const linkOf = (tape) => `r1.${gzipSync(tape).toString('base64url')}`;

/** Returns the hash that a tape has in Node at a step, which may lie past its end. */
export function hashOfTape(tape, step) {
  const simulation = Simulation.fromTape(tape);
  simulation.step(step);
  const hash = simulation.hash();
  simulation.free();
  return hash;
}

/** The hash that the stored replay must end with. Once the motion changes, Node's is the standard. */
export const storedHash = () =>
  STORED.engine === engineVersion()
    ? STORED.hash
    : hashOfTape(tapeIn(STORED.fragment), STORED.length);

export const SMALL_SCENE = {
  seed: 3,
  width: 800,
  height: 450,
  drum: { radius: 90, balls: 6, ballRadius: 12, rpm: 10 },
  flock: { boids: 40 },
};

/** Records `SMALL_SCENE` for 600 steps: a lure from step 120 to 240, and 30 rpm from step 300. */
export function playSmallScene(simulation = new Simulation(SMALL_SCENE)) {
  simulation.record();
  simulation.step(120);
  for (let step = 0; step < 120; step++) {
    simulation.lure(100 + step, 100, 400, 1);
    simulation.step();
  }
  simulation.release();
  simulation.step(60);
  simulation.adjust({ drum: { rpm: 30 } });
  simulation.step(300);
  return simulation;
}
