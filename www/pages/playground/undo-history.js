// Undo and redo, as a list of the settings that were requested. A takeover in the run's past is a
// step too, for which the step before it keeps the tape. This file needs no DOM.
import { isSameJson } from '../../ui/json.js';
import { keepInTab } from '../../ui/session.js';

/** @import { Replay } from '../../engine/tape.js' */
/** @import { RequestedSettings } from './requested.js' */

/**
 * @typedef {object} Step
 * @property {RequestedSettings} settings
 * @property {Replay} [replay] the run to bring back with them. It lasts only as long as the page.
 */

/** How many steps can be undone. */
const MAX_STEPS = 200;
/**
 * The stored steps take at most this many characters. Browsers give a tab about 5 MB, which can
 * mean half as many characters, and the scene itself and the code page need their share.
 */
const MAX_STORED_LENGTH = 2_000_000;

/**
 * The steps as `sessionStorage` holds them. Released versions wrote these keys, so they must stay.
 * @typedef {object} StoredSteps
 * @property {RequestedSettings[]} wishes the steps
 * @property {number} at the index of the present step
 */

/**
 * Returns the present step, and as many of those on either side of it as fit in a length.
 * @param {StoredSteps} steps
 * @param {number} maxLength in characters of JSON
 * @returns {StoredSteps}
 */
function nearestSteps({ wishes, at }, maxLength) {
  const nearestFirst = [...wishes.keys()].sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
  let first = at;
  let last = at;
  let length = 0;
  for (const index of nearestFirst) {
    length += JSON.stringify(wishes[index]).length;
    if (length > maxLength) break;
    first = Math.min(first, index);
    last = Math.max(last, index);
  }
  return { wishes: wishes.slice(first, last + 1), at: at - first };
}

/**
 * Returns about half of the steps, or nothing if only the present one is left.
 * @param {StoredSteps} steps
 */
function halveSteps(steps) {
  if (steps.wishes.length === 1) return undefined;
  return nearestSteps(steps, JSON.stringify(steps).length / 2);
}

/**
 * Returns the steps in their stored form. Without its tape, a takeover that changed no setting would
 * undo nothing, so it is left out.
 * @param {Step[]} steps
 * @param {number} index the present step's
 * @returns {StoredSteps}
 */
function toStored(steps, index) {
  /** @type {RequestedSettings[]} */
  const wishes = [];
  let at = 0;
  for (const [stepIndex, { settings }] of steps.entries()) {
    if (!isSameJson(settings, wishes.at(-1))) wishes.push(settings);
    if (stepIndex === index) at = wishes.length - 1;
  }
  return { wishes, at };
}

/** The editor's steps, which last as long as the tab. */
export class UndoHistory {
  #editor;
  /**
   * Oldest first.
   * @type {Step[]}
   */
  #steps;
  /** The index of the present step. Those after it can be redone. */
  #index = 0;
  /**
   * The drag that made the present step. Its further changes replace that step.
   * @type {object | undefined}
   */
  #gesture;
  /** The effective scene after the last edit. */
  #scene;
  /**
   * The step that is being left, during an undo or a redo.
   * @type {Step | undefined}
   */
  #leaving;

  /**
   * @param {import('../../ui/session.js').Tab} tab
   * @param {import('./editor.js').Editor} editor
   */
  constructor(tab, editor) {
    this.#editor = editor;
    this.#steps = [{ settings: editor.edited }];
    this.#scene = editor.editedScene;
    const stored = keepInTab(tab, 'undo', {
      serialize: () => nearestSteps(toStored(this.#steps, this.#index), MAX_STORED_LENGTH),
      shrink: halveSteps,
      // The stored steps apply only if they lead to the scene that the page has opened.
      parse: (steps) => (isSameJson(steps.wishes[steps.at], editor.edited) ? steps : undefined),
    });
    if (stored) {
      this.#steps = stored.wishes.map((settings) => ({ settings }));
      this.#index = stored.at;
    }
    editor.onEdit((edit) => this.#record(edit));
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index < this.#steps.length - 1;
  }

  undo() {
    if (this.canUndo) this.#goTo(this.#index - 1);
  }

  redo() {
    if (this.canRedo) this.#goTo(this.#index + 1);
  }

  /** @param {number} index */
  #goTo(index) {
    const from = this.#steps[this.#index];
    const to = this.#steps[index];
    this.#index = index;
    this.#gesture = undefined;
    this.#leaving = from;
    try {
      if (to.replay) {
        from.replay = this.#editor.saveReplay();
        this.#editor.restoreReplay(to.replay, to.settings);
        to.replay = undefined;
      } else {
        this.#editor.undoTo(to.settings);
      }
    } finally {
      this.#leaving = undefined;
    }
  }

  /**
   * Adds the editor's settings as a step, in place of any steps that could be redone.
   * @param {import('./editor.js').Edit} edit
   */
  #record({ gesture, lost }) {
    const { edited: settings, editedScene: scene } = this.#editor;
    const present = this.#steps[this.#index];
    const isSameScene = isSameJson(scene, this.#scene);
    this.#scene = scene;
    // An undo can take over in the past too. Redo then brings back what it cut off.
    if (lost) (this.#leaving ?? present).replay = lost;
    if (this.#leaving) return;
    if (!lost) {
      // A request that leaves the scene as it is would be a step that undoes nothing.
      if (isSameScene) present.settings = settings;
      if (isSameJson(settings, present.settings)) return;
    }

    const continuesDrag = !lost && !!gesture && gesture === this.#gesture;
    const earlierSteps = this.#steps.slice(0, continuesDrag ? this.#index : this.#index + 1);
    const previous = earlierSteps.at(-1);
    if (!previous?.replay && isSameJson(settings, previous?.settings)) {
      // A drag that ends where it began is no step.
      this.#steps = earlierSteps;
      this.#gesture = undefined;
    } else {
      this.#steps = [...earlierSteps.slice(-MAX_STEPS), { settings }];
      this.#gesture = gesture;
    }
    this.#index = this.#steps.length - 1;
  }
}
