// The Goal tool: a press places one, a stroke draws a path, and a mark is dragged, or pressed away.
import { handleOf, MARK, paintGoal } from '../../paint/goals.js';
import { byId } from '../../ui/dom.js';
import { listenToDrags } from '../../ui/drag.js';
import { choiceRow } from './controls/choices.js';
import { swapped } from './editor.js';
import { moved, newGoal, simplified } from './goals.js';

/** @import { FullScene, Goal } from '#bindings/core' */
/** @import { Drag } from '../../ui/drag.js' */

const PATH = 'flock.goals';
/** In CSS pixels: a press that moves less is no drag, and a stroke that ends this near its start is a loop. */
const [STILL, LOOP] = [5, 48];
/** A drawn path stays this near the stroke, in CSS pixels. */
const TOLERANCE = 2;

/** @type {(from: number[], to: number[]) => number} */
const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);

export class GoalTool {
  /** What the next press makes. */
  type = 'seek';
  #editor;
  #row;
  /** The path that is being drawn. @type {Goal | null} */
  #draft = null;

  /** @param {import('./editor.js').Editor} editor @param {() => void} typeChanged */
  constructor(editor, typeChanged) {
    const { element } = editor;
    this.#editor = editor;
    this.#row = choiceRow('goal', ['seek', 'flee', 'arrive', 'path'], (type) => {
      this.type = type;
      typeChanged();
    });
    this.#row.show(this.type);
    byId('goal-types').append(this.#row.node);

    listenToDrags(element.canvas, (press) => (this.#isInHand ? this.#begin(press) : undefined));
    element.addEventListener('paint', ({ detail }) => {
      if (!this.#isInHand) return;
      for (const goal of [...this.#goals, this.#draft]) if (goal) paintGoal(detail, goal);
    });
  }

  get #isInHand() {
    return this.#editor.element.dataset.tool === 'goal';
  }

  get #goals() {
    return this.#editor.scene?.flock?.goals ?? [];
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const { x, y } = this.#editor.element.toWorld(event);
    return [x, y];
  }

  /** @type {(press: PointerEvent) => Drag | undefined} */
  #begin(press) {
    const [{ scene, element }, goals, start] = [this.#editor, this.#goals, this.#pointOf(press)];
    if (!scene) return;
    const { scale } = element.toWorld(press);
    const reach = (press.pointerType === 'mouse' ? 1.2 : 1.7) * (MARK / scale);
    const held = goals
      .map((goal) => distance(start, handleOf(goal) ?? []) < reach)
      .lastIndexOf(true);
    if (held >= 0) return this.#drag(goals, held, press, true);
    if (this.type === 'path') return this.#draw(scene, start, scale);
    return this.#drag([...goals, newGoal(this.type, scene, start)], goals.length, press, false);
  }

  /** @type {(goals: Goal[], held: number, press: PointerEvent, isOld: boolean) => Drag | undefined} */
  #drag(goals, held, press, isOld) {
    const [editor, gesture, [x, y]] = [this.#editor, {}, this.#pointOf(press)];
    if (!isOld && !editor.set(PATH, goals, gesture)) return;
    let hasMoved = false;
    return {
      holds: () => true,
      move: (event) => {
        hasMoved ||= distance([press.x, press.y], [event.x, event.y]) > STILL;
        const [toX, toY] = this.#pointOf(event);
        const goal = moved(goals[held], [toX - x, toY - y]);
        if (hasMoved) editor.set(PATH, swapped(goals, held, goal), gesture);
      },
      end: ({ type }) => {
        if (isOld && !hasMoved && type === 'pointerup') editor.set(PATH, swapped(goals, held));
      },
    };
  }

  /** @type {(scene: FullScene, start: number[], scale: number) => Drag} */
  #draw(scene, start, scale) {
    const [editor, stroke] = [this.#editor, [start]];
    let widest = 0;
    return {
      holds: () => true,
      move: (event) => {
        const point = this.#pointOf(event);
        if (distance(point, stroke[stroke.length - 1]) * scale < STILL) return;
        stroke.push(point);
        const fromStart = distance(point, start) * scale;
        widest = Math.max(widest, fromStart);
        const [points, closed] = [
          simplified(stroke, TOLERANCE / scale),
          fromStart < Math.min(LOOP, widest / 2),
        ];
        this.#draft = Object.assign(newGoal('path', scene, start), { points, closed });
        editor.element.redraw();
      },
      end: ({ type }) => {
        const draft = this.#draft;
        this.#draft = null;
        if (draft && type === 'pointerup') editor.set(PATH, [...this.#goals, draft]);
        editor.element.redraw();
      },
    };
  }
}
