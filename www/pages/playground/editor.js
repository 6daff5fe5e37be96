// The controls' one way to the scene: they ask for a change, and are told how things now stand.
import { explainRefusal, notify } from './notices.js';

/** @typedef {import('#bindings/core').FullScene} FullScene */

/**
 * @param {FullScene} scene
 * @param {string} path such as `width` or `drum.sides`
 * @returns {any} `undefined` if the scene lacks that section
 */
export const valueAt = (scene, path) =>
  path.split('.').reduce((part, name) => part?.[name], /** @type {any} */ (scene));

export class Editor {
  /** @type {((scene: FullScene) => void)[]} */
  #watchers = [];
  #dismissRefusal = () => {};

  /**
   * @param {import('../../element/index.ts').GaraponSim} element
   * @param {import('../../element/index.ts').Engine} engine
   */
  constructor(element, engine) {
    this.element = element;
    this.engine = engine;
    this.fields = engine.describeFields();
    element.addEventListener('change', () => {
      this.#dismissRefusal();
      this.refresh();
    });
    document.addEventListener('languagechange', () => this.refresh());
  }

  get scene() {
    return this.element.simulation?.scene();
  }

  /** @param {(scene: FullScene) => void} watcher called after each change of scene or language */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  refresh() {
    const { scene } = this;
    if (scene) for (const watcher of this.#watchers) watcher(scene);
  }

  /**
   * A refused change is explained, and the controls go back to the scene that still runs.
   * @param {import('#bindings/core').Scene} partial
   */
  change(partial) {
    try {
      this.element.set(partial);
    } catch (error) {
      if (!(error instanceof Error && 'field' in error)) throw error;
      const refusal = /** @type {import('#bindings/core').SceneError} */ (error);
      this.#dismissRefusal = notify(() => explainRefusal(refusal), 'problem');
      this.refresh();
    }
  }

  /**
   * @param {string} path
   * @param {unknown} value `null` for the default
   */
  set(path, value) {
    const [first, second] = path.split('.');
    this.change({ [first]: second ? { [second]: value } : value });
  }
}
