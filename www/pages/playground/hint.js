// The hint under the picture, which says what a press does with the chosen tool.
import { byId, setText } from '../../ui/dom.js';
import { currentLanguage } from '../../ui/language.js';
import { bodiesOf } from './boxes/boxes.js';
import { t } from './strings.js';

/** @import { FullScene, Simulation } from '#bindings/core' */
/** @import { GaraponSim } from '../../element/index.ts' */

/** The hints that say why nothing happens. */
const IDLE_HINTS = ['empty', 'noBirds', 'allLeft', 'ballsLeft', 'noWay'];
/** A walker stands still if it goes at less than this share of its speed. */
const STANDING_SPEED = 0.001;
/** The actions that edit the scene. Each has one hint, under its own name. */
const EDITING_ACTIONS = [
  'obstacle',
  'goal',
  'path',
  'wall',
  'erase',
  'sources',
  'sinks',
  'sources.edit',
  'sinks.edit',
];

/**
 * Whether a crowd stands still because none of it has a way to an exit.
 * @param {FullScene} scene
 * @param {Simulation} simulation
 */
function isShutIn({ flock }, simulation) {
  const seeksExit = !!flock?.bodyRadius && flock.goals.some(({ type }) => type === 'exit');
  if (!seeksExit || flock.maxSpeed === 0) return false;
  const { step, boids } = simulation.stats();
  if (step === 0 || boids === 0) return false;
  const velocities = simulation.velocities().subarray(2 * simulation.ballCount);
  return !velocities.some((part) => Math.abs(part) > STANDING_SPEED * flock.maxSpeed);
}

/**
 * Returns the keys of the sentences about what a press does at this moment.
 * @param {string} action a tool's name, or one of the editing actions
 * @param {FullScene} scene
 * @param {GaraponSim} element
 * @returns {string[]}
 */
function hintKeysFor(action, scene, { paused, metrics, simulation }) {
  const { drum, flock, sources, obstacles, view } = scene;
  const stats = simulation?.stats();
  // The bodies that a source is about to make count too, so that the hint holds still.
  const made = sources.map((source) => bodiesOf(source, scene));
  const hasBalls = !!drum && (!!stats?.balls || made.includes('balls'));
  const hasBirds = !!flock && (!!stats?.boids || made.includes('boids'));
  if (!drum && !flock) return ['empty'];
  if (EDITING_ACTIONS.includes(action)) return [action];
  if (!hasBalls && !hasBirds && (drum?.balls || flock?.boids)) return ['allLeft'];
  if (!hasBalls && drum?.balls && action === 'attract') return ['ballsLeft'];
  if (!drum && !hasBirds) return ['noBirds'];
  if (action === 'inspect') {
    if (hasBalls) return [hasBirds ? 'inspect' : 'ball'];
    return hasBirds ? ['bird'] : [];
  }
  // The element itself says why nothing moves.
  if (metrics.load === 'stalled') return [];

  if (simulation && isShutIn(scene, simulation)) return ['noWay'];

  const keys = [];
  if (action === 'attract') {
    const hasObstacles = obstacles.length > 0 && !view.hide.includes('obstacles');
    if (drum?.shell && view.hide.includes('crank')) keys.push('spin');
    else if (drum?.shell) keys.push(hasBalls ? 'drum' : 'crank');
    else if (hasBalls) keys.push(hasObstacles ? 'pegs' : 'throw');
    else if (hasObstacles) keys.push(obstacles.length === 1 ? 'pillar' : 'drag');
  }
  if (hasBirds && paused) keys.push('paused');
  else if (hasBirds) keys.push(action === 'scatter' ? 'scatter' : 'flock');
  return keys;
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

  get #explainsIdleScene() {
    return this.#keys.some((key) => IDLE_HINTS.includes(key));
  }

  /**
   * @param {string} action a tool's name, or one of the editing actions
   * @param {FullScene} scene
   * @param {GaraponSim} element
   */
  show(action, scene, element) {
    this.#keys = hintKeysFor(action, scene, element);
    this.#node.hidden = this.#used.has(this.#keys.join());
    this.#node.classList.toggle('lack', this.#explainsIdleScene);
    const sentences = this.#keys.map((key) => t(`hint.${key}`));
    setText(this.#node, sentences.join(currentLanguage() === 'ja' ? '' : ' '));
  }

  /** Notes that the visitor has acted on the present hint. */
  markUsed() {
    // A hint that says why a press does nothing must not be taken away by a press.
    if (this.#explainsIdleScene || this.#keys.includes('paused')) return;
    this.#used.add(this.#keys.join());
  }

  /** Lets every hint be shown again. */
  forgetUsed() {
    this.#used.clear();
  }
}
