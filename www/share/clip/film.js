// An element's pictures, one by one, on a clock that only the caller moves.
import { SHOOT } from '../../element/shot.js';
import english from '../../locales/sketch.en.js';
import { CodedError } from '../../ui/errors.js';

/** @typedef {{ width: number, height: number }} Size */

const STEP_MS = 1000 / 60;
/** About a second. A longer step would leave Cancel unanswered. */
const MAX_WORKLOAD = 1e9;
/** Every clip looks as an element of this many CSS pixels would, whatever its own number. */
const CSS_AREA = 800 * 450;
/** What shows through a transparent scene, since neither format has partial transparency. */
const PAPER = { light: '#f7f1e5', dark: '#14172a' };

/** Lets the page breathe. A timer would crawl in a hidden tab. */
const nextTask = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });

export class Film {
  #element;

  /** @param {import('../../element/index.ts').GaraponSim} element */
  constructor(element) {
    this.#element = element;
  }

  /** Its simulation, or else why it has none is thrown. */
  #running() {
    const { simulation, error } = this.#element;
    if (!simulation) throw error ?? new CodedError(english.noPicture, 'noPicture');
    return simulation;
  }

  /** The picture as it is on the screen. @returns {Promise<Blob>} */
  async photo() {
    this.#running();
    const png = await new Promise((done) => this.#element.canvas.toBlob(done));
    if (!png) throw new CodedError(english.noPicture, 'noPicture');
    return png;
  }

  /**
   * Lets some time pass, and paints. The element then stands still until `end`.
   * @param {Size} size
   * @param {number} elapsedMs
   */
  async frame({ width, height }, elapsedMs) {
    const element = this.#element;
    const simulatedMs = elapsedMs * element.speed;
    for (let left = simulatedMs; left > 0; left -= STEP_MS) {
      const simulation = this.#running();
      if (simulation.workload() > MAX_WORKLOAD) throw new CodedError(english.heavy, 'heavy');
      simulation.tick(Math.min(left, STEP_MS));
      await nextTask();
    }
    this.#running();

    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext('2d')
    );
    /** @param {CustomEvent<import('../../element/index.ts').PaintDetail>} event */
    const choosePaper = ({ detail }) => {
      context.fillStyle = PAPER[detail.dark ? 'dark' : 'light'];
    };
    // A world that has the shape of the element's box is cropped to that of the clip.
    const fit = element.fit === 'world' ? 'cover' : element.fit;
    element.canvas.style.objectFit = 'cover';
    element.addEventListener('paint', choosePaper, { once: true });
    const ratio = Math.sqrt((width * height) / CSS_AREA);
    element[SHOOT]({ width, height, ratio, fit }, simulatedMs);
    context.fillRect(0, 0, width, height);
    context.drawImage(element.canvas, 0, 0);
    return context.getImageData(0, 0, width, height);
  }

  /** Keeps an element that has yet to start from running by itself. */
  hold() {
    this.#element[SHOOT]({});
  }

  restart() {
    this.#element.reset();
  }

  end() {
    this.#element.canvas.style.objectFit = '';
    this.#element[SHOOT](null);
  }
}
