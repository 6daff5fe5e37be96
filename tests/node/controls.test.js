// The playground's controls: their labels, the sliders' stops, typed numbers, and the drum's figures.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { describeFields, fitScene, presetNames } from '../../dist/garapon.js';
import en from '../../www/locales/playground.en.js';
import ja from '../../www/locales/playground.ja.js';
import { stopsOf } from '../../www/pages/playground/controls/stops.js';
import { drumShapeOf, figureOf, PROFILES } from '../../www/pages/playground/outlines.js';
import { parseNumber } from '../../www/pages/playground/strings.js';

await init();
const FIELDS = describeFields();

const fieldAt = (path) => FIELDS.find((field) => field.path === path);

/** Returns the names of those members of a goal or a wall that get a row on its card. */
const rowNames = (members) => members.filter(({ form }) => !form).map(({ path }) => path);

test('every field, choice and preset has a name in both languages', () => {
  const fieldKeys = FIELDS.flatMap(({ path, choices = [] }) => [
    path,
    ...choices.map((choice) => `${path}.${choice}`),
  ]);
  const goalKeys = Object.entries(fieldAt('flock.goals').item.types)
    .flatMap(([type, members]) => [type, `${type}.about`, ...rowNames(members)])
    .map((name) => `goal.${name}`);
  const wallKeys = rowNames(fieldAt('walls').item.members).map((name) => `wall.${name}`);
  const presetKeys = presetNames().flatMap((name) => [`preset.${name}`, `preset.${name}.note`]);
  const keys = [...fieldKeys, ...goalKeys, ...wallKeys, ...presetKeys];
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
