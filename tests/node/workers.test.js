// `garapon/threads` on real threads that are slow, trap or die. No result may differ from one thread's.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { afterEach, test } from 'node:test';
import * as plain from '../../dist/garapon.js';
import { ALL_BINDINGS } from '../../www/engine/extend-bindings.js';
import {
  HOOK_SOURCE,
  hookedWasms,
  injectFault,
  runUntilFailure,
} from '../support/faulty-workers.js';
import { IS_LONG_RUN } from '../support/long-run.js';
import { runningWorkers } from '../support/node-workers.js';
import { STORED, storedHash, tapeIn } from '../support/replay.js';

const WASMS = hookedWasms();
const LOOP = [
  [500, 500],
  [5000, 3000],
  [5000, 500],
  [500, 3000],
];
const SCENE = {
  seed: 1,
  width: 8000,
  height: 4500,
  flock: {
    boids: 20_000,
    predators: 2,
    goals: [{ type: 'path', points: LOOP, radius: 50, weight: 0.1 }],
  },
};

await plain.default();
const reference = new plain.Simulation(SCENE);
const hashes = [reference.hash()];

function hashOnOneThread(steps) {
  while (hashes.length <= steps) {
    reference.step();
    hashes.push(reference.hash());
  }
  return hashes[steps];
}

let copies = 0;
const freshUrl = () => new URL(`../../dist/garapon-threads.js?${copies++}`, import.meta.url).href;
const inject = (kind, countdown) =>
  injectFault({ kind, countdown, wasms: WASMS, hookSource: HOOK_SOURCE });
const allWorkersEnd = () => Promise.all([...runningWorkers].map((worker) => once(worker, 'exit')));

afterEach(async () => {
  delete performance.now;
  await Promise.all([...runningWorkers].map((worker) => worker.terminate()));
});

async function assertRunSurvives(kind, threads, countdown) {
  inject(kind);
  const { steps, ...found } = await runUntilFailure({
    url: freshUrl(),
    scene: SCENE,
    threads,
    countdown,
  });
  const expected = {
    threads: [threads, 1],
    errors: ['workerFailed'],
    hash: hashOnOneThread(steps),
  };
  assert.deepEqual(found, expected, `${kind} at call ${countdown}, on ${threads} threads`);
}

async function assertStartsAlone(threads) {
  const library = await import(freshUrl());
  const started = await library.default({ threads, onerror: assert.fail });
  assert.equal(started.threads, 1);
  assert.equal(fault.hasStruck[0], 1);
  const simulation = new library.Simulation(SCENE);
  simulation.step(2);
  assert.equal(simulation.hash(), hashOnOneThread(2));
}

test('a replay that Chromium made has the same hash on threads, also after a seek', async () => {
  const library = await import(freshUrl());
  assert.equal((await library.default({ threads: 3 })).threads, 3);
  const simulation = library.Simulation.fromTape(tapeIn(STORED.fragment));
  for (const step of [STORED.length, 110, STORED.length]) simulation.seek(step);
  assert.equal(simulation.hash(), storedHash());
});

test('a worker that traps while it starts is found, and the run is on one thread', async () => {
  // In the fourth call, among others, a worker holds the allocator's lock.
  for (const countdown of IS_LONG_RUN ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] : [4]) {
    inject('trap', countdown);
    await assertStartsAlone(3);
  }
});

test('so is one that cannot fill memory that grew after it started', async () => {
  inject('staleSize');
  await assertStartsAlone(2);
});

test('after a trap at any point of a step, the run goes on with the hash of one thread', async () => {
  const count = IS_LONG_RUN ? 100 : 4;
  for (let index = 0; index < count; index++) {
    // The first calls are in the sort, and the later ones in the steering.
    const countdown = Math.round(10 * 200 ** (index / count));
    await assertRunSurvives('trap', index % 3 === 2 ? 3 : 2, countdown);
    await allWorkersEnd();
  }
});

test('so it does after a worker dies in a band', async () => {
  for (const countdown of IS_LONG_RUN ? [10, 40, 150, 1000] : [150])
    await assertRunSurvives('die', 2, countdown);
});

/** Returns a function that draws the scene's first frame, and returns its pixels. */
async function painterOn(library) {
  const { Raster } = await library.Simulation[ALL_BINDINGS]();
  const simulation = new library.Simulation(SCENE);
  const raster = new Raster();
  raster.frame(640, 360, 0.08, 0, 0);
  globalThis.ImageData = class {
    constructor(data) {
      this.data = Buffer.from(data);
    }
  };
  return () => {
    let pixels;
    raster.wipe(0);
    raster.paintBoids(simulation, 3, new Uint32Array(256).fill(0xff204060));
    raster.put({ putImageData: ({ data }) => (pixels = data) });
    return pixels;
  };
}

test('after a trap in a drawing, the next frame is whole', async () => {
  inject('trap');
  const library = await import(freshUrl());
  const started = await library.default({ threads: 2, onerror() {} });
  const paint = await painterOn(library);
  performance.now = () => 0;
  Atomics.store(fault.countdown, 0, 30);
  while (started.threads > 1) paint();
  const expected = (await painterOn(plain))();
  assert.ok(expected.some(Boolean), 'the picture is empty');
  assert.ok(paint().equals(expected));
});

test('a worker that dies in its sleep is noticed', async () => {
  inject('die');
  const library = await import(freshUrl());
  const started = await library.default({ threads: 2, onerror() {} });
  const simulation = new library.Simulation(SCENE);
  await [...runningWorkers][0].terminate();
  let nowMs = 0;
  performance.now = () => (nowMs += 50);
  while (started.threads > 1) simulation.step();
  assert.equal(simulation.hash(), hashOnOneThread(simulation.stats().step));
});

test('a worker that runs again after it was given up is reported', async () => {
  // The worker may stall between two bands, which is harmless. Then the test tries a later call.
  for (let countdown = 1000; !globalThis.errors?.includes('workerLate'); countdown += 7) {
    assert.ok(countdown < 1050, 'no late worker was reported');
    await assertRunSurvives('stall', 2, countdown);
    Atomics.store(fault.gate, 0, 1);
    Atomics.notify(fault.gate, 0);
    await allWorkersEnd();
  }
  assert.deepEqual(errors, ['workerFailed', 'workerLate']);
});

test('a worker that slows the steps down is left out, and is used again once it helps', async () => {
  inject('trap');
  const library = await import(freshUrl());
  await library.default({ threads: 2, onerror: assert.fail });
  const simulation = new library.Simulation(SCENE);

  // On this made-up clock a step takes 20 ms alone, and `sharedMs` if it has a parallel loop. The
  // engine reads the clock at each end of a step, and more often only in such a loop.
  let sharedMs = 0;
  let stepStartMs = 0;
  let readings = 0;
  const stepMs = () => (readings > 2 ? sharedMs : 20);
  performance.now = () => stepStartMs + (++readings === 1 ? 0 : stepMs());
  const countSharedSteps = (steps) => {
    let count = 0;
    for (let step = 0; step < steps; step++) {
      readings = 0;
      const hookCalls = Atomics.load(fault.hookCalls, 0);
      simulation.step();
      stepStartMs += stepMs();
      if (readings === 2) continue;
      count++;
      // The clock runs far ahead of the real one, so the worker is given time to wake.
      while (Atomics.load(fault.hookCalls, 0) === hookCalls) Atomics.wait(fault.gate, 0, 0, 1);
    }
    return count;
  };

  sharedMs = 38;
  countSharedSteps(30);
  assert.ok(countSharedSteps(60) <= 2);
  sharedMs = 11;
  countSharedSteps(120);
  assert.ok(countSharedSteps(60) >= 58);
  assert.equal(simulation.hash(), hashOnOneThread(270));
});
