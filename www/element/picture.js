// The picture: what the attributes ask of the painter, and where the world lies on it.
import { boidLength } from '../paint/boids.js';
import { Painter } from '../paint/painter.js';
import { emit } from '../ui/dom.js';

/** The most pixels that a canvas may have on iOS, and so the most that a raster takes. */
const MAX_PIXELS = 4096 * 4096;

export class Picture {
  /** While a clip is recorded, what it asks for in place of the element's own size. @type {object | null} */
  shot = null;

  /** @type {Painter | null} */
  #painter = null;
  #host;
  #presence;
  #shadow;

  /**
   * @param {import('./index.ts').GaraponSim} host
   * @param {import('./presence.js').Presence} presence
   * @param {import('./shadow.js').Shadow} shadow
   */
  constructor(host, presence, shadow) {
    this.#host = host;
    this.#presence = presence;
    this.#shadow = shadow;
  }

  /**
   * @param {import('../engine/instance.js').Instance | null} engine
   * @param {import('#bindings/core').Simulation | null} simulation
   */
  use(engine, simulation) {
    try {
      this.#painter?.free();
    } catch {
      // It ran out of memory in mid-call.
    }
    this.#painter = engine && simulation && new Painter(this.#host.canvas, engine, simulation);
  }

  get scene() {
    return this.#painter?.scene;
  }

  wipeTrails() {
    this.#painter?.wipeTrails();
  }

  get dark() {
    const { theme } = this.#host;
    return theme === 'dark' || (theme !== 'light' && this.#presence.prefersDark.matches);
  }

  /** How long a boid is drawn, in the world's units. */
  get boidLength() {
    const { look, scale } = this.#inCssPixels();
    return this.scene ? boidLength(this.scene, scale, look) / scale : 0;
  }

  /** @param {{ clientX: number, clientY: number }} point of the window */
  covers(point) {
    return this.#shadow.locate(point).every((share) => share >= 0 && share <= 1);
  }

  /** @param {{ clientX: number, clientY: number }} point */
  toWorld(point) {
    const [across, down] = this.#shadow.locate(point);
    const { look, scale, x, y } = this.#inCssPixels();
    const limit = (/** @type {number} */ value) => Math.max(-1e6, Math.min(1e6, value));
    return {
      x: limit((across * look.width - x) / scale),
      y: limit((down * look.height - y) / scale),
      scale,
    };
  }

  #inCssPixels() {
    const { clientWidth, clientHeight } = this.#host.canvas;
    const look = { ...this.#look(1), width: clientWidth || 1, height: clientHeight || 1, ratio: 1 };
    return { look, ...(this.#painter?.cameraFor(look) ?? { scale: 1, x: 0, y: 0 }) };
  }

  /** @type {(resolution: number, simulatedMs: number) => void} */
  paint(resolution, simulatedMs) {
    /** @type {import('./index.ts').PaintDetail | undefined} */
    const detail = this.#painter?.paint(this.#look(resolution), simulatedMs);
    if (detail) emit(this.#host, 'paint', detail);
  }

  /**
   * @param {number} resolution the share of the screen's pixels to draw, each way
   * @returns {import('../paint/painter.js').Look}
   */
  #look(resolution) {
    const { canvas, fit, bare, overlays, selected } = this.#host;
    const { width, height } = this.#presence.size;
    const wanted = this.#presence.view.devicePixelRatio * (canvas.currentCSSZoom ?? 1) * resolution;
    const ratio = Math.min(wanted, 0.99 * Math.sqrt(MAX_PIXELS / (width * height)));
    return {
      width: Math.max(1, Math.round(width * ratio)),
      height: Math.max(1, Math.round(height * ratio)),
      ratio,
      dark: this.dark,
      fit,
      bare,
      overlays: overlays.split(/\s+/),
      selected: Math.trunc(selected ?? Number.NaN),
      ...this.shot,
    };
  }
}
