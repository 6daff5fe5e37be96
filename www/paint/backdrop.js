// What lies behind the flock: a sky, a floor, one colour or nothing, with the distance field and the
// flock's sources and sinks on it. It is cached, and repainted only when it changes.
import { paintExitField } from './exit-field.js';
import { paintFloor } from './floor.js';
import { isForBalls, paintPortals } from './portals.js';
import { hasFloor, isOpen } from './scene-parts.js';
import { createLayer, stroke } from './shapes.js';
import { paintSky } from './sky.js';
import { THEMES } from './theme.js';

/** @import { FullScene, Sink, Source } from '#bindings/core' */
/** @import { Camera } from './camera.js' */
/** @import { Circle, Frame, Look } from './painter.js' */

export class Backdrop {
  /** Describes everything that the cached picture depends on, so a new key means a new picture. */
  key = '';
  /** The cached picture. */
  layer = createLayer(1, 1);
  isOpaque = false;
  #isEmpty = true;

  /**
   * @param {Frame} frame
   * @param {Camera} camera
   * @param {Look} look
   * @param {import('./theme.js').ThemeName} themeName
   * @param {Circle | null} drum in canvas pixels, or `null` unless there is a drum with a stand
   */
  update(frame, camera, look, themeName, drum) {
    const { simulation, scene } = frame;
    const { width, height, ratio } = look;
    const { background, exitField } = scene.view;
    // The border shows where boids turn or wrap, and where balls that have left the drum vanish.
    const border = scene.flock || isOpen(scene) ? visibleWorld(scene, camera, look) : null;
    const borderKey = border && Object.values(border).map(Math.round);
    /** @param {Source | Sink} box */
    const isUnderFlock = (box) => !isForBalls(box, scene);
    const hasMarkings = exitField || [...scene.sources, ...scene.sinks].some(isUnderFlock);
    const markingsKey = (hasFloor(scene) || hasMarkings) && [simulation.revision, camera];
    const key = JSON.stringify([
      width,
      height,
      background,
      themeName,
      drum,
      borderKey,
      markingsKey,
    ]);
    if (key === this.key) return;
    this.key = key;

    this.isOpaque = background !== 'transparent';
    this.#isEmpty = !this.isOpaque && !hasMarkings;
    if (this.#isEmpty) return;
    const { layer } = this;
    layer.canvas.width = width;
    layer.canvas.height = height;
    if (hasFloor(scene) && border) {
      paintFloor(layer, frame, camera, border);
    } else if (background === 'auto') {
      paintSky(layer, themeName, drum, ratio);
      if (border) paintBorder(layer, border, ratio, `${THEMES[themeName].ink}22`);
    } else {
      layer.fillStyle = background;
      layer.fillRect(0, 0, width, height);
    }
    layer.setTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    if (exitField) paintExitField(layer, frame);
    paintPortals(layer, scene, isUnderFlock);
  }

  /** @param {CanvasRenderingContext2D} context untransformed */
  replacePicture(context) {
    if (!this.isOpaque) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (!this.#isEmpty) context.drawImage(this.layer.canvas, 0, 0);
  }

  /**
   * Paints the backdrop behind what a canvas already shows.
   * @param {CanvasRenderingContext2D} context untransformed
   */
  paintBehind(context) {
    if (this.#isEmpty) return;
    context.globalCompositeOperation = 'destination-over';
    context.drawImage(this.layer.canvas, 0, 0);
    context.globalCompositeOperation = 'source-over';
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
