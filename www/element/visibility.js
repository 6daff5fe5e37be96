// Watches how the element appears on its page (visibility, size, colour scheme and language), and
// requests animation frames only while it can be seen.

/**
 * @typedef {object} Listeners
 * @property {() => void} onChange is called when anything that is watched has changed
 * @property {() => void} onBeforePrint must paint at once, whether or not the element is visible
 */

export class Visibility {
  onScreen = false;
  /** The canvas's size in CSS pixels. It is never zero, so that a hidden element can be printed. */
  size = { width: 640, height: 360 };
  prefersDark = matchMedia('(prefers-color-scheme: dark)');

  #host;
  #listeners;
  #hasArea = false;
  #isFrameRequested = false;
  #watching = new AbortController();

  /**
   * @param {import('./index.ts').GaraponSim} host
   * @param {Listeners} listeners
   */
  constructor(host, listeners) {
    this.#host = host;
    this.#listeners = listeners;
  }

  /** The window that holds the element, which need not be the one that loaded the script. */
  get ownerWindow() {
    return this.#host.ownerDocument.defaultView ?? window;
  }

  get isVisible() {
    return !this.#host.ownerDocument.hidden && this.onScreen && this.#hasArea;
  }

  /**
   * Starts watching.
   * @returns {AbortSignal} a signal that is aborted by `unwatch()`
   */
  watch() {
    this.unwatch();
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    this.#startObservers(signal);

    const { ownerWindow } = this;
    const { onChange, onBeforePrint } = this.#listeners;
    this.prefersDark.addEventListener('change', onChange, { signal });
    ownerWindow.document.addEventListener('visibilitychange', onChange, { signal });
    // Zooming changes the pixel ratio without changing the element's size.
    ownerWindow.addEventListener('resize', onChange, { signal });
    ownerWindow.addEventListener('beforeprint', onBeforePrint, { signal });
    return signal;
  }

  unwatch() {
    this.#watching.abort();
    this.onScreen = false;
    this.#isFrameRequested = false;
  }

  /**
   * Requests an animation frame, unless one is already pending or the element is not visible.
   * @param {FrameRequestCallback} callback
   */
  requestFrame(callback) {
    if (!this.isVisible || this.#isFrameRequested) return;
    this.#isFrameRequested = true;
    const { signal } = this.#watching;
    this.ownerWindow.requestAnimationFrame((now) => {
      if (signal.aborted) return;
      this.#isFrameRequested = false;
      if (this.isVisible) callback(now);
    });
  }

  /** @param {AbortSignal} signal disconnects the observers */
  #startObservers(signal) {
    const { ownerWindow } = this;
    const { onChange } = this.#listeners;
    const intersectionObserver = new ownerWindow.IntersectionObserver((entries) => {
      this.onScreen = entries[entries.length - 1].isIntersecting;
      onChange();
    });
    const resizeObserver = new ownerWindow.ResizeObserver(([{ contentRect }]) => {
      this.#hasArea = contentRect.width >= 1 && contentRect.height >= 1;
      if (this.#hasArea) this.size = contentRect;
      onChange();
    });
    const languageObserver = new ownerWindow.MutationObserver(onChange);

    intersectionObserver.observe(this.#host);
    resizeObserver.observe(this.#host.canvas);
    languageObserver.observe(ownerWindow.document, { subtree: true, attributeFilter: ['lang'] });
    signal.addEventListener('abort', () => {
      intersectionObserver.disconnect();
      resizeObserver.disconnect();
      languageObserver.disconnect();
    });
  }
}
