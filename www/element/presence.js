// How the element appears on its page: whether it is seen, how large, and when the next frame is.

export class Presence {
  onScreen = false;
  /** The canvas's size in CSS pixels. It is never zero, so that a hidden element can be printed. */
  size = { width: 640, height: 360 };
  prefersDark = matchMedia('(prefers-color-scheme: dark)');

  #host;
  #changed;
  #printing;
  #hasArea = false;
  #isFrameDue = false;
  #watching = new AbortController();

  /**
   * @param {import('./index.ts').GaraponSim} host
   * @param {() => void} changed
   * @param {() => void} printing needs a picture at once, seen or not
   */
  constructor(host, changed, printing) {
    this.#host = host;
    this.#changed = changed;
    this.#printing = printing;
  }

  /** The window that it is in now, which need not be the script's. */
  get view() {
    return this.#host.ownerDocument.defaultView ?? window;
  }

  get shown() {
    return !this.#host.ownerDocument.hidden && this.onScreen && this.#hasArea;
  }

  /** @returns {AbortSignal} which ends the watch */
  watch() {
    this.unwatch();
    this.#watching = new AbortController();
    const [host, { view }, { signal }] = [this.#host, this, this.#watching];
    const intersections = new view.IntersectionObserver((entries) => {
      this.onScreen = entries[entries.length - 1].isIntersecting;
      this.#changed();
    });
    const resizes = new view.ResizeObserver(([{ contentRect }]) => {
      this.#hasArea = contentRect.width >= 1 && contentRect.height >= 1;
      if (this.#hasArea) this.size = contentRect;
      this.#changed();
    });
    const languages = new view.MutationObserver(this.#changed);
    intersections.observe(host);
    resizes.observe(host.canvas);
    languages.observe(view.document, { subtree: true, attributeFilter: ['lang'] });
    signal.addEventListener('abort', () => {
      for (const observer of [intersections, resizes, languages]) observer.disconnect();
    });

    this.prefersDark.addEventListener('change', this.#changed, { signal });
    view.document.addEventListener('visibilitychange', this.#changed, { signal });
    // Zooming changes the pixel ratio without changing the element's size.
    view.addEventListener('resize', this.#changed, { signal });
    view.addEventListener('beforeprint', this.#printing, { signal });
    return signal;
  }

  unwatch() {
    this.#watching.abort();
    this.onScreen = this.#isFrameDue = false;
  }

  /** At most one is due at a time, and none while it is not shown. @param {FrameRequestCallback} run */
  requestFrame(run) {
    if (!this.shown || this.#isFrameDue) return;
    this.#isFrameDue = true;
    const { signal } = this.#watching;
    this.view.requestAnimationFrame((now) => {
      if (signal.aborted) return;
      this.#isFrameDue = false;
      if (this.shown) run(now);
    });
  }
}
