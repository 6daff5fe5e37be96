// A transparent picture that is painted once and then copied in each frame.
import { createLayer } from './shapes.js';

export class CachedLayer {
  #layer = createLayer(1, 1);
  #viewKey = '';
  /** @type {object | undefined} */
  #subject;

  /**
   * Copies the picture onto a canvas. It is painted again first if its subject, the canvas's size
   * or the context's transform has changed.
   * @param {CanvasRenderingContext2D} context
   * @param {object} subject what the picture shows, which must be a new object after each change
   * @param {(layer: CanvasRenderingContext2D) => void} paintSubject gets the context's transform
   */
  paint(context, subject, paintSubject) {
    const layer = this.#layer;
    const { width, height } = context.canvas;
    const transform = context.getTransform();
    const viewKey = `${width} ${height} ${transform}`;
    if (viewKey !== this.#viewKey || subject !== this.#subject) {
      this.#viewKey = viewKey;
      this.#subject = subject;
      // Setting the size also clears the canvas.
      layer.canvas.width = width;
      layer.canvas.height = height;
      layer.setTransform(transform);
      paintSubject(layer);
    }
    context.resetTransform();
    context.drawImage(layer.canvas, 0, 0);
    context.setTransform(transform);
  }
}
