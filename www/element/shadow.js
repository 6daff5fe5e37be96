// The shadow tree that the features add to, its styles, where it lies, and its language.
import en from '../locales/element.en.js';
import ja from '../locales/element.ja.js';
import { make } from '../ui/dom.js';
import { languageOf, translator } from '../ui/language.js';
import css from './element.css';

export class Shadow {
  canvas = make('canvas', { role: 'img', tabindex: 0 });
  /** Marks at the top left, top right and bottom left, which follow any transform. */
  #corners = [0, 1, 2].map(() => make('i'));
  frame = make('div', { class: 'frame' }, this.canvas, ...this.#corners);
  t = translator({ en, ja }, () => this.language);
  #root;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#root = host.attachShadow({ mode: 'open' });
    this.#root.append(make('div', { class: 'width' }), this.frame);
    this.restyle();
  }

  get language() {
    /** @type {Element | undefined} */
    let inside = this.#root.host;
    // `closest` stops at the shadow root of a component that holds this one.
    while (inside && !inside.closest('[lang]')) inside = Object(inside.getRootNode()).host;
    return languageOf(inside?.closest('[lang]')?.getAttribute('lang') || navigator.language);
  }

  /**
   * Where a point lies on the canvas, as shares of its width and its height.
   * @param {{ clientX: number, clientY: number } & Partial<MouseEvent>} point
   */
  locate(point) {
    const { clientX, clientY, offsetX = 0, offsetY = 0 } = point;
    if (clientX === undefined || point.composedPath?.()[0] === this.canvas) {
      // The canvas's own offsets undo even a perspective, but not the `zoom` property.
      const { clientWidth, clientHeight, currentCSSZoom = 1 } = this.canvas;
      return [offsetX / (clientWidth || 1), offsetY / (clientHeight || 1)].map(
        (it) => it / currentCSSZoom,
      );
    }
    const [{ x, y }, right, below] = this.#corners.map((mark) => mark.getBoundingClientRect());
    const toWindow = new DOMMatrix([right.x - x, right.y - y, below.x - x, below.y - y, x, y]);
    const share = toWindow.inverse().transformPoint({ x: clientX, y: clientY });
    return [share.x || 0, share.y || 0];
  }

  /** Needed again after a move to another document, which drops a constructed sheet. */
  restyle() {
    // A policy that forbids inline styles still allows a constructed sheet.
    const sheet = new (this.#root.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
  }
}
