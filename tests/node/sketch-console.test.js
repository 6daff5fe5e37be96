// What the editor's console shows for a value, for each method, and for a misspelt name.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { Simulation } from '../../dist/garapon.js';
import { read } from '../../scripts/build/output.js';
import { entryText, sanitizeEntry } from '../../www/share/sketch/entries.js';
import { consoleMethods } from '../../www/share/sketch/inside/console-methods.js';
import { describe } from '../../www/share/sketch/inside/describe.js';
import { ForceChecker } from '../../www/share/sketch/inside/forces.js';
import { formatValues } from '../../www/share/sketch/inside/format.js';
import { CHOICES, EVENTS } from '../../www/share/sketch/inside/names.js';
import { SlotChecker } from '../../www/share/sketch/inside/slots.js';
import { closestName } from '../../www/share/sketch/spelling.js';
import { namesUnder } from '../support/samples.js';

await init();
globalThis.document = { documentElement: { lang: 'en' } };

function throwError() {
  throw new Error('looked at');
}

test('each kind of value is described', () => {
  class Point {
    x = 1;
  }
  const shared = { a: 1 };
  const cycle = { list: [] };
  cycle.list.push(cycle);
  const cases = [
    [[undefined, null, -0, 2n, 'a', Symbol('s')], '[undefined, null, -0, 2n, "a", Symbol(s)]'],
    [{ stack: 1, 'a b': {}, [Symbol('s')]: 2 }, '{ stack: 1, "a b": {}, Symbol(s): 2 }'],
    [Object.assign(Object.create(null), shared), '{ a: 1 }'],
    [[new Point(), Point, throwError], '[Point { x: 1 }, class Point, function throwError]'],
    [new Map([['a', new Set([1])]]), 'Map(1) { "a" => Set(1) { 1 } }'],
    [new Float32Array([0.5, Number.NaN]), 'Float32Array(2) [0.5, NaN]'],
    [[new ArrayBuffer(8), new WeakMap()], '[ArrayBuffer(8), WeakMap]'],
    [[new Date(0), new Date(Number.NaN), /a/g], '[1970-01-01T00:00:00.000Z, Invalid Date, /a/g]'],
    [new TypeError('a', { cause: shared }), 'TypeError: a (cause: { a: 1 })'],
    [cycle, '{ list: [[circular]] }'],
    [[shared, shared], '[{ a: 1 }, { a: 1 }]'],
    [new Proxy(shared, {}), '{ a: 1 }'],
  ];
  for (const [value, text] of cases) assert.equal(describe(value), text);

  const simulation = new Simulation({ drum: { balls: 7 } });
  assert.match(describe(simulation), /^Simulation \{ ballCount: 7, boidCount: 0, .*step: 0/);
  simulation.free();
  assert.equal(describe(simulation), 'Simulation (freed)');
});

test('describing a value never throws, and changes nothing', () => {
  const { proxy: revoked, revoke } = Proxy.revocable({}, {});
  revoke();
  const hostile = new Proxy({}, new Proxy({}, { get: () => throwError }));
  assert.equal(describe([revoked, hostile, 1]), '[[unreadable], [unreadable], 1]');
  const withGetter = Object.defineProperty({ a: 1 }, 'b', { get: throwError, enumerable: true });
  assert.equal(describe(withGetter), '{ a: 1, b: [getter] }');
  const iterator = [1, 2].values();
  assert.equal(describe(iterator), 'Array Iterator');
  assert.deepEqual([...iterator], [1, 2]);
});

test('a huge value is cut short', () => {
  assert.match(describe(Array(4e9)), /^Array\(4000000000\) \[(empty, ){24}… \+3999999976\]$/);
  let wide = 0;
  for (let depth = 0; depth < 9; depth++) wide = Array(100).fill(wide);
  assert.ok(describe(wide).length < 1000);
});

test('format specifiers take the values that follow', () => {
  const cases = [
    [['%s has %d at %f', 'a', 2.9, '1.5px', 'more'], 'a has 2 at 1.5 more'],
    [['%cred%c %o', 'color: red', '', { a: 1 }], 'red { a: 1 }'],
    [['%i%% %s', Symbol('s')], 'NaN% %s'],
    [['%s %s', '%d', 1], '%d 1'],
    [['100%%'], '100%%'],
    [[1, '%s', 2], '1 %s 2'],
  ];
  for (const [values, text] of cases) assert.equal(formatValues(values), text);
});

test('every method of the console prints what a browser would', () => {
  const entries = [];
  const methods = consoleMethods(
    (makeEntry) => entries.push(sanitizeEntry(makeEntry())),
    () => entries.splice(0),
  );
  methods.log('gone');
  methods.clear();
  methods.assert(true, 'fine');
  methods.assert(false, '%d left', 3);
  methods.assert(0);
  methods.count();
  methods.count();
  methods.countReset();
  methods.count();
  methods.group('outer');
  methods.dir({ a: 1 }, { depth: 1 });
  methods.groupEnd();
  methods.groupEnd();
  methods.time('t');
  methods.timeLog('t', 'half');
  methods.timeEnd('t');
  methods.timeEnd('t');
  methods.table(5);
  const lines = entries.map(({ text, depth }) => ' '.repeat(depth) + text.replace(/\d+\.\d/, 'N'));
  assert.deepEqual(lines, [
    'Assertion failed: 3 left',
    'Assertion failed',
    'default: 1',
    'default: 2',
    'default: 1',
    'outer',
    ' { a: 1 }',
    't: N ms half',
    't: N ms',
    "Timer 't' does not exist",
    '5',
  ]);

  methods.table([{ x: 1 }, { y: 'a' }, 3]);
  assert.deepEqual(entries.at(-1).rows, [
    ['(index)', 'x', 'y', 'Value'],
    ['0', '1', '', ''],
    ['1', '', '"a"', ''],
    ['2', '', '', '3'],
  ]);
  methods.table({ a: { x: 1, y: 2 } }, ['y']);
  assert.deepEqual(entries.at(-1).rows.flat(), ['(index)', 'y', 'a', '2']);
  methods.table(new Float32Array(1e6));
  assert.deepEqual(entries.at(-1).rows.at(-1), ['… +999980']);
});

test('a name is suggested only for a word that is close to it', () => {
  const names = ['scene', 'fit', 'whenReady', 'velocities', 'step', 'steer'];
  const meant = { sceen: 'scene', fti: 'fit', whenready: 'whenReady', velocitys: 'velocities' };
  for (const [word, name] of Object.entries(meant)) assert.equal(closestName(word, names), name);
  for (const word of ['score', 'hit', 'state', ''])
    assert.equal(closestName(word, names), undefined);
});

test('a scene that is refused for a misspelling gets a suggestion', () => {
  const textFor = (scene) => {
    try {
      new Simulation(scene).free();
    } catch (error) {
      return entryText(sanitizeEntry({ ...error, kind: 'error', text: error.message }));
    }
  };
  assert.match(textFor({ drum: { sids: 5 } }), /unknown field.*\. Did you mean “sides”\?$/);
  assert.match(textFor({ view: { shape: 'fsih' } }), /Did you mean “fish”\?$/);
  assert.doesNotMatch(textFor({ view: { shape: 'whale' } }), /Did you mean/);
});

test('the checked events and choices are those of the element', () => {
  assert.deepEqual([...EVENTS].sort(), namesUnder('Events'));
  const source = read('www/element/index.ts');
  const unions = [...source.matchAll(/(\w+): '' as (.*) \| '',/g)];
  const declared = unions.map(([, name, union]) => [name, union.match(/\w+/g)]);
  const overlays = source.match(/.*(?=\n {2}overlays:)/)[0].match(/(?<=`)\w+/g);
  assert.deepEqual(CHOICES, { ...Object.fromEntries(declared), overlays });
});

test('a force that is not finite is reported once, and the run stays the same', () => {
  function run(writeAndStep, { isWatched }) {
    class Watched extends Simulation {}
    const reports = [];
    if (isWatched) new ForceChecker((_, values) => reports.push(values)).watch(Watched.prototype);
    const simulation = new Watched({ seed: 1, drum: { balls: 3 } });
    writeAndStep(simulation, () => simulation.forces().set([500, 0, 0, Number.NaN]));
    const hash = simulation.hash();
    simulation.free();
    return { reports, hash };
  }
  const ways = [
    (simulation, write) => {
      write();
      simulation.step(3);
    },
    (simulation, write) => {
      simulation.onstep = write;
      simulation.tick(50);
      assert.equal(simulation.onstep, write);
    },
    (simulation, write) => {
      simulation.onstep = () => {
        write();
        simulation.onstep = null;
      };
      simulation.step(3);
      assert.equal(simulation.onstep, null);
    },
  ];
  for (const way of ways) {
    const { hash } = run(way, { isWatched: false });
    const reports = [{ index: '3', value: 'NaN' }];
    assert.deepEqual(run(way, { isWatched: true }), { reports, hash });
  }
});

test('a force of NaN is no mistake in an empty slot', () => {
  class Watched extends Simulation {}
  const reports = [];
  new ForceChecker((_, { index }) => reports.push(index)).watch(Watched.prototype);
  const simulation = new Watched({ drum: { balls: 3 } });
  simulation.remove(0);
  simulation.forces().set(simulation.positions());
  simulation.step();
  assert.deepEqual(reports, []);
  simulation.forces().fill(Number.NaN);
  simulation.step();
  assert.deepEqual(reports, ['2']);
  simulation.free();
});

test('adding bodies is reported once, and only if no slot can ever be empty', () => {
  const area = { x: 390, y: 200, width: 20, height: 20 };
  const sources = [{ ...area, rate: 1 }];
  const gaps = [{ angle: 0, span: 20 }];
  const addBall = (simulation) => simulation.addBall({ x: 400, y: 200 });
  const addBoid = (simulation) => simulation.addBoid({ x: 400, y: 200 });
  const cases = [
    [{ drum: { balls: 2 } }, addBall, '', ['addBall() drum.spare']],
    [{ flock: { boids: 2 } }, addBoid, '', ['addBoid() flock.spare']],
    [{ drum: { balls: 0, shell: false }, sources }, null, '', ['sources[0] drum.spare']],
    [{ flock: { boids: 2 }, sources }, null, 'node.remove()', ['sources[0] flock.spare']],
    [{ flock: { boids: 2 }, sources, sinks: [area] }, addBoid, '', []],
    [{ drum: { balls: 2, spare: 1 }, sources }, addBall, '', []],
    [{ drum: { balls: 2, gaps }, sources }, addBall, '', []],
    [{ drum: { balls: 2 }, sources }, addBall, 'sim.remove(0)', []],
  ];
  for (const [scene, add, sketch, expected] of cases) {
    class Watched extends Simulation {}
    const reports = [];
    const checker = new SlotChecker(sketch, (_, values) =>
      reports.push(`${values.adder} ${values.field}`),
    );
    checker.watch(Watched.prototype);
    const simulation = new Watched(scene);
    for (let round = 0; round < 3; round++) {
      add?.(simulation);
      checker.checkSources(simulation);
    }
    assert.deepEqual(reports, expected, JSON.stringify(scene));
    simulation.free();
  }
});
