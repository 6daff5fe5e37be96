// The playground's controls: their labels, the sliders' stops, typed numbers and labels, the drum's
// figures, and walls that start to turn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { describeFields, fitScene, presetNames } from '../../dist/garapon.js';
import en from '../../www/locales/playground.en.js';
import ja from '../../www/locales/playground.ja.js';
import { stopsOf } from '../../www/pages/playground/controls/stops.js';
import { formatLabels, parseLabels } from '../../www/pages/playground/label-text.js';
import { withTurning } from '../../www/pages/playground/lines.js';
import {
  drumShapeOf,
  figureOf,
  PROFILES,
  wholeSides,
} from '../../www/pages/playground/outlines.js';
import { FIELDS_WITHOUT_CONTROL } from '../../www/pages/playground/relevance.js';
import { parseNumber } from '../../www/pages/playground/strings.js';
import { seededRandom } from '../support/random.js';

await init();
const FIELDS = describeFields();

const fieldAt = (path) => FIELDS.find((field) => field.path === path);

/** Returns the keys of the labels of a field or a member, and of its choices. */
const keysOf = ({ path, choices = [] }) => [path, ...choices.map((choice) => `${path}.${choice}`)];

/** Returns the keys of the rows on the card of a list's item. */
const rowNames = (members) =>
  members.filter(({ form, path }) => !form && path !== 'group').flatMap(keysOf);

test('every field, choice and preset has a name in both languages', () => {
  const fieldKeys = FIELDS.filter(({ path }) => !FIELDS_WITHOUT_CONTROL.includes(path)).flatMap(
    keysOf,
  );
  const goalKeys = Object.entries(fieldAt('flock.goals').item.types)
    .flatMap(([type, members]) => [type, `${type}.about`, ...rowNames(members)])
    .map((name) => `goal.${name}`);
  const lists = { wall: 'walls', gap: 'drum.gaps', source: 'sources', sink: 'sinks' };
  const cardKeys = Object.entries(lists).flatMap(([noun, path]) =>
    rowNames(fieldAt(path).item.members).map((name) => `${noun}.${name}`),
  );
  const presetKeys = presetNames().flatMap((name) => [`preset.${name}`, `preset.${name}.note`]);
  const keys = [...fieldKeys, ...goalKeys, ...cardKeys, ...presetKeys];
  for (const key of keys) {
    assert.match(en[key] ?? '', /[A-Za-z]/, key);
    assert.match(ja[key] ?? '', /[ぁ-ヿ一-鿿]/, key);
  }
});

test('a slider spans its range in allowed steps, and that of a count is logarithmic', () => {
  for (const field of FIELDS.filter(({ slider }) => slider)) {
    const stops = stopsOf(field);
    if (field.orZero) assert.equal(stops.pop(), 0);
    assert.deepEqual([stops[0], stops.at(-1)], field.slider, field.path);
    assert.ok(
      stops.slice(1).every((stop, index) => stop > stops[index]),
      field.path,
    );
    if (field.whole) assert.ok(stops.every(Number.isInteger), field.path);
    if (field.default !== null) assert.ok(field.default <= stops.at(-1), field.path);
  }
  const boids = stopsOf(fieldAt('flock.boids'));
  const notches = (from, to) => boids.indexOf(to) - boids.indexOf(from);
  assert.equal(notches(100, 1000), notches(100_000, 1_000_000));
});

test('a box reads numbers as people type them', () => {
  const good = { '12,000': 12_000, '１２．５': 12.5, '−5': -5, ' .5 ': 0.5, '1e3': 1000 };
  for (const [text, value] of Object.entries(good)) assert.equal(parseNumber(text), value);
  for (const text of ['0,5', '0,500', '0x10', 'many', '1 2']) {
    assert.ok(Number.isNaN(parseNumber(text)));
  }
});

test('every figure that the sliders make is a drum, and reads back as it was set', () => {
  for (const kind of Object.keys(PROFILES)) {
    for (const [points, depth] of [
      [2, 0.01],
      [5, 0.45],
      [24, 0.8],
      [200, 0.333],
    ]) {
      const { drum } = fitScene({ drum: drumShapeOf({ kind, points, depth }) });
      assert.deepEqual(figureOf(drum), { kind, points, depth });
    }
  }
  assert.equal(figureOf({ sides: 9, outline: [1, 0.5, 0.7] }), undefined);
});

test('any number of sides becomes the nearest that keeps an outline whole', () => {
  const range = fieldAt('drum.sides');
  const star = [1, 0.55];
  assert.equal(figureOf({ sides: 7, outline: star }), undefined);
  assert.equal(wholeSides({ sides: 7, outline: star }, range), 8);
  assert.equal(wholeSides({ sides: 7, outline: [1] }, range), 7);
  assert.equal(wholeSides({ sides: 4, outline: [0.2, 1, 1] }, range), 3);
  for (const kind of Object.keys(PROFILES)) {
    const { outline } = drumShapeOf({ kind, points: 5, depth: 0.4 });
    for (const wanted of [3, 7, 50, 4095, 4096]) {
      const sides = wholeSides({ sides: wanted, outline }, range);
      const figure = figureOf(fitScene({ drum: { sides, outline, balls: 1 } }).drum);
      assert.ok(figure.kind === kind && figure.points >= 2, `${kind}, ${wanted}`);
    }
  }
});

test('labels are read as people type them', () => {
  const typed = {
    'Ann Lee, Bob,': ['Ann Lee', 'Bob'],
    'Gold Prize': ['Gold Prize'],
    '林\u3000健': ['林\u3000健'],
    '当たり、はずれ': ['当たり', 'はずれ'],
    '1,000円、500円': ['1,000円', '500円'],
    '１，０００円，５００円': ['１，０００円', '５００円'],
    '$1,000,$2,500.50': ['$1,000', '$2,500.50'],
    '1,000,2,000': ['1,000', '2,000'],
    '1,000,000': ['1,000,000'],
    '1,2': ['1', '2'],
    '100,200,300': ['100', '200', '300'],
    '2024,100': ['2024', '100'],
    '"Lee, Ann", “Yes, you”、5" nail': ['Lee, Ann', 'Yes, you', '5" nail'],
    '"Big" Al, Bo': ['"Big" Al', 'Bo'],
    'Win, ""': ['Win', ''],
    ' A  B\u3000C': ['A', 'B', 'C'],
    '🍎👨‍👩‍👧🇯🇵': ['🍎', '👨‍👩‍👧', '🇯🇵'],
    '🍎 🍋': ['🍎', '🍋'],
    '⭐⭐, ⭐': ['⭐⭐', '⭐'],
    100: ['100'],
    '': [],
  };
  for (const [text, labels] of Object.entries(typed)) assert.deepEqual(parseLabels(text), labels);
});

test('any labels read back from the text in their box', () => {
  const random = seededRandom(1);
  const pieces = [...'a1,,、，"“” 円🍎', '000', '100'];
  const several = (most, make) => Array.from({ length: Math.floor((most + 1) * random()) }, make);
  const piece = () => pieces[Math.floor(pieces.length * random())];
  for (let round = 0; round < 3000; round++) {
    const labels = several(4, () => several(5, piece).join(''));
    assert.deepEqual(parseLabels(formatLabels(labels)), labels, formatLabels(labels));
  }
  assert.equal(formatLabels(['Gold Prize', '1,000円', 'a, b']), 'Gold Prize, 1,000円, "a, b"');
});

test('a wall starts and stops turning where it stands', () => {
  const world = { width: 800, height: 600 };
  const wall = {
    points: [
      [500, 300],
      [400, 350.5],
    ],
    thickness: 9,
    turns: false,
  };
  // After a quarter turn, what lies to the right was above at angle 0.
  const turning = withTurning(wall, true, world, Math.PI / 2);
  assert.deepEqual(turning, {
    points: [
      [400, 200],
      [450.5, 300],
    ],
    thickness: 9,
    turns: true,
  });
  assert.deepEqual(withTurning(turning, false, world, Math.PI / 2), wall);
  assert.deepEqual(withTurning(wall, true, world, 0).points, wall.points);
});
