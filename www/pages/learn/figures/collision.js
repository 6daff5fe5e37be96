// Two balls meet head on, again and again, in a drum too large for its wall to matter.
import { arrow, ball, closeUp, inks, label, line } from '../../../paint/diagram.js';
import { POSE } from '../../../paint/shapes.js';
import { readout, restitutionSlider, slider } from '../controls.js';
import { addPanel, addStage, onPaint, pauseButton } from '../figure.js';
import { inspect } from '../measure.js';
import { number, pace, percent, t } from '../text.js';

const HEIGHT = 280;
const MIDDLE = 1000;
const DRUM = { sides: 0, balls: 2, rpm: 0, gravity: 0, friction: 0, pivot: 0, restitution: 1 };
const WORLD = { width: 2 * MIDDLE, height: 2 * MIDDLE };
const RATIOS = [1 / 9, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 1, 2, 3, 4, 6, 9];
/** The geometric mean of the two radii. */
const SIZE = 36;
const SPEED = 120;
/** The steps from the start of a run to the impact, to its still picture and to its end. */
const STEPS = { impact: 60, still: 100, end: 170 };

/**
 * A scene gives a range of radii, and its seed picks each ball's share of that range. With two
 * shares that are far apart, there is a range that gives any two radii.
 * @param {import('../figure.js').Engine} engine
 */
function findSeed(engine) {
  for (let seed = 1; ; seed++) {
    const scene = { ...WORLD, seed, drum: { ...DRUM, ballRadius: [1, 2] } };
    const [low, high] = inspect(engine, scene, (it) => Array.from(it.radii(), (size) => size - 1));
    if (high - low < 0.7) continue;
    /** @type {(small: number, large: number) => number[]} */
    const rangeFor = (small, large) => {
      const span = (large - small) / (high - low);
      return [small - low * span, small + (1 - low) * span];
    };
    return { seed, rangeFor };
  }
}

/** @type {import('../main.js').Builder} */
export async function collision(figure, engine) {
  const { seed, rangeFor } = findSeed(engine);
  const describe = () => t('collisionLabel');
  const scene = { ...WORLD, seed, drum: { ...DRUM, ballRadius: SIZE } };
  const attributes = { bare: '', pointer: 'none' };
  const { stage, element, simulation } = await addStage(figure, describe, scene, attributes);
  const numbers = readout(['redAfter', 'blueAfter', 'momentumKept', 'energyKept']);
  // Ball 0 is never the larger, so the two swap colours when red is the heavier.
  let [red, blue] = [0, 1];
  let startedAt = 0;

  function launch() {
    const radii = simulation.radii().slice();
    const runUp = (SPEED * STEPS.impact) / 60;
    simulation.place(red, MIDDLE - 30 - radii[red] - runUp, MIDDLE, SPEED, 0);
    simulation.place(blue, MIDDLE - 30 + radii[blue], MIDDLE, 0, 0);
    startedAt = simulation.stats().step;
  }

  function momentum() {
    const radii = simulation.radii().slice();
    const velocities = simulation.velocities();
    return radii[0] ** 2 * velocities[0] + radii[1] ** 2 * velocities[2];
  }

  /** Runs the collision at once, so that the numbers need not wait for the picture. */
  function rehearse() {
    launch();
    const before = { momentum: momentum(), energy: simulation.stats().energy };
    simulation.step(STEPS.still);
    numbers.show('redAfter', pace(simulation.velocities()[2 * red]));
    numbers.show('blueAfter', pace(simulation.velocities()[2 * blue]));
    numbers.show('momentumKept', percent(momentum() / before.momentum));
    numbers.show('energyKept', percent(simulation.stats().energy / before.energy));
    if (!element.paused) launch();
  }

  onPaint(element, (paint) => {
    const sheet = closeUp(paint, HEIGHT);
    const { ink } = inks(sheet);
    const radii = simulation.radii().slice();
    const poses = simulation.poses();
    line(sheet, [-MIDDLE, 0], [MIDDLE, 0], `${ink}22`);
    for (const index of [red, blue]) {
      const [x, speed] = [poses[POSE * index] - MIDDLE, poses[POSE * index + 2]];
      const side = index === red ? -1 : 1;
      const y = side * (radii[index] + 14 * sheet.pixel);
      ball(sheet, [x, 0], radii[index], index === red ? 'red' : 'blue');
      arrow(sheet, [x, y], [x + speed / 2, y], ink);
      label(sheet, pace(speed), [x, y + side * 18 * sheet.pixel], ink);
    }
    if (!element.paused && simulation.stats().step - startedAt > STEPS.end) launch();
  });
  element.addEventListener('change', rehearse);
  rehearse();

  const format = (/** @type {number} */ ratio) =>
    ratio < 1 ? `1 : ${number(1 / ratio)}` : `${number(ratio)} : 1`;
  const masses = slider('massRatio', { values: RATIOS, start: 1, format }, (ratio) => {
    [red, blue] = ratio > 1 ? [1, 0] : [0, 1];
    const stretch = Math.max(ratio, 1 / ratio) ** 0.25;
    element.set({ drum: { ballRadius: rangeFor(SIZE / stretch, SIZE * stretch) } });
  });
  const bounce = restitutionSlider(DRUM.restitution, (restitution) => {
    element.set({ drum: { restitution } });
  });
  stage.append(pauseButton(element));
  addPanel(figure, masses, bounce, numbers.node);
}
