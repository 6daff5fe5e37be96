// A red ball hits a blue one head on, again and again, in a drum too large for its wall to matter.

import { STEPS_PER_SECOND } from '../../../engine/time.js';
import { arrow, ball, closeUp, diagramColors, label, line } from '../../../paint/diagram.js';
import { POSE_STRIDE } from '../../../paint/shapes.js';
import { makeRestitutionSlider, makeSlider, Readout } from '../controls.js';
import { addPanel, addStage, makePauseButton, onPaint } from '../figure.js';
import { withSimulation } from '../measure.js';
import { formatFixed, formatPercent, formatSpeed, t } from '../text.js';

/** @import { Simulation } from '#bindings/core' */
/** @import { Engine, Paint } from '../figure.js' */

/**
 * The index in the simulation of each ball.
 * @typedef {{ red: number, blue: number }} BallIndices
 */

/** The height of the close-up, in the world's units. */
const VIEW_HEIGHT = 280;
/** Both coordinates of the world's centre. */
const CENTER = 1000;
const WORLD = { width: 2 * CENTER, height: 2 * CENTER };
const DRUM = { sides: 0, balls: 2, rpm: 0, gravity: 0, friction: 0, pivot: 0, restitution: 1 };
/** The slider's values for the red ball's mass divided by the blue ball's. */
const MASS_RATIOS = [1 / 9, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 1, 2, 3, 4, 6, 9];
/** The geometric mean of the two radii. */
const MEAN_RADIUS = 36;
const LAUNCH_SPEED = 120;
/** Where the two balls touch. */
const IMPACT_X = CENTER - 30;
/** The steps from the launch to the impact, to the picture shown when paused, and to the end. */
const STEPS_UNTIL = { impact: 60, stillPicture: 100, end: 170 };
/** An arrow shows how far its ball moves in this time. */
const ARROW_SECONDS = 0.5;
/** A seed is used only if it puts the two radii at least this fraction of their range apart. */
const MIN_FRACTION_GAP = 0.7;

/**
 * Where each ball's radius lies in the scene's range of radii, from 0 to 1.
 * @typedef {{ smaller: number, larger: number }} RadiusFractions
 */

/**
 * A scene cannot set each ball's radius. It gives a range, and its seed picks where in that range
 * each radius lies. This finds a seed that puts ball 0 near the bottom and ball 1 near the top, so
 * that any two radii can be had from a suitable range.
 * @param {Engine} engine
 * @returns {{ seed: number, fractions: RadiusFractions }}
 */
function findSeed(engine) {
  for (let seed = 1; ; seed++) {
    // In the range from 1 to 2, a radius is 1 more than its fraction.
    const scene = { ...WORLD, seed, drum: { ...DRUM, ballRadius: [1, 2] } };
    const [smaller, larger] = withSimulation(engine, scene, (simulation) =>
      Array.from(simulation.radii(), (radius) => radius - 1),
    );
    if (larger - smaller >= MIN_FRACTION_GAP) return { seed, fractions: { smaller, larger } };
  }
}

/**
 * Returns the range of radii that gives the two balls a ratio of masses.
 * @param {number} massRatio either way round
 * @param {RadiusFractions} fractions
 */
function radiusRangeFor(massRatio, fractions) {
  // Mass grows with the square of the radius, and each ball takes half of the change.
  const scale = Math.max(massRatio, 1 / massRatio) ** 0.25;
  const smallRadius = MEAN_RADIUS / scale;
  const largeRadius = MEAN_RADIUS * scale;
  const rangeWidth = (largeRadius - smallRadius) / (fractions.larger - fractions.smaller);
  const min = smallRadius - fractions.smaller * rangeWidth;
  const max = smallRadius + (1 - fractions.smaller) * rangeWidth;
  return [min, max];
}

/** @param {number} ratio */
function formatRatio(ratio) {
  return ratio < 1 ? `1 : ${formatFixed(1 / ratio)}` : `${formatFixed(ratio)} : 1`;
}

/**
 * @param {Simulation} simulation
 * @param {number} index
 */
function velocityX(simulation, index) {
  return simulation.velocities()[2 * index];
}

/**
 * Returns the two balls' momentum along x, with the square of each radius standing for its mass.
 * @param {Simulation} simulation
 */
function totalMomentum(simulation) {
  const radii = simulation.radii().slice();
  return radii[0] ** 2 * velocityX(simulation, 0) + radii[1] ** 2 * velocityX(simulation, 1);
}

/**
 * Paints the two balls, each with an arrow and a label for its velocity.
 * @param {Paint} paint
 * @param {Simulation} simulation
 * @param {BallIndices} indices
 */
function paintBalls(paint, simulation, indices) {
  const view = closeUp(paint, VIEW_HEIGHT);
  const { ink } = diagramColors(view);
  const radii = simulation.radii().slice();
  const poses = simulation.poses();
  const faintInk = `${ink}22`;
  line(view, [-CENTER, 0], [CENTER, 0], faintInk);
  for (const color of /** @type {const} */ (['red', 'blue'])) {
    const index = indices[color];
    const [worldX, , velocity] = poses.subarray(POSE_STRIDE * index);
    const x = worldX - CENTER;
    // The red ball's arrow is above it and the blue ball's is below, so that they never overlap.
    const side = color === 'red' ? -1 : 1;
    const arrowY = side * (radii[index] + 14 * view.pixel);
    const labelY = arrowY + side * 18 * view.pixel;
    ball(view, [x, 0], radii[index], color);
    arrow(view, [x, arrowY], [x + velocity * ARROW_SECONDS, arrowY], ink);
    label(view, formatSpeed(velocity), [x, labelY], ink);
  }
}

/**
 * @param {HTMLElement} figure
 * @param {Engine} engine
 */
export async function buildCollisionFigure(figure, engine) {
  const { seed, fractions } = findSeed(engine);
  const { stage, element, simulation } = await addStage(figure, {
    scene: { ...WORLD, seed, drum: { ...DRUM, ballRadius: MEAN_RADIUS } },
    describe: () => t('collisionLabel'),
    attributes: { bare: '', pointer: 'none' },
  });
  const readout = new Readout(['redAfter', 'blueAfter', 'momentumKept', 'energyKept']);
  /** @type {BallIndices} */
  let indices = { red: 0, blue: 1 };
  let launchStep = 0;

  /** Puts the blue ball at rest, and sends the red ball towards it. */
  function launch() {
    const { red, blue } = indices;
    const radii = simulation.radii().slice();
    const runUp = (LAUNCH_SPEED * STEPS_UNTIL.impact) / STEPS_PER_SECOND;
    simulation.place(red, IMPACT_X - radii[red] - runUp, CENTER, LAUNCH_SPEED, 0);
    simulation.place(blue, IMPACT_X + radii[blue], CENTER, 0, 0);
    launchStep = simulation.stats().step;
  }

  /** Runs the whole collision at once, so that the read-out need not wait for the animation. */
  function measureCollision() {
    launch();
    const momentumBefore = totalMomentum(simulation);
    const energyBefore = simulation.stats().energy;
    simulation.step(STEPS_UNTIL.stillPicture);
    readout.show('redAfter', formatSpeed(velocityX(simulation, indices.red)));
    readout.show('blueAfter', formatSpeed(velocityX(simulation, indices.blue)));
    readout.show('momentumKept', formatPercent(totalMomentum(simulation) / momentumBefore));
    readout.show('energyKept', formatPercent(simulation.stats().energy / energyBefore));
    if (!element.paused) launch();
  }

  onPaint(element, (paint) => {
    paintBalls(paint, simulation, indices);
    if (element.paused) return;
    const stepsSinceLaunch = simulation.stats().step - launchStep;
    if (stepsSinceLaunch > STEPS_UNTIL.end) launch();
  });
  element.addEventListener('change', measureCollision);
  measureCollision();

  const massRange = { values: MASS_RATIOS, initial: 1, format: formatRatio };
  const massSlider = makeSlider('massRatio', massRange, (ratio) => {
    // Ball 0 is never the larger, so the two swap colours when red is the heavier.
    indices = ratio > 1 ? { red: 1, blue: 0 } : { red: 0, blue: 1 };
    element.set({ drum: { ballRadius: radiusRangeFor(ratio, fractions) } });
  });
  const restitutionSlider = makeRestitutionSlider(DRUM.restitution, (restitution) => {
    element.set({ drum: { restitution } });
  });
  stage.append(makePauseButton(element));
  addPanel(figure, massSlider, restitutionSlider, readout.node);
}
