// One ball and one wall, close up. The numbers and arrows are all the engine's `probeWall`.
import {
  along,
  arrow,
  ball,
  closeUp,
  dashed,
  inks,
  label,
  line,
  ring,
} from '../../../paint/diagram.js';
import { disc } from '../../../paint/shapes.js';
import { inEachLanguage } from '../../../ui/language.js';
import { readout, restitutionSlider } from '../controls.js';
import { addPanel, addStage, onPaint } from '../figure.js';
import { addHandle } from '../handle.js';
import { number, pace, pixels, t, UNKNOWN } from '../text.js';

/** @typedef {import('../../../paint/diagram.js').Point} Point */
/** @typedef {import('../figure.js').Paint} Paint */
/** @typedef {import('#bindings/core').WallProbe & { centre: Point }} Probe */

const HEIGHT = 360;
const RADIUS = 60;
/** @type {Point} */
const VELOCITY = [180, 200];
/** An arrow shows where the ball would be this many seconds later. */
const FORESIGHT = 0.62;

/** A drum so large that the sheet shows a piece of one side, and no other. */
const DRUM = { sides: 12, radius: 3000, balls: 0, rpm: 0, wallRestitution: 0.8 };
const SCENE = { seed: 1, width: 6400, height: 6400, drum: DRUM };
const FACING = (2.5 / DRUM.sides) * 2 * Math.PI;
/** From the middle of the sheet to the wall. */
const CLEARANCE = 70;
/** The point of the world that is in the middle of the sheet. */
const ORIGIN = along(
  [SCENE.width / 2, SCENE.height / 2],
  [Math.cos(FACING), Math.sin(FACING)],
  DRUM.radius * Math.cos(Math.PI / DRUM.sides) - CLEARANCE,
);

/** @param {Paint} paint */
function paintWall({ context, dark }) {
  context.save();
  context.rotate(FACING);
  context.fillStyle = dark ? '#8a5a2e' : '#dcab6e';
  context.fillRect(CLEARANCE, -800, 400, 1600);
  context.fillStyle = '#5c32141c';
  for (let grain = 1; grain < 14; grain++) {
    context.fillRect(CLEARANCE + 17 * grain + 5 * Math.sin(5 * grain), -800, 1 + (grain % 3), 1600);
  }
  context.fillStyle = dark ? '#d9a566' : '#5c3214';
  context.fillRect(CLEARANCE, -800, 2.5, 1600);
  context.restore();
}

/**
 * @param {HTMLElement} figure
 * @param {import('../text.js').Key} description
 * @param {Point} start
 * @param {(paint: Paint, probe: Probe) => void} draw
 * @param {(probe: Probe) => void} report
 */
async function addWall(figure, description, start, draw, report) {
  const describe = () => t(description);
  const still = { paused: '', bare: '', pointer: 'none', inert: '' };
  const { stage, element, simulation } = await addStage(figure, describe, SCENE, still);
  // The element is inert, as its keys would turn the wall away, so the stage describes it.
  stage.setAttribute('role', 'group');
  inEachLanguage(() => stage.setAttribute('aria-label', describe()));

  let centre = start;
  /** @returns {Probe} in the sheet's coordinates */
  function probe() {
    const answer = simulation.probeWall(...along(centre, ORIGIN, 1), ...VELOCITY, RADIUS);
    const found = /** @type {import('#bindings/core').WallProbe} */ (answer);
    return { ...found, centre, position: along(found.position, ORIGIN, -1) };
  }
  function update() {
    placeHandle(centre);
    report(probe());
    element.redraw();
  }
  const placeHandle = addHandle(stage, { height: HEIGHT, radius: RADIUS }, ([x, y]) => {
    const halfWidth = (HEIGHT * stage.clientWidth) / stage.clientHeight / 2;
    const clamp = (/** @type {number} */ value, /** @type {number} */ half) =>
      Math.max(RADIUS - half, Math.min(half - RADIUS / 2, value));
    centre = [clamp(x, halfWidth - RADIUS / 2), clamp(y, HEIGHT / 2)];
    const { normal, distance } = probe();
    centre = along(centre, normal, Math.min(0, distance));
    update();
  });
  onPaint(element, (paint) => {
    const sheet = closeUp(paint, HEIGHT);
    paintWall(sheet);
    draw(sheet, probe());
  });
  element.addEventListener('change', update);
  inEachLanguage(update);
  return element;
}

/** @type {(paint: Paint, probe: Probe) => void} */
function paintNormal(paint, { centre, normal, distance }) {
  const foot = along(centre, normal, distance);
  const tip = along(foot, normal, 72);
  arrow(paint, foot, tip, inks(paint).normal);
  label(paint, 'n', along(tip, [-1, 0], 18 * paint.pixel), inks(paint).normal);
}

/** @type {import('../main.js').Builder} */
export async function probe(figure) {
  const numbers = readout(['distance', 'radius', 'ratio', 'verdict']);
  addPanel(figure, numbers.node);
  // Unlike the other read-outs, this one changes only when the reader moves the ball.
  numbers.node.setAttribute('aria-live', 'polite');

  /** @type {(paint: Paint, probe: Probe) => void} */
  const draw = (paint, found) => {
    const { centre, normal, distance } = found;
    const { ink, alarm } = inks(paint);
    const sunk = distance < RADIUS;
    const foot = along(centre, normal, distance);
    paint.context.globalAlpha = 0.85;
    ball(paint, centre, RADIUS, sunk ? 'red' : 'blue');
    paint.context.globalAlpha = 1;
    line(paint, centre, along(centre, [-0.8, -0.6], RADIUS), '#fff');
    label(paint, 'r', along(centre, [-0.8, -0.6], RADIUS + 12 * paint.pixel), ink);
    line(paint, centre, foot, ink);
    disc(paint.context, ...centre, 3.5 * paint.pixel, ink);
    paintNormal(paint, found);
    if (distance > RADIUS + 24 * paint.pixel) {
      const halfway = along(centre, normal, (distance + RADIUS) / 2);
      label(paint, t('distance'), along(halfway, [-1, 0], 40 * paint.pixel), ink);
    }
    const beside = along(centre, [centre[0] > 60 ? -1 : 1, 0], RADIUS + 42 * paint.pixel);
    label(paint, `t = ${number(distance / RADIUS, 2)}`, beside, sunk ? alarm : ink);
  };

  await addWall(figure, 'probeLabel', [-30, -85], draw, ({ distance }) => {
    const sunk = distance < RADIUS;
    numbers.show('distance', `${number(distance)}\u00a0px`);
    numbers.show('radius', pixels(RADIUS));
    numbers.show('ratio', number(distance / RADIUS, 2), sunk);
    numbers.show('verdict', t(sunk ? 'overlapping' : 'clear'), sunk);
  });
}

/** @type {import('../main.js').Builder} */
export async function response(figure) {
  const numbers = readout(['pushedBack', 'speedIn', 'speedOut']);

  /** @type {(paint: Paint, probe: Probe) => void} */
  const draw = (paint, found) => {
    const { centre, position, velocity, distance } = found;
    const { ink, normal } = inks(paint);
    const sunk = distance < RADIUS;
    ball(paint, position, RADIUS, sunk ? 'red' : 'blue');
    paintNormal(paint, found);
    if (sunk) {
      dashed(paint, () => {
        ring(paint, centre, RADIUS, ink);
        arrow(paint, along(centre, VELOCITY, -FORESIGHT), centre, ink);
      });
      arrow(paint, centre, position, normal);
    }
    const tip = along(position, velocity, FORESIGHT);
    arrow(paint, position, tip, ink);
    label(paint, 'v', along(tip, [0.8, -0.8], 14 * paint.pixel), ink);
  };

  const element = await addWall(figure, 'responseLabel', [-20, 50], draw, (found) => {
    const { centre, position, velocity, normal, distance } = found;
    const into = (/** @type {Point} */ [x, y]) => x * normal[0] + y * normal[1];
    numbers.show('pushedBack', `${number(into(centre) - into(position))}\u00a0px`);
    numbers.show('speedIn', distance < RADIUS ? pace(into(VELOCITY)) : t('noImpact'));
    numbers.show('speedOut', distance < RADIUS ? pace(-into(velocity)) : UNKNOWN);
  });
  const bounce = restitutionSlider(DRUM.wallRestitution, (wallRestitution) => {
    element.set({ drum: { wallRestitution } });
  });
  addPanel(figure, bounce, numbers.node);
}
