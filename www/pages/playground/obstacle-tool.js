// Obstacles on the picture. With the Obstacle tool, a press adds one, dragging moves one, and
// pressing one removes it. The Hand drags them too.
import { listenToDrags } from '../../ui/drag.js';
import { withItem, withoutItem } from './editor.js';
import { isInWorld } from './lines.js';
import { notify } from './notices.js';
import { indexOfObstacleAt, movedObstacle, newObstacle } from './obstacles.js';
import { followDrag } from './pen.js';
import { t } from './strings.js';

/** @import { Drag } from '../../ui/drag.js' */

/** The radius on screen of an obstacle that a press adds. */
const RADIUS_PX = 24;
/** A press takes an obstacle whose centre is this near, however small that is. */
const MOUSE_REACH_PX = 7;
const FINGER_REACH_PX = 14;

export class ObstacleTool {
  #editor;

  /** @param {import('./editor.js').Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    listenToDrags(editor.element.canvas, (press) => this.#begin(press));
  }

  /**
   * Returns the index of the obstacle that a press would take with the chosen tool, or -1.
   * @param {PointerEvent} event
   */
  indexAt(event) {
    const { scene, element } = this.#editor;
    const { tool } = element.dataset;
    const isHand = tool === 'attract';
    if (!scene?.obstacles.length || !(isHand || tool === 'obstacle')) return -1;
    if (isHand && scene.view.hide.includes('obstacles')) return -1;

    const { x, y, scale } = element.toWorld(event);
    const reachPx = event.pointerType === 'mouse' ? MOUSE_REACH_PX : FINGER_REACH_PX;
    // The Hand takes a ball that is right under it before a peg that is only near.
    const isOnBall = isHand && element.simulation?.ballAt(x, y, 0) !== undefined;
    return indexOfObstacleAt(scene.obstacles, [x, y], isOnBall ? 0 : reachPx / scale);
  }

  /**
   * @param {PointerEvent} press
   * @returns {Drag | undefined}
   */
  #begin(press) {
    const editor = this.#editor;
    const { scene, element } = editor;
    if (!scene || !press.isPrimary) return undefined;
    const isToolChosen = element.dataset.tool === 'obstacle';
    const index = this.indexAt(press);
    if (index >= 0) return this.#drag(press, index, { gesture: {}, clickRemoves: isToolChosen });
    if (!isToolChosen) return undefined;

    const { x, y, scale } = element.toWorld(press);
    if (!isInWorld([x, y], scene)) {
      notify(() => t('world.outside'), 'info');
      return undefined;
    }
    const gesture = {};
    const obstacles = [...scene.obstacles, newObstacle(scene, [x, y], RADIUS_PX / scale)];
    if (!editor.set('obstacles', obstacles, gesture)) return undefined;
    return this.#drag(press, obstacles.length - 1, { gesture, clickRemoves: false });
  }

  /**
   * @param {PointerEvent} press
   * @param {number} index
   * @param {{ gesture: object, clickRemoves: boolean }} options
   */
  #drag(press, index, { gesture, clickRemoves }) {
    const editor = this.#editor;
    const { scene } = editor;
    if (!scene) return undefined;
    const { obstacles } = scene;
    return followDrag(editor, press, {
      onMove(offset) {
        const moved = movedObstacle(obstacles[index], offset, scene);
        editor.set('obstacles', withItem(obstacles, index, moved), gesture);
      },
      onEnd({ isClick }) {
        if (isClick && clickRemoves) editor.set('obstacles', withoutItem(obstacles, index));
      },
    });
  }
}
