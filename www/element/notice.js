// The message over the picture, which explains an error, a slow run, a stopped one or an old replay.
import { tapeStatus } from '../engine/tape.js';
import attributeErrors from '../locales/attributes.en.js';
import ja from '../locales/engine.ja.js';
import { make, setText } from '../ui/dom.js';
import { explain } from '../ui/errors.js';

/** @import { Instance } from '../engine/instance.js' */

/**
 * @param {import('#bindings/core').Simulation | null} simulation
 * @param {Instance | null} engine
 */
function isFromOtherEngine(simulation, engine) {
  return !!simulation?.isReplaying && tapeStatus(simulation)?.engine !== engine?.engineVersion();
}

export class Notice {
  #node = make('p', { class: 'notice', part: 'notice', role: 'status' });
  #shadow;

  /** @param {import('./shadow.js').ShadowTree} shadow */
  constructor(shadow) {
    this.#shadow = shadow;
    shadow.frame.append(this.#node);
  }

  /**
   * @param {Error | null} error
   * @param {import('./index.ts').Metrics['load']} load
   * @param {Instance | null} engine supplies the English sentences for its own errors
   * @param {import('#bindings/core').Simulation | null} simulation
   */
  update(error, load, engine, simulation) {
    const { frame, t } = this.#shadow;
    frame.classList.toggle('failed', !!error);
    if (error) setText(this.#node, this.#describeError(error, engine));
    else if (load !== 'fine') setText(this.#node, t(load));
    else setText(this.#node, isFromOtherEngine(simulation, engine) ? t('otherEngine') : '');
  }

  /**
   * @param {Error & { code?: string }} error
   * @param {Instance | null} engine
   */
  #describeError(error, engine) {
    const { language, t } = this.#shadow;
    const en = { ...engine?.errorSentences(), ...attributeErrors };
    const cause = explain(error, [{ en, ja }], language);
    const noSceneCanRun = error.code === 'unsupported' || error.code === 'blocked';
    return noSceneCanRun ? cause : t('refused', { cause });
  }
}
