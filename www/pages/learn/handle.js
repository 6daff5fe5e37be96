// A button over part of a figure, which a mouse, a finger and the arrow keys can all move.
import { offsetPoint } from '../../paint/diagram.js';
import { make } from '../../ui/dom.js';
import { listenToDrags } from '../../ui/drag.js';
import { renderOnLanguageChange } from '../../ui/language.js';
import { t } from './text.js';

/** @import { Point } from '../../paint/diagram.js' */
/** @import { StringKey } from './text.js' */

/** @type {Record<string, Point>} */
const DIRECTION_BY_KEY = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How far an arrow key moves the handle, in the world's units. */
const KEY_STEP = 6;

/**
 * Adds a handle to a stage. Its positions are in the world's units, from the middle of the stage.
 * Only the handle takes a finger's drag, so the rest of the figure still scrolls the page.
 * @param {HTMLElement} stage
 * @param {object} options
 * @param {StringKey} options.label
 * @param {number} options.stageHeight in the world's units
 * @param {number} options.radius of the handle, in the world's units
 * @param {(requested: Point) => void} options.onMove is told where the reader is moving the handle.
 *   The handle itself stays where it is until `moveTo` is called.
 * @returns {{ node: HTMLElement, moveTo: (position: Point) => void }}
 */
export function addHandle(stage, { label, stageHeight, radius, onMove }) {
  const node = make('button', { type: 'button', class: 'handle' });
  stage.append(node);
  renderOnLanguageChange(() => node.setAttribute('aria-label', t(label)));
  /** @type {Point} */
  let center = [0, 0];

  /**
   * Returns a pointer's position on the page, in the world's units.
   * @param {PointerEvent} event
   * @returns {Point}
   */
  function pointerPosition({ pageX, pageY }) {
    const pixelsPerUnit = stage.clientHeight / stageHeight;
    return [pageX / pixelsPerUnit, pageY / pixelsPerUnit];
  }

  listenToDrags(node, (press) => {
    const pointerToCenter = offsetPoint(center, pointerPosition(press), -1);
    return { move: (event) => onMove(offsetPoint(pointerToCenter, pointerPosition(event), 1)) };
  });
  node.addEventListener('keydown', (event) => {
    const direction = DIRECTION_BY_KEY[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    onMove(offsetPoint(center, direction, KEY_STEP));
  });

  /** @param {Point} position */
  function moveTo(position) {
    center = position;
    const diameter = 2 * radius;
    // A translation's percentages are of the handle's own size, so it scales with the stage.
    const [x, y] = position.map((coordinate) => `${(100 * coordinate) / diameter - 50}%`);
    node.style.height = `${(100 * diameter) / stageHeight}%`;
    node.style.transform = `translate(${x}, ${y})`;
  }
  return { node, moveTo };
}
