// Where the simulation comes from: an engine of the element's own, and `preset` and `scene`.
import { loadEngine } from '../engine/instance.js';
import english from '../locales/engine.en.js';
import { emit } from '../ui/dom.js';
import { CodedError } from '../ui/errors.js';

/** @import { Instance } from '../engine/instance.js' */

/** No scene is nearly this long, even with every obstacle and generous indentation. */
const MAX_SCENE_LENGTH = 65_536;

/** @type {(code: keyof typeof english, values?: import('../ui/language.js').Values) => Error} */
const refusal = (code, values) => new CodedError(english[code], code, values);

export class Source {
  static attributes = ['preset', 'scene'];

  /** @type {Instance | null} */
  engine = null;
  /** @type {import('#bindings/core').Simulation | null} */
  simulation = null;
  /** @type {Error | null} */
  error = null;

  #host;
  #replaced;
  #isStarting = false;
  #isReadDue = false;

  /**
   * @param {HTMLElement} host
   * @param {() => void} replaced called when there is another simulation, or none
   */
  constructor(host, replaced) {
    this.#host = host;
    this.#replaced = replaced;
  }

  /** Gets an engine unless it has one, or one is on its way. Says whether it had to. */
  start() {
    if (this.engine || this.#isStarting) return false;
    this.#start();
    return true;
  }

  stop() {
    this.engine = null;
    this.#replace(null, this.error);
  }

  attributeChanged() {
    if (!this.engine || this.#isReadDue) return;
    // Waiting lets both attributes change before either is read.
    this.#isReadDue = true;
    queueMicrotask(() => this.#readAttributes());
  }

  /** @param {import('#bindings/core').Scene} scene */
  load(scene) {
    if (!this.engine) throw refusal('notReady');
    this.#replace(new this.engine.Simulation(scene), null);
  }

  /** @param {unknown} cause */
  fail(cause) {
    const error = cause instanceof Error ? cause : new Error(String(cause));
    this.#replace(null, error);
    const event = new ErrorEvent('error', { error, message: error.message });
    this.#host.dispatchEvent(Object.assign(event, { detail: error }));
  }

  async #start() {
    this.#isStarting = true;
    try {
      const engine = await loadEngine();
      if (this.#host.isConnected) this.engine = engine;
    } catch (error) {
      // The scripts after this one get their turn to listen first.
      if (document.readyState === 'loading') {
        await new Promise((resume) => document.addEventListener('DOMContentLoaded', resume));
      }
      this.fail(error);
    }
    this.#isStarting = false;
    this.#readAttributes();
  }

  #readAttributes() {
    this.#isReadDue = false;
    if (!this.engine) return;
    const [preset, scene] = Source.attributes.map((name) => this.#host.getAttribute(name));
    try {
      this.load(sceneOf(this.engine, preset, scene?.trim()));
      emit(this.#host, 'ready');
    } catch (error) {
      this.fail(error);
    }
  }

  /** @type {(simulation: Source['simulation'], error: Error | null) => void} */
  #replace(simulation, error) {
    try {
      this.simulation?.free();
    } catch {
      // Its owner freed it already, or it ran out of memory in mid-call.
    }
    [this.simulation, this.error] = [simulation, error];
    this.#replaced();
  }
}

/**
 * @param {Instance} engine
 * @param {string | null} preset
 * @param {string | undefined} text JSON, or a link's fragment
 */
function sceneOf(engine, preset, text) {
  if (!text) return engine.preset(preset || 'festival');
  if (text.length > MAX_SCENE_LENGTH) throw refusal('sceneTooLong', { most: MAX_SCENE_LENGTH });
  if (!/^[{[]/.test(text)) return engine.decodeScene(text);
  let scene;
  try {
    scene = JSON.parse(text);
  } catch (error) {
    throw refusal('sceneSyntax', { detail: /** @type {Error} */ (error).message });
  }
  return preset ? engine.preset(preset, scene) : scene;
}
