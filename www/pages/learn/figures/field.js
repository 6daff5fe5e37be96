// One distance field against a search for each person, in a room whose screen the reader moves.
import { offsetPoint } from '../../../paint/diagram.js';
import { TAU } from '../../../paint/shapes.js';
import { clamp } from '../../../ui/clamp.js';
import { createIcon } from '../../../ui/glyphs.js';
import { makeRadioGroup, makeSlider, Readout } from '../controls.js';
import { addPanel, addStage, keepReadoutUpdated, makePauseButton, onPaint } from '../figure.js';
import { addHandle } from '../handle.js';
import { entrance, ROOM_HEIGHT, ROOM_WIDTH, roomScene, wallWithDoor } from '../room.js';
import { countReachablePoints, countSearchVisits } from '../search-work.js';
import { formatFixed, t } from '../text.js';

/** @import { Wall } from '#bindings/core' */
/** @import { Point } from '../../../paint/diagram.js' */
/** @import { Field } from '../search-work.js' */

/** @type {Point} */
const CENTER = [ROOM_WIDTH / 2, ROOM_HEIGHT / 2];
const PEOPLE_COUNTS = [1, 2, 5, 10, 20, 50, 100];
const FIRST_PEOPLE_COUNT = 50;
/** The source is so fast that whoever leaves is replaced at once. */
const REFILL_RATE = 60;
/** The door is wide, because this figure is not about queues. */
const OUTER_WALL = wallWithDoor(3);

/**
 * The screen is open towards the entrance, so it would trap anyone who walked straight at the door.
 * @type {Point[]}
 */
const SCREEN_SHAPE = [
  [-90, -85],
  [0, -85],
  [0, 85],
  [-90, 85],
];
/** @type {Point} */
const FIRST_OFFSET = [30, -10];
/** How far the screen's handle may be from the centre. It always leaves a way to the door. */
const REACH = [150, 130];
const HANDLE_RADIUS = 15;
const GRIP_ICON = {
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
};

/**
 * @param {Point} offset of the screen from the centre
 * @returns {Wall[]}
 */
function wallsWithScreenAt(offset) {
  const origin = offsetPoint(CENTER, offset, 1);
  const points = SCREEN_SHAPE.map((corner) => offsetPoint(origin, corner, 1));
  return [...OUTER_WALL, { points, thickness: 12 }];
}

/**
 * Traces a dot at each point, whose area is in proportion to the searches that visit the point.
 * @param {Field} field
 * @param {Uint16Array} visits
 */
function traceVisits({ x, y, spacing, columns }, visits) {
  const dots = new Path2D();
  const mostVisits = Math.max(...visits);
  for (const [point, count] of visits.entries()) {
    if (count === 0) continue;
    const dotX = x + spacing * (point % columns);
    const dotY = y + spacing * Math.floor(point / columns);
    const radius = (spacing / 2) * Math.sqrt(count / mostVisits);
    dots.moveTo(dotX + radius, dotY);
    dots.arc(dotX, dotY, radius, 0, TAU);
  }
  return dots;
}

/** @param {HTMLElement} figure */
export async function buildFieldFigure(figure) {
  const room = roomScene({ walls: wallsWithScreenAt(FIRST_OFFSET), people: FIRST_PEOPLE_COUNT });
  const { stage, element, simulation } = await addStage(figure, {
    scene: { ...room, sources: [entrance(REFILL_RATE)], view: { ...room.view, exitField: true } },
    describe: () => t('fieldLabel'),
    attributes: { pointer: 'none' },
  });
  let showsSearches = false;
  let searchDots = new Path2D();

  const handle = addHandle(stage, {
    label: 'screenHandle',
    stageHeight: ROOM_HEIGHT,
    radius: HANDLE_RADIUS,
    onMove: (requested) => {
      const [x, y] = REACH.map((reach, axis) => clamp(requested[axis], -reach, reach));
      handle.moveTo([x, y]);
      element.set({ walls: wallsWithScreenAt([x, y]) });
    },
  });
  handle.node.classList.add('grip');
  handle.node.append(createIcon(GRIP_ICON, 'move'));
  handle.moveTo(FIRST_OFFSET);
  stage.append(makePauseButton(element));

  const methodChoice = makeRadioGroup('wayfinding', ['oneField', 'searchEach'], (method) => {
    showsSearches = method === 'searchEach';
    element.set({ view: { exitField: !showsSearches } });
  });
  const range = { values: PEOPLE_COUNTS, initial: FIRST_PEOPLE_COUNT };
  const peopleSlider = makeSlider('people', range, (boids) => element.set({ flock: { boids } }));
  const readout = new Readout(['fieldPoints', 'searchPoints', 'workRatio']);
  addPanel(figure, methodChoice, peopleSlider, readout.node);

  keepReadoutUpdated(element, () => {
    const field = simulation.exitField();
    if (!field) return;
    const visits = countSearchVisits(field, simulation.positions());
    const fieldPoints = countReachablePoints(field);
    const searchPoints = visits.reduce((sum, count) => sum + count, 0);
    readout.show('fieldPoints', formatFixed(fieldPoints));
    readout.show('searchPoints', formatFixed(searchPoints));
    const ratio = searchPoints / fieldPoints;
    const ratioText = t('times', { ratio: formatFixed(ratio, ratio < 1 ? 2 : 1) });
    readout.show('workRatio', ratioText, { isAlarming: ratio > 1 });
    if (showsSearches) searchDots = traceVisits(field, visits);
  });

  onPaint(element, ({ context, dark }) => {
    if (!showsSearches) return;
    // These blend modes let the people show through the dots.
    context.globalCompositeOperation = dark ? 'screen' : 'multiply';
    context.fillStyle = dark ? '#b0563a' : '#f2a05e';
    context.fill(searchDots);
  });
}
