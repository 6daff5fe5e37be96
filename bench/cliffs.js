// No cliffs: over a seeded sweep of extreme scenes, how a step's time compares with `workload()`.
import { extremeRuns } from './extremes.js';
import { Simulation } from './library.js';
import { figure, inTurns, median, table } from './measure.js';

const SEEDS = Number(process.env.SEEDS ?? 120);
/** A shorter step freezes nothing, however wrong its estimate. */
const NOTICED_MS = 20;
/** A step that is expected to take longer is not run, as on a page. */
const MOST_MS = 400;
const CLIFF = 4;
/** A seed always gives the same steps, so a hiccup of the machine's can be told from a cliff. */
const TRIES = 4;

/** @typedef {{ ms: number, expectedMs: number, about: string }} Step */

/** @param {Step} step */
const ratioOf = ({ ms, expectedMs }) => ms / expectedMs;
/** @param {Step} step */
const isCliff = (step) => step.ms > NOTICED_MS && ratioOf(step) > CLIFF;

/** @type {(seed: number) => Step[]} */
const run = (seed) =>
  Array.from(extremeRuns(Simulation, [seed], MOST_MS * 1e6), ({ simulation, about }) => {
    const expectedMs = simulation.workload() / 1e6;
    return { ms: inTurns([() => simulation.step()], 1, 1)[0], expectedMs, about };
  });

export async function report() {
  const scenes = Array.from({ length: SEEDS }, (_, seed) => run(seed));
  for (let tries = 1; tries < TRIES; tries++) {
    for (const [seed, steps] of scenes.entries()) {
      if (!steps.some(isCliff)) continue;
      for (const [at, { ms }] of run(seed).entries()) steps[at].ms = Math.min(steps[at].ms, ms);
    }
  }
  const steps = scenes.flat();
  const cliffs = steps.filter(isCliff);
  for (const it of cliffs)
    console.error(`${it.about}: ${figure(it.ms)} ms, ${figure(ratioOf(it))}×`);
  const ratios = steps.filter(({ ms }) => ms > NOTICED_MS).map(ratioOf);
  const [usual, worst] = [median(ratios), Math.max(...ratios)].map((it) => `${figure(it)}×`);
  return table(
    "A step's time over its `workload()`",
    [
      'Extreme scenes',
      'Steps',
      `Over ${NOTICED_MS} ms`,
      'Their median',
      'The worst',
      `Over ${CLIFF}×`,
    ],
    [[SEEDS, steps.length, ratios.length, usual, `**${worst}**`, cliffs.length]],
  );
}
