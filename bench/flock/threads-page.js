// Runs in an isolated page of Chromium: the same work on `garapon` and on `garapon/threads`.
import { INSIDE } from '../../www/engine/equip.js';
import { garaponFrame, takeTurns } from './canvas.js';
import { flockScene } from './start.js';

/** @typedef {{ boids?: number, preset?: string, warmUp: number, rounds: number }} Work */

/** @type {(file: string, threads: number) => Promise<import('../../www/engine/instance.js').Instance & { splitMs(): number }>} */
async function load(file, threads) {
  const library = await import(new URL(file, location.href).href);
  await library.default({ threads });
  return library.Simulation[INSIDE]();
}

/** Steps of so many boids, or frames of a preset. @type {(work: Work, threads: number) => Promise<object>} */
async function measureThreads({ boids, preset = '', warmUp, rounds }, threads) {
  const engines = [await load('garapon.js', 1), await load('garapon-threads.js', threads)];
  if (engines[1].threads !== threads) throw new Error('the threads did not start');
  const scene = boids ? flockScene(boids) : engines[0].preset(preset, { seed: 1 });
  const simulations = engines.map((engine) => new engine.Simulation(scene));
  for (const simulation of simulations) simulation.step(warmUp);
  const [alone, shared] = simulations.map((it, at) =>
    boids ? () => it.step() : garaponFrame(engines[at], it),
  );
  /** @type {number[]} */
  const split = [];
  const counted = () => {
    const before = engines[1].splitMs();
    shared();
    split.push(engines[1].splitMs() - before);
  };
  const [one, several] = await takeTurns([alone, counted], rounds);
  const isSame = simulations[0].hash() === simulations[1].hash();
  for (const simulation of simulations) simulation.free();
  return { one, several, unsplit: several.map((ms, at) => ms - split[at]), isSame };
}

Object.assign(globalThis, { measureThreads });
