// Recording and replaying through the library, and the links and files that carry a tape.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { preset, Simulation } from '../../dist/garapon.js';
import { gzip } from '../../www/element/gzip.js';
import { readReplayLink, replayFragment } from '../../www/element/replay-link.js';
import { roundToPixels, turnRounder } from '../../www/element/rounding.js';
import { gesturesOf, MAX_TAPE_BYTES, tapeStatus } from '../../www/engine/tape.js';
import { readReplayFile } from '../../www/share/replay-file.js';
import { linkOf, playSmallScene, SMALL_SCENE, STORED, storedHash } from '../support/replay.js';

test('a replay link of version 1 opens with its scene and its inputs', () => {
  const { tape, step } = readReplayLink(STORED.fragment);
  const simulation = Simulation.fromTape(tape);
  // A later release may add fields, but must keep all of these.
  const assertScene = (expected) => {
    const { drum, flock, view, ...world } = simulation.scene();
    const merged = { ...world, ...expected };
    for (const [name, section] of Object.entries({ drum, flock, view })) {
      merged[name] = { ...section, ...expected[name] };
    }
    assert.deepEqual(simulation.scene(), merged);
  };
  assertScene(STORED.scene);
  assert.equal(step, 10);
  assert.equal(simulation.tapeLength, STORED.length);
  assert.equal(tapeStatus(simulation).engine, STORED.engine);
  assert.deepEqual(gesturesOf(simulation).spans, STORED.gestures);
  simulation.step(STORED.length);
  assertScene(STORED.finalScene);
  assert.equal(simulation.hash(), storedHash());
});

test('a simulation logs nothing until it is asked to, and a restart begins a new log', () => {
  const simulation = new Simulation(SMALL_SCENE);
  const start = simulation.hash();
  simulation.step(5);
  assert.equal(simulation.tapeLength, 0);
  assert.throws(() => simulation.tape(), { code: 'notRecording' });
  assert.throws(() => simulation.seek(0), { code: 'notRecording' });

  simulation.record();
  assert.equal(simulation.hash(), start);
  simulation.tick(50);
  assert.equal(simulation.tapeLength, 3);
  for (const step of [-1, 4, 1.5, Number.NaN, undefined]) {
    assert.throws(() => simulation.seek(step), { code: 'integer', field: 'step' });
  }
  simulation.set({ seed: 9 });
  assert.equal(simulation.tapeLength, 0);
  assert.equal(Simulation.fromTape(simulation.tape()).scene().seed, 9);
});

test('replayed changes raise the revision, and the views follow the number of bodies', () => {
  const original = new Simulation(SMALL_SCENE);
  original.record();
  original.step(70);
  original.set({ flock: { boids: 100 } });
  original.step(70);

  const copy = Simulation.fromTape(original.tape());
  const moves = [() => copy.step(71), () => copy.seek(3), () => copy.seek(140), () => copy.reset()];
  for (const [index, move] of moves.entries()) {
    const { revision } = copy;
    move();
    assert.ok(copy.revision > revision);
    assert.equal(copy.positions().length, 2 * (index % 2 ? 46 : 106));
  }
  const { revision } = copy;
  copy.seek(70);
  assert.equal(copy.revision, revision);
  assert.equal(copy.isReplaying, true);
});

test('a rule runs again in a replay and in a seek, after the calls of its step', () => {
  const rule = (simulation) => {
    simulation.forces().fill(simulation.scene().drum.rpm);
    if (simulation.stats().step % 50 === 0) simulation.place(0, 400, 200, 0, 0);
  };
  const original = new Simulation(SMALL_SCENE);
  original.onstep = rule;
  const hash = playSmallScene(original).hash();
  assert.equal(gesturesOf(original).spans.length, 2);
  original.seek(290);
  original.seek(600);
  assert.equal(original.hash(), hash);

  const copy = Simulation.fromTape(original.tape());
  copy.onstep = rule;
  copy.seek(600);
  assert.equal(copy.hash(), hash);
  copy.onstep = () => copy.seek(0);
  assert.throws(() => copy.step(), { code: 'stepInRule' });
});

test('a force outside a rule makes tape() throw, also when there is a rule', () => {
  for (const rule of [null, () => {}]) {
    const simulation = new Simulation(SMALL_SCENE);
    simulation.onstep = rule;
    simulation.record();
    simulation.forces()[3] = 50;
    simulation.step();
    assert.throws(() => simulation.tape(), { code: 'forceOutsideRule' });
  }
});

test('views stay valid while every boid of a recorded flock is steered', async () => {
  // This copy of the library has no spare memory from earlier tests.
  const library = await import('../../dist/garapon.js?steering');
  await library.default();
  const simulation = new library.Simulation({ seed: 1, width: 4000, flock: { boids: 20_000 } });
  simulation.record();
  for (let step = 0; step < 3; step++) {
    const positions = simulation.positions();
    for (let boid = 0; boid < 20_000; boid++) simulation.steer(boid, positions[2 * boid], 0);
    simulation.step();
  }
  const copy = Simulation.fromTape(simulation.tape());
  copy.step(3);
  assert.equal(copy.hash(), simulation.hash());
});

/** A brisk, unsteady hand, in CSS pixels around the origin. */
function handAt(step) {
  const seconds = step / 60;
  const tremor = 2 * Math.sin(step * step);
  const x = 220 * Math.sin(4 * seconds) + 60 * Math.sin(11 * seconds) + tremor;
  const y = 160 * Math.cos(5 * seconds) - tremor;
  return { x: Math.round(x), y: Math.round(y) };
}

test('ten seconds of dragging fit in 2,000 characters, and idle time costs almost nothing', () => {
  const scale = 0.57;
  const pointAt = (step) => {
    const { x, y } = handAt(step);
    return roundToPixels({ x: 700.3 + x / scale, y: 700.3 + y / scale, scale });
  };
  const roundTurn = turnRounder();
  const pegs = preset('galton').obstacles.slice(0, 5);
  const drags = {
    flock: (simulation, { x, y }) => simulation.lure(x, y, 631, 1),
    ball: (simulation, { x, y }) => simulation.grab(3, x, y),
    crank: (simulation, { x }) => simulation.turnCrank(roundTurn(x / 9000)),
    peg: (simulation, { x, y }) =>
      simulation.adjust({ obstacles: pegs.with(2, { x, y, radius: 5 }) }),
  };
  for (const [name, drag] of Object.entries(drags)) {
    // The playground spells out every setting, which is the longest start.
    const sparse = preset('festival', { seed: 4e9, drum: { balls: 4 }, flock: { boids: 4 } });
    const simulation = new Simulation(new Simulation(sparse).scene());
    if (name === 'peg') simulation.adjust({ obstacles: pegs });
    simulation.record();
    for (let step = 0; step < 600; step++) {
      drag(simulation, pointAt(step));
      simulation.step();
    }
    simulation.release();
    const lengthOfLink = () => replayFragment(gzip(simulation.tape()), 120).length;
    const length = lengthOfLink();
    assert.ok(length <= 1900, `${name}: ${length} characters`);
    simulation.step(3600);
    assert.ok(lengthOfLink() <= length + 8, name);
  }
});

test('a pointer is rounded to at most a pixel, and a slow crank loses no turn', () => {
  for (const scale of [0.003, 0.3, 1, 1.7, 45]) {
    const { x } = roundToPixels({ x: 1234.56789, y: 0, scale });
    assert.ok(Math.abs(x - 1234.56789) * scale <= 0.5, `at a scale of ${scale}`);
    assert.match(String(x), /^\d+(\.\d\d?)?$/);
  }
  const roundTurn = turnRounder();
  const total = Array.from({ length: 1000 }, () => roundTurn(0.0003)).reduce((a, b) => a + b);
  assert.ok(Math.abs(total - 0.3) <= 0.001);
});

const TAPE = playSmallScene().tape();
const LINK = linkOf(TAPE);

test('a link is read with its start, and whatever punctuation follows it', () => {
  for (const [suffix, step] of [
    ['', 0],
    ['.', 0],
    [').', 0],
    ['.45', 45],
    ['.45.', 45],
    ['.45）。', 45],
  ]) {
    assert.deepEqual(readReplayLink(`#${LINK}${suffix}`), { tape: TAPE, step });
  }
});

test('a bad link is refused with its cause', () => {
  for (let length = 2; length < LINK.length - 1; length += 7) {
    assert.throws(() => readReplayLink(LINK.slice(0, length)), { code: /^(cut-off|altered)$/ });
  }
  const swapped = LINK.slice(0, 90) + (LINK[90] === 'A' ? 'B' : 'A') + LINK.slice(91);
  for (const [link, code] of [
    [LINK.slice(0, 150), 'cut-off'],
    [swapped, 'altered'],
    [LINK.replace('r1', 'r2'), 'newer'],
    [LINK + 'A'.repeat(1_000_000), 'too-long'],
    [linkOf(new Uint8Array(MAX_TAPE_BYTES + 1)), 'tapeTooLarge'],
  ]) {
    assert.throws(() => readReplayLink(link), { code });
  }
});

test('bad bytes and bad files are refused with their cause', () => {
  const file = gzipSync(TAPE);
  const open = (bytes) => Simulation.fromTape(readReplayFile(bytes));
  for (const bytes of [file, TAPE]) assert.equal(open(bytes).tapeLength, 600);
  for (const [bytes, code] of [
    [file.subarray(0, 3), 'tapeCutOff'],
    [file.subarray(0, 100), 'tapeCutOff'],
    [TAPE.subarray(0, 100), 'tapeCutOff'],
    [file.with(100, file[100] ^ 1), 'tapeAltered'],
    [TAPE.with(100, TAPE[100] ^ 1), 'tapeAltered'],
    [TAPE.with(4, 2), 'tapeNewer'],
    [gzipSync('{ "seed": 1 }'), 'notATape'],
    [new Uint8Array(MAX_TAPE_BYTES + 1), 'tapeTooLarge'],
  ]) {
    assert.throws(() => open(bytes), { code });
  }
  for (const notBytes of [undefined, null, LINK, [...TAPE], {}]) {
    assert.throws(() => Simulation.fromTape(notBytes), { code: 'notATape' });
  }
  const limit = { limit: MAX_TAPE_BYTES / 1e6 };
  assert.throws(() => Simulation.fromTape(new Uint8Array(MAX_TAPE_BYTES + 1)), { values: limit });
});
