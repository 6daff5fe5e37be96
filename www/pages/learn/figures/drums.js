// The three wall tests, each in a drum whose number of sides the reader chooses.
import { ring } from '../../../paint/diagram.js';
import { POSE, TAU } from '../../../paint/shapes.js';
import { HIGHLIGHT } from '../../../paint/theme.js';
import { readout, slider } from '../controls.js';
import { addPanel, addStage, onPaint, onReading, onTiming, pauseButton } from '../figure.js';
import { number, pixels, t } from '../text.js';

/** @import { Engine, Simulation } from '../figure.js' */

const SIDES = [3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 48, 64, 128, 256, 512, 1024, 2048, 4096];
/** A ball that is in the wall by less than this, in pixels, looks as if it touches. */
const UNSEEN = 0.5;
/** The ball that the figures follow. It starts at the bottom of the pile, by the wall. */
const CHOSEN = 49;

/**
 * @param {HTMLElement} figure
 * @param {Engine} engine
 * @param {{ wallTest: 'edges' | 'circle' | 'sector', sides: number }} drum
 * @param {Node} numbers
 */
async function addDrum(figure, engine, drum, numbers) {
  const describe = () => t(`${drum.wallTest}Label`);
  const scene = engine.preset('octagon', { seed: 1, drum: { ...drum, rpm: 6 } });
  const { stage, element, simulation } = await addStage(figure, describe, scene, { bare: '' });
  if (drum.wallTest !== 'circle') element.setAttribute('selected', String(CHOSEN));
  simulation.step(90);
  stage.append(pauseButton(element));

  /** The same polygon, standing still and testing every side: the truth to compare with. */
  const reference = new engine.Simulation(scene);
  reference.set({ drum: { wallTest: 'edges', rpm: 0 } });
  const sides = slider('sides', { values: SIDES, start: drum.sides }, (sides) => {
    reference.set({ drum: { sides } });
    element.set({ drum: { sides } });
    // A still picture should show where the balls settle in the new shape.
    if (element.paused && drum.wallTest === 'circle') simulation.step(60);
  });
  addPanel(figure, sides, numbers);
  return { element, simulation, reference };
}

/**
 * How far each ball reaches into the true polygon's wall.
 * @param {Simulation} simulation
 * @param {Simulation} reference
 */
function depths(simulation, reference) {
  const { width, height } = simulation.scene();
  const { angle } = simulation.stats();
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const positions = simulation.positions().slice();
  return Array.from(simulation.radii().slice(), (radius, ball) => {
    const [x, y] = [positions[2 * ball] - width / 2, positions[2 * ball + 1] - height / 2];
    const [stillX, stillY] = [width / 2 + x * cos + y * sin, height / 2 + y * cos - x * sin];
    return Math.max(0, radius - (reference.probeWall(stillX, stillY, 0, 0, radius)?.distance ?? 0));
  });
}

/** @type {import('../main.js').Builder} */
export async function edges(figure, engine) {
  const numbers = readout(['wallTests', 'testsEach', 'stepTime']);
  const drum = /** @type {const} */ ({ wallTest: 'edges', sides: 8 });
  const { element, simulation } = await addDrum(figure, engine, drum, numbers.node);
  onReading(element, () => {
    const { wallTests } = simulation.stats();
    numbers.show('wallTests', number(wallTests));
    numbers.show('testsEach', number(wallTests / simulation.ballCount));
  });
  onTiming(element, engine, (time) => numbers.show('stepTime', time));
}

/** @type {import('../main.js').Builder} */
export async function circle(figure, engine) {
  const numbers = readout(['wallTests', 'sunkBalls', 'deepest']);
  const drum = /** @type {const} */ ({ wallTest: 'circle', sides: 256 });
  const { element, simulation, reference } = await addDrum(figure, engine, drum, numbers.node);
  onReading(element, () => {
    const all = depths(simulation, reference);
    const sunk = all.filter((depth) => depth > UNSEEN).length;
    numbers.show('wallTests', number(simulation.stats().wallTests));
    numbers.show('sunkBalls', number(sunk), sunk > 0);
    numbers.show('deepest', pixels(Math.max(...all)), sunk > 0);
  });
  onPaint(element, (paint) => {
    const radii = simulation.radii().slice();
    const poses = simulation.poses().slice();
    for (const [ball, depth] of depths(simulation, reference).entries()) {
      if (depth <= UNSEEN) continue;
      const [x, y] = poses.subarray(POSE * ball);
      ring(paint, [x, y], radii[ball] + paint.pixel, '#fff');
      ring(paint, [x, y], radii[ball] + 3 * paint.pixel, '#e0260c');
    }
  });
}

/** @type {import('../main.js').Builder} */
export async function sector(figure, engine) {
  const numbers = readout(['wallTests', 'edgesWouldTake', 'deepest']);
  const drum = /** @type {const} */ ({ wallTest: 'sector', sides: 8 });
  const { element, simulation, reference } = await addDrum(figure, engine, drum, numbers.node);
  onReading(element, () => {
    numbers.show('wallTests', number(simulation.stats().wallTests));
    numbers.show('edgesWouldTake', number(reference.stats().wallTests));
    numbers.show('deepest', pixels(Math.max(...depths(simulation, reference))));
  });
  onPaint(element, ({ context, pixel }) => {
    const { width, height, drum } = simulation.scene();
    if (!drum) return;
    const [x, y] = simulation.poses().subarray(POSE * CHOSEN);
    const [slice, angle] = [TAU / drum.sides, simulation.posedAngle()];
    const corner = Math.round((Math.atan2(y - height / 2, x - width / 2) - angle) / slice);
    const inner = drum.radius * Math.cos(slice / 2);
    const towards = (/** @type {number} */ vertex, /** @type {number} */ reach) =>
      context.lineTo(reach * Math.cos(vertex * slice), reach * Math.sin(vertex * slice));
    context.translate(width / 2, height / 2);
    context.rotate(angle);
    context.beginPath();
    context.moveTo(0, 0);
    towards(corner - 0.5, inner);
    towards(corner, drum.radius);
    towards(corner + 0.5, inner);
    context.closePath();
    Object.assign(context, { fillStyle: `${HIGHLIGHT}38`, strokeStyle: `${HIGHLIGHT}aa` });
    context.lineWidth = pixel;
    context.fill();
    context.stroke();
  });
}
