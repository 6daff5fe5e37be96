// <garapon-sim> and the entry of garapon-sim.js. The build makes dist/garapon-sim.d.ts of this file.
//
// The class only names the public members and passes on the element's life. Each feature is a file
// that owns its attributes and its part of a frame.
import type * as library from '../engine/index.ts';
import { loadEngine } from '../engine/instance.js';
import { emit } from '../ui/dom.js';
import { Controls } from './controls.js';
import { listenToKeys } from './keys.js';
import { Notice } from './notice.js';
import { Picture } from './picture.js';
import { Playback } from './playback.js';
import { listenToPointer, POINTER_ATTRIBUTES } from './pointer.js';
import { Shadow } from './shadow.js';
import { Source } from './source.js';

/** The library's exports, on a wasm instance of their own that needs no `init()`. */
export type Engine = Omit<typeof library, 'default'> & { memory: WebAssembly.Memory };

/** Averages over the last half second. */
export interface Metrics {
  fps: number;
  /** For one step. */
  stepMs: number;
  drawMs: number;
  /** 1 in real time, and less when the device cannot keep up. */
  pace: number;
  /** The share of the screen's pixels that is drawn, each way. */
  resolution: number;
  load: 'fine' | 'slowed' | 'stalled';
}

export interface PaintDetail {
  /** Set up to draw in the world's units. */
  context: CanvasRenderingContext2D;
  /** One CSS pixel in the world's units. */
  pixel: number;
  dark: boolean;
}

export interface GaraponSimEventMap extends Omit<HTMLElementEventMap, 'error'> {
  /** The scene in the attributes has started. */
  ready: CustomEvent<null>;
  /** There is no simulation, and the element shows why. */
  error: ErrorEvent & { detail: Error };
  play: CustomEvent<null>;
  pause: CustomEvent<null>;
  /** The scene was replaced, changed or started again. */
  change: CustomEvent<null>;
  /** The element paused, because one step would freeze this device. */
  overload: CustomEvent<null>;
  /** A frame was painted, and can be drawn over. */
  paint: CustomEvent<PaintDetail>;
}

type Listener<Options> = (<Type extends keyof GaraponSimEventMap>(
  type: Type,
  listener: (this: GaraponSim, event: GaraponSimEventMap[Type]) => unknown,
  options?: boolean | Options,
) => void) &
  HTMLElement['addEventListener'];

// Importing this where there is no DOM, as server-side rendering does, must not throw.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

class GaraponSim extends Base {
  /** @internal */
  static observedAttributes = [Source, Playback, Picture, Controls]
    .flatMap((feature) => feature.attributes)
    .concat(POINTER_ATTRIBUTES);

  declare addEventListener: Listener<AddEventListenerOptions>;
  declare removeEventListener: Listener<EventListenerOptions>;

  /** 1 is real time, and less is slow motion. */
  speed = 1;

  #shadow = new Shadow(this);
  #source = new Source(this, () => this.#replaced());
  #playback = new Playback(this);
  #picture = new Picture(this, () => this.#refresh());
  #controls = new Controls(this, this.#shadow);
  #notice = new Notice(this.#shadow);
  #frameRequest = 0;

  /** @internal */
  constructor() {
    super();
    listenToPointer(this, () => this.#picture.scene);
    listenToKeys(this);
  }

  /** `null` until `ready`, after an `error`, and once the element is removed. */
  get simulation(): library.Simulation | null {
    return this.#source.simulation;
  }

  get engine(): Engine | null {
    return this.#source.engine;
  }

  /** Why there is no simulation, if something failed. */
  get error(): Error | null {
    return this.#source.error;
  }

  get canvas(): HTMLCanvasElement {
    return this.#shadow.canvas;
  }

  get metrics(): Metrics {
    return { ...this.#playback.metrics };
  }

  get paused(): boolean {
    return this.hasAttribute('paused');
  }

  set paused(paused: boolean) {
    this.toggleAttribute('paused', !!paused);
  }

  play() {
    this.paused = false;
  }

  pause() {
    this.paused = true;
  }

  /** Starts the scene again, with the same seed. */
  reset() {
    this.simulation?.reset();
    this.#changed();
  }

  /** Pauses, and runs one step. */
  step() {
    this.#playback.step();
    this.#refresh();
  }

  /** Changes settings in mid-run; more balls shrink to fit. A refused change throws. */
  set(partial: library.Scene) {
    this.simulation?.adjust(partial);
    this.#changed();
  }

  /** Replaces the simulation. A refused scene throws, and the present one runs on. */
  load(scene: library.Scene) {
    this.#source.load(scene);
  }

  /** Asks for a new picture. A paused element needs it after its simulation is changed directly. */
  redraw() {
    if (!this.#picture.shown || !this.simulation) return;
    this.#frameRequest ||= requestAnimationFrame((now) => this.#frame(now));
  }

  /** Where a pointer event lies in the world. `scale` is CSS pixels for one unit of the world. */
  toWorld(event: MouseEvent): { x: number; y: number; scale: number } {
    return this.#picture.toWorld(event);
  }

  /** @internal */
  connectedCallback() {
    this.#picture.watch();
    this.#refresh();
    if (this.#source.start()) this.#playback.start();
  }

  /** @internal */
  disconnectedCallback() {
    this.#picture.unwatch();
    // A move is a removal and an insertion in one task, and should keep the run going.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#source.stop();
      this.canvas.width = this.canvas.height = 1;
    });
  }

  /** @internal */
  adoptedCallback() {
    this.#shadow.restyle();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null) {
    if (before === after) return;
    if (Playback.attributes.includes(name)) this.#playback.attributeChanged();
    if (Source.attributes.includes(name)) this.#source.attributeChanged();
    this.#refresh();
  }

  #replaced() {
    this.#picture.use(this.#source.engine, this.simulation);
    if (this.simulation) this.#changed();
    else this.#refresh();
  }

  #changed() {
    if (!this.simulation) return;
    this.#picture.wipeTrails();
    this.#playback.restart(this.simulation);
    this.#refresh();
    emit(this, 'change');
  }

  /** Brings the buttons and the notice up to date, and asks for a picture. */
  #refresh() {
    const { scene, dark, shown } = this.#picture;
    if (this.paused || !shown) this.#playback.rest();
    this.#shadow.frame.classList.toggle('dark', dark);
    this.#controls.show(scene, this.#playback.wasHeld);
    this.#notice.show(this.error, this.#playback.load);
    this.redraw();
  }

  #frame(now: number) {
    this.#frameRequest = 0;
    if (!this.simulation || !this.#picture.shown) return;
    try {
      const { load } = this.#playback;
      this.#playback.frame(this.simulation, now, (...frame) => this.#picture.paint(...frame));
      if (load !== this.#playback.load) this.#refresh();
      else if (!this.paused) this.redraw();
    } catch (error) {
      this.#source.fail(error);
    }
  }
}

export type { GaraponSim };

declare global {
  interface HTMLElementTagNameMap {
    'garapon-sim': GaraponSim;
  }

  /** For scripts that cannot import: `const { Simulation } = await Garapon.load()`. */
  var Garapon: { load(): Promise<Engine> };
}

// Loading the script twice does no harm.
if (globalThis.customElements && !customElements.get('garapon-sim')) {
  globalThis.Garapon = { load: loadEngine };
  customElements.define('garapon-sim', GaraponSim);
}
