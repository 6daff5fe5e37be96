// The Goal tool. A press places a goal, and a stroke draws a path. Dragging a goal's mark moves the
// goal, and pressing the mark removes it.
import { MARKER_RADIUS, markerPosition, paintGoal } from '../../paint/goals.js';
import { addToolMarks } from '../../share/clip/tool-marks.js';
import { byId } from '../../ui/dom.js';
import { listenToDrags } from '../../ui/drag.js';
import { choiceRow } from './controls/choices.js';
import { withItem, withoutItem } from './editor.js';
import { newGoal } from './goals.js';
import { distance, moveAndRound } from './lines.js';
import { drawLine, followDrag, worldPointOf } from './pen.js';

/** @import { Goal } from '#bindings/core' */
/** @import { Drag } from '../../ui/drag.js' */

const GOALS_FIELD = 'flock.goals';
/** A stroke that ends this near its start makes a closed path. */
const CLOSING_GAP_PX = 48;
/** How far from the middle of a mark a press may land, in radii of the mark. */
const MOUSE_REACH = 1.2;
const FINGER_REACH = 1.7;

export class GoalTool {
  /** The type of goal that the next press makes. */
  type = 'seek';
  #editor;
  /**
   * The path that is being drawn.
   * @type {Goal | null}
   */
  #draft = null;

  /**
   * @param {import('./editor.js').Editor} editor
   * @param {() => void} onTypeChange
   */
  constructor(editor, onTypeChange) {
    const { element } = editor;
    this.#editor = editor;
    const row = choiceRow('goal', ['seek', 'flee', 'arrive', 'path'], (type) => {
      this.type = type;
      onTypeChange();
    });
    row.show(this.type);
    byId('goal-types').append(row.node);

    listenToDrags(element.canvas, (press) => (this.#isActive ? this.#begin(press) : undefined));
    addToolMarks(element, (detail) => {
      if (!this.#isActive) return;
      for (const goal of this.#goals) paintGoal(detail, goal);
      if (this.#draft) paintGoal(detail, this.#draft);
    });
  }

  get #isActive() {
    return this.#editor.element.dataset.tool === 'goal';
  }

  get #goals() {
    return this.#editor.scene?.flock?.goals ?? [];
  }

  /**
   * @param {PointerEvent} press
   * @returns {Drag | undefined}
   */
  #begin(press) {
    const { scene } = this.#editor;
    if (!scene) return undefined;
    const pressedIndex = this.#indexOfMarkAt(press);
    if (pressedIndex >= 0) return this.#drag(press, this.#goals, pressedIndex, { isNew: false });

    const goal = newGoal(this.type, scene, worldPointOf(this.#editor, press));
    if (this.type === 'path') return this.#drawPath(press, goal);
    const goals = [...this.#goals, goal];
    return this.#drag(press, goals, goals.length - 1, { isNew: true });
  }

  /**
   * Returns the index of the topmost goal whose mark is under a press, or -1.
   * @param {PointerEvent} press
   */
  #indexOfMarkAt(press) {
    const { x, y, scale } = this.#editor.element.toWorld(press);
    const reach =
      (press.pointerType === 'mouse' ? MOUSE_REACH : FINGER_REACH) * (MARKER_RADIUS / scale);
    const hits = this.#goals.map((goal) => {
      const mark = markerPosition(goal);
      return !!mark && distance([x, y], mark) < reach;
    });
    return hits.lastIndexOf(true);
  }

  /**
   * Has a goal follow the pointer. A new goal is added first, in the same step of undo. An old one
   * is removed if the pointer is released without having moved.
   * @param {PointerEvent} press
   * @param {Goal[]} goals
   * @param {number} index
   * @param {{ isNew: boolean }} options
   * @returns {Drag | undefined} `undefined` if the engine refused the new goal
   */
  #drag(press, goals, index, { isNew }) {
    const editor = this.#editor;
    const gesture = {};
    if (isNew && !editor.set(GOALS_FIELD, goals, gesture)) return undefined;
    return followDrag(editor, press, {
      onMove(offset) {
        const goal = moveAndRound(goals[index], offset);
        editor.set(GOALS_FIELD, withItem(goals, index, goal), gesture);
      },
      onEnd({ isClick }) {
        if (isClick && !isNew) editor.set(GOALS_FIELD, withoutItem(goals, index));
      },
    });
  }

  /**
   * @param {PointerEvent} press
   * @param {Goal} path gives all that the stroke does not, such as the weight
   * @returns {Drag}
   */
  #drawPath(press, path) {
    return drawLine(this.#editor, press, {
      closingGapPx: CLOSING_GAP_PX,
      onChange: (line) => {
        this.#draft = { ...path, ...line };
      },
      onEnd: (line) => {
        this.#draft = null;
        if (line) this.#editor.set(GOALS_FIELD, [...this.#goals, { ...path, ...line }]);
      },
    });
  }
}
