// The <garapon-sim> element, and the entry point of garapon-sim.js. The build generates
// dist/garapon-sim.d.ts from this file alone, so every public type is declared here.
//
// The class holds the public members and the lifecycle callbacks. It delegates each feature to a
// file of its own.
import type * as library from '../engine/index.ts';
import { loadEngine } from '../engine/instance.js';
import { BEFORE_STEP } from '../engine/rule.js';
import { tapeStatus } from '../engine/tape.js';
import { emit } from '../ui/dom.js';
import { PAINT_FOR_CLIP } from './clip-hook.js';
import { Controls } from './controls.js';
import { listenToKeys } from './keys.js';
import { Notice } from './notice.js';
import { FULL_RESOLUTION, Picture } from './picture.js';
import { Playback } from './playback.js';
import { listenToPointer } from './pointer.js';
import { defineReflectedProperties, upgradeProperties } from './properties.js';
import { attributeError } from './scene-attribute.js';
import { Seeker } from './seeker.js';
import { ShadowTree } from './shadow.js';
import { Sound } from './sound.js';
import { SceneSource } from './source.js';
import { Surroundings } from './surroundings.js';
import { Visibility } from './visibility.js';

/**
 * The element's attributes, each with the value that its property has while it is absent. That
 * value's type decides how the attribute is read: as text, as on or off, or else as a number.
 * Each row becomes an observed attribute, a typed property, and a prop for React and Vue.
 */
const ATTRIBUTE_DEFAULTS = {
  preset: '',
  /** Shows the play, restart and velocity buttons. */
  controls: false,
  paused: false,
  /** 1 is real time, and less is slow motion. */
  speed: 1,
  /** The picture's description for screen readers. */
  label: '',
  theme: '' as 'light' | 'dark' | '',
  /** With `world`, the world is the element's box in CSS pixels. */
  fit: '' as 'contain' | 'cover' | 'drawing' | 'world' | '',
  /** Leaves out the stand, the crank and the ground. */
  bare: false,
  /** `grid`, `contacts`, or both with a space between. */
  overlays: '',
  /**
   * The index of a ball or boid. The element shows which edges or neighbours it is tested against.
   */
  selected: null as number | null,
  /** With `follow`, the flock follows a hovering pointer, and presses go to the page. */
  pointer: '' as 'attract' | 'scatter' | 'follow' | 'none' | '',
  /** A CSS selector. Boids keep out of the boxes of those elements. */
  avoid: '',
  /** Boids avoid a hovering mouse. */
  shy: false,
  /** Plays the sound that the scene's `view.sound` names. The speaker button toggles it. */
  audible: false,
};

type ReflectedProperties = typeof ATTRIBUTE_DEFAULTS;

/** `scene` has its own accessor because it also takes an object, and every element has `lang`. */
const OBSERVED_ATTRIBUTES = [...Object.keys(ATTRIBUTE_DEFAULTS), 'scene', 'lang'];

/** The library's exports, on a wasm instance of their own that needs no `init()`. */
export type Engine = Omit<typeof library, 'default'> & {
  memory: WebAssembly.Memory;
  /** The number of threads in use. Only `garapon/threads` has it. */
  threads?: number;
};

type Exports = Omit<typeof library, 'default'> | null | undefined;
/** The exports of `garapon/threads` or `garapon`, or a promise of them. */
export type GivenEngine = Exports | Promise<Exports>;

/** Averages over the last half second. */
export interface Metrics {
  fps: number;
  /** The time that one step takes. */
  stepMs: number;
  drawMs: number;
  /** 1 in real time, and less when the device cannot keep up. */
  pace: number;
  /** The canvas's resolution as a fraction of the screen's, along each axis. */
  resolution: number;
  load: 'fine' | 'slowed' | 'stalled';
}

export interface PaintDetail {
  /** The canvas's context, transformed to draw in the world's units. */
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
  /** The scene was replaced, changed or started again. A replay's changes count too. */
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
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & ReflectedProperties;

class GaraponSim extends Base {
  /** @internal */
  static observedAttributes = OBSERVED_ATTRIBUTES;

  declare addEventListener: Listener<AddEventListenerOptions>;
  declare removeEventListener: Listener<EventListenerOptions>;

  #shadow = new ShadowTree(this);
  #source = new SceneSource(this, () => this.#onSimulationReplaced());
  #playback = new Playback(this);
  #visibility = new Visibility(this, {
    onChange: () => this.#onVisibilityChange(),
    onBeforePrint: () => this.#picture.paint(FULL_RESOLUTION, 0),
  });
  #picture = new Picture(this, this.#visibility, this.#shadow);
  #surroundings = new Surroundings(this, this.#picture);
  #sound = new Sound(this, this.#picture);
  #controls = new Controls(this, this.#shadow);
  #notice = new Notice(this.#shadow);
  #seeker = new Seeker(this, this.#shadow, this.#playback);
  /** How many changes of scene a replay had made at the last `change` event. */
  #seenReplayedChanges = 0;
  #wasReplaying = false;

  /** @internal */
  constructor() {
    super();
    const stepIfPaused = () => this.#playback.stepIfPaused();
    listenToPointer(this, () => this.#picture.scene, stepIfPaused);
    listenToKeys(this, stepIfPaused);
    upgradeProperties(this, [...OBSERVED_ATTRIBUTES, 'engine']);
    // A browser that is short of graphics memory blanks every canvas, including the painter's
    // cached layers, so the painter has to be made again.
    this.canvas.addEventListener('contextrestored', () => {
      this.#picture.setSimulation(this.#source.engine, this.simulation);
      this.redraw();
    });
  }

  /**
   * An object, its JSON, or the fragment of a scene's or a replay's link. Setting an equal scene does
   * not restart the run.
   */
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

  /**
   * Runs the element on these exports, or on its own engine if `null`. A running scene restarts.
   */
  set engine(exports: GivenEngine) {
    this.#source.assignEngine(exports);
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

  /** The step to which a `seek()` is on its way, or `null` if none is. */
  get seekTarget(): number | null {
    return this.#seeker.target;
  }

  /** Resolves with the simulation as soon as there is one, or rejects with the element's error. */
  whenReady(): Promise<library.Simulation> {
    return this.#source.whenReady();
  }

  play() {
    this.paused = false;
  }

  pause() {
    this.paused = true;
  }

  /** Starts the scene again, with the same seed. A replay that nobody took over plays again. */
  reset() {
    this.#seeker.cancel();
    this.simulation?.reset();
    this.#sound.stop();
    this.#onSceneChange();
  }

  /** Pauses, and runs one step. */
  step() {
    this.#seeker.cancel();
    this.#playback.step();
    this.#refresh();
  }

  /**
   * Changes settings, now or as soon as the simulation starts. If more balls are requested than
   * there is room for, they shrink to fit. An invalid change throws.
   */
  set(partial: library.Scene) {
    const wasReplaying = this.simulation?.isReplaying;
    this.#source.adjust(partial);
    // The change has taken over, and the recorded hand would otherwise never let go.
    if (wasReplaying && !this.simulation?.isReplaying) this.simulation?.release();
    this.#onSceneChange();
  }

  /** Replaces the simulation. An invalid scene throws, and the current one keeps running. */
  load(scene: library.Scene) {
    this.#source.load(scene);
  }

  /**
   * Replaces the simulation with the replay of a tape, which starts playing at `step`. A bad tape
   * throws, and the current simulation keeps running.
   */
  loadTape(tape: Uint8Array, step = 0) {
    this.#source.loadReplay({ tape, step });
  }

  /**
   * Like `simulation.seek()`, but a long seek takes several frames, and shows its progress and a
   * Cancel button. It resolves with `false` if it was cancelled or replaced.
   */
  seek(step: number): Promise<boolean> {
    if (!this.simulation) throw attributeError('notReady');
    const hasArrived = this.#seeker.begin(this.simulation, step);
    this.#sound.stop();
    this.#picture.clearTrails();
    this.#followReplay(this.simulation);
    this.#refresh();
    return hasArrived;
  }

  /** Asks for a new picture. A paused element needs it after its simulation is changed directly. */
  redraw() {
    if (this.simulation) this.#visibility.requestFrame((now) => this.#onAnimationFrame(now));
  }

  /** Converts a point of the window to the world. `scale` is CSS pixels per world unit. */
  toWorld(event: { clientX: number; clientY: number }): { x: number; y: number; scale: number } {
    return this.#picture.toWorld(event);
  }

  /**
   * @internal Paints one frame of a clip at once, with `clipLook` overriding the element's own size
   * and fit. Until it is called with `null`, the element neither steps nor paints by itself.
   */
  [PAINT_FOR_CLIP](clipLook: object | null, simulatedMs = 0) {
    this.#picture.clipLook = clipLook;
    if (clipLook) this.#seeker.cancel();
    this.#sound.update(this.#visibility.isVisible);
    this.#playback.resetClock();
    if (clipLook && this.simulation) {
      this.#surroundings.update(this.simulation);
      this.#picture.paint(FULL_RESOLUTION, simulatedMs);
    } else {
      this.redraw();
    }
  }

  /** @internal */
  connectedCallback() {
    const untilDisconnected = this.#visibility.watch();
    this.#surroundings.watch(untilDisconnected);
    this.#source.start();
    this.#playback.start();
    this.#refresh();
  }

  /** @internal */
  disconnectedCallback() {
    this.#visibility.unwatch();
    // A move is a removal and an insertion in one task, and should keep the run going.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#source.stop();
      // Shrinking the canvas frees the memory of its pixels.
      this.canvas.height = 1;
      this.canvas.width = 1;
    });
  }

  /** @internal */
  adoptedCallback() {
    this.#shadow.adoptStyles();
  }

  /** @internal */
  attributeChangedCallback(name: string, oldValue: string | null, newValue: string | null) {
    if (oldValue === newValue) return;
    if (name === 'paused') this.#playback.emitPlayOrPause();
    if (name === 'preset' || name === 'scene') this.#source.scheduleLoad();
    this.#refresh();
  }

  #onVisibilityChange() {
    // By the time that this element is scrolled to, others may have freed their memory.
    const wasOutOfMemory = Object(this.error).code === 'noMemory';
    if (this.#visibility.onScreen && wasOutOfMemory) this.#source.start();
    this.#refresh();
  }

  #onSimulationReplaced() {
    const { simulation } = this;
    this.#picture.setSimulation(this.#source.engine, simulation);
    this.#sound.stop();
    this.#seeker.cancel();
    if (simulation) {
      Object(simulation)[BEFORE_STEP] = (isSeeking: boolean) => {
        this.#sound.beforeStep(isSeeking);
        emit(this, 'step', simulation);
      };
      this.#onSceneChange();
    } else {
      this.#refresh();
    }
  }

  #onSceneChange() {
    if (!this.simulation) return;
    this.#surroundings.update(this.simulation);
    this.#seenReplayedChanges = tapeStatus(this.simulation)?.replayedChanges ?? 0;
    this.#picture.clearTrails();
    this.#playback.restart(this.simulation);
    this.#refresh();
    emit(this, 'change');
  }

  /** Announces the changes that a tape has made to the scene, and notices when it ends. */
  #followReplay(simulation: library.Simulation) {
    const replayedChanges = tapeStatus(simulation)?.replayedChanges ?? 0;
    const hasStartedOrEnded = simulation.isReplaying !== this.#wasReplaying;
    this.#wasReplaying = simulation.isReplaying;
    if (replayedChanges !== this.#seenReplayedChanges) this.#onSceneChange();
    else if (hasStartedOrEnded) this.#refresh();
  }

  /** Brings the buttons, the sound and the notice up to date, and asks for a picture. */
  #refresh() {
    if (this.paused || !this.#visibility.isVisible) this.#playback.resetClock();
    this.#shadow.frame.classList.toggle('dark', this.#picture.dark);
    this.#updateControlsAndSound();
    this.#notice.update(this.error, this.#playback.load, this.#source.engine, this.simulation);
    this.redraw();
  }

  #updateControlsAndSound() {
    this.#controls.update(this.#picture.scene, this.#playback.startedPausedForReducedMotion);
    this.#sound.update(this.#visibility.isVisible);
  }

  #seekForOneFrame(simulation: library.Simulation) {
    this.#seeker.proceed(simulation);
    this.#picture.clearTrails();
    if (this.#seeker.showsProgress) this.#picture.paint(FULL_RESOLUTION, 0);
    if (this.simulation) this.#followReplay(this.simulation);
    this.#refresh();
  }

  #onAnimationFrame(now: number) {
    if (!this.simulation || this.#picture.clipLook) return;
    try {
      if (this.seekTarget !== null) {
        this.#seekForOneFrame(this.simulation);
        return;
      }
      const sceneChanged = this.#surroundings.update(this.simulation);
      if (sceneChanged) this.#onSceneChange();

      const loadBefore = this.#playback.load;
      this.#sound.beginFrame();
      this.#playback.runFrame(this.simulation, now, this.#picture);
      this.#sound.playLastStep();
      // A listener may have removed or replaced the simulation.
      if (this.simulation) this.#followReplay(this.simulation);
      // A script may have changed the simulation directly, and bodies come and go by themselves.
      if (this.#controls.isOutdated(this.#picture.scene)) this.#updateControlsAndSound();
      if (loadBefore !== this.#playback.load) this.#refresh();
      else if (!this.paused) this.redraw();
    } catch (error) {
      this.#source.fail(error);
    }
  }
}

defineReflectedProperties(GaraponSim.prototype, ATTRIBUTE_DEFAULTS);

export type { GaraponSim };

type Attribute = keyof ReflectedProperties | 'scene';
type OwnEvent = 'ready' | 'error' | 'play' | 'pause' | 'change' | 'overload' | 'step' | 'paint';
type Handler<Type extends OwnEvent> = (event: GaraponSimEventMap[Type]) => unknown;

/** What a framework may pass to the element. */
export type GaraponSimProps = { [Name in Attribute]?: GaraponSim[Name] | null | undefined };

/** React 19 names a listener after its event, with no capital letter: `onready`. */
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
