// Owns the element's simulation. It gets an engine, loads the scene or the replay that `preset` and
// `scene` describe, and applies later changes.
import { acquireEngine } from '../engine/instance.js';
import { tapeStatus } from '../engine/tape.js';
import { emit } from '../ui/dom.js';
import { reflect } from './properties.js';
import { isReplayLink, readReplayLink } from './replay-link.js';
import { attributeError, resolveScene } from './scene-attribute.js';

/** @import { Scene, Simulation } from '#bindings/core' */
/** @import { EngineHandle, Instance } from '../engine/instance.js' */
/** @import { Replay } from '../engine/tape.js' */
/** @import { GaraponSim, GivenEngine } from './index.ts' */

export class SceneSource {
  /** @type {Instance | null} */
  engine = null;
  /** @type {Simulation | null} */
  simulation = null;
  /** @type {Error | null} */
  error = null;

  #host;
  #onReplaced;
  /**
   * The engine that is in use or is loading.
   * @type {EngineHandle | undefined}
   */
  #engineHandle;
  /**
   * What the page assigned to the `engine` property.
   * @type {GivenEngine}
   */
  #assignedEngine;
  /** Whether the attributes describe a scene that has yet to be loaded. */
  #isLoadPending = false;
  /**
   * The `scene` property while it is an object, which an attribute cannot hold.
   * @type {{ scene: Scene, json: string | number } | null}
   */
  #sceneObject = null;
  /**
   * Loads what was running when the element stopped, for when it starts again.
   * @type {(() => void) | undefined}
   */
  #resume;
  /**
   * The replay that was last loaded.
   * @type {Replay | undefined}
   */
  #replay;
  /**
   * Changes that were made before there was a simulation to apply them to.
   * @type {Scene[]}
   */
  #queuedChanges = [];
  /**
   * Each function wakes one pending call of `whenReady()`.
   * @type {((value?: unknown) => void)[]}
   */
  #waiters = [];

  /**
   * @param {GaraponSim} host
   * @param {() => void} onReplaced is called when the simulation is replaced or removed
   */
  constructor(host, onReplaced) {
    this.#host = host;
    this.#onReplaced = onReplaced;
  }

  /** @returns {Scene | string} */
  get scene() {
    return this.#sceneObject?.scene ?? this.#host.getAttribute('scene') ?? '';
  }

  /** @param {Scene | string | null | undefined} scene */
  set scene(scene) {
    const previousJson = this.#sceneObject?.json;
    if (scene && typeof scene === 'object') {
      this.#sceneObject = { scene, json: comparableJson(scene) };
      this.#host.removeAttribute('scene');
    } else {
      this.#sceneObject = null;
      reflect(this.#host, 'scene', scene);
    }
    // A framework passes a new but equal object each time that it renders.
    if (this.#sceneObject?.json !== previousJson) this.scheduleLoad();
  }

  /** @param {GivenEngine} exports */
  assignEngine(exports) {
    if (exports === this.#assignedEngine) return;
    this.#assignedEngine = exports;
    this.stop();
    if (this.#host.isConnected) this.start();
  }

  /** Gets an engine and loads the scene, unless an engine is already in use or loading. */
  async start() {
    if (this.#engineHandle) return;
    const handle = acquireEngine(this.#assignedEngine);
    this.#engineHandle = handle;
    this.error = null;
    const wasStopped = () => this.#engineHandle !== handle;
    try {
      const engine = await handle.engine;
      if (wasStopped()) return;
      this.engine = engine;
      this.#isLoadPending = true;
      this.#loadIfPending();
    } catch (error) {
      // The page's later scripts must have the chance to listen for `error` first.
      if (document.readyState === 'loading') {
        await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
      }
      if (wasStopped()) return;
      this.stop();
      this.fail(error);
    }
  }

  /** Releases the engine and the simulation, but remembers the scene for the next `start()`. */
  stop() {
    this.#engineHandle?.release();
    this.#engineHandle = undefined;
    this.engine = null;
    try {
      if (this.simulation) this.#resume = this.#resumerOf(this.simulation);
    } catch {
      // The page has freed the simulation, so the attributes will decide what starts next.
    }
    this.#replaceSimulation(null, this.error);
  }

  /** @param {Simulation} simulation */
  #resumerOf(simulation) {
    const replay = this.#replay;
    if (replay && tapeStatus(simulation)?.isUntouchedReplay) return () => this.loadReplay(replay);
    const scene = simulation.scene();
    return () => this.load(scene);
  }

  /** @returns {Promise<Simulation>} */
  async whenReady() {
    // Yielding first lets attributes that are set later in the same script take effect.
    do {
      await Promise.resolve();
    } while (this.engine && this.#isLoadPending);
    if (this.simulation) return this.simulation;
    if (this.error) throw this.error;
    await new Promise((resolve) => this.#waiters.push(resolve));
    return this.whenReady();
  }

  /** Arranges to load the scene again, because `preset` or `scene` has changed. */
  scheduleLoad() {
    if (this.#host.hasAttribute('scene')) this.#sceneObject = null;
    this.#resume = undefined;
    this.#queuedChanges = [];
    this.#isLoadPending = true;
    // Nothing loads while the element is out of the page, so the old scene's error would linger.
    if (!this.#host.isConnected) this.error = null;
    // Waiting lets both attributes change before either is read.
    queueMicrotask(() => this.#loadIfPending());
  }

  /**
   * Changes settings, or queues the change if the simulation has yet to start.
   * @param {Scene} partial
   */
  adjust(partial) {
    this.#loadIfPending();
    if (this.simulation) this.simulation.adjust(partial);
    else if (!this.error) this.#queuedChanges.push(partial);
  }

  /**
   * Replaces the simulation at once, or throws and keeps the current one.
   * @param {Scene} scene
   */
  load(scene) {
    if (!this.engine) throw attributeError('notReady');
    const simulation = new this.engine.Simulation(scene);
    this.#isLoadPending = false;
    this.#replaceSimulation(simulation, null);
  }

  /**
   * Replaces the simulation at once and begins to seek, or throws and keeps the current one.
   * @param {Replay} replay
   */
  loadReplay(replay) {
    if (!this.engine) throw attributeError('notReady');
    const { tape, step } = replay;
    const simulation = this.engine.Simulation.fromTape(tape);
    const length = simulation.tapeLength;
    if (!Number.isInteger(step) || step < 0 || step > length) {
      simulation.free();
      throw attributeError('startPastEnd', { step, length });
    }
    this.#replay = replay;
    this.#isLoadPending = false;
    this.#replaceSimulation(simulation, null);
    // A listener of the `change` event may already have loaded something else.
    if (step > 0 && this.simulation === simulation) this.#host.seek(step);
  }

  /**
   * Removes the simulation, and emits the `error` event.
   * @param {unknown} cause
   */
  fail(cause) {
    const error = cause instanceof Error ? cause : new Error(String(cause));
    this.#replaceSimulation(null, error);
    const event = new ErrorEvent('error', { error, message: error.message });
    this.#host.dispatchEvent(Object.assign(event, { detail: error }));
  }

  #loadIfPending() {
    if (!this.engine || !this.#isLoadPending) return;
    const resume = this.#resume;
    const queuedChanges = this.#queuedChanges;
    this.#resume = undefined;
    this.#queuedChanges = [];
    this.#isLoadPending = false;
    try {
      const { scene } = this;
      const link = typeof scene === 'string' ? scene.trim() : '';
      if (resume) resume();
      else if (isReplayLink(link)) this.loadReplay(readReplayLink(link));
      else this.load(resolveScene(this.engine, this.#host.preset, scene));
    } catch (error) {
      this.fail(error);
      return;
    }
    for (const partial of queuedChanges) {
      try {
        this.#host.set(partial);
      } catch (error) {
        // The `set()` call that queued this change has already returned, so it cannot throw.
        reportError(error);
      }
    }
    emit(this.#host, 'ready');
  }

  /**
   * @param {Simulation | null} simulation
   * @param {Error | null} error
   */
  #replaceSimulation(simulation, error) {
    try {
      this.simulation?.free();
    } catch {
      // A wasm object cannot be freed if memory ran out in the middle of one of its calls.
    }
    this.simulation = simulation;
    this.error = error;
    for (const wake of this.#waiters.splice(0)) wake();
    this.#onReplaced();
  }
}

/**
 * Returns a scene's JSON, for comparing two scenes. A scene that cannot be written as JSON gives
 * NaN, which equals nothing, so it is always passed on for the engine to refuse.
 * @param {Scene} scene
 */
function comparableJson(scene) {
  try {
    return JSON.stringify(scene);
  } catch {
    return Number.NaN;
  }
}
