// How the playground presents the presets: their groups in the gallery, and how far each is stepped
// before it shows. The gallery's pictures are taken at those steps too. This file needs no DOM.
import { STEPS_PER_SECOND } from '../../engine/time.js';

/** @import { FullScene, Simulation } from '#bindings/core' */

export const GALLERY_GROUPS = {
  drums: ['garapon', 'festival', 'avalanche', 'hourglass', 'star', 'tumbler', 'galton', 'ring'],
  flocks: ['flock', 'aquarium', 'murmuration', 'million'],
  crowds: ['exit', 'corridor', 'crossing'],
  lessons: ['octagon', 'polygon256', 'circle'],
};

/** By this time a drum's balls are tumbling, and a flock has formed. */
const USUAL_SECONDS_AHEAD = 7;
const SECONDS_AHEAD = new Map([
  // These take longer to show what they are about.
  ['galton', 25],
  ['corridor', 22],
  // A few boids are at their best before they have spread.
  ['flock', 2],
  ['aquarium', 2],
  // This one starts in flocks, because its steps are too slow to wait for.
  ['million', 0],
]);

/** The first ball of `garapon` reaches the end of its tray this long after the scene shows. */
const STEPS_UNTIL_ARRIVAL = 4 * STEPS_PER_SECOND;
/** Its balls need this long to leave their starting lattice. */
const MIN_STEPS_AHEAD = 2 * STEPS_PER_SECOND;
/** A ball drops about every seven seconds, so a search that gets this far has gone wrong. */
const MAX_STEPS_AHEAD = 120 * STEPS_PER_SECOND;

/**
 * Returns the step of `garapon` that comes shortly before a ball drops. That depends on the seed, so
 * a copy is run ahead. It has no flock, which moves no ball and takes most of a step's time.
 * @param {typeof Simulation} SimulationClass
 * @param {FullScene} scene
 */
function stepBeforeDrop(SimulationClass, scene) {
  const copy = new SimulationClass({ ...scene, flock: null });
  copy.step(MIN_STEPS_AHEAD + STEPS_UNTIL_ARRIVAL);
  let step = MIN_STEPS_AHEAD;
  while (copy.departures().length === 0 && step < MAX_STEPS_AHEAD) {
    copy.step();
    step++;
  }
  copy.free();
  return step;
}

/**
 * Returns how many steps a preset takes before it shows.
 * @param {{ Simulation: typeof Simulation }} engine
 * @param {string} name
 * @param {FullScene} scene the preset's, with its seed
 */
export function stepsAhead(engine, name, scene) {
  if (name === 'garapon') return stepBeforeDrop(engine.Simulation, scene);
  return STEPS_PER_SECOND * (SECONDS_AHEAD.get(name) ?? USUAL_SECONDS_AHEAD);
}
