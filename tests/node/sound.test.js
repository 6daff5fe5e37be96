// Which impacts are heard, and how. Playing them is tested in the browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { Simulation } from '../../dist/garapon.js';
import { readImpacts } from '../../www/sound/impacts.js';
import { MAX_STRIKE_SECONDS } from '../../www/sound/soundtrack.js';
import { SAMPLE_RATE, synthesize, TIMBRES } from '../../www/sound/timbres.js';
import { MAX_AMPLITUDE, Voices } from '../../www/sound/voices.js';
import { seededRandom } from '../support/random.js';

await init();

const SOUNDS = ['rattle', 'notes'];
const WAVEFORMS = Object.fromEntries(Object.keys(TIMBRES).map((it) => [it, synthesize(it)]));
const IMPACT = { speed: 300, radius: 15, side: 0, isBetweenBalls: false };

const strikeFor = (sound, changes) =>
  new Voices().allocate(sound, [{ ...IMPACT, ...changes }], 5)[0];

/** Returns the strikes of two seconds in which every step has the impacts that `impactsOf` gives. */
function strikesOf(sound, impactsOf, stepsPerSecond = 60) {
  const voices = new Voices();
  const steps = Array.from({ length: 2 * stepsPerSecond }, (_, step) => step / stepsPerSecond);
  return steps.flatMap((time) => voices.allocate(sound, impactsOf(), time));
}

/** Returns the highest sample that the strikes could give, were all of them in phase. */
function worstPeak(strikes) {
  const sums = new Float32Array((2 + MAX_STRIKE_SECONDS) * SAMPLE_RATE);
  for (const { timbre, time, rate, gain } of strikes) {
    const waveform = WAVEFORMS[timbre];
    const start = Math.ceil(time * SAMPLE_RATE);
    for (let index = 0; index * rate < waveform.length; index++) {
      sums[start + index] += gain * Math.abs(waveform[Math.floor(index * rate)]);
    }
  }
  return sums.reduce((peak, sum) => Math.max(peak, sum));
}

test('a faster impact is louder, a smaller ball is higher, and each is heard on its side', () => {
  for (const sound of SOUNDS) {
    const usual = strikeFor(sound, {});
    assert.ok(usual.time >= 5 && usual.time < 5 + 1 / 60);
    assert.ok(strikeFor(sound, { speed: 900 }).gain > 1.3 * usual.gain);
    assert.ok(strikeFor(sound, { speed: 30 }).gain < 0.3 * usual.gain);
    assert.ok(strikeFor(sound, { radius: 8 }).rate > 1.2 * usual.rate);
    assert.ok(strikeFor(sound, { radius: 30 }).rate < usual.rate / 1.2);
    const pans = [-1, 0, 1].map((side) => Math.sign(strikeFor(sound, { side }).pan));
    assert.deepEqual(pans, [-1, 0, 1]);
  }
});

test('no storm of impacts clips, or takes more than its budget of voices', () => {
  const random = seededRandom(1);
  const anyImpact = () => ({
    speed: 6000 * random(),
    radius: 10 ** (4 * random() - 1),
    side: 2 * random() - 1,
    isBetweenBalls: random() < 0.5,
  });
  const storms = [
    () => Array.from({ length: 20 }, anyImpact),
    () => Array(256).fill({ ...IMPACT, speed: 6000, radius: 1, isBetweenBalls: true }),
  ];
  for (const [sound, maxPerSecond] of [
    ['rattle', 450],
    ['notes', 45],
  ]) {
    for (const storm of storms) {
      for (const stepsPerSecond of [60, 600]) {
        const strikes = strikesOf(sound, storm, stepsPerSecond);
        const peak = worstPeak(strikes);
        assert.ok(peak > 0.3 && peak <= MAX_AMPLITUDE, `${sound} reaches ${peak}`);
        const perSecond = strikes.length / 2;
        assert.ok(perSecond > 10 && perSecond < maxPerSecond, `${perSecond} of ${sound} a second`);
      }
    }
  }
});

test('notes are pentatonic and end in time, and like impacts make a chord', () => {
  for (const [radius, side] of [
    [0.1, 1],
    [15, 0],
    [5000, -1],
  ]) {
    const strikes = strikesOf('notes', () => [{ ...IMPACT, speed: 3000, radius, side }]);
    for (const { rate } of strikes) {
      const semitones = 12 * Math.log2(rate) + 120;
      assert.ok([0, 2, 4, 7, 9].some((it) => Math.abs(((semitones + 0.5) % 12) - 0.5 - it) < 1e-6));
      assert.ok(WAVEFORMS.note.length / rate < MAX_STRIKE_SECONDS * SAMPLE_RATE);
    }
    assert.ok(new Set(strikes.map(({ rate }) => rate)).size >= 5);
  }
});

test('each bounce of a lone ball is heard once, and a ball at rest is silent', () => {
  const drum = { sides: 0, rpm: 0, pivot: 0, balls: 1, ballRadius: 20, wallRestitution: 0.5 };
  const simulation = new Simulation({ seed: 1, drum });
  const scene = simulation.scene();
  simulation.place(0, 400, 400, 0, 0);
  const voices = new Voices();
  const gains = [];
  for (let step = 0; step < 600; step++) {
    simulation.step();
    const strikes = voices.allocate('rattle', readImpacts(simulation, scene), step / 60);
    assert.equal(strikes.length, simulation.hits().length);
    assert.ok(step < 300 || strikes.length === 0);
    gains.push(...strikes.map(({ gain }) => gain));
  }
  assert.ok(gains.length >= 3);
  assert.deepEqual(
    gains,
    gains.toSorted((a, b) => b - a),
  );
});
