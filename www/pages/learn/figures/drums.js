// One figure for each of the three wall tests, in a drum whose number of sides the reader chooses.
import { ring } from '../../../paint/diagram.js';
import { POSE_STRIDE, polar, TAU } from '../../../paint/shapes.js';
import { HIGHLIGHT } from '../../../paint/theme.js';
import { makeSlider, Readout } from '../controls.js';
import {
  addPanel,
  addStage,
  keepReadoutUpdated,
  keepStepTimeUpdated,
  makePauseButton,
  onPaint,
} from '../figure.js';
import { formatFixed, formatPixels, t } from '../text.js';

/** @import { Simulation } from '#bindings/core' */
/** @import { Engine, Paint } from '../figure.js' */

const SIDE_COUNTS = [3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 48, 64, 128, 256, 512, 1024, 2048, 4096];
/** A ball that is no deeper in the wall than this, in pixels, looks as if it only touches. */
const MAX_INVISIBLE_DEPTH = 0.5;
/** The ball that the figures follow. It starts at the bottom of the pile, by the wall. */
const SELECTED_BALL = 49;
/** The balls settle for this many steps before a figure is first shown. */
const INITIAL_SETTLING_STEPS = 90;
/** They settle for this many after the shape of a paused drum changes. */
const RESHAPE_SETTLING_STEPS = 60;

/**
 * Adds a turning drum to a figure, with a slider for its number of sides. It also returns a
 * `reference` to compare with: the same polygon, which stands still and tests every side.
 * @param {HTMLElement} figure
 * @param {Engine} engine
 * @param {{ wallTest: 'edges' | 'circle' | 'sector', sides: number }} drum
 * @param {Node} readoutNode
 */
async function addDrum(figure, engine, drum, readoutNode) {
  const scene = engine.preset('octagon', { seed: 1, drum: { ...drum, rpm: 6 } });
  const { stage, element, simulation } = await addStage(figure, {
    scene,
    describe: () => t(`${drum.wallTest}Label`),
    attributes: { bare: '' },
  });
  if (drum.wallTest !== 'circle') element.setAttribute('selected', String(SELECTED_BALL));
  simulation.step(INITIAL_SETTLING_STEPS);
  stage.append(makePauseButton(element));

  const reference = new engine.Simulation(scene);
  reference.set({ drum: { wallTest: 'edges', rpm: 0 } });
  const sidesSlider = makeSlider('sides', { values: SIDE_COUNTS, initial: drum.sides }, (sides) => {
    reference.set({ drum: { sides } });
    element.set({ drum: { sides } });
    // A still picture should show where the balls settle in the new shape.
    if (element.paused && drum.wallTest === 'circle') simulation.step(RESHAPE_SETTLING_STEPS);
  });
  addPanel(figure, sidesSlider, readoutNode);
  return { element, simulation, reference };
}

/**
 * Returns how deep each ball is in the wall of the true polygon.
 * @param {Simulation} simulation
 * @param {Simulation} reference the same polygon, which does not turn
 */
function penetrationDepths(simulation, reference) {
  const { width, height } = simulation.scene();
  const centerX = width / 2;
  const centerY = height / 2;
  const { angle } = simulation.stats();
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const positions = simulation.positions().slice();
  return Array.from(simulation.radii().slice(), (radius, ball) => {
    const offsetX = positions[2 * ball] - centerX;
    const offsetY = positions[2 * ball + 1] - centerY;
    // Turning the ball back by the drum's angle puts it at the same place in the reference.
    const x = centerX + offsetX * cos + offsetY * sin;
    const y = centerY + offsetY * cos - offsetX * sin;
    const distanceToWall = reference.probeWall(x, y, 0, 0, radius)?.distance ?? 0;
    return Math.max(0, radius - distanceToWall);
  });
}

/**
 * Draws a red ring around each ball that is visibly in the wall.
 * @param {Paint} paint
 * @param {Simulation} simulation
 * @param {Simulation} reference
 */
function paintSunkBalls(paint, simulation, reference) {
  const radii = simulation.radii().slice();
  const poses = simulation.poses().slice();
  for (const [ball, depth] of penetrationDepths(simulation, reference).entries()) {
    if (depth <= MAX_INVISIBLE_DEPTH) continue;
    const [x, y] = poses.subarray(POSE_STRIDE * ball);
    ring(paint, [x, y], radii[ball] + paint.pixel, '#fff');
    ring(paint, [x, y], radii[ball] + 3 * paint.pixel, '#e0260c');
  }
}

/**
 * Shades the sector that the selected ball is in. It runs from the drum's centre to the nearest
 * corner, and to the middle of the side on either hand.
 * @param {Paint} paint
 * @param {Simulation} simulation
 */
function paintSector({ context, pixel }, simulation) {
  const { width, height, drum } = simulation.scene();
  if (!drum) return;
  const [x, y] = simulation.poses().subarray(POSE_STRIDE * SELECTED_BALL);
  const sectorAngle = TAU / drum.sides;
  const drumAngle = simulation.posedAngle();
  const ballAngle = Math.atan2(y - height / 2, x - width / 2) - drumAngle;
  const corner = Math.round(ballAngle / sectorAngle);
  const innerRadius = drum.radius * Math.cos(sectorAngle / 2);

  context.translate(width / 2, height / 2);
  context.rotate(drumAngle);
  context.beginPath();
  context.moveTo(0, 0);
  context.lineTo(...polar((corner - 0.5) * sectorAngle, innerRadius));
  context.lineTo(...polar(corner * sectorAngle, drum.radius));
  context.lineTo(...polar((corner + 0.5) * sectorAngle, innerRadius));
  context.closePath();
  context.fillStyle = `${HIGHLIGHT}38`;
  context.strokeStyle = `${HIGHLIGHT}aa`;
  context.lineWidth = pixel;
  context.fill();
  context.stroke();
}

/**
 * Builds the figure in which each ball is tested against every side.
 * @param {HTMLElement} figure
 * @param {Engine} engine
 */
export async function buildEdgesFigure(figure, engine) {
  const readout = new Readout(['wallTests', 'testsEach', 'stepTime']);
  const drum = /** @type {const} */ ({ wallTest: 'edges', sides: 8 });
  const { element, simulation } = await addDrum(figure, engine, drum, readout.node);
  keepReadoutUpdated(element, () => {
    const { wallTests } = simulation.stats();
    readout.show('wallTests', formatFixed(wallTests));
    readout.show('testsEach', formatFixed(wallTests / simulation.ballCount));
  });
  keepStepTimeUpdated(element, engine, (time) => readout.show('stepTime', time));
}

/**
 * Builds the figure in which the polygon is treated as a circle, so that balls sink into its sides.
 * @param {HTMLElement} figure
 * @param {Engine} engine
 */
export async function buildCircleFigure(figure, engine) {
  const readout = new Readout(['wallTests', 'sunkBalls', 'deepest']);
  const drum = /** @type {const} */ ({ wallTest: 'circle', sides: 256 });
  const { element, simulation, reference } = await addDrum(figure, engine, drum, readout.node);
  keepReadoutUpdated(element, () => {
    const depths = penetrationDepths(simulation, reference);
    const sunkCount = depths.filter((depth) => depth > MAX_INVISIBLE_DEPTH).length;
    const isAlarming = sunkCount > 0;
    readout.show('wallTests', formatFixed(simulation.stats().wallTests));
    readout.show('sunkBalls', formatFixed(sunkCount), { isAlarming });
    readout.show('deepest', formatPixels(Math.max(...depths)), { isAlarming });
  });
  onPaint(element, (paint) => paintSunkBalls(paint, simulation, reference));
}

/**
 * Builds the figure in which each ball is tested only against the two sides of its sector.
 * @param {HTMLElement} figure
 * @param {Engine} engine
 */
export async function buildSectorFigure(figure, engine) {
  const readout = new Readout(['wallTests', 'edgesWouldTake', 'deepest']);
  const drum = /** @type {const} */ ({ wallTest: 'sector', sides: 8 });
  const { element, simulation, reference } = await addDrum(figure, engine, drum, readout.node);
  keepReadoutUpdated(element, () => {
    readout.show('wallTests', formatFixed(simulation.stats().wallTests));
    readout.show('edgesWouldTake', formatFixed(reference.stats().wallTests));
    const depths = penetrationDepths(simulation, reference);
    readout.show('deepest', formatPixels(Math.max(...depths)));
  });
  onPaint(element, (paint) => paintSector(paint, simulation));
}
