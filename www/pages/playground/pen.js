// A stroke on the picture becomes a line of few points, for a path or a wall.
import { distance, simplified } from './lines.js';

/** @typedef {{ points: number[][], closed: boolean }} Line */
/** @typedef {import('./editor.js').Editor} Editor */

/** A pointer that moves less than this has not moved, in CSS pixels. */
export const STILL = 5;
/** The line stays this near the stroke, in CSS pixels. */
const TOLERANCE = 2;

/** @type {(editor: Editor, event: PointerEvent) => number[]} in the world */
export function pointOf({ element }, event) {
  const { x, y } = element.toWorld(event);
  return [x, y];
}

/**
 * @param {Editor} editor
 * @param {PointerEvent} press
 * @param {number} loop a stroke that ends this near its start is closed, in CSS pixels
 * @param {(line: Line | null, isDone: boolean) => void} report `null` if it came to nothing
 * @returns {import('../../ui/drag.js').Drag}
 */
export function drawLine(editor, press, loop, report) {
  const [stroke, { scale }] = [[pointOf(editor, press)], editor.element.toWorld(press)];
  /** @type {Line | null} */
  let line = null;
  let widest = 0;
  return {
    holds: () => true,
    move: (event) => {
      const point = pointOf(editor, event);
      if (distance(point, stroke[stroke.length - 1]) * scale < STILL) return;
      stroke.push(point);
      const fromStart = distance(point, stroke[0]) * scale;
      widest = Math.max(widest, fromStart);
      const closed = fromStart < Math.min(loop, widest / 2);
      line = { points: simplified(stroke, TOLERANCE / scale), closed };
      report(line, false);
      editor.element.redraw();
    },
    end: ({ type }) => {
      report(type === 'pointerup' ? line : null, true);
      editor.element.redraw();
    },
  };
}
