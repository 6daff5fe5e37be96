// Measures what 20,000 empty slots add to a step of 100 balls.
import { Simulation } from './library.js';
import { repeat, timeInTurns } from './measure.js';

/** @import { DrumSettings, Simulation as SimulationType } from '#bindings/core' */
/** @import { LocalResult } from './local.js' */

const BALLS = 100;
const EMPTY_SLOTS = 20_000;
const MAX_COST = 1.5;
const WARM_UP_STEPS = 600;

/** It holds the balls where there is no drum. */
const BOWL = {
  points: [
    [10, 10],
    [10, 600],
    [400, 790],
    [790, 600],
    [790, 10],
  ],
};

/** @param {SimulationType} simulation */
function step(simulation) {
  simulation.step();
}

/** @param {SimulationType} simulation */
function stepAndRead(simulation) {
  simulation.workload();
  simulation.step();
  simulation.positions();
}

/** @type {{ name: string, drum?: Partial<DrumSettings>, walls?: (typeof BOWL)[], work: typeof step }[]} */
const CASES = [
  { name: 'In the default drum', work: step },
  { name: 'In a bowl, without a drum', drum: { shell: false }, walls: [BOWL], work: step },
  { name: 'In the default drum, with `workload()` and `positions()`', work: stepAndRead },
];

/** @returns {LocalResult[]} */
export function measure() {
  return CASES.map(({ name, drum, walls = [], work }) => {
    const simulations = [0, EMPTY_SLOTS].map(
      (spare) => new Simulation({ seed: 1, walls, drum: { ...drum, balls: BALLS, spare } }),
    );
    const jobs = simulations.map((simulation) => () => work(simulation));
    for (const job of jobs) repeat(WARM_UP_STEPS, job);
    const [plainMs, changedMs] = timeInTurns(jobs, { rounds: 101, callsPerTurn: 20 });
    for (const simulation of simulations) simulation.free();
    return { name, maxCost: MAX_COST, plainMs, changedMs };
  });
}
