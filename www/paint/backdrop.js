// The background: a sky, one colour, or nothing. It is cached, and repainted only when it changes.
import { createLayer, stroke } from './shapes.js';
import { paintSky } from './sky.js';
import { THEMES } from './theme.js';

/** @import { FullScene } from '#bindings/core' */
/** @import { Camera } from './camera.js' */
/** @import { Circle, Look } from './painter.js' */

export class Backdrop {
  /** Describes everything that the cached picture depends on, so a new key means a new picture. */
  key = '';
  /**
   * The cached picture, or `null` while the background is transparent.
   * @type {CanvasRenderingContext2D | null}
   */
  layer = null;

  /**
   * @param {FullScene} scene
   * @param {Camera} camera
   * @param {Look} look
   * @param {import('./theme.js').ThemeName} themeName
   * @param {Circle | null} drum in canvas pixels, or `null` unless there is a drum with a stand
   */
  update(scene, camera, look, themeName, drum) {
    const { width, height, ratio } = look;
    const { background } = scene.view;
    const border = scene.flock ? visibleWorld(scene, camera, look) : null;
    const borderKey = border && Object.values(border).map(Math.round);
    const key = JSON.stringify([width, height, background, themeName, drum, borderKey]);
    if (key === this.key) return;
    this.key = key;

    if (background === 'transparent') {
      this.layer = null;
      return;
    }
    this.layer ??= createLayer(1, 1);
    const { layer } = this;
    layer.canvas.width = width;
    layer.canvas.height = height;
    if (background === 'auto') {
      paintSky(layer, themeName, drum, ratio);
      if (border) paintBorder(layer, border, ratio, `${THEMES[themeName].ink}22`);
    } else {
      layer.fillStyle = background;
      layer.fillRect(0, 0, width, height);
    }
  }
}

/**
 * Returns the part of the canvas that the world covers, in canvas pixels.
 * @param {FullScene} scene
 * @param {Camera} camera
 * @param {Look} look
 */
function visibleWorld(scene, camera, look) {
  return {
    left: Math.max(camera.x, 0),
    top: Math.max(camera.y, 0),
    right: Math.min(camera.x + scene.width * camera.scale, look.width),
    bottom: Math.min(camera.y + scene.height * camera.scale, look.height),
  };
}

/**
 * Strokes a line just outside the world, so it shows only where the canvas reaches past the world.
 * @param {CanvasRenderingContext2D} context
 * @param {ReturnType<typeof visibleWorld>} world
 * @param {number} lineWidth
 * @param {string} color
 */
function paintBorder(context, { left, top, right, bottom }, lineWidth, color) {
  const width = right - left + 2 * lineWidth;
  const height = bottom - top + 2 * lineWidth;
  context.beginPath();
  context.rect(left - lineWidth, top - lineWidth, width, height);
  stroke(context, lineWidth, color);
}
