// Six goals, one subtraction. The arrows are read off the engine's own steps.
import { along, arrow, inks, label } from '../../../paint/diagram.js';
import { paintGoal } from '../../../paint/goals.js';
import { polar } from '../../../paint/shapes.js';
import { choice } from '../controls.js';
import { addPanel, addStage, onPaint, pauseButton } from '../figure.js';
import { addHandle } from '../handle.js';
import { t } from '../text.js';

/** @typedef {import('../../../paint/diagram.js').Point} Point */

const [WIDTH, HEIGHT, SPEED] = [600, 400, 110];
/** The birds soon sit on a goal that stays. So it hops this often, until the reader takes it. */
const HOP_STEPS = 330;
const TYPES = /** @type {const} */ (['seek', 'flee', 'arrive', 'wander', 'flow', 'path']);
const LOOP = Array.from({ length: 32 }, (_, corner) => {
  const angle = (corner * Math.PI) / 16;
  return [WIDTH / 2 + 200 * Math.cos(angle), HEIGHT / 2 + 115 * Math.sin(angle)];
});

/** With the three rules off and no limit within reach, a step's change of velocity is the goal's. */
const FLOCK = {
  boids: 5,
  maxSpeed: SPEED,
  maxForce: 2 * SPEED,
  separation: 0,
  alignment: 0,
  cohesion: 0,
};

/** @type {(type: (typeof TYPES)[number], at: Point) => import('#bindings/core').Goal} */
function goalOf(type, [x, y]) {
  if (type === 'wander') return { type };
  if (type === 'flow') return { type, scale: 300 };
  if (type === 'path') return { type, points: LOOP, radius: 24 };
  return type === 'seek' ? { type, x, y } : { type, x, y, radius: 170 };
}

/** @type {import('../main.js').Builder} */
export async function goals(figure) {
  const view = /** @type {const} */ ({ shape: 'bird', size: 2 });
  const scene = { seed: 3, width: WIDTH, height: HEIGHT, flock: FLOCK, view };
  const { stage, element, simulation } = await addStage(figure, () => t('goalsLabel'), scene, {
    pointer: 'none',
  });
  /** @type {(typeof TYPES)[number]} */
  let type = 'seek';
  /** @type {Point} */
  let target = [0.6 * WIDTH, 0.45 * HEIGHT];
  const firstVelocity = () => /** @type {Point} */ ([...simulation.velocities().subarray(0, 2)]);
  let isTouched = false;
  let before = firstVelocity();
  element.addEventListener('step', () => {
    before = firstVelocity();
    const { step } = simulation.stats();
    if (isTouched || element.paused || step % HOP_STEPS > 0) return;
    target = along([WIDTH / 2, HEIGHT / 2], polar((2.4 * step) / HOP_STEPS, 1), 0.35 * HEIGHT);
    aim();
  });

  const moveHandle = addHandle(
    stage,
    { height: HEIGHT, radius: 36, name: 'goalHandle' },
    ([x, y]) => {
      isTouched = true;
      target = [
        Math.max(0, Math.min(WIDTH, x + WIDTH / 2)),
        Math.max(0, Math.min(HEIGHT, y + HEIGHT / 2)),
      ];
      aim();
    },
  );
  function aim() {
    const goal = goalOf(type, target);
    element.set({ flock: { goals: [goal] } });
    // A still picture needs a step of its own to show the new wish.
    if (element.paused) simulation.step();
    moveHandle([target[0] - WIDTH / 2, target[1] - HEIGHT / 2]);
    stage.querySelector('.handle')?.toggleAttribute('hidden', !('x' in goal));
  }
  aim();

  stage.append(pauseButton(element));
  addPanel(
    figure,
    choice('behaviour', [...TYPES], (chosen) => {
      type = chosen;
      // Birds that the last goal brought together would stay together.
      element.reset();
      aim();
    }),
  );

  onPaint(element, (paint) => {
    paintGoal(paint, goalOf(type, target));
    const [[x, y], now, colors] = [simulation.poses(), firstVelocity(), inks(paint)];
    /** @type {Point} */
    const steering = [60 * (now[0] - before[0]), 60 * (now[1] - before[1])];
    const velocityTip = along([x, y], before, 0.8);
    const desiredTip = along(velocityTip, steering, 0.8);
    arrow(paint, [x, y], velocityTip, colors.ink);
    arrow(paint, [x, y], desiredTip, colors.normal);
    arrow(paint, velocityTip, desiredTip, colors.alarm);
    for (const [row, name] of /** @type {const} */ (['ink', 'normal', 'alarm']).entries()) {
      const word = /** @type {const} */ (['arrowVelocity', 'arrowDesired', 'arrowSteering'])[row];
      label(paint, t(word), [WIDTH * (0.25 + 0.25 * row), 18 * paint.pixel], colors[name]);
    }
  });
}
