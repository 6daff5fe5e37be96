// Mouse and touch input, which grabs a ball, turns the crank, or attracts or scatters the flock.
import { CRANK } from '../paint/machine.js';
import { showsCrank } from '../paint/scene-parts.js';
import { listenToDrags, trackCrankAngle } from '../ui/drag.js';
import { hasCrank, releaseUnlessReplaying } from './keys.js';
import { MAX_COORDINATE } from './picture.js';
import { roundToPixels, turnRounder } from './rounding.js';

/** @import { FullScene, Simulation } from '#bindings/core' */
/** @typedef {{ kind: 'ball', ball: number } | { kind: 'knob' | 'drum' | 'flock' }} Target */

/** A press may miss its target by this many CSS pixels. */
const HIT_TOLERANCE = { mouse: 3, touch: 10 };
/** A press within this many radii of the axle is on the drum or its shell. */
const DRUM_HIT_RADIUS = 1.12;
/** A finger that stays still for this long means to drag, not to scroll. */
const LONG_PRESS_MS = 200;
/** With more balls than this, a finger finds no gap to scroll by, so a drag needs a long press. */
const MAX_BALLS_FOR_INSTANT_DRAG = 400;

/**
 * @typedef {object} Lure how the pointer acts on the flock
 * @property {number} reach its radius, as a fraction of the canvas's shorter side
 * @property {number} strength positive to attract, and negative to repel
 */

/** @type {Record<'attract' | 'scatter' | 'hover', Lure>} */
const LURES = {
  attract: { reach: 0.45, strength: 1 },
  scatter: { reach: 0.45, strength: -1 },
  hover: { reach: 0.16, strength: -0.6 },
};

/**
 * @param {import('./index.ts').GaraponSim} element
 * @param {() => FullScene | undefined} currentScene
 * @param {() => void} stepIfPaused lets a paused drum follow the pointer
 */
export function listenToPointer(element, currentScene, stepIfPaused) {
  const { canvas } = element;
  /**
   * The index of the ball that is being dragged, until it is let go or removed.
   * @type {number | undefined}
   */
  let draggedBall;

  /**
   * Returns the pointer's position relative to the drum's axle, in the world's units.
   * @param {PointerEvent} event
   */
  function offsetFromAxle(event) {
    const { x, y } = element.toWorld(event);
    const { width = 0, height = 0 } = currentScene() ?? {};
    return { x: x - width / 2, y: y - height / 2 };
  }

  /**
   * Returns what a press at the pointer's position would act on.
   * @param {PointerEvent} event
   * @returns {Target | null}
   */
  function hitTest(event) {
    const { simulation, pointer } = element;
    const scene = currentScene();
    if (!simulation || !scene || pointer === 'none' || pointer === 'follow') return null;
    // A press during a seek is ignored, or it would take over at whatever step the seek had reached.
    if (element.seekTarget !== null) return null;
    const partOfDrum = hitTestDrum(event, simulation, scene);
    if (partOfDrum) return partOfDrum;
    return scene.flock ? { kind: 'flock' } : null;
  }

  /**
   * @param {PointerEvent} event
   * @param {Simulation} simulation
   * @param {FullScene} scene
   * @returns {Target | null}
   */
  function hitTestDrum(event, simulation, scene) {
    const { drum } = scene;
    if (!drum) return null;
    const point = element.toWorld(event);
    const offset = offsetFromAxle(event);
    const cssTolerance = event.pointerType === 'mouse' ? HIT_TOLERANCE.mouse : HIT_TOLERANCE.touch;
    const tolerance = cssTolerance / point.scale;

    const crankAngle = simulation.posedAngle() + CRANK.angle;
    const crankLength = CRANK.length * drum.radius;
    const knobX = crankLength * Math.cos(crankAngle);
    const knobY = crankLength * Math.sin(crankAngle);
    const distanceToKnob = Math.hypot(offset.x - knobX, offset.y - knobY);
    const hasKnob = showsCrank(scene, element.bare);
    const ball = simulation.ballAt(point.x, point.y, tolerance);

    if (hasKnob && distanceToKnob < CRANK.knobRadius * drum.radius + tolerance) {
      return { kind: 'knob' };
    }
    if (ball !== undefined) return { kind: 'ball', ball };
    const isOnDrum = Math.hypot(offset.x, offset.y) < DRUM_HIT_RADIUS * drum.radius;
    return hasCrank(scene) && isOnDrum ? { kind: 'drum' } : null;
  }

  /**
   * @param {PointerEvent} event
   * @param {Lure} lure
   */
  function lureFlock(event, { reach, strength }) {
    const { x, y, scale } = roundToPixels(element.toWorld(event));
    const shorterSide = Math.min(canvas.clientWidth, canvas.clientHeight);
    const radius = Math.min(MAX_COORDINATE, (reach * shorterSide) / scale);
    element.simulation?.lure(x, y, radius, strength);
  }

  /** @param {PointerEvent} event */
  function dragBall(event) {
    letGoOfRemovedBall();
    if (draggedBall === undefined) return;
    const { x, y } = roundToPixels(element.toWorld(event));
    element.simulation?.grab(draggedBall, x, y);
  }

  /** Without this, the drag would pass to the next ball that takes the same slot. */
  function letGoOfRemovedBall() {
    if (draggedBall !== undefined && !element.simulation?.radii()[draggedBall]) release();
  }

  function release() {
    draggedBall = undefined;
    canvas.style.cursor = '';
    releaseUnlessReplaying(element);
  }

  /** @param {Target} target */
  function takeHold(target) {
    element.simulation?.release();
    draggedBall = target.kind === 'ball' ? target.ball : undefined;
    canvas.style.cursor = target.kind === 'flock' ? '' : 'grabbing';
  }

  /**
   * @param {PointerEvent} press
   * @returns {import('../ui/drag.js').Drag | undefined}
   */
  function beginDrag(press) {
    const target = hitTest(press);
    if (!target) return undefined;
    const angleTurnedTo = trackCrankAngle(offsetFromAxle(press));
    const roundTurn = turnRounder();
    let hasTakenHold = false;

    /** @param {PointerEvent} event */
    const act = (event) => {
      if (!hasTakenHold) takeHold(target);
      hasTakenHold = true;
      if (target.kind === 'flock') {
        // Shift reverses whichever action the attribute has chosen.
        const scatters = (element.pointer === 'scatter') !== event.shiftKey;
        lureFlock(event, scatters ? LURES.scatter : LURES.attract);
        return;
      }
      if (target.kind === 'ball') dragBall(event);
      else element.simulation?.turnCrank(roundTurn(angleTurnedTo(offsetFromAxle(event))));
      if (event !== press) stepIfPaused();
    };

    /** @param {Event} event */
    const preventsScrolling = (event) => {
      if (target.kind === 'knob') return true;
      if (target.kind === 'ball') {
        const ballCount = element.simulation?.stats().balls ?? 0;
        if (ballCount <= MAX_BALLS_FOR_INSTANT_DRAG) return true;
      }
      return event.timeStamp - press.timeStamp > LONG_PRESS_MS;
    };

    /** @param {PointerEvent} event */
    const move = (event) => {
      // A finger that may only be scrolling the page must not take a replay over.
      const mayBeScrolling = event.pointerType === 'touch' && !preventsScrolling(event);
      if (!mayBeScrolling || !element.simulation?.isReplaying) act(event);
    };

    /** @param {PointerEvent} event */
    const end = (event) => {
      const wasTap = !hasTakenHold && event.type === 'pointerup';
      if (wasTap) act(press);
      release();
    };

    move(press);
    return { move, preventsScrolling, end };
  }

  // Capturing puts this before the page's own listeners, which may fill the empty slot at once.
  element.addEventListener('step', letGoOfRemovedBall, { capture: true });
  const isDragging = listenToDrags(canvas, beginDrag);
  canvas.addEventListener('pointermove', (event) => {
    if (isDragging()) return;
    const target = hitTest(event);
    canvas.style.cursor = target && target.kind !== 'flock' ? 'grab' : '';
    // Hovering is opt-in: a mouse that merely rests on a shared scene must not change its run.
    if (element.shy && target && !element.simulation?.isReplaying) lureFlock(event, LURES.hover);
  });
  canvas.addEventListener('pointerleave', () => {
    if (!isDragging() && element.shy) release();
  });
}
