// A door whose width and inflow the reader sets. A queue grows when more come than it can pass.
import { makeSlider, Readout } from '../controls.js';
import { addPanel, addStage, keepReadoutUpdated, makePauseButton } from '../figure.js';
import { FlowMeter, WINDOW_STEPS } from '../flow-meter.js';
import { entrance, roomScene, wallWithDoor } from '../room.js';
import { formatFixed, formatMetres, t } from '../text.js';

/** @import { Simulation } from '#bindings/core' */

/** In metres. */
const DOOR_WIDTHS = [0.8, 1, 1.2, 1.4, 1.6, 1.8, 2, 2.2, 2.4, 2.6, 2.8, 3];
const FIRST_DOOR_WIDTH = 1;
/** In people a second. */
const INFLOWS = [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6];
const FIRST_INFLOW = 3;
/** With this many people in the room, the entrance waits until one leaves. */
const MAX_PEOPLE = 200;
/** By this step the first people have crossed the room, and the meter has a whole window of them. */
const SETTLING_STEPS = 2.5 * WINDOW_STEPS;

/**
 * Counts the people who walk at less than half of their full speed.
 * @param {Simulation} simulation
 */
function countWaiting(simulation) {
  const halfSpeed = (simulation.scene().flock?.maxSpeed ?? 0) / 2;
  const velocities = simulation.velocities();
  let waiting = 0;
  for (let index = 0; index < velocities.length; index += 2) {
    // An empty slot's speed is NaN, which is not less than anything.
    if (Math.hypot(velocities[index], velocities[index + 1]) < halfSpeed) waiting++;
  }
  return waiting;
}

/** @param {number} rate in people a second */
function formatRate(rate) {
  return t('peoplePerSecond', { rate: formatFixed(rate, 1) });
}

/** @param {HTMLElement} figure */
export async function buildQueueFigure(figure) {
  const room = roomScene({ walls: wallWithDoor(FIRST_DOOR_WIDTH), people: 0, spare: MAX_PEOPLE });
  const { stage, element, simulation } = await addStage(figure, {
    scene: { ...room, sources: [entrance(FIRST_INFLOW)] },
    describe: () => t('queueLabel'),
    attributes: { pointer: 'none' },
  });
  const meter = new FlowMeter();
  element.addEventListener('step', () => meter.sample(simulation));
  simulation.step(SETTLING_STEPS);
  stage.append(makePauseButton(element));

  /** @param {import('#bindings/core').Scene} changes */
  function change(changes) {
    element.set(changes);
    // A still picture shows what a change leads to only if time is moved on.
    if (element.paused) simulation.step(WINDOW_STEPS);
  }

  const doorSlider = makeSlider(
    'doorWidth',
    { values: DOOR_WIDTHS, initial: FIRST_DOOR_WIDTH, format: formatMetres },
    (width) => change({ walls: wallWithDoor(width) }),
  );
  const inflowSlider = makeSlider(
    'arrivals',
    { values: INFLOWS, initial: FIRST_INFLOW, format: (rate) => formatFixed(rate, 1) },
    (rate) => change({ sources: [entrance(rate)] }),
  );
  const readout = new Readout(['inflow', 'outflow', 'waiting']);
  addPanel(figure, doorSlider, inflowSlider, readout.node);

  keepReadoutUpdated(element, () => {
    const { inflow, outflow } = meter.rates();
    readout.show('inflow', formatRate(inflow));
    readout.show('outflow', formatRate(outflow));
    readout.show('waiting', formatFixed(countWaiting(simulation)));
  });
}
