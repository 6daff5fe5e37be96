// Keyboard shortcuts, which work while the element has the focus.

/** One press of an arrow key turns the crank this far, in radians. */
const TURN_PER_PRESS = Math.PI / 12;

const CRANK_TURNS = new Map([
  ['ArrowLeft', -TURN_PER_PRESS],
  ['ArrowRight', TURN_PER_PRESS],
]);

/** @param {import('#bindings/core').FullScene | undefined} scene */
export function hasCrank(scene) {
  return !!scene?.drum?.shell;
}

/**
 * While a tape plays, it is the recorded hand that holds things. Releasing them would take over.
 * @param {import('./index.ts').GaraponSim} element
 */
export function releaseUnlessReplaying({ simulation }) {
  if (!simulation?.isReplaying) simulation?.release();
}

/**
 * @param {import('./index.ts').GaraponSim} element
 * @param {() => void} stepIfPaused lets a paused drum follow the keys
 */
export function listenToKeys(element, stepIfPaused) {
  const { canvas } = element;
  element.shadowRoot?.addEventListener('keydown', (untypedEvent) => {
    const event = /** @type {KeyboardEvent} */ (untypedEvent);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // While a button has the focus, Space must press that button.
    const isOnCanvas = event.target === canvas;
    const turn = CRANK_TURNS.get(event.key);
    if (event.key === ' ' && isOnCanvas) {
      if (!event.repeat) element.paused = !element.paused;
    } else if (event.key.toLowerCase() === 'r') {
      element.reset();
    } else if (turn !== undefined && isOnCanvas && hasCrank(element.simulation?.scene())) {
      // The recorded hand must not go on holding a ball or the flock.
      if (element.simulation?.isReplaying) element.simulation.release();
      element.simulation?.turnCrank(turn);
      stepIfPaused();
    } else {
      return;
    }
    event.preventDefault();
  });
  canvas.addEventListener('keyup', ({ key }) => {
    if (CRANK_TURNS.has(key)) releaseUnlessReplaying(element);
  });
  canvas.addEventListener('blur', () => releaseUnlessReplaying(element));
}
