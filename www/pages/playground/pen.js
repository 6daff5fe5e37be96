// Follows the pointer on the picture: a drag as an offset, and a stroke as a line of few points.
import { clamp } from '../../ui/clamp.js';
import { distance, simplifyStroke } from './lines.js';

/** @import { Editor } from './editor.js' */
/** @typedef {{ points: number[][], closed: boolean }} Line */

/** A pointer that moves less than this counts as standing still. */
const MIN_MOVE_PX = 5;
/** The line stays this near the stroke. */
const TOLERANCE_PX = 2;

/**
 * Returns where the pointer is in the world, as `[x, y]`. A pointer that has left the picture counts
 * as being at its edge, so that nothing is drawn out of sight.
 * @param {Editor} editor
 * @param {PointerEvent} event
 */
export function worldPointOf({ element }, { clientX, clientY }) {
  const { left, top, right, bottom } = element.canvas.getBoundingClientRect();
  const { x, y } = element.toWorld({
    clientX: clamp(clientX, left, right),
    clientY: clamp(clientY, top, bottom),
  });
  return [x, y];
}

/**
 * Follows a drag from its press.
 * @param {Editor} editor
 * @param {PointerEvent} press
 * @param {object} listeners
 * @param {(offset: number[]) => void} listeners.onMove is given the offset from the press in the
 *   world, once the pointer has really moved
 * @param {(end: { isClick: boolean, isCancelled: boolean }) => void} listeners.onEnd
 * @returns {import('../../ui/drag.js').Drag}
 */
export function followDrag(editor, press, { onMove, onEnd }) {
  const [startX, startY] = worldPointOf(editor, press);
  let hasMoved = false;
  return {
    preventsScrolling: () => true,
    move(event) {
      hasMoved ||= distance([press.x, press.y], [event.x, event.y]) > MIN_MOVE_PX;
      if (!hasMoved) return;
      const [x, y] = worldPointOf(editor, event);
      onMove([x - startX, y - startY]);
    },
    end({ type }) {
      const isCancelled = type !== 'pointerup';
      onEnd({ isClick: !hasMoved && !isCancelled, isCancelled });
    },
  };
}

/**
 * Follows a stroke from its press.
 * @param {Editor} editor
 * @param {PointerEvent} press
 * @param {object} options
 * @param {number} options.closingGapPx a stroke that ends this near its start is closed
 * @param {(line: Line) => void} options.onChange is given the line so far
 * @param {(line: Line | null) => void} options.onEnd is given `null` if the stroke was cancelled,
 *   or the pointer never moved
 * @returns {import('../../ui/drag.js').Drag}
 */
export function drawLine(editor, press, { closingGapPx, onChange, onEnd }) {
  const { element } = editor;
  const { scale } = element.toWorld(press);
  const stroke = [worldPointOf(editor, press)];
  /** @type {Line | null} */
  let line = null;
  let maxFromStartPx = 0;
  return {
    preventsScrolling: () => true,
    move(event) {
      const point = worldPointOf(editor, event);
      if (distance(point, stroke[stroke.length - 1]) * scale < MIN_MOVE_PX) return;
      stroke.push(point);
      const fromStartPx = distance(point, stroke[0]) * scale;
      maxFromStartPx = Math.max(maxFromStartPx, fromStartPx);
      // A stroke that has only just begun is near its start too, so it must also have come back.
      const closed = fromStartPx < Math.min(closingGapPx, maxFromStartPx / 2);
      line = { points: simplifyStroke(stroke, TOLERANCE_PX / scale), closed };
      onChange(line);
      element.redraw();
    },
    end({ type }) {
      onEnd(type === 'pointerup' ? line : null);
      element.redraw();
    },
  };
}
