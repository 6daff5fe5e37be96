// Every refusal has a code and values, from which each language words it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sentences from '#bindings/core/sentences';
import init, { decodeScene, encodeScene, Simulation } from '../../dist/garapon.js';
import { verify } from '../../dist/garapon-draw.js';
import en from '../../www/locales/engine.en.js';
import ja from '../../www/locales/engine.ja.js';
import { explain } from '../../www/ui/errors.js';

await init();
const link = encodeScene({ seed: 1, drum: {} });

function recordOneStep(force) {
  const simulation = new Simulation({ seed: 1, drum: {} });
  simulation.record();
  simulation.forces().fill(force);
  simulation.step();
  return simulation;
}
const tape = recordOneStep(0).tape();

/** By code: a scene, a link or a call, and the values that its error has besides `field`. */
const REFUSED = {
  number: [{ width: Number.NaN }, { found: 'NaN', min: 1, max: 100_000 }],
  integer: [() => new Simulation({ drum: {} }).grab(0.5, 0, 0), { found: '0.5', min: 0, max: 49 }],
  zeroOrInteger: [{ drum: { sides: '{min}' } }, { found: '"{min}"', min: 3, max: 4096 }],
  interval: [{ drum: { ballRadius: [2, {}] } }, { found: '[2, {…}]', min: 0.1, max: 10_000 }],
  choice: [{ view: { sky: 1 } }, { found: '1', choices: '"auto", "dusk", "water"' }],
  flag: [{ view: { trails: () => {} } }, { found: '…' }],
  obstacles: [{ obstacles: Array(257) }, { found: '[…]', most: 256 }],
  obstacle: [{ obstacles: [1] }, { found: '1' }],
  color: [{ view: { ballColors: ['red'] } }, { found: '"red"' }],
  choiceOrColor: [{ view: { drumColor: '#f00' } }, { found: '"#f00"', choices: '"auto"' }],
  text: [{ view: { labels: ['x'.repeat(17)] } }, { most: 16 }],
  list: [{ view: { boidColors: '#ff0000' } }, { least: 0, most: 16 }],
  choiceOrList: [{ view: { labels: true } }, { choices: '"none", "numbers"', most: 256 }],
  numbers: [() => new Simulation().avoid([[1, 2, 3]]), { found: '[1, 2, 3]', count: 4 }],
  object: [[], { found: '[]' }],
  section: [{ flock: true }, { found: 'true' }],
  unknownField: [{ view: { colour: 1 } }, {}],
  worldTooSmall: [{ width: 1, drum: {} }, { found: '0.475' }],
  drumTooLarge: [
    { drum: { radius: 500 }, flock: {} },
    { found: '500', most: 396 },
  ],
  axleTooThick: [{ drum: { sides: 0, pivot: 370 } }, { found: '370', most: 304 }],
  ballTooLarge: [{ drum: { sides: 0, ballRadius: 200 } }, { found: '200', most: 171.5 }],
  drumFull: [{ drum: { balls: 500, ballRadius: [12, 24] } }, { most: 289, radii: '[12, 24]' }],
  noRoom: [
    {
      drum: {},
      walls: [
        {
          points: [
            [0, 0],
            [1, 1],
          ],
          thickness: 5000,
        },
      ],
    },
    { found: '50', most: 0 },
  ],
  roundOutline: [{ drum: { sides: 0, outline: [1, 0.5] } }, { found: '[1, 0.5]' }],
  tooManySlots: [{ flock: { spare: 1e6 } }, { most: 999_700, other: 'flock.boids', total: 1e6 }],
  noGroup: [{ flock: { goals: [{ type: 'exit', group: 1 }] } }, { found: '1', most: 0 }],
  tooManyPoints: [
    { walls: Array(2).fill({ points: Array(1025).fill([0, 0]) }) },
    { found: '2050', most: 2048 },
  ],
  noBody: [() => new Simulation({ drum: {} }).neighborsOf(0), { found: '0' }],
  'not-a-link': ['top', { prefix: 'v1.' }],
  'too-long': ['v'.repeat(5000), { most: 4096 }],
  'cut-off': [link.slice(0, -1), {}],
  altered: [`${link}x`, {}],
  newer: ['v2.', {}],
  notATape: [() => Simulation.fromTape(new Uint8Array(9)), {}],
  tapeCutOff: [() => Simulation.fromTape(tape.subarray(0, 20)), {}],
  tapeAltered: [() => Simulation.fromTape(tape.with(20, 255)), {}],
  tapeNewer: [() => Simulation.fromTape(tape.with(4, 2)), {}],
  tapeTooLarge: [() => Simulation.fromTape(new Uint8Array(21e6)), { limit: 20 }],
  notRecording: [() => new Simulation({ drum: {} }).tape(), {}],
  forceOutsideRule: [() => recordOneStep(50).tape(), {}],
};
/** These are about a whole tape, and so name no field. */
const TAPE_CODE = /^(notATape|tape|notRecording|forceOutsideRule)/;

for (const [code, [input, values]] of Object.entries(REFUSED)) {
  test(`"${code}" is worded from its values alone`, () => {
    const isLink = typeof input === 'string';
    const read = () => (isLink ? decodeScene(input) : new Simulation(input));
    const call = typeof input === 'function' ? input : read;
    assert.throws(call, (error) => {
      assert.deepEqual([error.code, error.values], [code, { ...error.values, ...values }]);
      assert.equal('field' in error, !isLink && !TAPE_CODE.test(code));
      const say = (language) => explain({ code, values: error.values }, [{ en, ja }], language);
      assert.equal(say('en').slice(0, 8), error.message.slice(0, 8));
      assert.match(say('ja'), /[ぁ-ヿ]/);
      assert.doesNotMatch(say('ja'), /[a-z] [a-z]/i);
      return true;
    });
  });
}

test('those are all the codes that input can cause', () => {
  const ofTheSystem = ['noEntropy', 'outOfMemory'];
  assert.deepEqual([...Object.keys(REFUSED), ...ofTheSystem].sort(), Object.keys(sentences).sort());
});

test('a browser’s own error keeps its detail in English only, and a missing init() throws', () => {
  assert.match(explain(new TypeError('out of luck'), [], 'en'), /TypeError: out of luck/);
  assert.doesNotMatch(explain(new TypeError('out of luck'), [], 'ja'), /[a-z]/i);
  assert.throws(() => verify('{}'), { code: 'notLoaded', values: {} });
});
