// Wraps a page's <garapon-sim> for links and files. It opens scenes, gives the running scene's
// link, and shows messages about both.
import { isReplayLink, readReplayLink } from '../element/replay-link.js';
import { resolveScene } from '../element/scene-attribute.js';
import { readSceneLink, sceneFragment } from '../element/scene-link.js';
import { explainEngine, t } from './strings.js';

/** @import { Scene } from '#bindings/core' */
/** @import { Engine, GaraponSim } from '../element/index.ts' */
/** @import { Notify } from '../ui/notices.js' */

export { isReplayLink };

/** The faults of a link for which the pages have plainer words than the engine. */
const LINK_FAULTS = /** @type {const} */ ([
  'not-a-link',
  'too-long',
  'cut-off',
  'altered',
  'newer',
]);

/**
 * Returns why a link did not open, in the page's language.
 * @param {unknown} error
 */
function explainLinkError(error) {
  const fault = LINK_FAULTS.find((code) => code === Object(error).code);
  if (fault) return t(`link.${fault}`);
  // The engine's English sentences have no full stop, and another sentence follows this one.
  return explainEngine(error).replace(/(?<![.。])$/, '.');
}

export class Stage {
  #notify;
  /** Dismisses the message of the last `warn()`. */
  dismissWarning = () => {};

  /**
   * Creates a stage as soon as the element has an engine, and before it paints another frame.
   * @param {GaraponSim} element
   * @param {Notify} notify
   * @param {(stage: Stage) => void} onReady
   */
  static whenReady(element, notify, onReady) {
    const start = () => {
      if (element.engine) onReady(new Stage(element, element.engine, notify));
    };
    if (element.engine) start();
    else element.addEventListener('ready', start, { once: true });
  }

  /**
   * @param {GaraponSim} element
   * @param {Engine} engine
   * @param {Notify} notify
   */
  constructor(element, engine, notify) {
    this.element = element;
    this.engine = engine;
    this.#notify = notify;

    // A run that was paused for being too heavy resumes by itself once it is light enough.
    let wasPausedByOverload = false;
    element.addEventListener('pause', () => {
      wasPausedByOverload = this.stalled;
    });
    element.addEventListener('change', () => {
      if (wasPausedByOverload && !this.stalled) element.play();
    });
  }

  /** The running scene as a link's fragment. It is empty if there is no scene or it is too long. */
  get fragment() {
    const scene = this.element.simulation?.scene();
    return scene ? this.fragmentOf(scene) : '';
  }

  /**
   * Returns any scene as a link's fragment, which is empty if the scene is too long.
   * @param {Scene} scene
   */
  fragmentOf(scene) {
    return sceneFragment(this.engine, scene);
  }

  /** Whether the element refuses to step, because the scene would freeze this device. */
  get stalled() {
    return this.element.metrics.load === 'stalled';
  }

  /**
   * Shows a message that disappears by itself.
   * @param {() => string} getText
   */
  showInfo(getText) {
    this.#notify(getText, 'info');
  }

  /**
   * Shows a problem, which stays until it is dismissed or the next scene opens.
   * @param {() => string} getText
   * @returns {() => void} dismisses this message
   */
  warn(getText) {
    this.dismissWarning = this.#notify(getText, 'problem');
    return this.dismissWarning;
  }

  /**
   * Replaces the scene. If it is too heavy for this device, the element pauses and says so.
   * @param {Scene} scene
   */
  open(scene) {
    // Loading may raise a warning about the new scene, which must stay.
    const dismissOldWarning = this.dismissWarning;
    this.element.load(scene);
    dismissOldWarning();
  }

  /**
   * Replaces the scene with a replay. A bad tape throws, and the current scene keeps running.
   * @param {import('../engine/tape.js').Replay} replay
   */
  openReplay({ tape, step }) {
    const dismissOldWarning = this.dismissWarning;
    this.element.loadTape(tape, step);
    dismissOldWarning();
  }

  /** Opens the scene with which the page's element starts by itself. */
  #openDefault() {
    this.open(resolveScene(this.engine, this.element.preset, ''));
  }

  /**
   * Opens a link's scene or replay. An empty fragment opens the default scene, and so does an
   * invalid one, with a warning that says what is wrong.
   * @param {string} fragment
   * @returns {boolean} whether another version of the engine made a scene's link, so its motion
   *   may differ. The element itself says that of a replay.
   */
  openLink(fragment) {
    if (!fragment) {
      this.#openDefault();
      return false;
    }
    try {
      if (isReplayLink(fragment)) {
        this.openReplay(readReplayLink(fragment));
        return false;
      }
      const { scene, otherEngine } = readSceneLink(this.engine, fragment);
      this.open(scene);
      return otherEngine;
    } catch (error) {
      if (!Object(error).code) throw error;
      this.#openDefault();
      this.warn(() => t('link.fallback', { cause: explainLinkError(error) }));
      return false;
    }
  }
}
