// The tool for sources and sinks. A press places one, and a stroke draws one. A press on a box
// selects it, and dragging moves the box, one of its corners, or the arrow of its velocity.
import { button } from '../../../ui/controls.js';
import { byId } from '../../../ui/dom.js';
import { listenToDrags } from '../../../ui/drag.js';
import { icon } from '../../../ui/icons.js';
import { choiceRow } from '../controls/choices.js';
import { withItem, withoutItem } from '../editor.js';
import { isInWorld } from '../lines.js';
import { notify } from '../notices.js';
import { followDrag, worldPointOf } from '../pen.js';
import { t } from '../strings.js';
import { Bar } from './bar.js';
import {
  BOX_LISTS,
  boxAround,
  boxBetween,
  centerOf,
  movedWithin,
  nextBox,
  resized,
  valuesToAdd,
} from './boxes.js';
import { Frames } from './frames.js';
import { arrowTipOf, partAt, withArrowTip } from './handles.js';
import { afterArrowKey } from './keys.js';

/** @import { FullScene, Sink, Source } from '#bindings/core' */
/** @import { Drag } from '../../../ui/drag.js' */
/** @import { Box, BoxId, BoxList } from './boxes.js' */
/** @import { Part } from './handles.js' */

/** How far a press may miss a handle. */
const MOUSE_REACH_PX = 10;
const FINGER_REACH_PX = 22;

/**
 * Returns a box after one of its parts was dragged by an offset in the world.
 * @param {Source | Sink} box
 * @param {Part} part
 * @param {number[]} offset
 * @param {{ scene: FullScene, scale: number }} view
 */
function dragged(box, part, offset, { scene, scale }) {
  if (part.name === 'corner') return resized(box, part.corner, offset);
  if (part.name === 'velocity' && 'rate' in box) {
    const tip = arrowTipOf(box, scale).map((start, axis) => start + offset[axis] * scale);
    return withArrowTip(box, scale, tip);
  }
  return movedWithin(box, offset, scene);
}

export class BoxTool {
  /**
   * The list to which the next new box is added.
   * @type {BoxList}
   */
  type = 'sources';
  #editor;
  #onChange;
  #frames;
  #bar;
  #typeRow = choiceRow('box', BOX_LISTS, (type) => {
    this.type = /** @type {BoxList} */ (type);
    this.select(undefined);
  });
  #addButton = button(
    { class: 'round', name: 'add', 'data-label': 'box.add' },
    () => this.#addWithoutPointer(),
    icon('plus'),
  );
  /** @type {BoxId | undefined} */
  #selected;
  /**
   * The box that is being drawn. It takes effect only when the pointer is released, so that a sink
   * removes nothing on its way.
   * @type {Box | undefined}
   */
  #draft;
  /** All the changes of one held key are one step of undo. */
  #keyGesture = {};

  /**
   * @param {import('../editor.js').Editor} editor
   * @param {() => void} onChange is called when the type or the selection has changed
   */
  constructor(editor, onChange) {
    const { element } = editor;
    this.#editor = editor;
    this.#onChange = onChange;
    this.#bar = new Bar(editor, {
      onRemove: () => this.#removeSelected(),
      onDone: () => this.#deselect(),
    });
    this.#frames = new Frames(editor, {
      onFocus: (id) => this.select(id),
      onKey: (event, id, isOnArrow) => this.#onKey(event, id, isOnArrow),
    });
    byId('box-types').append(this.#typeRow.node, this.#addButton);

    listenToDrags(element.canvas, (press) => (this.#isActive ? this.#begin(press) : undefined));
    element.addEventListener('paint', () => this.#placeFrames());
    editor.onEdit(({ isOpened }) => isOpened && this.select(undefined));
  }

  get #isActive() {
    return this.#editor.element.dataset.tool === 'box';
  }

  /** The selected box, for as long as the scene has it. */
  get selected() {
    const id = this.#selected;
    return id && this.#editor.scene?.[id.list][id.index] ? id : undefined;
  }

  /** @param {BoxId | undefined} id */
  select(id) {
    this.#selected = id;
    if (id) this.type = id.list;
    this.#onChange();
  }

  /**
   * Shows the frames and the bar, or hides them if another tool is chosen.
   * @param {FullScene} scene
   */
  show(scene) {
    byId('frames').hidden = !this.#isActive;
    this.#typeRow.show(this.type);
    this.#bar.show(scene, this.#isActive ? this.selected : undefined);
    this.#frames.show(scene, this.selected);
    this.#placeFrames();
  }

  /**
   * Returns the cursor that shows what a press would do, if it would not add a box.
   * @param {PointerEvent} event
   */
  cursorAt(event) {
    const part = this.#partAt(event)?.part;
    if (part?.name !== 'corner') return part && 'grab';
    const [right, bottom] = part.corner;
    return right === bottom ? 'nwse-resize' : 'nesw-resize';
  }

  #placeFrames() {
    const { scene } = this.#editor;
    if (scene && this.#isActive) this.#frames.place(scene, this.#draft);
  }

  /** @param {PointerEvent} event */
  #partAt(event) {
    const { scene, element } = this.#editor;
    const reachPx = event.pointerType === 'mouse' ? MOUSE_REACH_PX : FINGER_REACH_PX;
    return scene && partAt(scene, this.selected, element.toWorld(event), reachPx);
  }

  /**
   * @param {PointerEvent} press
   * @returns {Drag | undefined}
   */
  #begin(press) {
    const { scene } = this.#editor;
    if (!scene) return undefined;
    const target = this.#partAt(press);
    return target ? this.#drag(press, scene, target) : this.#draw(press, scene);
  }

  /**
   * @param {PointerEvent} press
   * @param {FullScene} scene
   * @param {{ id: BoxId, part: Part }} target
   */
  #drag(press, scene, { id, part }) {
    const { scale } = this.#editor.element.toWorld(press);
    const box = scene[id.list][id.index];
    const gesture = {};
    this.select(id);
    return followDrag(this.#editor, press, {
      onMove: (offset) => this.#replace(id, dragged(box, part, offset, { scene, scale }), gesture),
      onEnd: () => this.#frames.focus(id),
    });
  }

  /**
   * @param {PointerEvent} press
   * @param {FullScene} scene
   */
  #draw(press, scene) {
    const [x, y] = worldPointOf(this.#editor, press);
    let box = boxAround(this.type, scene, [x, y]);
    return followDrag(this.#editor, press, {
      onMove: ([dx, dy]) => {
        box = boxBetween([x, y], [x + dx, y + dy]);
        this.#draft = box;
        this.#placeFrames();
      },
      onEnd: ({ isCancelled }) => {
        this.#draft = undefined;
        this.#placeFrames();
        if (isCancelled) return;
        if (isInWorld(centerOf(box), scene)) this.#add(box);
        else notify(() => t('world.outside'), 'info');
      },
    });
  }

  #addWithoutPointer() {
    const { scene } = this.#editor;
    if (scene) this.#add(nextBox(this.type, scene));
  }

  /** @param {Box} box */
  #add(box) {
    const { scene } = this.#editor;
    const list = this.type;
    if (!scene || !this.#editor.setAll(valuesToAdd(list, scene, box))) return;
    this.select({ list, index: scene[list].length });
    this.#frames.focus(this.selected);
  }

  /**
   * @param {BoxId} id
   * @param {Source | Sink} box
   * @param {object} gesture
   */
  #replace({ list, index }, box, gesture) {
    /** @type {(Source | Sink)[]} */
    const boxes = this.#editor.scene?.[list] ?? [];
    // An undo during the drag may have taken the box away.
    if (index < boxes.length) this.#editor.set(list, withItem(boxes, index, box), gesture);
  }

  #deselect() {
    // The bar and the handles are about to go, which would lose the focus.
    this.#addButton.focus();
    this.select(undefined);
  }

  #removeSelected() {
    const { scene } = this.#editor;
    const id = this.selected;
    if (!scene || !id) return;
    this.#deselect();
    this.#editor.set(id.list, withoutItem(/** @type {Box[]} */ (scene[id.list]), id.index));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {BoxId} id
   * @param {boolean} isOnArrow
   */
  #onKey(event, id, isOnArrow) {
    const { scene } = this.#editor;
    if (!scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const changed = afterArrowKey(scene[id.list][id.index], event, isOnArrow, scene);
    if (!event.repeat) this.#keyGesture = {};
    if (changed) {
      this.#replace(id, changed, this.#keyGesture);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      this.#removeSelected();
    } else if (event.key === 'Enter') {
      this.#bar.focus();
    } else if (event.key === 'Escape') {
      this.#deselect();
    } else {
      return;
    }
    event.preventDefault();
  }
}
