// A close-up of one wall and one ball that the reader can move. The two figures in wall.js draw on
// it. Its coordinates are in the world's units, with their origin in the middle of the picture.
import { closeUp, offsetPoint } from '../../../paint/diagram.js';
import { polar, TAU } from '../../../paint/shapes.js';
import { clamp } from '../../../ui/clamp.js';
import { renderOnLanguageChange } from '../../../ui/language.js';
import { addStage, onPaint } from '../figure.js';
import { addHandle } from '../handle.js';
import { t } from '../text.js';

/** @import { Simulation, WallProbe } from '#bindings/core' */
/** @import { Point } from '../../../paint/diagram.js' */
/** @import { Paint } from '../figure.js' */
/** @import { StringKey } from '../text.js' */

/**
 * What the engine's wall test says of the ball. `center` is where the reader put the ball, while
 * `position` and `velocity` are the ball's after the engine's response.
 * @typedef {WallProbe & { center: Point }} Probe
 */

export const BALL_RADIUS = 60;
/**
 * The ball's velocity before it meets the wall.
 * @type {Point}
 */
export const BALL_VELOCITY = [180, 200];
export const INITIAL_RESTITUTION = 0.8;

const VIEW_HEIGHT = 360;
/** The drum is so large that the close-up shows a piece of one side, and no other side. */
const DRUM = { sides: 12, radius: 3000, balls: 0, rpm: 0, wallRestitution: INITIAL_RESTITUTION };
const SCENE = { seed: 1, width: 6400, height: 6400, drum: DRUM };
/** The direction from the drum's centre to the middle of its third side, which is the one shown. */
const WALL_ANGLE = (2.5 / DRUM.sides) * TAU;
/** The distance from the middle of the picture to the wall. */
const WALL_DISTANCE = 70;
/** The distance from the drum's centre to the middle of a side. */
const INNER_RADIUS = DRUM.radius * Math.cos(Math.PI / DRUM.sides);
/** The point of the world that is in the middle of the picture. */
const VIEW_ORIGIN = offsetPoint(
  [SCENE.width / 2, SCENE.height / 2],
  polar(WALL_ANGLE, 1),
  INNER_RADIUS - WALL_DISTANCE,
);

/** The wall is painted large enough to run off the picture. */
const WALL_LENGTH = 1600;
const WALL_THICKNESS = 400;
const WALL_EDGE_WIDTH = 2.5;
const GRAIN_LINES = 13;
const GRAIN_SPACING = 17;

/**
 * Paints the wall as a plank of wood.
 * @param {Paint} paint
 */
function paintWall({ context, dark }) {
  /**
   * Fills a strip that runs along the wall.
   * @param {number} depth from the wall's surface
   * @param {number} width
   * @param {string} color
   */
  function fillStrip(depth, width, color) {
    context.fillStyle = color;
    context.fillRect(WALL_DISTANCE + depth, -WALL_LENGTH / 2, width, WALL_LENGTH);
  }

  context.save();
  context.rotate(WALL_ANGLE);
  fillStrip(0, WALL_THICKNESS, dark ? '#8a5a2e' : '#dcab6e');
  for (let line = 1; line <= GRAIN_LINES; line++) {
    // The lines of the grain are unevenly spaced and of different widths.
    const jitter = 5 * Math.sin(5 * line);
    fillStrip(GRAIN_SPACING * line + jitter, 1 + (line % 3), '#5c32141c');
  }
  fillStrip(0, WALL_EDGE_WIDTH, dark ? '#d9a566' : '#5c3214');
  context.restore();
}

/**
 * Runs the engine's wall test on the ball, in the close-up's coordinates.
 * @param {Simulation} simulation
 * @param {Point} center
 * @returns {Probe}
 */
function probeBall(simulation, center) {
  const worldCenter = offsetPoint(center, VIEW_ORIGIN, 1);
  // The engine returns `null` only for a scene that has no drum.
  const probe = /** @type {WallProbe} */ (
    simulation.probeWall(...worldCenter, ...BALL_VELOCITY, BALL_RADIUS)
  );
  return { ...probe, center, position: offsetPoint(probe.position, VIEW_ORIGIN, -1) };
}

/**
 * Keeps the ball in the picture. It may go half a radius further right and down, towards the wall.
 * @param {Point} center
 * @param {HTMLElement} stage
 * @returns {Point}
 */
function clampToView([x, y], stage) {
  const halfWidth = (VIEW_HEIGHT * stage.clientWidth) / stage.clientHeight / 2;
  /**
   * @param {number} value
   * @param {number} halfSize
   */
  const clampAxis = (value, halfSize) =>
    clamp(value, BALL_RADIUS - halfSize, halfSize - BALL_RADIUS / 2);
  return [clampAxis(x, halfWidth - BALL_RADIUS / 2), clampAxis(y, VIEW_HEIGHT / 2)];
}

/**
 * Adds the close-up to a figure, and returns its <garapon-sim>.
 * @param {HTMLElement} figure
 * @param {object} options
 * @param {StringKey} options.description the key of the text alternative
 * @param {Point} options.start where the ball is at first
 * @param {(paint: Paint, probe: Probe) => void} options.draw paints the ball over the wall
 * @param {(probe: Probe) => void} options.onUpdate is called after each move or change of settings
 */
export async function addWallCloseUp(figure, { description, start, draw, onUpdate }) {
  const describe = () => t(description);
  // The element is inert, since its keys would turn the wall out of the picture.
  const attributes = { paused: '', bare: '', pointer: 'none', inert: '' };
  const { stage, element, simulation } = await addStage(figure, {
    scene: SCENE,
    describe,
    attributes,
  });
  // A screen reader skips an inert element, so the stage carries the description.
  stage.setAttribute('role', 'group');
  renderOnLanguageChange(() => stage.setAttribute('aria-label', describe()));

  let center = start;
  const handle = addHandle(stage, {
    label: 'ballHandle',
    stageHeight: VIEW_HEIGHT,
    radius: BALL_RADIUS,
    onMove: (requested) => {
      const inView = clampToView(requested, stage);
      // The ball may overlap the wall, but its centre is stopped at the wall's surface.
      const { normal, distance } = probeBall(simulation, inView);
      center = offsetPoint(inView, normal, Math.min(0, distance));
      update();
    },
  });

  function update() {
    handle.moveTo(center);
    onUpdate(probeBall(simulation, center));
    element.redraw();
  }

  onPaint(element, (paint) => {
    const view = closeUp(paint, VIEW_HEIGHT);
    paintWall(view);
    draw(view, probeBall(simulation, center));
  });
  element.addEventListener('change', update);
  renderOnLanguageChange(update);
  return element;
}
