// All pairs against the grid, for as many balls as the reader pours in.
import { ring } from '../../../paint/diagram.js';
import { POSE, stroke } from '../../../paint/shapes.js';
import { HIGHLIGHT } from '../../../paint/theme.js';
import { cellOf, shadeCells } from '../cells.js';
import { choice, readout, slider } from '../controls.js';
import { addPanel, addStage, onPaint, onReading, onTiming, pauseButton } from '../figure.js';
import { number, t } from '../text.js';

const COUNTS = [10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000];
const START = 50;
/** More lines than this would hide the balls, and cost more to draw than the tests they show. */
const MAX_LINES = 300;

/**
 * Joins one ball to each that it is tested against, whichever of the two makes the test.
 * @param {import('../figure.js').Paint} paint
 * @param {import('../figure.js').Simulation} simulation
 * @param {boolean} onGrid
 */
function paintPartners(paint, simulation, onGrid) {
  const { context, pixel } = paint;
  const grid = simulation.grids().drum;
  if (!grid) return;
  const chosen = simulation.ballCount >> 1;
  const radius = simulation.radii()[chosen];
  const poses = simulation.poses();
  const at = (/** @type {number} */ ball) => poses.subarray(POSE * ball, POSE * ball + 2);
  const [x, y] = at(chosen);
  const home = cellOf(grid, at(chosen));
  const inBlock = (/** @type {number} */ ball) =>
    cellOf(grid, at(ball)).every((index, axis) => Math.abs(index - home[axis]) <= 1);

  context.fillStyle = `${HIGHLIGHT}55`;
  if (onGrid) shadeCells(context, grid, home, { reach: 1, wrap: false });
  const partners = [...Array(simulation.ballCount).keys()].filter((it) => !onGrid || inBlock(it));
  // A stroke for each line is far cheaper to rasterise than one path that crosses itself so often.
  const stride = Math.ceil(partners.length / MAX_LINES);
  for (const partner of partners.filter((_, at) => at % stride === 0)) {
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(poses[POSE * partner], poses[POSE * partner + 1]);
    stroke(context, pixel, HIGHLIGHT);
  }
  ring(paint, [x, y], radius + 2 * pixel, HIGHLIGHT);
}

/** @type {import('../main.js').Builder} */
export async function pairs(figure, engine) {
  const describe = () => t('pairsLabel');
  /** @type {import('#bindings/core').Scene} */
  const scene = { seed: 1, drum: { balls: START, rpm: 6, search: 'all-pairs' } };
  const { stage, element, simulation } = await addStage(figure, describe, scene, { bare: '' });
  simulation.step(90);

  const numbers = readout(['pairTests', 'testsEach', 'stepTime']);
  const count = slider('ballCount', { values: COUNTS, start: START }, (balls) => {
    element.set({ drum: { balls } });
  });
  const method = choice('search', ['all-pairs', 'grid'], (search) => {
    element.setAttribute('overlays', search === 'grid' ? 'grid' : '');
    element.set({ drum: { search } });
  });
  stage.append(pauseButton(element));
  addPanel(figure, count, method, numbers.node);

  onPaint(element, (paint) => {
    paintPartners(paint, simulation, element.getAttribute('overlays') === 'grid');
  });
  onReading(element, () => {
    const { pairTests } = simulation.stats();
    numbers.show('pairTests', number(pairTests));
    // Each test involves two balls.
    numbers.show('testsEach', number((2 * pairTests) / simulation.ballCount));
  });
  onTiming(element, engine, (time) => numbers.show('stepTime', time));
}
