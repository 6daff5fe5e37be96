// The page around the element, for a background: `fit="world"`, `avoid` and `pointer="follow"`.
// Nothing announces that a box has moved, so each is read again before every frame.
import english from '../locales/attributes.en.js';
import { CodedError } from '../ui/errors.js';

/** @import { Simulation } from '#bindings/core' */

const MAX_SIDE = 100_000;
const MAX_BOXES = 64;
/** A boid's middle stays this share of its length from a box, so that its body does too. */
const CLEARANCE = 0.3;
/** Every boid notices a lure of this radius. */
const EVERYWHERE = 1e6;
/** Gentler than a press, so that the flock still swims as one. */
const FOLLOW_STRENGTH = 0.3;

export class Surroundings {
  #host;
  #picture;
  /** Where the pointer hovers in the window. @type {{ clientX: number, clientY: number } | null} */
  #pointer = null;
  /** What each simulation was last told. @type {WeakMap<Simulation, { boxes?: string, isLured?: boolean }>} */
  #told = new WeakMap();
  #badSelector = '';

  /** @param {import('./index.ts').GaraponSim} host @param {import('./picture.js').Picture} picture */
  constructor(host, picture) {
    this.#host = host;
    this.#picture = picture;
  }

  /** Listens on the document, since the pointer is over the page's own content. @param {AbortSignal} signal */
  watch(signal) {
    /** @param {PointerEvent} event */
    const track = ({ type, pointerType, relatedTarget, clientX, clientY }) => {
      // A finger that lifts or starts to scroll goes out too, and into nothing.
      const isGone = type === 'pointerout' && (!relatedTarget || pointerType === 'touch');
      this.#pointer = isGone ? null : { clientX, clientY };
    };
    this.#pointer = null;
    for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerout'])) {
      this.#host.ownerDocument.addEventListener(type, track, {
        capture: true,
        passive: true,
        signal,
      });
    }
  }

  /** @type {(simulation: Simulation) => boolean} says whether the scene changed */
  update(simulation) {
    const { revision } = simulation;
    const told = this.#told.get(simulation) ?? {};
    this.#told.set(simulation, told);
    if (this.#host.fit === 'world') this.#fit(simulation);

    const boxes = this.#host.avoid ? this.#boxes() : [];
    if (String(boxes) !== (told.boxes ?? '')) simulation.avoid(boxes);
    const point = this.#host.pointer === 'follow' && this.#hoveredPoint();
    if (point) simulation.lure(point.x, point.y, EVERYWHERE, FOLLOW_STRENGTH);
    else if (told.isLured) simulation.release();
    [told.boxes, told.isLured] = [String(boxes), !!point];
    return simulation.revision !== revision;
  }

  /** @param {Simulation} simulation */
  #fit(simulation) {
    const { clientWidth, clientHeight } = this.#host.canvas;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.min(side, MAX_SIDE));
    const { scene } = this.#picture;
    if (!width || !height || (scene?.width === width && scene.height === height)) return;
    try {
      simulation.resize(width, height);
    } catch (error) {
      // A box with no room for the drum shows the last world that had some.
      if (!Object(error).field) throw error;
    }
  }

  #hoveredPoint() {
    const isOver = this.#pointer && this.#picture.covers(this.#pointer);
    return this.#pointer && isOver ? this.#picture.toWorld(this.#pointer) : null;
  }

  /** `[x, y, width, height]` in the world, of each box that lies in it. A line of text has its own. */
  #boxes() {
    const { scene, boidLength } = this.#picture;
    const margin = CLEARANCE * boidLength;
    const own = this.#host.getBoundingClientRect();
    const boxes = [];
    for (const element of scene?.flock ? this.#avoided() : []) {
      for (const { left, top, right, bottom } of element.getClientRects()) {
        const across = Math.min(right, own.right) - Math.max(left, own.left);
        if (across <= 0 || Math.min(bottom, own.bottom) <= Math.max(top, own.top)) continue;
        const from = this.#picture.toWorld({ clientX: left, clientY: top });
        const to = this.#picture.toWorld({ clientX: right, clientY: bottom });
        const [x, y] = [Math.min(from.x, to.x) - margin, Math.min(from.y, to.y) - margin];
        const size = [to.x - from.x, to.y - from.y].map((side) => Math.abs(side) + 2 * margin);
        boxes.push([x, y, ...size].map((it) => Math.max(-1e6, Math.min(1e6, Math.round(it)))));
        if (boxes.length === MAX_BOXES) return boxes;
      }
    }
    return boxes;
  }

  /** Inside another component, the selector means that one's own tree too. */
  #avoided() {
    const { avoid, ownerDocument } = this.#host;
    const roots = new Set([/** @type {Document} */ (this.#host.getRootNode()), ownerDocument]);
    try {
      return [...roots].flatMap((root) => [...root.querySelectorAll(avoid)]);
    } catch {
      // A background that goes on is better than a message behind the headline.
      const refusal = new CodedError(english.selector, 'selector', {
        found: JSON.stringify(avoid),
      });
      if (avoid !== this.#badSelector) reportError(Object.assign(refusal, { field: 'avoid' }));
      this.#badSelector = avoid;
      return [];
    }
  }
}
