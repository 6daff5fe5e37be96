// Tells the simulation about the page around the element, for use as a page's background:
// `fit="world"`, `avoid` and `pointer="follow"`. No event reports that a box has moved, so the
// layout is read again before every frame.
import { clampCoordinate, MAX_COORDINATE } from './picture.js';
import { roundToPixels } from './rounding.js';
import { attributeError } from './scene-attribute.js';

/** @import { Simulation } from '#bindings/core' */
/**
 * @typedef {object} SentInput what was last passed to a simulation
 * @property {string} boxesKey the boxes to avoid, as text that is easy to compare
 * @property {boolean} isLured
 * @property {string} sizeKey the size that was last tried, with the scene's revision after that
 */

const MAX_WORLD_SIDE = 100_000;
const MAX_BOXES = 64;
/** A boid's centre stays this fraction of its length from a box, so that its body clears it too. */
const CLEARANCE = 0.3;
/** The pointer's lure is so wide that every boid notices it. */
const FOLLOW_RADIUS = MAX_COORDINATE;
/** Following is gentler than a press, so that the flock stays together. */
const FOLLOW_STRENGTH = 0.3;

export class Surroundings {
  #host;
  #picture;
  /**
   * The pointer's position in the window, or `null` if it has left.
   * @type {import('./picture.js').WindowPoint | null}
   */
  #pointer = null;
  /** @type {WeakMap<Simulation, SentInput>} */
  #sentInput = new WeakMap();
  /** The last invalid selector, which is remembered so that it is reported only once. */
  #reportedSelector = '';

  /**
   * @param {import('./index.ts').GaraponSim} host
   * @param {import('./picture.js').Picture} picture
   */
  constructor(host, picture) {
    this.#host = host;
    this.#picture = picture;
  }

  /**
   * Tracks the pointer on the whole document, since it is usually over the page's own content.
   * @param {AbortSignal} signal ends the tracking
   */
  watch(signal) {
    /** @param {PointerEvent} event */
    const track = ({ type, pointerType, relatedTarget, clientX, clientY }) => {
      // A finger that lifts or starts to scroll also fires `pointerout`, and is then gone.
      const isGone = type === 'pointerout' && (!relatedTarget || pointerType === 'touch');
      this.#pointer = isGone ? null : { clientX, clientY };
    };
    this.#pointer = null;
    const { ownerDocument } = this.#host;
    const options = { capture: true, passive: true, signal };
    ownerDocument.addEventListener('pointerdown', track, options);
    ownerDocument.addEventListener('pointermove', track, options);
    ownerDocument.addEventListener('pointerout', track, options);
  }

  /**
   * Passes the current size, boxes and pointer to the simulation.
   * @param {Simulation} simulation
   * @returns {boolean} whether that changed its scene
   */
  update(simulation) {
    // The tape holds the layout and the pointer of the page on which it was recorded.
    if (simulation.isReplaying) return false;
    const revisionBefore = simulation.revision;
    const sent = this.#sentInput.get(simulation) ?? { boxesKey: '', isLured: false, sizeKey: '' };
    let sizeKey = '';
    if (this.#host.fit === 'world') {
      // Finding that a crowd does not fit takes long, so a refused size is not tried in every frame.
      if (this.#sizeKey(simulation) !== sent.sizeKey) this.#resizeWorld(simulation);
      sizeKey = this.#sizeKey(simulation);
    }

    const boxes = this.#host.avoid ? this.#boxesToAvoid() : [];
    const boxesKey = String(boxes);
    if (boxesKey !== sent.boxesKey) simulation.avoid(boxes);

    const point = this.#host.pointer === 'follow' ? this.#hoveredPoint() : null;
    if (point) simulation.lure(point.x, point.y, FOLLOW_RADIUS, FOLLOW_STRENGTH);
    else if (sent.isLured) simulation.release();

    this.#sentInput.set(simulation, { boxesKey, isLured: point !== null, sizeKey });
    return simulation.revision !== revisionBefore;
  }

  /** @param {Simulation} simulation */
  #sizeKey(simulation) {
    const { clientWidth, clientHeight } = this.#host.canvas;
    return String([clientWidth, clientHeight, simulation.revision]);
  }

  /**
   * Makes the world as large as the canvas is in CSS pixels.
   * @param {Simulation} simulation
   */
  #resizeWorld(simulation) {
    const width = Math.min(this.#host.canvas.clientWidth, MAX_WORLD_SIDE);
    const height = Math.min(this.#host.canvas.clientHeight, MAX_WORLD_SIDE);
    const { scene } = this.#picture;
    if (!width || !height) return;
    if (scene?.width === width && scene.height === height) return;
    try {
      simulation.resize(width, height);
    } catch (error) {
      // A size that has no room for the bodies is refused, and the world keeps its last valid size.
      const isInvalidSetting = !!Object(error).field;
      if (!isInvalidSetting) throw error;
    }
  }

  /** Returns the pointer's position in the world, or `null` if it is not over the canvas. */
  #hoveredPoint() {
    if (!this.#pointer || !this.#picture.contains(this.#pointer)) return null;
    return roundToPixels(this.#picture.toWorld(this.#pointer));
  }

  /** Returns the avoided boxes that overlap the element. Each line of inline text is a box. */
  #boxesToAvoid() {
    const { scene, boidLength } = this.#picture;
    if (!scene?.flock) return [];
    const margin = CLEARANCE * boidLength;
    const hostRect = this.#host.getBoundingClientRect();
    const boxes = [];
    for (const element of this.#elementsToAvoid()) {
      for (const rect of element.getClientRects()) {
        if (!overlaps(rect, hostRect)) continue;
        boxes.push(this.#toWorldBox(rect, margin));
        if (boxes.length === MAX_BOXES) return boxes;
      }
    }
    return boxes;
  }

  /**
   * Converts a rectangle of the window to `[x, y, width, height]` in the world.
   * @param {DOMRect} rect
   * @param {number} margin added on every side, in the world's units
   */
  #toWorldBox(rect, margin) {
    const from = this.#picture.toWorld({ clientX: rect.left, clientY: rect.top });
    const to = this.#picture.toWorld({ clientX: rect.right, clientY: rect.bottom });
    const x = Math.min(from.x, to.x) - margin;
    const y = Math.min(from.y, to.y) - margin;
    const width = Math.abs(to.x - from.x) + 2 * margin;
    const height = Math.abs(to.y - from.y) + 2 * margin;
    return [x, y, width, height].map((value) => clampCoordinate(Math.round(value)));
  }

  /** Searches the document and, if the element is inside a component, that component's tree. */
  #elementsToAvoid() {
    const { avoid, ownerDocument } = this.#host;
    const roots = new Set([/** @type {Document} */ (this.#host.getRootNode()), ownerDocument]);
    try {
      return [...roots].flatMap((root) => [...root.querySelectorAll(avoid)]);
    } catch {
      // The error goes only to the console, since a background that keeps running is better than a
      // message behind the page's headline.
      if (avoid !== this.#reportedSelector) {
        const error = attributeError('selector', { found: JSON.stringify(avoid) });
        reportError(Object.assign(error, { field: 'avoid' }));
      }
      this.#reportedSelector = avoid;
      return [];
    }
  }
}

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
function overlaps(a, b) {
  const sharedWidth = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const sharedHeight = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return sharedWidth > 0 && sharedHeight > 0;
}
