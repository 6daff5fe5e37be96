// What lies behind everything: a sky, one colour, or nothing. It is painted again only when it changes.
import { createLayer, stroke } from './shapes.js';
import { paintSky } from './sky.js';
import { THEMES } from './theme.js';

export class Backdrop {
  /** What it was painted for. */
  key = '';
  /** `null` while it is transparent. @type {CanvasRenderingContext2D | null} */
  layer = null;

  /**
   * @param {import('#bindings/core').FullScene} scene
   * @param {import('./camera.js').Camera} camera
   * @param {import('./painter.js').Look} look
   * @param {import('./theme.js').ThemeName} themeName
   * @param {{ x: number, y: number, radius: number } | null} drum in pixels, if it has a stand
   */
  update(scene, camera, { width, height, ratio }, themeName, drum) {
    const { background } = scene.view;
    // The world's border shows wherever the canvas reaches past it.
    const [across, down] = [scene.width * camera.scale, scene.height * camera.scale];
    const [left, right] = [Math.max(camera.x, 0), Math.min(camera.x + across, width)];
    const [top, bottom] = [Math.max(camera.y, 0), Math.min(camera.y + down, height)];
    const border = scene.flock && [left, top, right, bottom].map(Math.round);
    const key = JSON.stringify([width, height, background, themeName, drum, border]);
    if (key === this.key) return;
    this.key = key;
    this.layer = background === 'transparent' ? null : (this.layer ?? createLayer(1, 1));
    const { layer } = this;
    if (!layer) return;

    Object.assign(layer.canvas, { width, height });
    if (background !== 'auto') {
      layer.fillStyle = background;
      return layer.fillRect(0, 0, width, height);
    }
    paintSky(layer, themeName, drum, ratio);
    if (border) {
      layer.beginPath();
      layer.rect(left - ratio, top - ratio, right - left + 2 * ratio, bottom - top + 2 * ratio);
      stroke(layer, ratio, `${THEMES[themeName].ink}22`);
    }
  }
}
