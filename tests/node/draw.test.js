import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { Draw, readPrizes, verify } from '../../dist/garapon-draw.js';
import { read } from '../../scripts/build/output.js';
import { runModule, samples, secondVerifier } from '../support/samples.js';

await init();

const fixture = (name) => JSON.parse(read(`tests/fixtures/${name}`));
const names = (count) => Array.from({ length: count }, (_, n) => ({ name: `客 ${n}`, count: 1 }));
const take = (draw, count) => Array.from({ length: count }, () => draw.next());

test('15 balls with two voids give 15 different results, and then no more', () => {
  const draw = new Draw(names(15));
  take(draw, 10);
  draw.void(2);
  draw.void(7);
  take(draw, 5);
  assert.deepEqual([draw.next(), draw.next(), draw.remaining], [null, null, 0]);
  const { results } = draw.reveal();
  assert.equal(new Set(results.map(({ prize }) => prize)).size, 15);
  assert.deepEqual(
    results.filter((result) => result.void).map(({ index }) => index),
    [2, 7],
  );
});

test('100,000 balls come out exactly as they went in, and both verifiers agree', () => {
  const counts = { 特賞: 1, 一等: 999, 品切れ: 0, はずれ: 99_000 };
  const draw = new Draw(Object.entries(counts).map(([name, count]) => ({ name, count })));
  const { commitment } = draw;
  draw.mix('さいころ');
  draw.mix(462);
  for (let ball = draw.next(); ball; ball = draw.next()) counts[ball.prize]--;
  assert.deepEqual(Object.values(counts), [0, 0, 0, 0]);
  const record = draw.reveal();
  assert.deepEqual(record.mix, ['さいころ', '462']);
  assert.deepEqual(verify(record, commitment), { ok: true, cautions: ['ambiguousValue'] });
  assert.ok(secondVerifier(record, commitment));
});

test('each draw has its own seed, and the audience changes the order but not the commitment', () => {
  const [draw, other] = [new Draw(names(30)), new Draw(names(30))];
  assert.notEqual(draw.commitment, other.commitment);
  const mixed = Draw.resume(draw.save());
  mixed.mix('4 6 2');
  assert.equal(mixed.commitment, draw.commitment);
  assert.notDeepEqual(take(mixed, 30), take(draw, 30));
});

test('a saved draw of version 1 carries on to its record of version 1', () => {
  const [saved, record] = [fixture('saved-draw-v1.json'), fixture('draw-record-v1.json')];
  const draw = Draw.resume(saved);
  assert.deepEqual(draw.save(), saved);
  assert.deepEqual(draw.next(), { index: 4, prize: record.results[4].prize });
  take(draw, 5);
  const { seal, ...released } = draw.reveal();
  assert.deepEqual(released, record);
  assert.deepEqual(verify(record, saved.commitment, seal), { ok: true });
  assert.deepEqual(verify(record, saved.commitment), { ok: true });
  assert.ok(secondVerifier(record, saved.commitment));
});

const TAMPERING = {
  brokenCommitment: [
    (r) => r.prizes[0].count++,
    (r) => r.prizes.reverse(),
    (r) => r.prizes.push({ name: 'More', count: 0 }),
    (r) => Object.assign(r.prizes[0], { name: 'Pen' }),
    (r) => Object.assign(r.prizes[0], { color: 'red' }),
    (r) => Object.assign(r, { seed: `0${r.seed.slice(1)}` }),
  ],
  wrongResult: [
    (r) => Object.assign(r.results[9], { prize: 'Car' }),
    (r) => r.mix.pop(),
    (r) => r.mix.push('1'),
  ],
  wrongIndex: [(r) => r.results.shift(), (r) => r.results.reverse()],
  tooManyResults: [(r) => r.results.push({ index: 10, prize: 'Tissues' })],
  unknownVersion: [(r) => Object.assign(r, { version: 3, results: 'of another shape'.split('') })],
};
for (const [code, changes] of Object.entries(TAMPERING)) {
  test(`a changed record fails both verifiers: ${code}`, () => {
    for (const change of changes) {
      const record = fixture('draw-record-v1.json');
      change(record);
      assert.equal(verify(record, record.commitment).code, code, String(change));
      assert.equal(verify(record).code, code);
      assert.equal(secondVerifier(record, record.commitment), false);
    }
  });
}

test('a forged record agrees with itself, but not with the published commitment', () => {
  const { commitment, prizes } = fixture('draw-record-v1.json');
  const forged = new Draw(prizes).reveal();
  assert.deepEqual(verify(forged), { ok: true });
  assert.match(verify(forged, commitment).reason, /not the one that was published/);
  for (const blank of ['', null, 'abc']) assert.equal(verify(forged, blank).code, 'badCommitment');
  assert.ok(verify(forged, forged.commitment.toUpperCase().replace(/.{8}/g, '$& ')).ok);
});

test('what is not a record gets a reason, never a throw', () => {
  const record = fixture('draw-record-v1.json');
  const cycle = {};
  cycle.self = cycle;
  const partial = Object.keys(record).map((key) => ({ ...record, [key]: undefined }));
  const others = [undefined, null, 1, [], {}, '{', cycle, 1n, fixture('saved-draw-v1.json')];
  for (const value of [...partial, ...others, { ...record, seed: 'zz' }]) {
    const { ok, reason } = verify(value);
    assert.ok(!ok && reason.length > 10, reason);
  }
});

test('bad lists and bad calls are refused by name, and change nothing', () => {
  const refuses = (code, call) => assert.throws(call, { name: 'DrawError', code }, String(call));
  refuses('notAList', () => new Draw());
  refuses('noPrizes', () => new Draw([]));
  refuses('entryName', () => new Draw([{ name: ' ', count: 1 }]));
  refuses('entryColor', () => new Draw([{ name: 'A', count: 1, color: '"><b>' }]));
  for (const count of [-1, 1.5, Number.NaN, undefined]) {
    refuses('entryCount', () => new Draw([{ name: 'A', count }]));
  }
  refuses('tooManyBalls', () => new Draw([{ name: 'A', count: 2 ** 32 + 1 }]));
  refuses('tooMuchText', () => new Draw([{ name: 'x'.repeat(200), count: 50_000 }]));
  refuses('notAFile', () => readPrizes(5));

  const draw = new Draw(names(3));
  for (const value of [' ', undefined, 'x'.repeat(201)]) refuses('badMix', () => draw.mix(value));
  draw.next();
  const saved = draw.save();
  refuses('mixTooLate', () => draw.mix('late'));
  for (const index of [1, -1, 0.5, '0', 2 ** 32]) refuses('notDrawn', () => draw.void(index));
  assert.deepEqual([draw.save(), saved.mix], [saved, []]);
  refuses('brokenCommitment', () => Draw.resume({ ...saved, prizes: names(4) }));
  refuses('tooManyResults', () => Draw.resume({ ...saved, drawn: 4 }));
  refuses('notDrawn', () => Draw.resume({ ...saved, voided: [1] }));
  refuses('notSaved', () => Draw.resume(draw.reveal()));
  refuses('ended', () => draw.next());
  refuses('ended', () => Draw.resume(draw.save()).void(0));
});

// Processor time and peak memory, in a process of its own, so that a busy machine changes neither.
function cost(makeInput, call) {
  const output = runModule(`
    import init, { Draw, readPrizes, verify } from 'garapon/draw';
    await init();
    const record = new Draw([{ name: 'A', count: 1 }]).reveal();
    const names = (count) => Array.from({ length: count }, (_, n) => n + ',Guest ' + n + ',Sales');
    const input = ${makeInput};
    const [time, memory] = [process.cpuUsage(), process.resourceUsage().maxRSS];
    let code;
    try { code = (${call}).code; } catch (error) { code = error.code ?? String(error); }
    const seconds = process.cpuUsage(time).user / 1e6;
    const megabytes = (process.resourceUsage().maxRSS - memory) / 1000;
    console.log(JSON.stringify({ code, seconds, megabytes }));`);
  return JSON.parse(output);
}

const PAST_THE_LIMITS = [
  ['tooLarge', "Buffer.alloc(50e6, 'a,1\\n')", 'readPrizes(input)'],
  ['rowTooLong', "Buffer.alloc(2e6, ',')", 'readPrizes(input)'],
  ['openQuote', `Buffer.alloc(2e6, '"\\n",')`, 'readPrizes(input)'],
  ['tooManyBalls', "Buffer.alloc(2e6, 'a\\n')", 'readPrizes(input)'],
  ['tooLarge', "' '.repeat(50e6)", 'verify(input)'],
  ['tooLarge', "({ ...record, seed: 'a'.repeat(500e6) })", 'verify(input)'],
  ['tooManyBalls', '({ ...record, results: Array(5e6).fill({}) })', 'verify(input)'],
  ['tooManyBalls', 'JSON.stringify({ ...record, mix: Array(1e6).fill("") })', 'verify(input)'],
  ['malformed', `'{"prizes":' + '['.repeat(1e6)`, 'Draw.resume(input)'],
  ['notPlain', 'Array(1e5).fill().reduce((inner) => ({ inner }), {})', 'verify(input)'],
];
for (const [expected, input, call] of PAST_THE_LIMITS) {
  test(`${call} refuses ${input} cheaply`, () => {
    const { code, seconds, megabytes } = cost(input, call);
    assert.equal(code, expected);
    assert.ok(seconds < 1 && megabytes < 64, `${seconds} s, ${megabytes} MB`);
  });
}

test('ten times the names cost about ten times as much to read, draw and verify', (t) => {
  const whole = `{ const draw = new Draw(readPrizes(input)); while (draw.next());
    return verify(Draw.resume(draw.save()).reveal()); }`;
  const sheet = (count) => `Buffer.from('No,Name,Department\\n' + names(${count}).join('\\n'))`;
  const [small, large] = [10_000, 100_000].map((n) => cost(sheet(n), `(() => ${whole})()`));
  t.diagnostic(JSON.stringify({ small, large }));
  assert.deepEqual([small.code, large.code], [undefined, undefined]);
  assert.ok(large.seconds < 20 * small.seconds && large.megabytes < 20 * small.megabytes);
});

test('the manual’s prize list and test vector are right', () => {
  assert.deepEqual(readPrizes(samples('prize-draw.md', 'csv')[0]), [
    { name: 'Hot-spring trip', count: 1, color: '#e6b422' },
    { name: 'Rice 5 kg', count: 5, color: '#d8342c' },
    { name: 'Tissues', count: 1000, color: '#f8f5ee' },
  ]);
  const record = JSON.parse(samples('draw-procedure.md', 'json')[0]);
  assert.ok(verify(record).ok && secondVerifier(record, record.commitment));
});

test('a freed draw says that it was freed', () => {
  const draw = new Draw([{ name: 'Gold', count: 1 }]);
  draw.free();
  for (const use of [() => draw.next(), () => draw.remaining])
    assert.throws(use, { code: 'freed' });
});
