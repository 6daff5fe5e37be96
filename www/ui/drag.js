// Dragging with a mouse or a finger.

/**
 * @typedef {object} Drag
 * @property {(event: PointerEvent) => void} move
 * @property {(event: PointerEvent) => void} [end]
 * @property {(event: TouchEvent) => boolean} [preventsScrolling] returns whether a moving finger
 *   should keep dragging, instead of scrolling the page
 */

/**
 * Follows one pointer at a time.
 * @param {HTMLElement} surface
 * @param {(event: PointerEvent) => Drag | undefined} begin is called for each press, and returns
 *   nothing if there is nothing to drag there
 * @returns {() => boolean} a function that returns whether a drag is under way
 */
export function listenToDrags(surface, begin) {
  /** @type {Drag | undefined} */
  let drag;
  let pointerId = 0;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    if (drag || event.button !== 0) return;
    drag = begin(event);
    pointerId = event.pointerId;
    // An event that a script made has no real pointer to capture.
    if (drag && event.isTrusted) surface.setPointerCapture(pointerId);
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    if (event.pointerId === pointerId) drag?.move(event);
  }

  /** @param {PointerEvent} event */
  function onPointerEnd(event) {
    if (event.pointerId !== pointerId) return;
    drag?.end?.(event);
    drag = undefined;
  }

  /** @param {TouchEvent} event */
  function onTouchMove(event) {
    // Unless this event is cancelled, the browser turns the touch into a scroll and ends the drag.
    if (event.cancelable && drag?.preventsScrolling?.(event)) event.preventDefault();
  }

  surface.addEventListener('pointerdown', onPointerDown);
  surface.addEventListener('pointermove', onPointerMove);
  surface.addEventListener('pointerup', onPointerEnd);
  surface.addEventListener('pointercancel', onPointerEnd);
  surface.addEventListener('pointerleave', onPointerEnd);
  surface.addEventListener('touchmove', onTouchMove, { passive: false });
  return () => !!drag;
}

/**
 * Tracks how far a pointer turns a crank. Every point is relative to the axle.
 * @param {{ x: number, y: number }} start
 * @returns {(point: { x: number, y: number }) => number} a function that takes the next point, and
 *   returns the angle turned since the previous one, in radians
 */
export function trackCrankAngle(start) {
  let previous = start;
  return (point) => {
    const cross = previous.x * point.y - previous.y * point.x;
    const dot = previous.x * point.x + previous.y * point.y;
    previous = point;
    return Math.atan2(cross, dot);
  };
}
