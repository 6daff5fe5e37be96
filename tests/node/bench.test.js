// How the benchmark judges an engine, and combines its runs into published figures. No result here
// depends on a time.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { costCell, median, speedUpCell } from '../../bench/aggregate.js';
import { makeHall } from '../../bench/crowd/hall.js';
import { raceCrowds } from '../../bench/crowd/quality.js';
import { race } from '../../bench/drum/quality.js';
import { parseOptions } from '../../bench/options.js';
import { plotCosts } from '../../bench/plot.js';
import { SECTION_NAMES } from '../../bench/sections.js';
import { formatResults } from '../../bench/tables.js';
import { read } from '../../scripts/build/output.js';

const MACHINE = { cores: 2, processor: 'a test processor', node: '20.0.0' };
const GOOD_QUALITY = { meanOverlap: 0.01, p99Overlap: 0.05, escaped: 0, meetsBar: true };

/** A run of the drum's section with one scene. The options override an engine's results. */
function drumRun(garaponMs, box2dMs, { garapon, box2d } = {}) {
  const scene = {
    name: '2,000',
    target: 12,
    garapon: { ...GOOD_QUALITY, ms: garaponMs, ...garapon },
    peers: [
      { ...GOOD_QUALITY, name: 'Box2D v3', effort: '2 × 6', ms: box2dMs, ...box2d },
      { ...GOOD_QUALITY, name: 'Rapier', effort: '1 × 8', ms: 30 },
    ],
  };
  return { machine: MACHINE, sections: { drum: [scene] } };
}

/** A run of the methods' section in which only one time varies. */
function methodsRun(ms) {
  const rows = [[{ ms: 0.5, tests: 10 }], [{ ms, tests: 1000 }]];
  const study = { title: 'Pairs', variable: 'Balls', values: [10, 100], methods: ['grid'], rows };
  return { machine: MACHINE, sections: { methods: [study] } };
}

/** The cells of the published row that contains `text`. */
function rowWith(text, runs) {
  const lines = formatResults(runs).split('\n');
  const row = lines.find((line) => line.startsWith('|') && line.includes(text));
  const cells = row.split('|').slice(1, -1);
  return cells.map((cell) => cell.trim());
}

test('the median is the middle value, or the mean of the middle two', () => {
  assert.equal(median([7]), 7);
  assert.equal(median([100, 9, 20]), 20);
  assert.equal(median([4, 1, 100, 2]), 3);
});

test('a speed-up is the median with its range, rounded down', () => {
  assert.equal(speedUpCell([16.29, 10.18, 11.46]), '**11.4×** (10.1× to 16.2×)');
  assert.equal(speedUpCell([1.699]), '**1.69×**');
});

test('a target is judged on the median, not on the best or the worst run', () => {
  assert.equal(speedUpCell([16, 10, 11], 12), '**11.0×** (10.0× to 16.0×), short of 12×');
  assert.equal(speedUpCell([16, 10, 12], 12), '**12.0×** (10.0× to 16.0×)');
  assert.equal(costCell([1.1, 1.5, 1.4], 1.3), '**1.4×** (1.1× to 1.5×), over 1.3×');
  assert.equal(costCell([1.1, 1.5, 1.3], 1.3), '**1.3×** (1.1× to 1.5×)');
});

test('a ratio is taken within each run, against the faster peer of that run', () => {
  // The ratios are 16, 10 and 7.5, because Rapier is the faster peer in the last run.
  const runs = [drumRun(0.5, 8), drumRun(2, 20), drumRun(4, 40)];
  const verdict = '**10.0×** (7.5× to 16.0×), short of 12×';
  assert.deepEqual(rowWith('Garapon', runs), [
    '2,000',
    'Garapon',
    '2',
    '1.0%',
    '5.0%',
    '0',
    verdict,
  ]);
  assert.equal(rowWith('Box2D v3, 2 × 6', runs)[2], '20');
  assert.match(formatResults(runs), /median of 3 runs/);

  // Here the ratios are 16, 15 and 2, while the ratio of the median times is 8.
  const uneven = [drumRun(1, 16), drumRun(2, 30), drumRun(4, 8)];
  assert.equal(rowWith('Garapon', uneven).at(-1), '**15.0×** (2.00× to 16.0×)');
});

test('the table says when a single run misses the quality bar', () => {
  const failed = { escaped: 2, meetsBar: false };
  const runs = [drumRun(1, 20), drumRun(1, 20, { garapon: failed, box2d: failed }), drumRun(1, 20)];
  const expected = ['0 (0 to 2)', 'outside the quality bar in 1 of 3 runs'];
  assert.deepEqual(rowWith('Garapon', runs).slice(-2), expected);
  assert.deepEqual(rowWith('Box2D', runs).slice(-2), expected);
});

test('the table says when a peer’s effort differs between runs', () => {
  const runs = [drumRun(1, 20), drumRun(1, 20, { box2d: { effort: '2 × 7' } }), drumRun(1, 20)];
  assert.equal(rowWith('Box2D', runs)[1], 'Box2D v3, 2 × 6 in 2 of 3 runs; 2 × 7 in 1 of 3 runs');
});

test('the tables judge local costs, and threads on a busy machine', () => {
  const local = [{ name: 'A far wall', maxCost: 1.2, plainMs: 2, changedMs: 25 }];
  const times = { singleMs: 6, threadedMs: 8, serialMs: 0.06, target: 0.95 };
  const cases = [
    { name: 'Free cores', isBusy: false, ...times },
    { name: 'Busy cores', isBusy: true, ...times },
  ];
  const threads = { browser: 'Chrome', threads: 2, cases };
  const runs = [{ machine: MACHINE, sections: { local, threads } }];
  assert.deepEqual(rowWith('A far wall', runs).slice(1), ['2', '25', '**12.5×**, over 1.2×']);
  assert.deepEqual(rowWith('Free cores', runs).slice(-2), ['0.06', '1.0%']);
  assert.deepEqual(rowWith('Busy cores', runs).slice(-3), ['**0.75×**, short of 0.95×', '', '']);
});

test('the plot and its table show the median times', () => {
  const runs = [900, 3, 20].map(methodsRun);
  assert.deepEqual(rowWith('(1,000)', runs), ['100', '20 (1,000)']);
  assert.equal(plotCosts(runs), plotCosts([methodsRun(20)]));
  assert.notEqual(plotCosts(runs), plotCosts([methodsRun(900)]));
});

test('the board’s table says when a peer’s flow is unlike Garapon’s', () => {
  const engine = (ms, ballsPerSecond) => ({
    ...GOOD_QUALITY,
    ms,
    flow: { ballsPerSecond, inFunnel: 1100.4 },
  });
  const peers = [
    { name: 'Box2D v3', effort: '3 × 5', ...engine(10, 320) },
    { name: 'Rapier', effort: '2 × 3', ...engine(12, 260) },
  ];
  const board = { target: 6, garapon: engine(2, 300), peers };
  const runs = [{ machine: MACHINE, sections: { board } }];
  assert.deepEqual(rowWith('Garapon', runs).slice(-3), ['300', '1,100', '**5.0×**, short of 6×']);
  assert.equal(rowWith('Box2D', runs).at(-3), '320');
  assert.equal(rowWith('Rapier', runs).at(-3), "260, unlike Garapon's");
});

test('a race measures overlap, escapes and flow after the warm-up', () => {
  let steps = 0;
  const contender = {
    warmUpSteps: 100,
    step: () => steps++,
    census: () => ({
      inside: [0, 5.9, 20].map((x, index) => ({ x, y: 0, radius: index === 0 ? 2 : 4 })),
      escaped: steps === 150 ? 1 : 0,
      flow: { recycled: 1000 + 2 * steps, inFunnel: 2 },
    }),
    free() {},
  };
  const [{ p99Overlap, escaped, meetsBar, flow }] = race([contender]);
  assert.equal(p99Overlap.toFixed(6), '0.050000');
  assert.deepEqual({ escaped, meetsBar }, { escaped: 1, meetsBar: false });
  assert.deepEqual(flow, { ballsPerSecond: 120, inFunnel: 2 });
});

test('a crowd is judged by its overlaps, and by its speed towards the exits', () => {
  const hall = makeHall(16, true);
  /** Everyone walks at `speed` along a row of their own, and the rows are `spacing` apart. */
  function inRows(speed, spacing) {
    let seconds = 0;
    const positionOf = ({ direction }, row) => [direction * speed * seconds, row * spacing];
    return {
      step() {
        seconds += 1 / 60;
      },
      positions: () => Float32Array.from(hall.people.flatMap(positionOf)),
      free() {},
    };
  }
  const [clear, pressed] = raceCrowds([inRows(1.2, 1), inRows(-0.5, 0.35)], hall);
  const figuresOf = (result) => [result.speedToExit.toFixed(3), result.p99Overlap.toFixed(3)];
  assert.deepEqual(figuresOf(clear), ['1.200', '0.000']);
  assert.deepEqual(figuresOf(pressed), ['-0.500', '0.250']);
  assert.deepEqual([clear.meetsBar, pressed.meetsBar], [true, false]);
});

test('a crowd that misses the quality bar gets no speed-up', () => {
  const engine = (ms, meetsBar) => ({ ms, p99Overlap: 0, speedToExit: 1, meetsBar });
  const crowdRun = (meetsBar) => {
    const peers = [{ name: 'DetourCrowd', target: 10, ...engine(18, true) }];
    const races = [{ name: 'One way', garapon: engine(2, meetsBar), peers }];
    const scale = { smallCrowdNs: 100, largeCrowdNs: 140, maxCost: 1.3 };
    return { machine: MACHINE, sections: { crowd: { races, scale } } };
  };
  assert.equal(rowWith('DetourCrowd', [crowdRun(true)]).at(-1), '**9.0×**, short of 10×');
  assert.equal(rowWith('140', [crowdRun(true)]).at(-1), '**1.4×**, over 1.3×');
  assert.equal(rowWith('DetourCrowd', [crowdRun(true), crowdRun(false)]).at(-1), '');
  assert.match(rowWith('One way', [crowdRun(false)]).at(-1), /outside the quality bar/);
});

test('the comparison with another build shows a miss of a tenth of a percent', () => {
  const times = { baselineMs: 2, presentMs: 2, cost: 1.031, control: 0.998 };
  const cases = [{ name: 'A drum', isSameMotion: false, ...times }];
  const baseline = { baselineName: 'the last release', maxCost: 1.03, cases };
  const runs = [{ machine: MACHINE, sections: { baseline } }];
  const expected = ['A drum', 'no', '2', '2', '0.998×', '**1.031×**, over 1.030×'];
  assert.deepEqual(rowWith('A drum', runs), expected);
  assert.match(formatResults(runs), /against the last release/);
});

test('the manual has a place for the tables of every section, in their order', () => {
  const parts = read('docs/performance.md').matchAll(
    /<!-- (\w+) results -->\n.*?<!-- end of \1 results -->/gs,
  );
  assert.deepEqual(
    Array.from(parts, ([, name]) => name),
    SECTION_NAMES,
  );
});

test('publishing takes at least three runs, of every section or of the named ones', () => {
  assert.deepEqual(parseOptions(['--write']), {
    write: true,
    runCount: 3,
    sections: SECTION_NAMES.filter((name) => name !== 'baseline'),
  });
  assert.deepEqual(parseOptions(['--write', 'board']), {
    write: true,
    runCount: 3,
    sections: ['board'],
  });
  assert.equal(parseOptions(['--write'], '5').runCount, 5);
  for (const runs of ['2', '0', '3.5', 'many']) {
    assert.throws(() => parseOptions(['--write', 'board'], runs), /at least 3 with --write/);
  }
});

test('without --write, the named sections run once', () => {
  const expected = { write: false, runCount: 1, sections: ['drum', 'flock'] };
  assert.deepEqual(parseOptions(['flock', 'drum']), expected);
  assert.equal(parseOptions([], '2').runCount, 2);
  assert.throws(() => parseOptions(['drums']), /"drums" is not one of the sections/);
  assert.throws(() => parseOptions(['--wirte']), /--wirte/);
});

test('the baseline section needs another build, and a name for it to be published', () => {
  assert.throws(() => parseOptions(['baseline']), /needs --baseline=/);
  assert.throws(() => parseOptions(['--write', '--baseline=old']), /--baseline-name/);
  assert.deepEqual(parseOptions(['--baseline=old']).sections, SECTION_NAMES);
  assert.deepEqual(parseOptions(['--write', 'board', '--baseline=old', '--baseline-name=1.0']), {
    write: true,
    runCount: 3,
    sections: ['board', 'baseline'],
    baseline: { folder: resolve('old'), name: '1.0' },
  });
});
