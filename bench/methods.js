// The lesson, measured: each wall test against the number of sides, and each search against count.
import { writeFileSync } from 'node:fs';
import { fromRoot } from '../scripts/shell.js';
import { flockScene } from './flock/start.js';
import { Simulation } from './library.js';
import { figure, inTurns, table } from './measure.js';
import { plot } from './plot.js';

/**
 * @typedef {object} Study
 * @property {string} title
 * @property {string} variable
 * @property {number[]} values
 * @property {string[]} methods
 * @property {keyof import('#bindings/core').Stats} counter
 * @property {(value: number, method: any) => import('#bindings/core').Scene} scene
 */

/** @type {Study[]} */
const STUDIES = [
  {
    title: 'Wall tests, 50 balls',
    variable: 'Sides',
    values: [8, 32, 256, 1024, 4096],
    methods: ['edges', 'sector', 'circle'],
    counter: 'wallTests',
    scene: (sides, wallTest) => ({ seed: 1, drum: { sides, wallTest } }),
  },
  {
    title: 'Ball pairs',
    variable: 'Balls',
    values: [100, 1000, 10_000],
    methods: ['all-pairs', 'grid'],
    counter: 'pairTests',
    scene: (balls, search) => ({ seed: 1, drum: { balls, search } }),
  },
  {
    title: 'Neighbour searches',
    variable: 'Boids',
    values: [300, 1000, 3000, 10_000, 30_000],
    methods: ['all-pairs', 'grid', 'own-cell'],
    counter: 'neighborTests',
    scene: (boids, search) => flockScene(boids, { search }),
  },
];

/** @param {Study} study @param {number} value */
function measure({ methods, counter, scene }, value) {
  const simulations = methods.map((method) => new Simulation(scene(value, method)));
  const isSmall = Math.max(...simulations.map((simulation) => simulation.workload())) < 3e6;
  for (const simulation of simulations) simulation.step(isSmall ? 120 : 2);
  const times = inTurns(
    simulations.map((simulation) => () => simulation.step()),
    7,
    isSmall ? 40 : 1,
  );
  const results = simulations.map((it, index) => ({
    ms: times[index],
    tests: it.stats()[counter],
  }));
  for (const simulation of simulations) simulation.free();
  return results;
}

/** @param {{ write: boolean }} options */
export function report({ write }) {
  const panels = STUDIES.map((study) => ({
    ...study,
    rows: study.values.map((value) => measure(study, value)),
  }));
  if (write) writeFileSync(fromRoot('docs/images/cost.svg'), plot(panels));
  const tables = panels.map(({ title, variable, values, methods, rows }) =>
    table(
      `${title}: ms a step (tests)`,
      [variable, ...methods.map((method) => `\`${method}\``)],
      rows.map((row, index) => [
        values[index],
        ...row.map(({ ms, tests }) => `${figure(ms)} (${figure(tests)})`),
      ]),
    ),
  );
  return tables.join('\n\n');
}
