// The keys of an element that has the focus.

/** One press of an arrow turns the crank this far, in radians. */
const NOTCH = Math.PI / 12;

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -NOTCH, ArrowRight: NOTCH };

/** @param {import('./index.ts').GaraponSim} element @param {() => void} nudge */
export function listenToKeys(element, nudge) {
  const { canvas } = element;
  element.shadowRoot?.addEventListener('keydown', (anyEvent) => {
    const event = /** @type {KeyboardEvent} */ (anyEvent);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // On a button, Space is that button's.
    if (event.key === ' ' && event.target === canvas) {
      if (!event.repeat) element.paused = !element.paused;
    } else if (event.key.toLowerCase() === 'r') {
      element.reset();
    } else if (Object.keys(ARROWS).includes(event.key) && event.target === canvas) {
      element.simulation?.turnCrank(ARROWS[event.key]);
      if (element.simulation?.scene().drum) nudge();
    } else {
      return;
    }
    event.preventDefault();
  });
  canvas.addEventListener('keyup', ({ key }) => {
    if (Object.keys(ARROWS).includes(key)) element.simulation?.release();
  });
  canvas.addEventListener('blur', () => element.simulation?.release());
}
