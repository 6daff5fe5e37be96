// The message over the picture, which explains an error, a slow run or a stopped one.
import attributeErrors from '../locales/attributes.en.js';
import ja from '../locales/engine.ja.js';
import { make, setText } from '../ui/dom.js';
import { explain } from '../ui/errors.js';

/** @import { Instance } from '../engine/instance.js' */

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
   */
  update(error, load, engine) {
    const { frame, t } = this.#shadow;
    frame.classList.toggle('failed', !!error);
    if (error) setText(this.#node, this.#describeError(error, engine));
    else setText(this.#node, load === 'fine' ? '' : t(load));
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
