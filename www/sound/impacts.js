// Reads from a simulation what the sound needs to know about its last step.

import { STEPS_PER_SECOND } from '../engine/time.js';
import { clamp } from '../ui/clamp.js';

/** @import { FullScene, Simulation } from '#bindings/core' */
/**
 * @typedef {object} Impact
 * @property {number} speed the closing speed
 * @property {number} radius the ball's
 * @property {number} side from -1 at the left of the picture to 1 at its right
 * @property {boolean} isBetweenBalls
 */

/** The simulated time that one step covers. */
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;
/** Only this many of a step's impacts can be heard. */
export const MAX_IMPACTS_PER_STEP = 8;
/** The picture of a drum reaches about this many radii to each side of the axle. */
const DRUM_PICTURE_RADII = 1.5;

/**
 * Returns the hardest impacts of the last step, with the hardest first.
 * @param {Simulation} simulation
 * @param {FullScene} scene
 * @returns {Impact[]}
 */
export function readImpacts(simulation, { width, drum }) {
  const hits = simulation.hits().slice(0, MAX_IMPACTS_PER_STEP);
  if (!drum || hits.length === 0) return [];
  const radii = simulation.radii();
  const halfWidth = drum.shell ? DRUM_PICTURE_RADII * drum.radius : width / 2;
  return hits.map(({ a, b, x, speed }) => ({
    speed,
    // A ball that left in this step no longer has a radius.
    radius: radii[a] || drum.ballRadius[0],
    side: clamp((x - width / 2) / halfWidth, -1, 1),
    isBetweenBalls: b >= 0,
  }));
}
