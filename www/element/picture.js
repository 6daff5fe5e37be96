// Connects the element to its painter: turns the attributes into the painter's options, and
// converts points of the window to the world.
import { boidLength } from '../paint/boids.js';
import { Painter } from '../paint/painter.js';
import { clamp } from '../ui/clamp.js';
import { emit } from '../ui/dom.js';

/** @import { Look } from '../paint/painter.js' */
/** @typedef {{ clientX: number, clientY: number }} WindowPoint */

/** The resolution at which the canvas has one pixel for each of the screen's. */
export const FULL_RESOLUTION = 1;

/** The engine refuses a coordinate or a radius that is larger than this. */
export const MAX_COORDINATE = 1e6;

/** The most pixels that a canvas may have on iOS, and therefore the most that a raster accepts. */
const MAX_PIXELS = 4096 * 4096;
/** Keeps the canvas under `MAX_PIXELS` even when both of its sides are rounded up. */
const ROUNDING_MARGIN = 0.99;

/** @param {number} value */
export function clampCoordinate(value) {
  return clamp(value, -MAX_COORDINATE, MAX_COORDINATE);
}

export class Picture {
  /**
   * While a clip is being recorded, the options that override the element's own.
   * @type {Partial<Look> | null}
   */
  clipLook = null;

  /** @type {Painter | null} */
  #painter = null;
  #host;
  #visibility;
  #shadow;
  #isPressed = false;

  /**
   * @param {import('./index.ts').GaraponSim} host
   * @param {import('./visibility.js').Visibility} visibility
   * @param {import('./shadow.js').ShadowTree} shadow
   */
  constructor(host, visibility, shadow) {
    this.#host = host;
    this.#visibility = visibility;
    this.#shadow = shadow;
    this.#trackPresses();
  }

  /** Notes whether a pointer is pressed, because the camera holds still during a drag. */
  #trackPresses() {
    const { canvas } = this.#shadow;
    canvas.addEventListener('pointerdown', ({ button }) => {
      if (button === 0) this.#isPressed = true;
    });
    const onRelease = () => {
      if (!this.#isPressed) return;
      this.#isPressed = false;
      this.#host.redraw();
    };
    for (const type of ['pointerup', 'pointercancel', 'pointerleave']) {
      canvas.addEventListener(type, onRelease);
    }
  }

  /**
   * Replaces the painter with one for this simulation, or with none.
   * @param {import('../engine/instance.js').Instance | null} engine
   * @param {import('#bindings/core').Simulation | null} simulation
   */
  setSimulation(engine, simulation) {
    try {
      this.#painter?.free();
    } catch {
      // A wasm object cannot be freed if memory ran out in the middle of one of its calls.
    }
    this.#painter =
      engine && simulation ? new Painter(this.#host.canvas, engine, simulation) : null;
  }

  /** The running scene. It is cached, and so is cheaper than `Simulation.scene()`. */
  get scene() {
    return this.#painter?.scene;
  }

  clearTrails() {
    this.#painter?.clearTrails();
  }

  get dark() {
    const { theme } = this.#host;
    return theme === 'dark' || (theme !== 'light' && this.#visibility.prefersDark.matches);
  }

  /** The length at which a boid is drawn, in the world's units. */
  get boidLength() {
    const look = this.#lookInCssPixels();
    const { scale } = this.#cameraFor(look);
    return this.scene ? boidLength(this.scene, scale, look) / scale : 0;
  }

  /**
   * Returns whether a point of the window is over the canvas.
   * @param {WindowPoint} point
   */
  contains(point) {
    const { x, y } = this.#shadow.toCanvasFraction(point);
    return x >= 0 && x <= 1 && y >= 0 && y <= 1;
  }

  /** @param {WindowPoint} point */
  toWorld(point) {
    const fraction = this.#shadow.toCanvasFraction(point);
    const look = this.#lookInCssPixels();
    const camera = this.#cameraFor(look);
    return {
      x: clampCoordinate((fraction.x * look.width - camera.x) / camera.scale),
      y: clampCoordinate((fraction.y * look.height - camera.y) / camera.scale),
      scale: camera.scale,
    };
  }

  /**
   * Paints a frame, and emits the `paint` event.
   * @param {number} resolution a fraction of the screen's resolution, along each axis
   * @param {number} simulatedMs the simulated time since the last frame
   */
  paint(resolution, simulatedMs) {
    /** @type {import('./index.ts').PaintDetail | undefined} */
    const detail = this.#painter?.paint(this.#look(resolution), simulatedMs);
    if (detail) emit(this.#host, 'paint', detail);
  }

  /** @param {Look} look */
  #cameraFor(look) {
    return this.#painter?.cameraFor(look) ?? { scale: 1, x: 0, y: 0 };
  }

  /**
   * Returns the painter's options for a canvas that has one pixel for each CSS pixel.
   * @returns {Look}
   */
  #lookInCssPixels() {
    const { clientWidth, clientHeight } = this.#host.canvas;
    return {
      ...this.#look(FULL_RESOLUTION),
      width: clientWidth || 1,
      height: clientHeight || 1,
      ratio: 1,
    };
  }

  /**
   * @param {number} resolution a fraction of the screen's resolution, along each axis
   * @returns {Look}
   */
  #look(resolution) {
    const { canvas, fit, bare, overlays, selected } = this.#host;
    const { width, height } = this.#visibility.size;
    const screenRatio =
      this.#visibility.ownerWindow.devicePixelRatio * (canvas.currentCSSZoom ?? 1);
    const maxRatio = ROUNDING_MARGIN * Math.sqrt(MAX_PIXELS / (width * height));
    const ratio = Math.min(screenRatio * resolution, maxRatio);
    return {
      width: Math.max(1, Math.round(width * ratio)),
      height: Math.max(1, Math.round(height * ratio)),
      ratio,
      dark: this.dark,
      fit,
      bare,
      overlays: overlays.split(/\s+/),
      selected: Math.trunc(selected ?? Number.NaN),
      isPressed: this.#isPressed,
      ...this.clipLook,
    };
  }
}
