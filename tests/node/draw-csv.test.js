import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toCsv } from '../../www/pages/draw/csv.js';

const cell = (value) => toCsv([[value]]).slice(1, -2);

test('what a spreadsheet would run or rewrite is marked as text', () => {
  const formulas = ['=1+1', '+81', '-5', '@SUM(A1)', '＝1+1', ' =1'];
  const values = [
    '007',
    '１２',
    '1-2',
    '3/4',
    '1月2日',
    '12:30',
    '50%',
    '$5',
    '1e5',
    'MAR1',
    'June 1',
    '123456789012',
    'TRUE',
  ];
  for (const name of [...formulas, ...values]) assert.equal(cell(name), `'${name}`);
  assert.equal(cell('x;=1+1'), '"x;=1+1"');
  assert.equal(cell('=A1,"b"'), '"\'=A1,""b"""');
});

test('ordinary names are written as they are', () => {
  for (const name of [
    '1等 お米',
    'May',
    'Guest 7',
    '<b>',
    '500円券',
    'Anne-Marie',
    '102',
    'Junko 1',
    'Marco 2',
  ]) {
    assert.equal(cell(name), name);
  }
});
