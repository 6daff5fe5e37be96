// The hint under the picture, which says what a press does with the chosen tool.
import { byId, setText } from '../../ui/dom.js';
import { currentLanguage } from '../../ui/language.js';
import { hasString, t } from './strings.js';

/** @import { FullScene } from '#bindings/core' */
/** @import { GaraponSim } from '../../element/index.ts' */

/** The hints that say why the picture is blank. */
const BLANK_PICTURE_HINTS = ['empty', 'noBirds'];
/** The actions that edit the scene. Each has one hint, under its own name. */
const EDITING_ACTIONS = ['obstacle', 'goal', 'path', 'wall', 'erase'];

/**
 * Returns the keys of the sentences about what a press does at this moment.
 * @param {string} action a tool's name, or `path` or `erase`
 * @param {FullScene} scene
 * @param {GaraponSim} element
 * @returns {string[]}
 */
function hintKeysFor(action, { drum, flock }, { paused, metrics }) {
  const hasBalls = !!drum?.balls;
  const hasBirds = !!flock?.boids;
  if (!drum && !flock) return ['empty'];
  if (EDITING_ACTIONS.includes(action)) return [action];
  if (!drum && !hasBirds) return ['noBirds'];
  if (action === 'inspect') {
    if (hasBalls) return [hasBirds ? 'inspect' : 'ball'];
    return hasBirds ? ['bird'] : [];
  }
  // The element itself says why nothing moves.
  if (metrics.load === 'stalled') return [];

  const keys = [];
  if (drum && action === 'attract') keys.push(hasBalls ? 'drum' : 'crank');
  if (hasBirds && paused) keys.push('paused');
  else if (hasBirds) keys.push(action === 'scatter' ? 'scatter' : 'flock');
  return keys;
}

/**
 * Returns a hint's sentence, in the wording for the boids' shape if there is one.
 * @param {string} key
 * @param {FullScene} scene
 */
function sentenceFor(key, { view }) {
  const keyForShape = `hint.${key}.${view.shape}`;
  return t(hasString(keyForShape) ? keyForShape : `hint.${key}`);
}

export class Hint {
  #node = byId('hint');
  /**
   * The keys of the present hint's sentences.
   * @type {string[]}
   */
  #keys = [];
  /**
   * The hints that the visitor has acted on, each as its keys joined. They are not shown again.
   * @type {Set<string>}
   */
  #used = new Set();

  get #explainsBlankPicture() {
    return this.#keys.some((key) => BLANK_PICTURE_HINTS.includes(key));
  }

  /**
   * @param {string} action a tool's name, or `path` or `erase`
   * @param {FullScene} scene
   * @param {GaraponSim} element
   */
  show(action, scene, element) {
    this.#keys = hintKeysFor(action, scene, element);
    this.#node.hidden = this.#used.has(this.#keys.join());
    this.#node.classList.toggle('lack', this.#explainsBlankPicture);
    const sentences = this.#keys.map((key) => sentenceFor(key, scene));
    setText(this.#node, sentences.join(currentLanguage() === 'ja' ? '' : ' '));
  }

  /** Notes that the visitor has acted on the present hint. */
  markUsed() {
    // A hint that says why a press does nothing must not be taken away by a press.
    if (this.#explainsBlankPicture || this.#keys.includes('paused')) return;
    this.#used.add(this.#keys.join());
  }

  /** Lets every hint be shown again. */
  forgetUsed() {
    this.#used.clear();
  }
}
