// Compares testing all pairs of balls with using a grid, for as many balls as the reader chooses.
import { ring } from '../../../paint/diagram.js';
import { POSE_STRIDE, stroke } from '../../../paint/shapes.js';
import { HIGHLIGHT } from '../../../paint/theme.js';
import { cellAt, shadeCells } from '../cells.js';
import { makeRadioGroup, makeSlider, Readout } from '../controls.js';
import {
  addPanel,
  addStage,
  keepReadoutUpdated,
  keepStepTimeUpdated,
  makePauseButton,
  onPaint,
} from '../figure.js';
import { formatFixed, t } from '../text.js';

/** @import { Simulation } from '#bindings/core' */
/** @import { Cell } from '../cells.js' */
/** @import { Engine, Paint } from '../figure.js' */

const BALL_COUNTS = [10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000];
const INITIAL_BALL_COUNT = 50;
/** The balls settle for this many steps before the figure is first shown. */
const SETTLING_STEPS = 90;
/** More lines than this would hide the balls, and cost more to draw than the tests they show. */
const MAX_LINES = 300;

/**
 * Whether two cells are the same, or touch at a side or a corner.
 * @param {Cell} a
 * @param {Cell} b
 */
function areAdjacent(a, b) {
  return Math.abs(a.column - b.column) <= 1 && Math.abs(a.row - b.row) <= 1;
}

/**
 * Draws a line from one ball to each ball that it is tested against, whichever of the two makes the
 * test. With the grid, it also shades the cells that those balls are in.
 * @param {Paint} paint
 * @param {Simulation} simulation
 * @param {'all-pairs' | 'grid'} search
 */
function paintTestedPairs(paint, simulation, search) {
  const { context, pixel } = paint;
  const grid = simulation.grids().drum;
  if (!grid) return;
  const selected = Math.floor(simulation.ballCount / 2);
  const radius = simulation.radii()[selected];
  const poses = simulation.poses();
  /** @param {number} ball */
  const positionOf = (ball) => poses.subarray(POSE_STRIDE * ball, POSE_STRIDE * ball + 2);
  const [x, y] = positionOf(selected);

  let partners = Array.from({ length: simulation.ballCount }, (_, ball) => ball);
  if (search === 'grid') {
    const selectedCell = cellAt(grid, positionOf(selected));
    context.fillStyle = `${HIGHLIGHT}55`;
    shadeCells(context, grid, selectedCell, { radius: 1, wraps: false });
    partners = partners.filter((ball) => areAdjacent(cellAt(grid, positionOf(ball)), selectedCell));
  }

  const stride = Math.ceil(partners.length / MAX_LINES);
  for (let index = 0; index < partners.length; index += stride) {
    const [partnerX, partnerY] = positionOf(partners[index]);
    // A stroke for each line is far cheaper to rasterise than one path with many crossings.
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(partnerX, partnerY);
    stroke(context, pixel, HIGHLIGHT);
  }
  ring(paint, [x, y], radius + 2 * pixel, HIGHLIGHT);
}

/**
 * @param {HTMLElement} figure
 * @param {Engine} engine
 */
export async function buildPairsFigure(figure, engine) {
  const { stage, element, simulation } = await addStage(figure, {
    scene: { seed: 1, drum: { balls: INITIAL_BALL_COUNT, rpm: 6, search: 'all-pairs' } },
    describe: () => t('pairsLabel'),
    attributes: { bare: '' },
  });
  simulation.step(SETTLING_STEPS);

  const readout = new Readout(['pairTests', 'testsEach', 'stepTime']);
  const countRange = { values: BALL_COUNTS, initial: INITIAL_BALL_COUNT };
  const countSlider = makeSlider('ballCount', countRange, (balls) => {
    element.set({ drum: { balls } });
  });
  const searchChoice = makeRadioGroup('search', ['all-pairs', 'grid'], (search) => {
    element.setAttribute('overlays', search === 'grid' ? 'grid' : '');
    element.set({ drum: { search } });
  });
  stage.append(makePauseButton(element));
  addPanel(figure, countSlider, searchChoice, readout.node);

  onPaint(element, (paint) => {
    const search = element.getAttribute('overlays') === 'grid' ? 'grid' : 'all-pairs';
    paintTestedPairs(paint, simulation, search);
  });
  keepReadoutUpdated(element, () => {
    const { pairTests } = simulation.stats();
    readout.show('pairTests', formatFixed(pairTests));
    // Each test involves two balls.
    readout.show('testsEach', formatFixed((2 * pairTests) / simulation.ballCount));
  });
  keepStepTimeUpdated(element, engine, (time) => readout.show('stepTime', time));
}
