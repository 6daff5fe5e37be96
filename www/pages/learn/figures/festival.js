// The opening picture. The first paragraph quotes its numbers of bodies and the time of its step.
import { addStage, keepStepTimeUpdated, makePauseButton } from '../figure.js';
import { showFacts } from '../prose.js';
import { formatFixed, t } from '../text.js';

/** @import { Engine } from '../figure.js' */

/** This many steps are enough for the balls to make a pile and for the birds to make a flock. */
const SETTLING_STEPS = 180;

/**
 * @param {HTMLElement} figure
 * @param {Engine} engine
 */
export async function buildFestivalFigure(figure, engine) {
  const { stage, element, simulation } = await addStage(figure, {
    // A wide, low world keeps the drum large on a phone, where the picture is cropped to a square.
    scene: engine.preset('festival', { width: 1600, height: 760, flock: { boids: 450 } }),
    describe: () => t('festivalLabel'),
  });
  // A reader who has asked for no motion should still see a pile and a flock, and not their start.
  if (element.paused) simulation.step(SETTLING_STEPS);
  stage.append(makePauseButton(element));
  showFacts({
    festivalBalls: formatFixed(simulation.ballCount),
    festivalBoids: formatFixed(simulation.boidCount),
  });
  keepStepTimeUpdated(element, engine, (festivalTime) => showFacts({ festivalTime }));
}
