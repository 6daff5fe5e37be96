// The picture, and how it appears on its page: whether it is seen, how large, light or dark.
import { Painter } from '../paint/painter.js';
import { emit } from '../ui/dom.js';

/** The most pixels that a canvas may have on iOS, and so the most that a raster takes. */
const MAX_PIXELS = 4096 * 4096;

export class Picture {
  static attributes = ['theme', 'fit', 'bare', 'overlays', 'selected'];

  /** @type {Painter | null} */
  #painter = null;
  #host;
  #canvas;
  #changed;
  #onScreen = false;
  #size = { width: 0, height: 0 };
  #prefersDark = matchMedia('(prefers-color-scheme: dark)');
  /** @type {AbortController | undefined} */
  #watching;

  #intersections = new IntersectionObserver((entries) => {
    this.#onScreen = entries[entries.length - 1].isIntersecting;
    this.#changed();
  });

  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#size = contentRect;
    this.#changed();
  });

  /** @param {import('./index.ts').GaraponSim} host @param {() => void} changed */
  constructor(host, changed) {
    this.#host = host;
    this.#canvas = host.canvas;
    this.#changed = changed;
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
    this.#painter = engine && simulation && new Painter(this.#canvas, engine, simulation);
  }

  get scene() {
    return this.#painter?.scene;
  }

  wipeTrails() {
    this.#painter?.wipeTrails();
  }

  watch() {
    this.#watching = new AbortController();
    const options = { signal: this.#watching.signal };
    this.#intersections.observe(this.#host);
    this.#resizes.observe(this.#canvas);
    this.#prefersDark.addEventListener('change', this.#changed, options);
    document.addEventListener('visibilitychange', this.#changed, options);
    document.addEventListener('languagechange', this.#changed, options);
    // Zooming changes the pixel ratio without changing the element's size.
    window.addEventListener('resize', this.#changed, options);
  }

  unwatch() {
    this.#watching?.abort();
    this.#intersections.disconnect();
    this.#resizes.disconnect();
    this.#onScreen = false;
  }

  get shown() {
    const visible = !document.hidden && document.visibilityState !== 'hidden';
    return visible && this.#onScreen && this.#size.width >= 1 && this.#size.height >= 1;
  }

  get dark() {
    const theme = this.#host.getAttribute('theme');
    return theme === 'dark' || (theme !== 'light' && this.#prefersDark.matches);
  }

  /** Offsets undo every CSS transform, but not the `zoom` property. @param {MouseEvent} event */
  toWorld({ offsetX, offsetY }) {
    const { scale, x, y } = this.#painter?.camera ?? { scale: 1, x: 0, y: 0 };
    const { width, height, clientWidth, currentCSSZoom = 1 } = this.#canvas;
    const across = offsetX / currentCSSZoom / (this.#size.width || 1);
    const down = offsetY / currentCSSZoom / (this.#size.height || 1);
    const limit = (/** @type {number} */ value) => Math.max(-1e6, Math.min(1e6, value));
    return {
      x: limit((across * width - x) / scale),
      y: limit((down * height - y) / scale),
      scale: (scale * clientWidth) / width,
    };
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
    const { width, height } = this.#size;
    const wanted = devicePixelRatio * (this.#canvas.currentCSSZoom ?? 1) * resolution;
    const ratio = Math.min(wanted, 0.99 * Math.sqrt(MAX_PIXELS / (width * height)));
    const attribute = (/** @type {string} */ name) => this.#host.getAttribute(name);
    return {
      width: Math.max(1, Math.round(width * ratio)),
      height: Math.max(1, Math.round(height * ratio)),
      ratio,
      dark: this.dark,
      fit: attribute('fit'),
      bare: attribute('bare') !== null,
      overlays: attribute('overlays')?.split(/\s+/) ?? [],
      selected: Number.parseInt(attribute('selected') ?? '', 10),
    };
  }
}
