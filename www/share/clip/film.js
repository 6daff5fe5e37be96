// Takes an element's frames one by one, on a clock that only the caller advances. A clip therefore
// has every frame, however slow the device is.
import { PAINT_FOR_CLIP } from '../../element/clip-hook.js';
import { gesturesOf, playDueCalls, seekOneSlice, tapeStatus } from '../../engine/tape.js';
import english from '../../locales/sketch.en.js';
import { readImpacts, STEP_SECONDS } from '../../sound/impacts.js';
import { CodedError } from '../../ui/errors.js';
import { hasToolMarks, withoutToolMarks } from './tool-marks.js';

/** @import { GaraponSim, PaintDetail } from '../../element/index.ts' */
/** @typedef {{ width: number, height: number }} Size */
/**
 * @typedef {object} HeardStep
 * @property {number} secondsAgo how long before its frame the step begins to show, in the clip
 * @property {import('../../sound/impacts.js').Impact[]} impacts
 */
/**
 * @typedef {object} Frame
 * @property {ImageData} picture
 * @property {string} sound the scene's `view.sound`
 * @property {HeardStep[]} steps the steps since the last frame, or none if the scene has no sound
 */

const STEP_MS = 1000 * STEP_SECONDS;
/** A step of this workload takes about a second. During a longer one, Cancel would not respond. */
const MAX_WORKLOAD = 1e9;
/** A tape's calls before one step may take as long as such a step. */
const MAX_CALLS_MS = 1000;
/** Every clip looks like an element of this area in CSS pixels, whatever its own resolution. */
const CSS_AREA = 800 * 450;
/** The colours behind a transparent scene, since neither format has partial transparency. */
const BACKGROUNDS = { light: '#f7f1e5', dark: '#14172a' };

/**
 * Lets the page handle its events. It uses a message, because a hidden tab throttles timers.
 * @returns {Promise<void>}
 */
function yieldToEventLoop() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/**
 * Returns how far a picture now stands into the last step. A picture is interpolated between the
 * start and the end of that step, so a bounce is seen a little after it is computed.
 * @param {import('#bindings/core').Simulation} simulation
 */
function secondsIntoLastStep(simulation) {
  const stepStart = (simulation.stats().step - 1) * STEP_SECONDS;
  return simulation.posedTime() - stepStart;
}

/**
 * Throws unless the next step is light enough to leave the page responsive.
 * @param {import('#bindings/core').Simulation} simulation
 */
function requireLightStep(simulation) {
  const hasPlayedCalls = playDueCalls(simulation, performance.now() + MAX_CALLS_MS);
  if (!hasPlayedCalls || simulation.workload() > MAX_WORKLOAD) {
    throw new CodedError(english.heavy, 'heavy');
  }
}

export class Film {
  #element;
  /**
   * Every frame is composed on one canvas, since a browser is slow to free those that are dropped.
   * @type {OffscreenCanvas | undefined}
   */
  #canvas;
  /**
   * The step at which the run stood before it was taken to its past.
   * @type {number | undefined}
   */
  #presentStep;

  /** @param {GaraponSim} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * Returns the picture that is on the screen as a PNG, without the marks of any tool.
   * @returns {Promise<Blob>}
   */
  async photo() {
    this.#requireSimulation();
    if (hasToolMarks(this.#element)) this.#repaintWithoutMarks();
    const png = await new Promise((resolve) => this.#element.canvas.toBlob(resolve));
    if (!png) throw new CodedError(english.noPicture, 'noPicture');
    return png;
  }

  /**
   * Advances the simulation, and returns its picture and the impacts on the way. The element then
   * stands still until `end()`.
   * @param {Size} size
   * @param {number} elapsedMs
   * @returns {Promise<Frame>}
   */
  async frame(size, elapsedMs) {
    const { speed } = this.#element;
    const scene = this.#requireSimulation().scene();
    const { sound } = scene.view;
    const simulatedMs = elapsedMs * speed;
    const steps = [];
    for (let remainingMs = simulatedMs; remainingMs > 0; remainingMs -= STEP_MS) {
      const tickMs = Math.min(remainingMs, STEP_MS);
      const hasStepped = this.#tick(tickMs);
      if (hasStepped && sound !== 'none') {
        const simulation = this.#requireSimulation();
        const simulatedSeconds = secondsIntoLastStep(simulation) + (remainingMs - tickMs) / 1000;
        steps.push({
          secondsAgo: simulatedSeconds / speed,
          impacts: readImpacts(simulation, scene),
        });
      }
      await yieldToEventLoop();
    }
    this.#requireSimulation();
    return { picture: this.#capture(size, simulatedMs), sound, steps };
  }

  /** Reports on an element that has a page to itself, as a sketch's does. */
  inspect() {
    const element = this.#element;
    const otherNodes = [...element.ownerDocument.body.querySelectorAll('*')].filter(
      (node) => !node.contains(element) && node.getBoundingClientRect().height > 0,
    );
    const firstText = otherNodes.find((node) => node.textContent?.trim())?.textContent ?? '';
    return {
      /** The first text outside the element, or `null` if the page shows nothing else at all. */
      textOutside: otherNodes.length > 0 ? firstText : null,
      hasSimulation: !!element.simulation && !element.error,
      isTransparent: element.simulation?.scene().view.background === 'transparent',
      fillsItsBox: element.fit === 'world',
    };
  }

  /** Keeps an element that has yet to start from running by itself. */
  freeze() {
    this.#element[PAINT_FOR_CLIP]({});
  }

  restart() {
    this.#presentStep = undefined;
    this.#element.reset();
  }

  /**
   * Describes what has been recorded, or returns `undefined` if that is nothing.
   * @returns {import('./past.js').Past | undefined}
   */
  describePast() {
    const { simulation, speed } = this.#element;
    if (!simulation || !tapeStatus(simulation) || simulation.tapeLength === 0) return undefined;
    const length = simulation.tapeLength;
    const step = this.#presentStep ?? simulation.stats().step;
    // A run that has outlived its tape could not be brought back to its present.
    if (step > length) return undefined;
    return { step, length, spans: gesturesOf(simulation).spans, speed };
  }

  /**
   * Takes the run to a step of its tape. `end()` brings it back.
   * @param {number | undefined} step `undefined` for the step at which the run stood
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress is called only if the seek takes a while
   */
  async goTo(step, signal, onProgress) {
    const target = step ?? this.#presentStep;
    if (target === undefined) return;
    this.freeze();
    this.#presentStep ??= this.#requireSimulation().stats().step;
    let total = 0;
    while (!signal.aborted) {
      const simulation = this.#requireSimulation();
      const remaining = seekOneSlice(simulation, target, () => {
        requireLightStep(simulation);
        return true;
      });
      if (remaining === 0) break;
      total ||= remaining;
      onProgress(1 - remaining / total);
      await yieldToEventLoop();
    }
    if (step === undefined && !signal.aborted) this.#presentStep = undefined;
  }

  /** Lets the element run and paint by itself again, from where it was before any `goTo()`. */
  end() {
    this.#canvas = undefined;
    this.#element.canvas.style.objectFit = '';
    this.#element[PAINT_FOR_CLIP](null);
    const step = this.#presentStep;
    this.#presentStep = undefined;
    // Going back in the history closes the dialog, and may have replaced the run.
    const tapeLength = this.#element.simulation?.tapeLength ?? 0;
    if (step !== undefined && step <= tapeLength) this.#element.seek(step);
  }

  /**
   * Runs the step that is due after some time, if one is.
   * @param {number} simulatedMs at most the length of a step
   * @returns {boolean} whether a step ran
   */
  #tick(simulatedMs) {
    const simulation = this.#requireSimulation();
    requireLightStep(simulation);
    return simulation.tick(simulatedMs) > 0;
  }

  /** Returns the element's simulation, or throws the reason why it has none. */
  #requireSimulation() {
    const { simulation, error } = this.#element;
    if (!simulation) throw error ?? new CodedError(english.noPicture, 'noPicture');
    return simulation;
  }

  /** Paints the present picture again. The marks return with the element's next frame. */
  #repaintWithoutMarks() {
    const element = this.#element;
    // At any other size, the flock would lose its trails.
    const { width, height, clientWidth } = element.canvas;
    withoutToolMarks(() => element[PAINT_FOR_CLIP]({ width, height, ratio: width / clientWidth }));
    this.end();
  }

  /**
   * Has the element paint at the clip's size, and returns that picture on an opaque background.
   * @param {Size} size
   * @param {number} simulatedMs the simulated time since the last frame
   */
  #capture({ width, height }, simulatedMs) {
    const element = this.#element;
    if (this.#canvas?.width !== width || this.#canvas.height !== height) {
      this.#canvas = new OffscreenCanvas(width, height);
    }
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      this.#canvas.getContext('2d', { willReadFrequently: true })
    );
    /** @param {CustomEvent<PaintDetail>} event */
    const chooseBackground = ({ detail }) => {
      context.fillStyle = detail.dark ? BACKGROUNDS.dark : BACKGROUNDS.light;
    };
    // A world that has the shape of the element's box is cropped to the shape of the clip.
    const fit = element.fit === 'world' ? 'cover' : element.fit || 'drawing';
    const ratio = Math.sqrt((width * height) / CSS_AREA);
    // The canvas takes the clip's shape, and would otherwise be stretched on the page.
    element.canvas.style.objectFit = 'cover';
    element.addEventListener('paint', chooseBackground, { once: true });
    withoutToolMarks(() => element[PAINT_FOR_CLIP]({ width, height, ratio, fit }, simulatedMs));

    context.fillRect(0, 0, width, height);
    context.drawImage(element.canvas, 0, 0);
    return context.getImageData(0, 0, width, height);
  }
}
