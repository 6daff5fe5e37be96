// The opening picture, whose size and speed the first paragraph quotes.
import { addStage, onTiming, pauseButton } from '../figure.js';
import { quote } from '../prose.js';
import { number, t } from '../text.js';

/** @type {import('../main.js').Builder} */
export async function festival(figure, engine) {
  const describe = () => t('festivalLabel');
  // A wide, low world keeps the drum large on a phone, where the picture is cropped to a square.
  const scene = engine.preset('festival', { width: 1600, height: 760, flock: { boids: 450 } });
  const { stage, element, simulation } = await addStage(figure, describe, scene);
  // A reader who has asked for no motion should still see a pile and a flock, not their start.
  if (element.paused) simulation.step(180);
  stage.append(pauseButton(element));
  quote({
    festivalBalls: number(simulation.ballCount),
    festivalBoids: number(simulation.boidCount),
  });
  onTiming(element, engine, (festivalTime) => quote({ festivalTime }));
}
