// The mouse and the finger: grab a ball, turn the crank, or lure the flock.
import { CRANK } from '../paint/machine.js';
import { crankHand, listenToDrags } from '../ui/drag.js';

/** @typedef {import('./index.ts').GaraponSim} GaraponSim */
/** @typedef {{ kind: 'ball', ball: number } | { kind: 'knob' | 'drum' | 'flock' }} Target */

/** How far from a thing a press may land, in CSS pixels. */
const SLOP = { mouse: 3, touch: 10 };
/** A finger that rests this long means to drag, not to scroll. */
const HOLD_MS = 200;
/** More balls than this leave a finger no gap to scroll by. */
const SPARSE = 400;
/** The reach of a press, and of a mouse that only hovers, as shares of the canvas's shorter side. */
const LURE = { pressed: 0.45, hovering: 0.16 };

/**
 * @param {GaraponSim} element
 * @param {() => import('#bindings/core').FullScene | undefined} currentScene
 * @param {() => void} nudge lets a paused drum follow the hand
 */
export function listenToPointer(element, currentScene, nudge) {
  const { canvas } = element;

  /** @param {PointerEvent} event */
  function fromAxle(event) {
    const [{ x, y }, { width = 0, height = 0 } = {}] = [element.toWorld(event), currentScene()];
    return { x: x - width / 2, y: y - height / 2 };
  }

  /** @type {(event: PointerEvent) => Target | null} */
  function targetOf(event) {
    const [simulation, scene, at] = [element.simulation, currentScene(), element.toWorld(event)];
    if (!simulation || !scene || ['none', 'follow'].includes(element.pointer)) return null;
    if (scene.drum) {
      const slop = (event.pointerType === 'mouse' ? SLOP.mouse : SLOP.touch) / at.scale;
      const { radius } = scene.drum;
      const { x, y } = fromAxle(event);
      const angle = simulation.posedAngle() + CRANK.angle;
      const arm = CRANK.length * radius;
      const fromKnob = Math.hypot(x - arm * Math.cos(angle), y - arm * Math.sin(angle));
      const ball = simulation.ballAt(at.x, at.y, slop);
      const hasKnob = !element.bare && !scene.view.hide.includes('drum');
      const onKnob = hasKnob && fromKnob < CRANK.knob * radius + slop;
      if (onKnob) return { kind: 'knob' };
      if (ball !== undefined) return { kind: 'ball', ball };
      if (Math.hypot(x, y) < 1.12 * radius) return { kind: 'drum' };
    }
    return scene.flock ? { kind: 'flock' } : null;
  }

  /** @type {(event: PointerEvent, reach: number, strength: number) => void} */
  function lure(event, reach, strength) {
    const { x, y, scale } = element.toWorld(event);
    const side = Math.min(canvas.clientWidth, canvas.clientHeight);
    element.simulation?.lure(x, y, Math.min(1e6, (reach * side) / scale), strength);
  }

  function release() {
    canvas.style.cursor = '';
    element.simulation?.release();
  }

  const isDragging = listenToDrags(canvas, (press) => {
    const target = targetOf(press);
    if (!target) return;
    const turnTo = crankHand(fromAxle(press));
    /** @param {PointerEvent} event */
    const move = (event) => {
      const [simulation, { x, y }] = [element.simulation, element.toWorld(event)];
      if (target.kind === 'ball') {
        if (simulation && target.ball < simulation.ballCount) simulation.grab(target.ball, x, y);
      } else if (target.kind === 'flock') {
        const scatters = (element.pointer === 'scatter') !== event.shiftKey;
        lure(event, LURE.pressed, scatters ? -1 : 1);
      } else {
        simulation?.turnCrank(turnTo(fromAxle(event)));
      }
      if (event !== press && target.kind !== 'flock') nudge();
    };
    /** @param {TouchEvent} event */
    const holds = ({ timeStamp }) =>
      target.kind === 'knob' ||
      (target.kind === 'ball' && (element.simulation?.ballCount ?? 0) <= SPARSE) ||
      timeStamp - press.timeStamp > HOLD_MS;
    release();
    if (target.kind !== 'flock') canvas.style.cursor = 'grabbing';
    move(press);
    return { move, holds, end: release };
  });

  canvas.addEventListener('pointermove', (event) => {
    if (isDragging()) return;
    const target = targetOf(event);
    canvas.style.cursor = target && target.kind !== 'flock' ? 'grab' : '';
    // Hovering is opt-in: a mouse that merely rests on a shared scene must not change its run.
    if (element.shy && target) lure(event, LURE.hovering, -0.6);
  });
  canvas.addEventListener('pointerleave', () => {
    if (!isDragging() && element.shy) release();
  });
}
