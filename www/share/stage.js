// The element as links and files use it: wait for its engine, put a scene in, take its link out.
import { t } from './strings.js';

/** @import { Scene } from '#bindings/core' */
/** @import { Engine, GaraponSim } from '../element/index.ts' */
/** @import { Notify } from '../ui/notices.js' */

export class Stage {
  #notify;
  /** Takes away the last problem. */
  retract = () => {};

  /**
   * Calls `use` once the element has an engine, before it paints another frame.
   * @param {GaraponSim} element
   * @param {Notify} notify
   * @param {(stage: Stage) => void} use
   */
  static whenReady(element, notify, use) {
    const start = () => element.engine && use(new Stage(element, element.engine, notify));
    if (element.engine) start();
    else element.addEventListener('ready', start, { once: true });
  }

  /** @param {GaraponSim} element @param {Engine} engine @param {Notify} notify */
  constructor(element, engine, notify) {
    this.element = element;
    this.engine = engine;
    this.#notify = notify;

    // A run that was stopped for being too heavy goes on by itself once it is light enough.
    let wantsToRun = false;
    element.addEventListener('pause', () => {
      wantsToRun = this.stalled;
    });
    element.addEventListener('change', () => {
      if (wantsToRun && !this.stalled) element.play();
    });
  }

  /** The running scene as a link's fragment, or nothing after a failure or if it is too long. */
  get fragment() {
    const scene = this.element.simulation?.scene();
    try {
      return scene ? this.engine.encodeScene(scene) : '';
    } catch (error) {
      if (Object(error).code !== 'too-long') throw error;
      return '';
    }
  }

  /** Whether the element refuses to step a scene that would freeze this device. */
  get stalled() {
    return this.element.metrics.load === 'stalled';
  }

  /** @param {() => string} words */
  tell(words) {
    this.#notify(words, 'info');
  }

  /** The message stays until the next scene opens. @param {() => string} words */
  warn(words) {
    this.retract = this.#notify(words, 'problem');
  }

  /** A scene that would stall is paused by the element, which says so. @param {Scene} scene */
  open(scene) {
    this.element.load(scene);
    this.retract();
  }

  /**
   * Opens a link's scene. An empty fragment gives the default scene; a bad one gives that and why.
   * @param {string} fragment
   * @returns {boolean} whether an engine with other motion made it
   */
  openLink(fragment) {
    const { engine } = this;
    try {
      this.open(fragment ? engine.decodeScene(fragment) : {});
    } catch (error) {
      const { code } = /** @type {import('#bindings/core').LinkError} */ (error);
      if (!code) throw error;
      this.open({});
      this.warn(() => t('link.fallback', { cause: t(`link.${code}`) }));
      return false;
    }
    return !!fragment && engine.linkEngineVersion(fragment) !== engine.engineVersion();
  }
}
