// The Goal tool: a press places one, a stroke draws a path, and a mark is dragged, or pressed away.
import { handleOf, MARK, paintGoal } from '../../paint/goals.js';
import { byId } from '../../ui/dom.js';
import { listenToDrags } from '../../ui/drag.js';
import { choiceRow } from './controls/choices.js';
import { withItem, withoutItem } from './editor.js';
import { newGoal } from './goals.js';
import { distance, moved } from './lines.js';
import { drawLine, pointOf, STILL } from './pen.js';

/** @import { Goal } from '#bindings/core' */
/** @import { Drag } from '../../ui/drag.js' */

const PATH = 'flock.goals';
/** A stroke that ends this near its start is a loop, in CSS pixels. */
const LOOP = 48;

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

  /** @type {(press: PointerEvent) => Drag | undefined} */
  #begin(press) {
    const [{ scene, element }, goals, start] = [
      this.#editor,
      this.#goals,
      pointOf(this.#editor, press),
    ];
    if (!scene) return;
    const { scale } = element.toWorld(press);
    const reach = (press.pointerType === 'mouse' ? 1.2 : 1.7) * (MARK / scale);
    const held = goals
      .map((goal) => distance(start, handleOf(goal) ?? []) < reach)
      .lastIndexOf(true);
    if (held >= 0) return this.#drag(goals, held, press, true);
    if (this.type === 'path') return this.#draw(newGoal('path', scene, start), press);
    return this.#drag([...goals, newGoal(this.type, scene, start)], goals.length, press, false);
  }

  /** @type {(goals: Goal[], held: number, press: PointerEvent, isOld: boolean) => Drag | undefined} */
  #drag(goals, held, press, isOld) {
    const [editor, gesture, [x, y]] = [this.#editor, {}, pointOf(this.#editor, press)];
    if (!isOld && !editor.set(PATH, goals, gesture)) return;
    let hasMoved = false;
    return {
      holds: () => true,
      move: (event) => {
        hasMoved ||= distance([press.x, press.y], [event.x, event.y]) > STILL;
        const [toX, toY] = pointOf(editor, event);
        const goal = moved(goals[held], [toX - x, toY - y]);
        if (hasMoved) editor.set(PATH, withItem(goals, held, goal), gesture);
      },
      end: ({ type }) => {
        if (isOld && !hasMoved && type === 'pointerup') editor.set(PATH, withoutItem(goals, held));
      },
    };
  }

  /** @type {(path: Goal, press: PointerEvent) => Drag} */
  #draw(path, press) {
    return drawLine(this.#editor, press, LOOP, (line, isDone) => {
      this.#draft = line && !isDone ? { ...path, ...line } : null;
      if (line && isDone) this.#editor.set(PATH, [...this.#goals, { ...path, ...line }]);
    });
  }
}
