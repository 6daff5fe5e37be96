// The controls' one way to the scene: they ask for a change, and are told how things now stand.
import { explainRefusal, notify } from './notices.js';
import { amended, sceneOf, switched, wishOf } from './wish.js';

/** @import { FullScene, Scene, Simulation } from '#bindings/core' */
/** @import { Wish } from './wish.js' */

/**
 * @typedef {object} Edit
 * @property {object} [gesture] the same for all the changes of one drag
 * @property {boolean} [isOpened] whether another scene took the place of the last
 */

/**
 * @param {Partial<FullScene>} scene
 * @param {string} path such as `width` or `drum.sides`
 * @returns {any} `undefined` if the scene lacks that section
 */
export const valueAt = (scene, path) =>
  path.split('.').reduce((part, name) => part?.[name], /** @type {any} */ (scene));

export class Editor {
  /** @type {Wish} */
  wish;
  /** @type {((scene: FullScene) => void)[]} */
  #watchers = [];
  /** @type {((edit: Edit) => void)[]} */
  #listeners = [];
  #dismissRefusal = () => {};
  /** The run that `wish` describes; `null` while it is being changed from here. */
  #known;
  /** @type {Partial<ReturnType<typeof runOf> & { scene: FullScene }>} */
  #read = {};

  /** @param {import('../../share/stage.js').Stage} stage whose element runs */
  constructor({ element, engine }) {
    this.element = element;
    this.engine = engine;
    this.fields = engine.describeFields();
    this.wish = wishOf(/** @type {Simulation} */ (element.simulation));
    this.#known = /** @type {ReturnType<typeof runOf> | null} */ (runOf(element));
    element.addEventListener('change', () => {
      this.#dismissRefusal();
      this.#adopt();
      this.refresh();
    });
    // A script that calls `simulation.set()` itself sends no event.
    element.addEventListener('paint', () => this.#adopt() && this.refresh());
    document.addEventListener('languagechange', () => this.refresh());
  }

  /** Read again only after it has changed. */
  get scene() {
    const { simulation, revision } = runOf(this.element);
    if (simulation !== this.#read.simulation || revision !== this.#read.revision) {
      this.#read = { simulation, revision, scene: simulation?.scene() };
    }
    return this.#read.scene;
  }

  /** @param {(scene: FullScene) => void} watcher called after each change of scene or language */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** @param {(edit: Edit) => void} listener called when there is a new wish */
  onEdit(listener) {
    this.#listeners.push(listener);
  }

  refresh() {
    const { scene } = this;
    if (scene) for (const watcher of this.#watchers) watcher(scene);
  }

  /**
   * @param {string} path
   * @param {unknown} value `null` for the default
   * @param {object} [gesture]
   * @returns {boolean} false if it was refused
   */
  set(path, value, gesture) {
    const [first, second] = path.split('.');
    const firm = { [first]: second ? { [second]: value } : value };
    return this.#attempt(() =>
      this.#grant(amended(this.engine, this.wish, path, value), { gesture }, firm),
    );
  }

  /** Several as one step. @param {Record<string, unknown>} values by path @param {object} [gesture] */
  setAll(values, gesture) {
    /** @type {(wish: Wish, change: [string, unknown]) => Wish} */
    const amend = (wish, change) => amended(this.engine, wish, ...change);
    this.#attempt(() => this.#grant(Object.entries(values).reduce(amend, this.wish), { gesture }));
  }

  /** @param {'drum' | 'flock'} section @param {boolean} isOn */
  switch(section, isOn) {
    this.#attempt(() => this.#grant(switched(this.engine, this.wish, section, isOn), {}));
  }

  /** The run goes on, as far as the scene allows. @param {Wish} wish an earlier one */
  restore(wish) {
    this.#grant(wish, {});
  }

  /** @type {(wish: Wish, edit: Edit, firm?: Scene) => void} */
  #grant(wish, edit, firm) {
    const [scene, before] = [sceneOf(this.engine, wish, firm), this.wish];
    [this.wish, this.#known] = [wish, null];
    try {
      this.element.set(scene);
    } catch (error) {
      this.wish = before;
      throw error;
    } finally {
      this.#known = runOf(this.element);
    }
    for (const listener of this.#listeners) listener(edit);
  }

  /** A refusal is explained, and the controls go back to the scene that runs. @param {() => void} change */
  #attempt(change) {
    try {
      change();
      return true;
    } catch (error) {
      if (!(error instanceof Error && 'field' in error)) throw error;
      const refusal = /** @type {import('#bindings/core').SceneError} */ (error);
      this.#dismissRefusal = notify(() => explainRefusal(refusal), 'problem');
      this.refresh();
      return false;
    }
  }

  /** Takes over a scene that came from elsewhere, and says whether there was one. */
  #adopt() {
    const [known, now] = [this.#known, runOf(this.element)];
    const isOpened = known?.simulation !== now.simulation;
    if (!known || !now.simulation || (!isOpened && known.revision === now.revision)) return false;
    const wish = wishOf(now.simulation);
    this.wish = isOpened ? wish : { ...wish, isLesson: this.wish.isLesson };
    this.#known = now;
    for (const listener of this.#listeners) listener({ isOpened });
    return true;
  }
}

/** @param {import('../../element/index.ts').GaraponSim} element */
const runOf = ({ simulation }) => ({ simulation, revision: simulation?.revision });

/**
 * A copy of a list, with one item replaced, or removed if no other is given.
 * @type {<Item>(list: Item[], at: number, ...other: Item[]) => Item[]}
 */
export const swapped = (list, at, ...other) => [
  ...list.slice(0, at),
  ...other,
  ...list.slice(at + 1),
];
