// What goals and a held lure add to a step of 100,000 boids.
import { preset, Simulation } from '../library.js';
import { atMost, inTurns, table } from '../measure.js';
import { flockScene, WARM_UP_STEPS } from './start.js';

/** @import { Goal } from '#bindings/core' */

const SCENE = flockScene(100_000);
const [x, y] = [Number(SCENE.width) / 2, Number(SCENE.height) / 2];
const RING = Array.from({ length: 256 }, (_, corner) => {
  const angle = (2 * Math.PI * corner) / 256;
  return [x + 0.8 * y * Math.cos(angle), y + 0.8 * y * Math.sin(angle)];
});
/** @type {Goal} */
const PATH = { type: 'path', points: RING, radius: 50 };

/** @type {Record<string, Goal[]>} */
const TRIPLES = {
  'Seek, flee and arrive': [
    { type: 'seek', x, y },
    { type: 'flee', x, y, radius: y },
    { type: 'arrive', x, y, radius: y },
  ],
  'Wander, flow and a path of 256 points': [{ type: 'wander' }, { type: 'flow', scale: 500 }, PATH],
  'Three such paths': [PATH, PATH, PATH],
};
/** A weight does not change the work, and this one leaves the flock as it would be without. */
const WEIGHT = 1e-6;
/** Half a minute, by when the swirl has stopped growing denser. */
const HELD_STEPS = 1800;

/**
 * @param {import('#bindings/core').Scene} scene
 * @param {(simulation: import('#bindings/core').Simulation) => void} change
 * @param {number} most the target
 */
function compare(scene, change, most) {
  const [plain, changed] = [new Simulation(scene), new Simulation(scene)];
  for (const simulation of [plain, changed]) simulation.step(WARM_UP_STEPS);
  change(changed);
  const [without, within] = inTurns([() => plain.step(), () => changed.step()], 101, 1);
  const crowding = changed.stats().neighbors / plain.stats().neighbors;
  for (const simulation of [plain, changed]) simulation.free();
  const ratio = within / without;
  return [`${crowding.toFixed(2)}×`, without, within, atMost(ratio, most, '×')];
}

export function report() {
  const rows = Object.entries(TRIPLES).map(([name, triple]) => {
    const goals = triple.map((goal) => ({ ...goal, weight: WEIGHT }));
    return [name, ...compare(SCENE, (simulation) => simulation.set({ flock: { goals } }), 1.3)];
  });
  const held = compare(
    preset('murmuration', { seed: 1 }),
    (simulation) => {
      simulation.lure(8000, 4500, 4050, 1);
      simulation.step(HELD_STEPS);
    },
    4,
  );
  return table(
    'Goals, among 100,000 boids',
    ['With', 'Neighbours', 'Step without, ms', 'Step with, ms', 'Cost'],
    [...rows, ['A lure held on `murmuration` for 30 s', ...held]],
  );
}
