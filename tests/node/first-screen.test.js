// What the playground shows first: its gallery's groups, and presets that are already under way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, * as library from '../../dist/garapon.js';
import { GALLERY_GROUPS, stepsAhead } from '../../www/pages/playground/presets.js';
import { fitCamera, overflowOf } from '../../www/paint/camera.js';
import { boundsToShow } from '../../www/paint/drawing-bounds.js';
import { IS_LONG_RUN } from '../support/long-run.js';

await init();
const { fitScene, preset, presetNames, Simulation } = library;

test('every preset is in one group of the gallery', () => {
  assert.deepEqual(Object.values(GALLERY_GROUPS).flat().sort(), presetNames().sort());
});

test('with any seed, a ball of garapon drops and reaches the tray within five seconds', () => {
  for (let seed = 0; seed < (IS_LONG_RUN ? 200 : 12); seed++) {
    const simulation = new Simulation(preset('garapon', { seed }));
    const { width, height, drum } = simulation.scene();
    const isInDrum = (ball) => {
      const [x, y] = simulation.positions().subarray(2 * ball);
      return Math.hypot(x - width / 2, y - height / 2) < drum.radius;
    };
    simulation.step(stepsAhead(library, 'garapon', simulation.scene()));
    assert.ok(simulation.stats().step >= 120, 'the balls are tumbling');
    const wereInDrum = Array.from({ length: drum.balls }, (_, ball) => isInDrum(ball));
    let hasDropped = false;
    for (let step = 0; step < 300; step++) {
      simulation.step();
      hasDropped ||= simulation.departures().some(({ body }) => wereInDrum[body]);
    }
    assert.ok(hasDropped, `seed ${seed}`);
    simulation.free();
  }
});

test('garapon’s drum and tray fill a picture of any shape', () => {
  const scene = fitScene(preset('garapon'));
  const drawing = boundsToShow(scene, 'drawing');
  const machine = { ...drawing.box, top: scene.height / 2 - scene.drum.radius };
  for (const [width, height] of [
    [390, 740],
    [390, 300],
    [928, 800],
    [800, 450],
    [1568, 1080],
  ]) {
    const look = { width, height, fit: 'drawing', bare: false };
    const camera = fitCamera(scene, look, drawing);
    assert.ok(overflowOf(machine, camera, look) <= 0);
    const widthShare = ((machine.right - machine.left) * camera.scale) / width;
    const heightShare = ((machine.bottom - machine.top) * camera.scale) / height;
    assert.ok(Math.max(widthShare, heightShare) > 0.73, `${width} × ${height}`);
    const sides = [camera.x, width - camera.x - scene.width * camera.scale];
    assert.ok(Math.max(...sides) < 0.5, 'the world’s sides are out of view');
  }
});

test('boids that start in flocks are bunched and aligned, but not packed', () => {
  const [spread, flocks] = ['spread', 'flocks'].map((spawn) => {
    const size = { seed: 1, width: 13_600, height: 7600 };
    const simulation = new Simulation(
      preset('million', { ...size, flock: { boids: 20_000, spawn } }),
    );
    const velocities = simulation.velocities();
    const headings = new Set(velocities.filter((_, index) => index % 2 === 0));
    simulation.step();
    return { headings: headings.size, neighbors: simulation.stats().neighbors / 20_000 };
  });
  assert.ok(spread.headings > 10_000 && flocks.headings < 20);
  assert.ok(
    flocks.neighbors > 2 * spread.neighbors && flocks.neighbors < 20,
    `${flocks.neighbors}`,
  );
});
