// Rounds, the closing seal, and the caution: in the library and in the procedure's own verifier.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { Draw, verify } from '../../dist/garapon-draw.js';
import { read } from '../../scripts/build/output.js';
import { seededRandom } from '../support/random.js';
import { samples, secondVerifier } from '../support/samples.js';

await init();

const fixture = (name) => JSON.parse(read(`tests/fixtures/${name}`));
const names = (count) => Array.from({ length: count }, (_, n) => ({ name: `客 ${n}`, count: 1 }));
const ROUNDS = [
  { award: 'Mug', winners: 2 },
  { award: 'Trip', winners: 1 },
];

test('a ball takes the first open place, and a void opens its place once, however late', () => {
  const draw = new Draw(names(9), { rounds: ROUNDS });
  const awards = (count) => Array.from({ length: count }, () => draw.next()?.award);
  const { prize, ...first } = draw.next();
  assert.deepEqual(first, { index: 0, round: 0, award: 'Mug' });
  assert.deepEqual([awards(3), draw.remaining], [['Mug', 'Trip', undefined], 6]);
  for (const index of [2, 0, 0]) draw.void(index);
  assert.deepEqual([...draw.openPlaces()], [1, 1]);
  assert.deepEqual(awards(3), ['Mug', 'Trip', undefined]);
  assert.deepEqual([...draw.drawnRounds()], [0, 0, 1, 0, 1]);
  assert.deepEqual(draw.reveal().results[0], { ...first, prize, void: true, voidedAt: 3 });
});

test('a draw without rounds keeps version 1, and its fields', () => {
  for (const options of [undefined, {}, { rounds: [] }]) {
    const draw = new Draw(names(2), options);
    assert.deepEqual(Object.keys(draw.next()), ['index', 'prize']);
    assert.deepEqual(Object.keys(draw.save()), Object.keys(fixture('saved-draw-v1.json')));
    const { seal, ...record } = draw.reveal();
    assert.deepEqual(Object.keys(record), Object.keys(fixture('draw-record-v1.json')));
    assert.deepEqual([record.version, seal.length], [1, 64]);
  }
});

test('a saved draw of version 2 carries on to its record, which is the second test vector', () => {
  const [saved, record] = [fixture('saved-draw-v2.json'), fixture('draw-record-v2.json')];
  const draw = Draw.resume(saved);
  assert.deepEqual(draw.save(), saved);
  draw.next();
  assert.deepEqual(draw.reveal(), record);
  const vectors = samples('draw-procedure.md', 'json').map((it) => JSON.parse(it));
  assert.deepEqual(vectors[1], record);
  for (const vector of vectors) {
    assert.deepEqual(verify(vector, vector.commitment, vector.seal), { ok: true });
    assert.ok(secondVerifier(vector, vector.commitment, vector.seal));
  }
});

/** Every record that differs from this one in one value, or by one item fewer or more. */
function* editsOf(value) {
  if (Array.isArray(value) && value.length) yield* [value.slice(0, -1), [...value, value.at(-1)]];
  if (typeof value === 'string') yield value.replace(/.$/, (last) => (last === '0' ? '1' : '0'));
  if (typeof value === 'number') yield* [value + 1, value - 1];
  if (typeof value === 'boolean') yield !value;
  for (const [key, item] of value instanceof Object ? Object.entries(value) : []) {
    for (const edit of editsOf(item)) yield Object.assign(structuredClone(value), { [key]: edit });
  }
}

test('random events verify in both verifiers, and after any one edit in neither', () => {
  const random = seededRandom(15);
  const below = (bound) => Math.floor(random() * bound);
  let edits = 0;
  for (let event = 0; event < 30; event++) {
    const rounds = names(event % 4).map(({ name }) => ({ award: name, winners: 1 + below(3) }));
    let draw = new Draw(names(3 + below(8)), { rounds });
    draw.mix(below(1000));
    for (let step = 0; step < 12; step++) {
      const { drawn } = draw.save();
      if (drawn && below(3) === 0) draw.void(below(drawn));
      else draw.next();
      draw = Draw.resume(draw.save());
    }
    const { commitment, seal, ...rest } = draw.reveal();
    const record = { commitment, ...rest };
    assert.deepEqual(verify({ ...record, seal }, commitment, seal), { ok: true });
    assert.ok(secondVerifier(record, commitment, seal));
    for (const edit of editsOf(record)) {
      edits++;
      assert.equal(verify(edit, commitment, seal).ok, false, JSON.stringify(edit));
      // The second verifier reads neither label.
      if (edit.format !== record.format || edit.commitment !== commitment) continue;
      assert.equal(secondVerifier(edit, commitment, seal), false, JSON.stringify(edit));
    }
  }
  assert.ok(edits > 1000, `${edits} edits`);
});

test('a moved void, an added winner or a cut passes the commitment, and fails the seal', () => {
  const draw = new Draw(names(9));
  for (let ball = 0; ball < 4; ball++) draw.next();
  draw.void(1);
  const more = Draw.resume(draw.save()).next();
  const record = draw.reveal();
  const edits = [
    record.results.map((it) => ({ ...it, void: it.index === 2 })),
    [...record.results, { ...more, void: false }],
    record.results.slice(0, 3),
    record.results.map((it) => ({ ...it, award: 'Car' })),
  ];
  for (const results of edits) {
    assert.deepEqual(verify({ ...record, results }, record.commitment), { ok: true });
    assert.equal(verify({ ...record, results }, record.commitment, record.seal).code, 'otherSeal');
  }
  for (const blank of ['', null, 'abc'])
    assert.equal(verify(record, undefined, blank).code, 'badSeal');
  assert.ok(verify(record, undefined, record.seal.toUpperCase().replace(/.{8}/g, '$& ')).ok);
});

test('a record of version 2 that breaks the rule of places fails without a seal, by name', () => {
  const changes = {
    wrongAward: (it) => Object.assign(it.results[2], { award: 'Mug' }),
    wrongVoid: (it) => Object.assign(it.results[0], { void: false }),
    noPlace: (it) => Object.assign(it.results[0], { void: false, voidedAt: undefined }),
    brokenCommitment: (it) => it.rounds.reverse(),
    malformed: (it) => delete it.rounds,
  };
  for (const [code, change] of Object.entries(changes)) {
    const record = fixture('draw-record-v2.json');
    change(record);
    assert.equal(verify(record).code, code);
  }
  const saved = fixture('saved-draw-v2.json');
  assert.throws(() => Draw.resume({ ...saved, voidedAt: [0] }), { code: 'wrongVoid' });
  assert.throws(() => Draw.resume({ ...saved, voidedAt: [] }), { code: 'malformed' });
  assert.throws(() => Draw.resume({ ...saved, drawn: 5 }), { code: 'noPlace' });
});

test('only a value that has look-alikes gets the caution', () => {
  const cautionsOf = (value) => {
    const draw = new Draw(names(3));
    draw.mix(value);
    return verify(draw.reveal()).cautions;
  };
  for (const value of ['462', '4 6 2', 7]) assert.equal(cautionsOf(value), undefined);
  for (const value of ['4  6', '46 ', ' 46', '4\u200b6', '４６', 'six', -1, '4\n6']) {
    assert.deepEqual(cautionsOf(value), ['ambiguousValue'], value);
  }
});

test('bad rounds are refused by name', () => {
  const refuses = (code, rounds) => assert.throws(() => new Draw(names(3), { rounds }), { code });
  for (const rounds of ['Mug', {}, [5]]) refuses('notRounds', rounds);
  for (const award of [' ', undefined, 'x'.repeat(201)])
    refuses('awardName', [{ award, winners: 1 }]);
  for (const winners of [0, -1, 1.5, undefined, 1e6])
    refuses('awardWinners', [{ award: 'A', winners }]);
  refuses('tooManyAwards', Array(1001).fill(ROUNDS[0]));
  refuses('tooManyAwards', [{ award: 'x'.repeat(200), winners: 20_000 }]);
});
