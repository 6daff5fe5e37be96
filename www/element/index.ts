// <garapon-sim> and the entry of garapon-sim.js. The build makes dist/garapon-sim.d.ts of this file.
//
// The class only names the public members and passes on the element's life. Each feature is a file
// that owns its part of a frame.
import type * as library from '../engine/index.ts';
import { loadEngine } from '../engine/instance.js';
import { ANNOUNCE } from '../engine/rule.js';
import { emit } from '../ui/dom.js';
import { Controls } from './controls.js';
import { listenToKeys } from './keys.js';
import { Notice } from './notice.js';
import { Picture } from './picture.js';
import { Playback } from './playback.js';
import { listenToPointer } from './pointer.js';
import { Presence } from './presence.js';
import { ATTRIBUTES, adoptEarlyProperties, defineProperties } from './properties.js';
import { Shadow } from './shadow.js';
import { SHOOT } from './shot.js';
import { Source } from './source.js';
import { Surroundings } from './surroundings.js';

/** The library's exports, on a wasm instance of their own that needs no `init()`. */
export type Engine = Omit<typeof library, 'default'> & {
  memory: WebAssembly.Memory;
  /** How many it runs on, if it is `garapon/threads`. */
  threads?: number;
};

type Exports = Omit<typeof library, 'default'> | null | undefined;
/** The exports of `garapon/threads` or `garapon`, or a promise of them. */
export type GivenEngine = Exports | Promise<Exports>;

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
  /** A step is about to run: the moment for `forces()` and `steer()`. */
  step: CustomEvent<library.Simulation>;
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
  static observedAttributes = ATTRIBUTES;

  declare addEventListener: Listener<AddEventListenerOptions>;
  declare removeEventListener: Listener<EventListenerOptions>;

  declare preset: string;
  /** Shows the play, restart and velocity buttons. */
  declare controls: boolean;
  declare paused: boolean;
  /** 1 is real time, and less is slow motion. */
  declare speed: number;
  /** The picture's description for screen readers. */
  declare label: string;
  declare theme: 'light' | 'dark' | '';
  /** With `world`, the world is the element's box in CSS pixels. */
  declare fit: 'contain' | 'cover' | 'world' | '';
  /** Leaves out the stand, the crank and the ground. */
  declare bare: boolean;
  /** `grid`, `contacts`, or both with a space between. */
  declare overlays: string;
  /** The index of a body to show the insides of. */
  declare selected: number | null;
  /** With `follow`, the flock follows a hovering pointer, and presses go to the page. */
  declare pointer: 'attract' | 'scatter' | 'follow' | 'none' | '';
  /** A CSS selector. Boids keep out of the boxes of those elements. */
  declare avoid: string;
  /** Boids avoid a hovering mouse. */
  declare shy: boolean;

  #shadow = new Shadow(this);
  #source = new Source(this, () => this.#replaced());
  #playback = new Playback(this);
  #presence = new Presence(
    this,
    () => this.#appeared(),
    () => this.#picture.paint(1, 0),
  );
  #picture = new Picture(this, this.#presence, this.#shadow);
  #surroundings = new Surroundings(this, this.#picture);
  #controls = new Controls(this, this.#shadow);
  #notice = new Notice(this.#shadow);

  /** @internal */
  constructor() {
    super();
    const nudge = () => this.#playback.nudge();
    listenToPointer(this, () => this.#picture.scene, nudge);
    listenToKeys(this, nudge);
    adoptEarlyProperties(this);
    // A browser that is short of graphics memory blanks every canvas, the backdrop's too.
    this.canvas.addEventListener('contextrestored', () => {
      this.#picture.use(this.#source.engine, this.simulation);
      this.redraw();
    });
  }

  /** An object, its JSON, or a link's fragment. An equal one does not start the run again. */
  get scene(): library.Scene | string {
    return this.#source.scene;
  }

  set scene(scene: library.Scene | string | null | undefined) {
    this.#source.scene = scene;
  }

  /** `null` until `ready`, after an `error`, and once the element is removed. */
  get simulation(): library.Simulation | null {
    return this.#source.simulation;
  }

  get engine(): Engine | null {
    return this.#source.engine;
  }

  /** Runs the element on these exports, or with `null` on its own. A running scene starts again. */
  set engine(exports: GivenEngine) {
    this.#source.assign(exports);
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

  /** The simulation, whether it has started or has yet to. Rejects with the element's error. */
  whenReady(): Promise<library.Simulation> {
    return this.#source.whenReady();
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

  /** Changes settings, now or once it starts; more balls shrink to fit. A refused change throws. */
  set(partial: library.Scene) {
    this.#source.adjust(partial);
    this.#changed();
  }

  /** Replaces the simulation. A refused scene throws, and the present one runs on. */
  load(scene: library.Scene) {
    this.#source.load(scene);
  }

  /** Asks for a new picture. A paused element needs it after its simulation is changed directly. */
  redraw() {
    if (this.simulation) this.#presence.requestFrame((now) => this.#frame(now));
  }

  /** Where a point of the window lies in the world. `scale` is CSS pixels for one unit of it. */
  toWorld(event: { clientX: number; clientY: number }): { x: number; y: number; scale: number } {
    return this.#picture.toWorld(event);
  }

  /**
   * @internal For clips: paints at once, with a look of the caller's. From then until a call with
   * `null`, the element neither steps nor paints by itself.
   */
  [SHOOT](look: object | null, simulatedMs = 0) {
    this.#picture.shot = look;
    this.#playback.rest();
    if (!look || !this.simulation) return this.redraw();
    this.#surroundings.update(this.simulation);
    this.#picture.paint(1, simulatedMs);
  }

  /** @internal */
  connectedCallback() {
    this.#surroundings.watch(this.#presence.watch());
    this.#source.start();
    this.#playback.start();
    this.#refresh();
  }

  /** @internal */
  disconnectedCallback() {
    this.#presence.unwatch();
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
    if (name === 'paused') this.#playback.attributeChanged();
    if (Source.attributes.includes(name)) this.#source.attributeChanged();
    this.#refresh();
  }

  #appeared() {
    // By the time that it is scrolled to, others may have given their memory back.
    if (this.#presence.onScreen && Object(this.error).code === 'noMemory') this.#source.start();
    this.#refresh();
  }

  #replaced() {
    const { simulation } = this;
    this.#picture.use(this.#source.engine, simulation);
    if (!simulation) return this.#refresh();
    Object(simulation)[ANNOUNCE] = () => emit(this, 'step', simulation);
    this.#changed();
  }

  #changed() {
    if (!this.simulation) return;
    this.#surroundings.update(this.simulation);
    this.#picture.wipeTrails();
    this.#playback.restart(this.simulation);
    this.#refresh();
    emit(this, 'change');
  }

  /** Brings the buttons and the notice up to date, and asks for a picture. */
  #refresh() {
    const { scene, dark } = this.#picture;
    if (this.paused || !this.#presence.shown) this.#playback.rest();
    this.#shadow.frame.classList.toggle('dark', dark);
    this.#controls.show(scene, this.#playback.wasHeld);
    this.#notice.show(this.error, this.#playback.load, this.#source.engine);
    this.redraw();
  }

  #frame(now: number) {
    if (!this.simulation || this.#picture.shot) return;
    try {
      if (this.#surroundings.update(this.simulation)) this.#changed();
      const { load } = this.#playback;
      this.#playback.frame(this.simulation, now, (...frame) => this.#picture.paint(...frame));
      if (load !== this.#playback.load) this.#refresh();
      else if (!this.paused) this.redraw();
    } catch (error) {
      this.#source.fail(error);
    }
  }
}

defineProperties(GaraponSim.prototype);

export type { GaraponSim };

type Attribute =
  | 'preset'
  | 'scene'
  | 'controls'
  | 'paused'
  | 'speed'
  | 'label'
  | 'theme'
  | 'fit'
  | 'bare'
  | 'overlays'
  | 'selected'
  | 'pointer'
  | 'avoid'
  | 'shy';
type OwnEvent = 'ready' | 'error' | 'play' | 'pause' | 'change' | 'overload' | 'step' | 'paint';
type Handler<Type extends OwnEvent> = (event: GaraponSimEventMap[Type]) => unknown;

/** What a framework may pass to the element. */
export type GaraponSimProps = { [Name in Attribute]?: GaraponSim[Name] | null | undefined };

/** In React 19 a listener is named by its event as it is: `onready`. */
export type GaraponSimReactProps = GaraponSimProps & {
  [Type in OwnEvent as `on${Type}`]?: Handler<Type>;
} & {
  ref?: { current: GaraponSim | null } | ((element: GaraponSim | null) => unknown) | null;
};

export type GaraponSimVueProps = GaraponSimProps & {
  [Type in OwnEvent as `on${Capitalize<Type>}`]?: Handler<Type>;
};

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
