// The controls reach the scene only through the editor. They request a change from it, and it tells
// them what the effective scene then is.
import { replaceTape, takeLostTape, tapeStatus } from '../../engine/tape.js';
import { isSameJson } from '../../ui/json.js';
import { spareAfterEdit, spareAfterRemoval } from './boxes/slots.js';
import { explainRefusal, notify } from './notices.js';
import { recall, rememberedAfter } from './remembered.js';
import {
  effectiveScene,
  requestedFrom,
  withChangeOfView,
  withSection,
  withValue,
  withValues,
} from './requested.js';
import { isCurrent, versionOf } from './version.js';

/** @import { FullScene, Scene, SceneError, Simulation } from '#bindings/core' */
/** @import { Replay } from '../../engine/tape.js' */
/** @import { Remembered } from './remembered.js' */
/** @import { RequestedSettings } from './requested.js' */
/** @import { Version } from './version.js' */

/**
 * @typedef {object} Edit
 * @property {object} [gesture] the same object for all the changes of one drag
 * @property {boolean} [isOpened] whether another scene took the place of the last
 * @property {boolean} [isRestored] whether earlier settings came back, by undo or from the history
 * @property {Replay | null} [lost] the tape as it was before this edit took over in its past
 */

/**
 * Returns the value of a scene's field.
 * @param {Partial<FullScene>} scene
 * @param {string} path such as `width` or `drum.sides`
 * @returns {any} `undefined` if the scene lacks that section
 */
export function valueAt(scene, path) {
  return path.split('.').reduce((part, name) => part?.[name], /** @type {any} */ (scene));
}

/**
 * Returns a copy of a list with one item replaced.
 * @template Item
 * @param {Item[]} list
 * @param {number} index
 * @param {Item} item
 */
export function withItem(list, index, item) {
  return [...list.slice(0, index), item, ...list.slice(index + 1)];
}

/**
 * Returns a copy of a list with one item removed.
 * @template Item
 * @param {Item[]} list
 * @param {number} index
 */
export function withoutItem(list, index) {
  return [...list.slice(0, index), ...list.slice(index + 1)];
}

export class Editor {
  /**
   * The settings of the scene on the screen.
   * @type {RequestedSettings}
   */
  requested;
  /**
   * The settings as the visitor last left them, which the address and undo keep. They differ from
   * `requested` only while the run is in its past, or is a replay that changes its own scene.
   * @type {RequestedSettings}
   */
  edited;
  /** @type {FullScene | undefined} */
  editedScene;
  /** @type {((scene: FullScene) => void)[]} */
  #sceneWatchers = [];
  /** @type {((edit: Edit) => void)[]} */
  #editListeners = [];
  #dismissRefusal = () => {};
  /**
   * The version that `requested` describes. It is `null` while the editor applies a change.
   * @type {Version | null}
   */
  #requestedVersion;
  /** @type {{ version: Version, scene: FullScene | undefined } | undefined} */
  #sceneCache;
  /**
   * The state before the latest edit, or before the whole drag to which it belongs.
   * @type {{ gesture?: object, scene: FullScene, remembered?: Remembered } | undefined}
   */
  #beforeEdit;

  /** @param {import('../../share/stage.js').Stage} stage whose element has a simulation */
  constructor({ element, engine }) {
    this.element = element;
    this.engine = engine;
    this.fields = engine.describeFields();
    this.requested = requestedFrom(/** @type {Simulation} */ (element.simulation));
    this.#requestedVersion = versionOf(element);
    this.edited = this.requested;
    this.editedScene = this.scene;
    element.addEventListener('change', () => {
      this.#dismissRefusal();
      this.#adoptOutsideChange();
      this.refresh();
    });
    // A script that calls `simulation.set()` itself sends no `change` event.
    element.addEventListener('paint', () => {
      if (this.#adoptOutsideChange()) this.refresh();
      // Neither does a hand that takes over in the past.
      const lost = element.simulation && takeLostTape(element.simulation);
      if (lost) this.#announce({ lost });
    });
    document.addEventListener('languagechange', () => this.refresh());
  }

  /** The effective scene. It is read from the engine again only after it has changed. */
  get scene() {
    if (!this.#sceneCache || !isCurrent(this.#sceneCache.version, this.element)) {
      const version = versionOf(this.element);
      this.#sceneCache = { version, scene: version.simulation?.scene() };
    }
    return this.#sceneCache.scene;
  }

  /**
   * Returns a value that this scene has, or else the last that it had, or else `undefined`.
   * @param {string} name one of those in remembered.js
   */
  recall(name) {
    return this.scene && recall(name, this.scene, this.requested.remembered);
  }

  /**
   * Calls `watcher` after each change of the effective scene or of the language.
   * @param {(scene: FullScene) => void} watcher
   */
  watch(watcher) {
    this.#sceneWatchers.push(watcher);
  }

  /**
   * Calls `listener` after each change of the requested settings.
   * @param {(edit: Edit) => void} listener
   */
  onEdit(listener) {
    this.#editListeners.push(listener);
  }

  /** Has every control show the effective scene again. */
  refresh() {
    const { scene } = this;
    if (!scene) return;
    for (const watcher of this.#sceneWatchers) watcher(scene);
  }

  /**
   * Changes one field. Its value is pinned, so a size that has no room is refused and not shrunk.
   * @param {string} path
   * @param {unknown} value `null` for the default
   * @param {object} [gesture]
   * @returns {boolean} false if the engine refused the value
   */
  set(path, value, gesture) {
    const [section, name] = path.split('.');
    const pinned = name ? { [section]: { [name]: value } } : { [path]: value };
    return this.#attempt(() => {
      this.#edit(withValue(this.engine, this.requested, path, value), gesture, pinned);
    });
  }

  /**
   * Changes several fields as one step of undo.
   * @param {Record<string, unknown>} values by path
   * @param {object} [gesture]
   * @returns {boolean} false if the engine refused the values
   */
  setAll(values, gesture) {
    return this.#attempt(() =>
      this.#edit(withValues(this.engine, this.requested, values), gesture),
    );
  }

  /**
   * Switches the drum or the flock on or off.
   * @param {'drum' | 'flock'} section
   * @param {boolean} isOn
   */
  switchSection(section, isOn) {
    this.#attempt(() => {
      const draft = withSection(this.engine, this.requested, section, isOn);
      const { requested, scene } = this.#withSlotsForSources(draft, this.scene);
      this.#apply(requested, scene, {});
    });
  }

  /**
   * Goes back to earlier settings. The run continues, as far as the scene allows. Throws if the
   * engine refuses them.
   * @param {RequestedSettings} requested
   */
  restore(requested) {
    this.#apply(requested, effectiveScene(this.engine, requested), { isRestored: true });
  }

  /**
   * Like `restore()`. But in the run's past, settings that differ from the edited ones only in their
   * view change only the view, so that undoing such an edit does not take over.
   * @param {RequestedSettings} requested
   */
  undoTo(requested) {
    const withNewView = withChangeOfView(this.edited, this.edited, requested);
    const changesOnlyView = isSameJson(
      effectiveScene(this.engine, withNewView),
      effectiveScene(this.engine, requested),
    );
    const isInPast = this.element.simulation?.isReplaying;
    const keepsPast = isInPast && changesOnlyView;
    this.restore(keepsPast ? withChangeOfView(this.requested, this.edited, requested) : requested);
  }

  /**
   * Returns the whole tape and the present step, unless the run cannot be replayed.
   * @returns {Replay | undefined}
   */
  saveReplay() {
    const { simulation } = this.element;
    if (!simulation || tapeStatus(simulation)?.stop === 'force') return undefined;
    const step = this.element.seekTarget ?? simulation.stats().step;
    return { tape: simulation.tape(), step: Math.min(step, simulation.tapeLength) };
  }

  /**
   * Goes back to an earlier tape, and to the settings that the visitor had edited then.
   * @param {Replay} replay
   * @param {RequestedSettings} edited
   */
  restoreReplay(replay, edited) {
    const { simulation } = this.element;
    if (!simulation) return;
    replaceTape(simulation, replay);
    this.edited = edited;
    this.editedScene = effectiveScene(this.engine, edited);
    this.element.seek(replay.step);
    for (const listener of this.#editListeners) listener({ isRestored: true });
  }

  /**
   * Tells the visitor why a change was not made, and has the controls show the scene that runs.
   * @param {() => string} getText
   */
  refuse(getText) {
    this.#dismissRefusal = notify(getText, 'problem');
    this.refresh();
  }

  /**
   * Returns edited settings with the spare slots that their sources need, and their effective scene.
   * @param {RequestedSettings} draft
   * @param {FullScene | undefined} beforeDrag
   * @param {Scene} [pinned]
   */
  #withSlotsForSources(draft, beforeDrag, pinned) {
    const scene = effectiveScene(this.engine, draft, pinned);
    const before = this.scene ?? scene;
    const spare = {
      ...spareAfterEdit(scene, before, beforeDrag ?? scene),
      ...spareAfterRemoval(scene, before, this.element.simulation),
    };
    const requested = withValues(this.engine, draft, spare);
    if (requested === draft) return { requested, scene };
    return { requested, scene: effectiveScene(this.engine, requested, pinned) };
  }

  /**
   * Applies edited settings, and has them remember the values that the edit takes out.
   * @param {RequestedSettings} draft a copy, which this changes
   * @param {object} [gesture]
   * @param {Scene} [pinned]
   */
  #edit(draft, gesture, pinned) {
    // The values through which a drag passes are not worth remembering.
    if (!gesture || gesture !== this.#beforeEdit?.gesture) {
      const scene = this.scene ?? effectiveScene(this.engine, this.requested);
      this.#beforeEdit = { gesture, scene, remembered: this.requested.remembered };
    }
    const { requested, scene } = this.#withSlotsForSources(draft, this.#beforeEdit.scene, pinned);
    requested.remembered = rememberedAfter(this.#beforeEdit, scene);
    if (!requested.remembered) delete requested.remembered;
    this.#apply(requested, scene, { gesture });
  }

  /**
   * Gives the element the effective scene of new settings, and tells the listeners.
   * @param {RequestedSettings} requested
   * @param {FullScene} scene
   * @param {Edit} edit
   */
  #apply(requested, scene, edit) {
    const previous = this.requested;
    this.requested = requested;
    this.#requestedVersion = null;
    try {
      this.element.set(scene);
    } catch (error) {
      this.requested = previous;
      throw error;
    } finally {
      this.#requestedVersion = versionOf(this.element);
    }
    this.#announce(edit, previous);
  }

  /**
   * Notes the edited settings, and tells the listeners.
   * @param {Edit} edit
   * @param {RequestedSettings} [previous] the requested settings before the edit
   */
  #announce(edit, previous) {
    const { simulation } = this.element;
    // Only a change of view leaves the tape playing, and the tape's later scenes get it too.
    if (previous && simulation?.isReplaying) {
      this.edited = withChangeOfView(this.edited, previous, this.requested);
      this.editedScene = effectiveScene(this.engine, this.edited);
    } else {
      this.edited = this.requested;
      this.editedScene = this.scene;
    }
    const lost = edit.lost ?? (simulation && takeLostTape(simulation));
    for (const listener of this.#editListeners) listener({ ...edit, lost });
  }

  /**
   * Makes a change. If the engine refuses it, the visitor is told why, and the controls go back to
   * the scene that runs.
   * @param {() => void} change
   * @returns {boolean} whether the change was made
   */
  #attempt(change) {
    try {
      change();
      return true;
    } catch (error) {
      const isRefusal = error instanceof Error && 'field' in error;
      if (!isRefusal) throw error;
      const refusal = /** @type {SceneError} */ (error);
      this.refuse(() => explainRefusal(refusal));
      return false;
    }
  }

  /**
   * Takes the requested settings from the simulation, if something other than the editor has
   * changed or replaced it.
   * @returns {boolean} whether there was such a change
   */
  #adoptOutsideChange() {
    const known = this.#requestedVersion;
    const { simulation } = this.element;
    if (!known || !simulation || isCurrent(known, this.element)) return false;
    const previous = this.requested;
    const isOpened = known.simulation !== simulation;
    const requested = requestedFrom(simulation);
    const { isLesson } = previous;
    this.requested = isOpened ? requested : { ...previous, ...requested, isLesson };
    this.#requestedVersion = versionOf(this.element);

    const isReplayed = !isOpened && known.ownRevision === this.#requestedVersion.ownRevision;
    if (!isReplayed) {
      this.#announce({ isOpened }, isOpened ? undefined : previous);
    } else if (isSameJson(this.scene, this.editedScene)) {
      // The edited settings also hold what no scene does, such as a section that is switched off.
      this.requested = this.edited;
    }
    return true;
  }
}
