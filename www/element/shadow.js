// The shadow tree that the features add to, its styles, and the language that it speaks.
import en from '../locales/element.en.js';
import ja from '../locales/element.ja.js';
import { make } from '../ui/dom.js';
import { languageOf, translator } from '../ui/language.js';
import css from './element.css';

export class Shadow {
  canvas = make('canvas', { role: 'img', tabindex: 0 });
  frame = make('div', { class: 'frame' }, this.canvas);
  t = translator({ en, ja }, () => this.language);
  #root;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#root = host.attachShadow({ mode: 'open' });
    this.#root.append(this.frame);
    this.restyle();
  }

  get language() {
    return languageOf(
      this.#root.host.closest('[lang]')?.getAttribute('lang') || navigator.language,
    );
  }

  /** Needed again after a move to another document, which drops a constructed sheet. */
  restyle() {
    // A policy that forbids inline styles still allows a constructed sheet.
    const sheet = new (this.#root.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
  }
}
