// Where the simulation comes from: an engine, `preset` and `scene`, and the changes made since.
import { borrowEngine } from '../engine/instance.js';
import english from '../locales/attributes.en.js';
import { emit } from '../ui/dom.js';
import { CodedError } from '../ui/errors.js';
import { reflect } from './properties.js';

/** @import { Scene, Simulation } from '#bindings/core' */
/** @import { Instance } from '../engine/instance.js' */

/** No scene is nearly this long, even with every path and generous indentation. */
const MAX_SCENE_LENGTH = 1_000_000;

/** @type {(code: keyof typeof english, values?: import('../ui/language.js').Values) => Error} */
const refusal = (code, values) => new CodedError(english[code], code, values);

export class Source {
  static attributes = ['preset', 'scene'];

  /** @type {Instance | null} */
  engine = null;
  /** @type {Simulation | null} */
  simulation = null;
  /** @type {Error | null} */
  error = null;

  #host;
  #replaced;
  /** @type {ReturnType<typeof borrowEngine> | undefined} */
  #loan;
  /** @type {import('./index.ts').GivenEngine} */
  #assigned;
  #isReadDue = false;
  /** The `scene` property, while it is an object. @type {{ scene: Scene, json: unknown } | null} */
  #given = null;
  /** What ran when the element was taken out of the page. @type {Scene | undefined} */
  #kept;
  /** Changes that came while there was no simulation yet. @type {Scene[]} */
  #early = [];
  /** @type {((value?: unknown) => void)[]} */
  #waiting = [];

  /**
   * @param {import('./index.ts').GaraponSim} host
   * @param {() => void} replaced called when there is another simulation, or none
   */
  constructor(host, replaced) {
    this.#host = host;
    this.#replaced = replaced;
  }

  /** @returns {Scene | string} */
  get scene() {
    return this.#given?.scene ?? this.#host.getAttribute('scene') ?? '';
  }

  /** @param {Scene | string | null | undefined} scene */
  set scene(scene) {
    const before = this.#given?.json;
    this.#given = scene && typeof scene === 'object' ? { scene, json: jsonOf(scene) } : null;
    reflect(this.#host, 'scene', this.#given ? null : scene);
    // A framework passes a new but equal object each time that it renders.
    if (this.#given?.json !== before) this.attributeChanged();
  }

  /** @param {import('./index.ts').GivenEngine} exports */
  assign(exports) {
    if (exports === this.#assigned) return;
    this.#assigned = exports;
    this.stop();
    if (this.#host.isConnected) this.start();
  }

  /** Gets an engine unless it has one, or one is on its way. */
  async start() {
    if (this.#loan) return;
    const loan = borrowEngine(this.#assigned);
    [this.#loan, this.error] = [loan, null];
    try {
      const engine = await loan.engine;
      if (this.#loan !== loan) return;
      [this.engine, this.#isReadDue] = [engine, true];
      this.#read();
    } catch (error) {
      // The scripts after this one get their turn to listen first.
      if (document.readyState === 'loading') {
        await new Promise((resume) => document.addEventListener('DOMContentLoaded', resume));
      }
      if (this.#loan !== loan) return;
      this.stop();
      this.fail(error);
    }
  }

  stop() {
    this.#loan?.giveBack();
    [this.#loan, this.engine] = [undefined, null];
    try {
      this.#kept = this.simulation?.scene() ?? this.#kept;
    } catch {
      // Its owner freed it, so the attributes will say what to start.
    }
    this.#replace(null, this.error);
  }

  /** @returns {Promise<Simulation>} */
  async whenReady() {
    // Attributes that are set later in the same script count too.
    do await null;
    while (this.engine && this.#isReadDue);
    if (this.simulation) return this.simulation;
    if (this.error) throw this.error;
    await new Promise((resume) => this.#waiting.push(resume));
    return this.whenReady();
  }

  attributeChanged() {
    if (this.#host.hasAttribute('scene')) this.#given = null;
    [this.#kept, this.#early, this.#isReadDue] = [undefined, [], true];
    // Out of the page, a refused scene's error would outlive the scene.
    if (!this.#host.isConnected) this.error = null;
    // Waiting lets both attributes change before either is read.
    queueMicrotask(() => this.#read());
  }

  /** @param {Scene} partial */
  adjust(partial) {
    this.#read();
    if (this.simulation) this.simulation.adjust(partial);
    else if (!this.error) this.#early.push(partial);
  }

  /** @param {Scene} scene */
  load(scene) {
    if (!this.engine) throw refusal('notReady');
    const simulation = new this.engine.Simulation(scene);
    this.#isReadDue = false;
    this.#replace(simulation, null);
  }

  /** @param {unknown} cause */
  fail(cause) {
    const error = cause instanceof Error ? cause : new Error(String(cause));
    this.#replace(null, error);
    const event = new ErrorEvent('error', { error, message: error.message });
    this.#host.dispatchEvent(Object.assign(event, { detail: error }));
  }

  #read() {
    if (!this.engine || !this.#isReadDue) return;
    const [kept, early] = [this.#kept, this.#early];
    [this.#kept, this.#early, this.#isReadDue] = [undefined, [], false];
    try {
      this.load(kept ?? sceneOf(this.engine, this.#host.preset, this.scene));
    } catch (error) {
      return this.fail(error);
    }
    for (const partial of early) {
      try {
        this.#host.set(partial);
      } catch (error) {
        // The call that should have thrown it has long returned.
        reportError(error);
      }
    }
    emit(this.#host, 'ready');
  }

  /** @type {(simulation: Simulation | null, error: Error | null) => void} */
  #replace(simulation, error) {
    try {
      this.simulation?.free();
    } catch {
      // It ran out of memory in mid-call.
    }
    [this.simulation, this.error] = [simulation, error];
    for (const resume of this.#waiting.splice(0)) resume();
    this.#replaced();
  }
}

/** What cannot be written as JSON equals nothing, and is left for the engine to refuse. @param {Scene} scene */
function jsonOf(scene) {
  try {
    return JSON.stringify(scene);
  } catch {
    return Number.NaN;
  }
}

/**
 * @param {Instance} engine
 * @param {string} preset
 * @param {Scene | string} given an object, its JSON, or a link's fragment
 * @returns {Scene}
 */
function sceneOf(engine, preset, given) {
  if (typeof given !== 'string') return preset ? engine.preset(preset, given) : given;
  const text = given.trim();
  if (!text) return engine.preset(preset || 'festival');
  if (text.length > MAX_SCENE_LENGTH) throw refusal('sceneTooLong', { most: MAX_SCENE_LENGTH });
  if (text === String({})) throw refusal('sceneAsText');
  if (!/^[{[]/.test(text)) return engine.decodeScene(text);
  let scene;
  try {
    scene = JSON.parse(text);
  } catch (error) {
    throw refusal('sceneSyntax', { detail: /** @type {Error} */ (error).message });
  }
  return sceneOf(engine, preset, scene);
}
