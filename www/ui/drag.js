// A mouse or a finger that takes hold of something.

/**
 * @typedef {object} Drag
 * @property {(event: PointerEvent) => void} move
 * @property {(event: PointerEvent) => void} [end]
 * @property {(event: TouchEvent) => boolean} [holds] whether a finger should drag, and not scroll
 */

/**
 * Follows one pointer at a time.
 * @param {HTMLElement} surface
 * @param {(event: PointerEvent) => Drag | undefined} begin gives nothing where there is no hold
 * @returns {() => boolean} whether a drag is under way
 */
export function listenToDrags(surface, begin) {
  /** @type {Drag | undefined} */
  let drag;
  let pointer = 0;
  surface.addEventListener('pointerdown', (event) => {
    if (drag || event.button !== 0) return;
    [drag, pointer] = [begin(event), event.pointerId];
    if (drag && event.isTrusted) surface.setPointerCapture(pointer);
  });
  surface.addEventListener(
    'pointermove',
    (event) => event.pointerId === pointer && drag?.move(event),
  );
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel', 'pointerleave'])) {
    surface.addEventListener(type, (event) => {
      if (event.pointerId !== pointer) return;
      drag?.end?.(event);
      drag = undefined;
    });
  }
  // The browser asks before it turns a touch into a scroll. Refusing keeps the drag.
  surface.addEventListener(
    'touchmove',
    (event) => event.cancelable && drag?.holds?.(event) && event.preventDefault(),
    { passive: false },
  );
  return () => !!drag;
}

/**
 * A hand on a crank, at a point as seen from the axle.
 * @param {{ x: number, y: number }} start
 * @returns {(to: { x: number, y: number }) => number} moves it, and gives the turn in radians
 */
export function crankHand(start) {
  let last = start;
  return (to) => {
    const turn = Math.atan2(last.x * to.y - last.y * to.x, last.x * to.x + last.y * to.y);
    last = to;
    return turn;
  };
}
