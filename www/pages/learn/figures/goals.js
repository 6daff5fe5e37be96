// Six goals that all steer by one rule: the steering force is the desired velocity minus the
// current velocity. The arrows are read from the engine's own steps, except for Seek's.

import { STEPS_PER_SECOND } from '../../../engine/time.js';
import { arrow, diagramColors, label, offsetPoint } from '../../../paint/diagram.js';
import { MARKER_RADIUS, markerPosition, paintGoal } from '../../../paint/goals.js';
import { polar, TAU } from '../../../paint/shapes.js';
import { clamp } from '../../../ui/clamp.js';
import { makeRadioGroup } from '../controls.js';
import { addPanel, addStage, makePauseButton, onPaint } from '../figure.js';
import { addHandle } from '../handle.js';
import { t } from '../text.js';

/** @import { Goal, Scene, Simulation } from '#bindings/core' */
/** @import { Point } from '../../../paint/diagram.js' */
/** @import { Paint } from '../figure.js' */
/** @typedef {(typeof GOAL_TYPES)[number]} GoalType */

const GOAL_TYPES = /** @type {const} */ (['seek', 'flee', 'arrive', 'wander', 'flow', 'path']);
const WIDTH = 600;
const HEIGHT = 400;
/** @type {Point} */
const CENTER = [WIDTH / 2, HEIGHT / 2];
const MAX_SPEED = 110;
const HANDLE_RADIUS = 36;
/** How far a mark may be from the centre, so that all of its handle is on the stage. */
const MARK_REACH = [WIDTH / 2 - HANDLE_RADIUS, HEIGHT / 2 - HANDLE_RADIUS];
/** An arrow shows how far its velocity would carry a bird in this time. */
const ARROW_SECONDS = 0.8;

/** The birds soon gather on a still target. So it hops this often, until the reader moves it. */
const STEPS_PER_HOP = 480;
/** Each hop goes this many radians round a circle of this radius about the centre. */
const HOP_ANGLE = 2.4;
const HOP_RADIUS = 0.35 * HEIGHT;

const PATH_POINT_COUNT = 32;
const PATH_RADIUS = 24;
/** How far the path may reach from the centre, so that all of its width is in the world. */
const PATH_REACH = [WIDTH / 2 - PATH_RADIUS, HEIGHT / 2 - PATH_RADIUS];
/** One axis of the path's ellipse ends at the mark. The other is at most this share of it. */
const PATH_ROUNDNESS = 0.575;

/**
 * A seeker overshoots because its force is limited, as in The Nature of Code. With this weight it
 * uses all of its force until it flies as it desires, so nothing damps its swing through the mark.
 */
const SEEK_WEIGHT = STEPS_PER_SECOND;
/** In pixels a second squared. */
const SEEK_ACCELERATION = 100;
/** With this weight and radius, the birds have come to rest well before the mark hops. */
const ARRIVE_WEIGHT = 2;
const ARRIVE_RADIUS = 110;
/** The other goals do not reach this limit on force, so a step shows all of their steering. */
const AMPLE_FORCE = 2 * MAX_SPEED;

/**
 * The three flocking rules are off, so a step's change of velocity comes from the goal alone.
 * @type {Scene}
 */
const SCENE = {
  seed: 3,
  width: WIDTH,
  height: HEIGHT,
  flock: {
    boids: 5,
    maxSpeed: MAX_SPEED,
    separation: 0,
    alignment: 0,
    cohesion: 0,
  },
  view: { shape: 'bird', size: 2 },
};

/**
 * Returns where the target lands when it hops at a step.
 * @param {number} step
 * @returns {Point}
 */
function hoppingTargetAt(step) {
  const direction = polar((HOP_ANGLE * step) / STEPS_PER_HOP, 1);
  return offsetPoint(CENTER, direction, HOP_RADIUS);
}

/**
 * An ellipse about the centre, one of whose axes ends at `mark`. It narrows to fit the world.
 * @param {Point} mark
 */
function ellipseThrough(mark) {
  const [x, y] = offsetPoint(mark, CENTER, -1);
  const [roomX, roomY] = [
    Math.sqrt(PATH_REACH[0] ** 2 - x ** 2),
    Math.sqrt(PATH_REACH[1] ** 2 - y ** 2),
  ];
  const roundness = Math.min(
    PATH_ROUNDNESS,
    roomX / Math.max(1, Math.abs(y)),
    roomY / Math.max(1, Math.abs(x)),
  );
  return Array.from({ length: PATH_POINT_COUNT }, (_, index) => {
    const [along, across] = polar((index * TAU) / PATH_POINT_COUNT, 1);
    return offsetPoint(offsetPoint(CENTER, [x, y], along), [-y, x], roundness * across);
  });
}

/**
 * @param {GoalType} type
 * @param {Point} mark which the goals that have no position ignore
 * @returns {Goal}
 */
function createGoal(type, mark) {
  const [x, y] = mark;
  if (type === 'wander') return { type };
  if (type === 'flow') return { type, scale: 300 };
  if (type === 'path') return { type, points: ellipseThrough(mark), radius: PATH_RADIUS };
  if (type === 'seek') return { type, x, y, weight: SEEK_WEIGHT };
  if (type === 'arrive') return { type, x, y, radius: ARRIVE_RADIUS, weight: ARRIVE_WEIGHT };
  return { type, x, y, radius: 170 };
}

/**
 * The point that is `offset` from the centre, or as far that way as a mark may go.
 * @param {Point} offset
 * @param {number} cornerSize the side of a square at the bottom left, which the mark keeps out of
 * @returns {Point}
 */
function markAt(offset, cornerSize) {
  const [x, y] = MARK_REACH.map((reach, axis) => clamp(offset[axis], -reach, reach));
  const [left, top] = offsetPoint(CENTER, [x, y], 1);
  const bottom = HEIGHT - top;
  if (left >= cornerSize || bottom >= cornerSize) return [left, top];
  return left > bottom ? [cornerSize, top] : [left, HEIGHT - cornerSize];
}

/**
 * @param {Simulation} simulation
 * @returns {Point}
 */
function firstBirdVelocity(simulation) {
  const [x, y] = simulation.velocities();
  return [x, y];
}

/**
 * The velocity that the first bird desired in the last step.
 * @param {Simulation} simulation
 * @param {Goal} goal
 * @param {Point} previousVelocity that bird's velocity before the step
 * @returns {Point}
 */
function desiredVelocity(simulation, goal, previousVelocity) {
  if (goal.type === 'seek') {
    // The limit on a seeker's force hides how much it steered for.
    const [x, y] = simulation.poses();
    return polar(Math.atan2(goal.y - y, goal.x - x), MAX_SPEED);
  }
  const change = offsetPoint(firstBirdVelocity(simulation), previousVelocity, -1);
  return offsetPoint(previousVelocity, change, STEPS_PER_SECOND / (goal.weight ?? 1));
}

/**
 * Paints the first bird's velocity, its desired velocity, and the steering that joins their tips.
 * @param {Paint} paint
 * @param {Simulation} simulation
 * @param {Goal} goal
 * @param {Point} previousVelocity that bird's velocity before the last step
 */
function paintArrows(paint, simulation, goal, previousVelocity) {
  const [x, y] = simulation.poses();
  const desired = desiredVelocity(simulation, goal, previousVelocity);
  const velocityTip = offsetPoint([x, y], previousVelocity, ARROW_SECONDS);
  const desiredTip = offsetPoint([x, y], desired, ARROW_SECONDS);
  const colors = diagramColors(paint);
  arrow(paint, [x, y], velocityTip, colors.ink);
  arrow(paint, [x, y], desiredTip, colors.normal);
  arrow(paint, velocityTip, desiredTip, colors.alarm);

  const legendY = 18 * paint.pixel;
  label(paint, t('arrowVelocity'), [0.25 * WIDTH, legendY], colors.ink);
  label(paint, t('arrowDesired'), [0.5 * WIDTH, legendY], colors.normal);
  label(paint, t('arrowSteering'), [0.75 * WIDTH, legendY], colors.alarm);
}

/** @param {HTMLElement} figure */
export async function buildGoalsFigure(figure) {
  const { stage, element, simulation } = await addStage(figure, {
    scene: SCENE,
    describe: () => t('goalsLabel'),
    attributes: { pointer: 'none' },
  });
  /** @type {GoalType} */
  let goalType = 'seek';
  let target = hoppingTargetAt(0);
  /**
   * The path has a mark of its own, which does not hop.
   * @type {Point}
   */
  let pathMark = [WIDTH / 2 + 200, HEIGHT / 2];
  const currentGoal = () => createGoal(goalType, goalType === 'path' ? pathMark : target);
  let hasReaderMovedTarget = false;
  let previousVelocity = firstBirdVelocity(simulation);

  const pauseButton = makePauseButton(element);
  const handle = addHandle(stage, {
    label: 'goalHandle',
    stageHeight: HEIGHT,
    radius: HANDLE_RADIUS,
    onMove: (offsetFromCenter) => {
      // A mark that was dropped under the button could not be picked up again.
      const cornerPixels = pauseButton.offsetLeft + pauseButton.offsetWidth + MARKER_RADIUS;
      const mark = markAt(offsetFromCenter, (cornerPixels * WIDTH) / stage.clientWidth);
      if (goalType === 'path') {
        pathMark = mark;
      } else {
        hasReaderMovedTarget = true;
        target = mark;
      }
      applyGoal();
    },
  });

  function applyGoal() {
    const goal = currentGoal();
    const maxForce = goalType === 'seek' ? SEEK_ACCELERATION / SEEK_WEIGHT : AMPLE_FORCE;
    element.set({ flock: { goals: [goal], maxForce } });
    // A still picture needs a step of its own to show how the new goal steers.
    if (element.paused) simulation.step();
    const mark = markerPosition(goal);
    handle.node.hidden = !mark;
    if (mark) handle.moveTo(offsetPoint([mark[0], mark[1]], CENTER, -1));
  }

  // The element fires this event before each step.
  element.addEventListener('step', () => {
    previousVelocity = firstBirdVelocity(simulation);
    const { step } = simulation.stats();
    if (hasReaderMovedTarget || element.paused || step % STEPS_PER_HOP > 0) return;
    target = hoppingTargetAt(step);
    applyGoal();
  });
  applyGoal();

  const goalChoice = makeRadioGroup('behaviour', GOAL_TYPES, (type) => {
    goalType = type;
    // Without a reset, birds that the last goal brought together would stay together.
    element.reset();
    applyGoal();
  });
  stage.append(pauseButton);
  addPanel(figure, goalChoice);

  onPaint(element, (paint) => {
    const goal = currentGoal();
    paintGoal(paint, goal);
    paintArrows(paint, simulation, goal, previousVelocity);
  });
}
