// Six goals that all steer by one rule: the steering force is the desired velocity minus the
// current velocity. The arrows are not computed here, but are read from the engine's own steps.
import { arrow, diagramColors, label, offsetPoint } from '../../../paint/diagram.js';
import { paintGoal } from '../../../paint/goals.js';
import { polar, TAU } from '../../../paint/shapes.js';
import { makeRadioGroup } from '../controls.js';
import { addPanel, addStage, makePauseButton, onPaint, STEPS_PER_SECOND } from '../figure.js';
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
/** An arrow shows how far its velocity would carry a bird in this time. */
const ARROW_SECONDS = 0.8;

/** The birds soon gather on a still target. So it hops this often, until the reader moves it. */
const STEPS_PER_HOP = 330;
/** Each hop goes this many radians round a circle of this radius about the centre. */
const HOP_ANGLE = 2.4;
const HOP_RADIUS = 0.35 * HEIGHT;

const PATH_POINT_COUNT = 32;
/** The path that the birds follow is an ellipse. */
const PATH_POINTS = Array.from({ length: PATH_POINT_COUNT }, (_, index) => {
  const angle = (index * TAU) / PATH_POINT_COUNT;
  return [WIDTH / 2 + 200 * Math.cos(angle), HEIGHT / 2 + 115 * Math.sin(angle)];
});

/**
 * The three flocking rules are off, and the limit on force is too high to be reached. So a step's
 * change of velocity comes from the goal alone.
 * @type {Scene}
 */
const SCENE = {
  seed: 3,
  width: WIDTH,
  height: HEIGHT,
  flock: {
    boids: 5,
    maxSpeed: MAX_SPEED,
    maxForce: 2 * MAX_SPEED,
    separation: 0,
    alignment: 0,
    cohesion: 0,
  },
  view: { shape: 'bird', size: 2 },
};

/**
 * @param {GoalType} type
 * @param {Point} target which the goals that have no position ignore
 * @returns {Goal}
 */
function createGoal(type, [x, y]) {
  if (type === 'wander') return { type };
  if (type === 'flow') return { type, scale: 300 };
  if (type === 'path') return { type, points: PATH_POINTS, radius: 24 };
  if (type === 'seek') return { type, x, y };
  return { type, x, y, radius: 170 };
}

/**
 * @param {Point} point
 * @returns {Point}
 */
function clampToWorld([x, y]) {
  return [Math.max(0, Math.min(WIDTH, x)), Math.max(0, Math.min(HEIGHT, y))];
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
 * Paints the first bird's velocity, its desired velocity, and the steering that joins their tips.
 * @param {Paint} paint
 * @param {Simulation} simulation
 * @param {Point} previousVelocity that bird's velocity before the last step
 */
function paintArrows(paint, simulation, previousVelocity) {
  const [x, y] = simulation.poses();
  const velocity = firstBirdVelocity(simulation);
  /** @type {Point} */
  const steering = [
    STEPS_PER_SECOND * (velocity[0] - previousVelocity[0]),
    STEPS_PER_SECOND * (velocity[1] - previousVelocity[1]),
  ];
  const velocityTip = offsetPoint([x, y], previousVelocity, ARROW_SECONDS);
  const desiredTip = offsetPoint(velocityTip, steering, ARROW_SECONDS);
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
  /** @type {Point} */
  let target = [0.6 * WIDTH, 0.45 * HEIGHT];
  let hasReaderMovedTarget = false;
  let previousVelocity = firstBirdVelocity(simulation);

  const handle = addHandle(stage, {
    label: 'goalHandle',
    stageHeight: HEIGHT,
    radius: HANDLE_RADIUS,
    onMove: (offsetFromCenter) => {
      hasReaderMovedTarget = true;
      target = clampToWorld(offsetPoint(CENTER, offsetFromCenter, 1));
      applyGoal();
    },
  });

  function applyGoal() {
    const goal = createGoal(goalType, target);
    element.set({ flock: { goals: [goal] } });
    // A still picture needs a step of its own to show how the new goal steers.
    if (element.paused) simulation.step();
    handle.moveTo(offsetPoint(target, CENTER, -1));
    const hasPosition = 'x' in goal;
    handle.node.hidden = !hasPosition;
  }

  // The element fires this event before each step.
  element.addEventListener('step', () => {
    previousVelocity = firstBirdVelocity(simulation);
    const { step } = simulation.stats();
    if (hasReaderMovedTarget || element.paused || step % STEPS_PER_HOP > 0) return;
    const direction = polar((HOP_ANGLE * step) / STEPS_PER_HOP, 1);
    target = offsetPoint(CENTER, direction, HOP_RADIUS);
    applyGoal();
  });
  applyGoal();

  const goalChoice = makeRadioGroup('behaviour', GOAL_TYPES, (type) => {
    goalType = type;
    // Without a reset, birds that the last goal brought together would stay together.
    element.reset();
    applyGoal();
  });
  stage.append(makePauseButton(element));
  addPanel(figure, goalChoice);

  onPaint(element, (paint) => {
    paintGoal(paint, createGoal(goalType, target));
    paintArrows(paint, simulation, previousVelocity);
  });
}
