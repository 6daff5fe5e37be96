// The element's shadow tree: its canvas, its styles, its position in the window, and its language.
import en from '../locales/element.en.js';
import ja from '../locales/element.ja.js';
import { make } from '../ui/dom.js';
import { languageOf, translator } from '../ui/language.js';
import css from './element.css';

export class ShadowTree {
  canvas = make('canvas', { role: 'img', tabindex: 0 });
  /** Invisible markers at three corners of the canvas, which move with any CSS transform. */
  #corners = { topLeft: make('i'), topRight: make('i'), bottomLeft: make('i') };
  /** The box that holds the canvas, and to which the buttons and the notice are added. */
  frame = make('div', { class: 'frame' }, this.canvas, ...Object.values(this.#corners));
  t = translator({ en, ja }, () => this.language);
  #root;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#root = host.attachShadow({ mode: 'open' });
    this.#root.append(make('div', { class: 'width' }), this.frame);
    this.adoptStyles();
  }

  /** The language of the nearest `lang` attribute, or else the browser's. */
  get language() {
    /** @type {Element | undefined} */
    let element = this.#root.host;
    // `closest` stops at a shadow root, so the search goes on from each enclosing component.
    while (element && !element.closest('[lang]')) element = Object(element.getRootNode()).host;
    const tag = element?.closest('[lang]')?.getAttribute('lang');
    return languageOf(tag || navigator.language);
  }

  /**
   * Returns where a point of the window lies on the canvas, as fractions of its width and height.
   * @param {{ clientX: number, clientY: number } & Partial<MouseEvent>} point
   * @returns {{ x: number, y: number }}
   */
  toCanvasFraction(point) {
    const { clientX, clientY, offsetX = 0, offsetY = 0 } = point;
    if (clientX === undefined || point.composedPath?.()[0] === this.canvas) {
      // The offsets of an event on the canvas undo even a perspective, but not the `zoom` property.
      const { clientWidth, clientHeight, currentCSSZoom = 1 } = this.canvas;
      return {
        x: offsetX / (clientWidth || 1) / currentCSSZoom,
        y: offsetY / (clientHeight || 1) / currentCSSZoom,
      };
    }
    const fraction = this.#fractionToWindow().inverse().transformPoint({ x: clientX, y: clientY });
    // A canvas with no area has no inverse transform, which gives NaN.
    return { x: fraction.x || 0, y: fraction.y || 0 };
  }

  /** Applies the style sheet. Moving to another document drops it, so that needs another call. */
  adoptStyles() {
    // A Content-Security-Policy that forbids inline styles still allows a constructed sheet.
    const ownerWindow = this.#root.ownerDocument.defaultView ?? window;
    const sheet = new ownerWindow.CSSStyleSheet();
    sheet.replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** Returns the transform that maps the unit square onto the canvas's place in the window. */
  #fractionToWindow() {
    const origin = this.#corners.topLeft.getBoundingClientRect();
    const topRight = this.#corners.topRight.getBoundingClientRect();
    const bottomLeft = this.#corners.bottomLeft.getBoundingClientRect();
    const xAxis = { x: topRight.x - origin.x, y: topRight.y - origin.y };
    const yAxis = { x: bottomLeft.x - origin.x, y: bottomLeft.y - origin.y };
    return new DOMMatrix([xAxis.x, xAxis.y, yAxis.x, yAxis.y, origin.x, origin.y]);
  }
}
