// The words over the picture: why there is none, or why it is slow or has stopped.
import attributes from '../locales/attributes.en.js';
import ja from '../locales/engine.ja.js';
import { make, say } from '../ui/dom.js';
import { explain } from '../ui/errors.js';

export class Notice {
  #node = make('p', { class: 'notice', part: 'notice', role: 'status' });
  #shadow;

  /** @param {import('./shadow.js').Shadow} shadow */
  constructor(shadow) {
    this.#shadow = shadow;
    shadow.frame.append(this.#node);
  }

  /**
   * @param {(Error & { code?: string }) | null} error
   * @param {import('./index.ts').Metrics['load']} load
   * @param {import('../engine/instance.js').Instance | null} engine has the English of its own errors
   */
  show(error, load, engine) {
    const { frame, language, t } = this.#shadow;
    frame.classList.toggle('failed', !!error);
    if (!error) return say(this.#node, load === 'fine' ? '' : t(load));
    const en = { ...engine?.errorSentences(), ...attributes };
    const cause = explain(error, [{ en, ja }], language);
    const isAnyScene = error.code === 'unsupported' || error.code === 'blocked';
    say(this.#node, isAnyScene ? cause : t('refused', { cause }));
  }
}
