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
  // These small flocks look best before they have spread out.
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
 * Returns the index of each ball that is within the drum's radius.
 * @param {Simulation} simulation must have no boids
 * @param {FullScene} scene
 */
function ballsInDrum(simulation, { width, height, drum }) {
  const positions = simulation.positions();
  const balls = [];
  for (let ball = 0; 2 * ball < positions.length; ball++) {
    const x = positions[2 * ball] - width / 2;
    const y = positions[2 * ball + 1] - height / 2;
    if (drum && x * x + y * y < drum.radius ** 2) balls.push(ball);
  }
  return balls;
}

/**
 * Returns the step of `garapon` that comes shortly before a ball drops. That depends on the seed, so
 * a copy is run ahead. It has no flock, which moves no ball and takes most of a step's time.
 * @param {typeof Simulation} SimulationClass
 * @param {FullScene} scene
 */
function stepBeforeDrop(SimulationClass, scene) {
  const copy = new SimulationClass({ ...scene, flock: null });
  copy.step(MIN_STEPS_AHEAD);
  /** For `start` and each step since, the indices of the balls that were in the drum. */
  const contents = [ballsInDrum(copy, scene)];
  let start = MIN_STEPS_AHEAD;
  while (start < MAX_STEPS_AHEAD) {
    copy.step();
    contents.push(ballsInDrum(copy, scene));
    if (contents.length <= STEPS_UNTIL_ARRIVAL) continue;
    // A ball that is on the chute at the start may arrive in time, but nobody would see it drop.
    if (copy.departures().some(({ body }) => contents[0].includes(body))) break;
    contents.shift();
    start++;
  }
  copy.free();
  return start;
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
