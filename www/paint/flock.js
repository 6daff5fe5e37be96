// Paints the backdrop with the flock on it. A few boids are canvas shapes. The raster, which is the
// engine's own software renderer, draws large flocks and all trails.
import { STEPS_PER_SECOND } from '../engine/time.js';
import { beatsSoFar, boidLength, hasPlainDarts, paintBoids, paintPredators } from './boids.js';
import { HAIR_COLORS, SHOE_COLOR } from './person.js';
import { createStamps, needsStamp, stampLength, stampSide } from './stamp.js';
import { boidPalette, repeatColors } from './theme.js';

/** @import { Backdrop } from './backdrop.js' */
/** @import { Frame, Look } from './painter.js' */
/**
 * @typedef {object} Motion
 * @property {number} elapsedMs the simulated time since the last frame, which is 0 while paused
 * @property {boolean} isFollowing whether the camera follows a boid
 */

/** More boids than this are drawn by the raster. A creature takes more canvas calls than a dart. */
const MAX_CANVAS_BOIDS = { darts: 2000, creatures: 900, people: 500 };
/** A trail fades to half in this time. */
const TRAIL_HALF_LIFE_MS = 220;
/**
 * Behind a boid that is a canvas shape, the raster draws the trail at this fraction of its size.
 */
const TRAIL_SIZE = 0.3;
/** A predator is twice as long as a boid, and at least this many CSS pixels. */
const MIN_PREDATOR_LENGTH = 16;

const SHOES = repeatColors([SHOE_COLOR]);
const VARIED_HAIR = repeatColors(HAIR_COLORS);
const DARK_HAIR = repeatColors([HAIR_COLORS[0]]);

/** @param {import('#bindings/core').FullScene} scene */
function maxCanvasBoids(scene) {
  if (hasPlainDarts(scene)) return MAX_CANVAS_BOIDS.darts;
  return scene.view.shape === 'person' ? MAX_CANVAS_BOIDS.people : MAX_CANVAS_BOIDS.creatures;
}

export class FlockPainter {
  #raster;
  /** Each key describes what the raster was last given, so that only changes are passed to it. */
  #sizeKey = '';
  #backdropKey = '';
  #stampKey = '';
  /** @type {ReturnType<typeof createStamps>} */
  #stamps = {};
  /** @type {import('./stamp.js').Stamp | undefined} */
  #loadedStamp;
  #mustClearTrails = true;
  /** The simulation's step count when the trails last faded. */
  #lastFadeStep = 0;

  /** @param {import('../engine/instance.js').Instance} engine */
  constructor(engine) {
    this.#raster = new engine.Raster();
  }

  free() {
    this.#raster.free();
  }

  clearTrails() {
    this.#mustClearTrails = true;
  }

  /**
   * Replaces the whole picture, and leaves the context in the world's units.
   * @param {Frame} frame its context must be untransformed
   * @param {import('./camera.js').Camera} camera
   * @param {Backdrop} backdrop
   * @param {Look} look
   * @param {Motion} motion
   */
  paint(frame, camera, backdrop, look, motion) {
    const { context, simulation, scene, stats, theme } = frame;
    const { view } = scene;
    const isShown = !!scene.flock && !view.hide.includes('boids');
    const isLargeFlock = stats.boids > maxCanvasBoids(scene);
    const length = boidLength(scene, camera.scale, look, stats.boids);
    const palette = boidPalette(theme, view);

    if (isShown && (isLargeFlock || view.trails)) {
      const raster = this.#raster;
      this.#syncRaster(backdrop, look, motion.isFollowing);
      raster.aim(camera.scale, camera.x, camera.y);
      raster.wipe(view.trails ? this.#trailOpacityLeft(stats.step, motion.elapsedMs) : 0);
      if (isLargeFlock) this.#rasterizeBoids(frame, length, palette);
      else raster.paintBoids(simulation, TRAIL_SIZE * length, palette);
      raster.put(context);
      this.#mustClearTrails = false;
      if (!backdrop.isOpaque) backdrop.paintBehind(context);
    } else {
      backdrop.replacePicture(context);
    }

    context.setTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    if (!isShown) return;
    if (!isLargeFlock) paintBoids(frame, length, palette);
    if (scene.flock?.predators) {
      paintPredators(frame, Math.max(2 * length, MIN_PREDATOR_LENGTH * look.ratio));
    }
  }

  /**
   * Gives the raster the canvas's size and the backdrop, if they have changed.
   * @param {Backdrop} backdrop
   * @param {Look} look
   * @param {boolean} isFollowing
   */
  #syncRaster({ key, layer, isOpaque }, { width, height }, isFollowing) {
    // Setting the size also drops the raster's backdrop, as a transparent background requires.
    const sizeKey = `${width} ${height} ${isOpaque}`;
    const isResized = sizeKey !== this.#sizeKey;
    if (isResized) this.#raster.frame(width, height, 1, 0, 0);
    if (key !== this.#backdropKey) {
      if (isOpaque) this.#raster.setBackdrop(layer.getImageData(0, 0, width, height).data);
      // A backdrop that only slides behind a followed boid keeps the trails.
      if (isResized || !isFollowing) this.#mustClearTrails = true;
    }
    this.#sizeKey = sizeKey;
    this.#backdropKey = key;
  }

  /**
   * @param {Frame} frame
   * @param {number} length in canvas pixels
   * @param {Uint32Array} palette
   */
  #rasterizeBoids(frame, length, palette) {
    const { simulation, scene } = frame;
    const { shape, color } = scene.view;
    if (!needsStamp(shape, length)) {
      this.#raster.paintBoids(simulation, length, palette);
      return;
    }
    const key = `${shape} ${stampLength(length)}`;
    if (key !== this.#stampKey) this.#stamps = createStamps(shape, stampLength(length));
    this.#stampKey = key;

    // The time can be slightly negative before the first step, and adding a beat corrects that.
    const beats = (beatsSoFar(frame) % 1) + 1;
    // Only a plain tint tells people apart. With any other, hair would change as they walk.
    const hair = color === 'plain' ? VARIED_HAIR : DARK_HAIR;
    /** @type {Record<string, Uint32Array>} */
    const palettes = { feet: SHOES, body: palette, hair };
    for (const [part, stamp] of Object.entries(this.#stamps)) {
      if (stamp !== this.#loadedStamp) this.#raster.setStamp(stamp.width, stamp.alphas);
      this.#loadedStamp = stamp;
      this.#raster.stampBoids(simulation, stampSide(length), beats, palettes[part]);
    }
  }

  /**
   * Returns the fraction of the trails' opacity that remains after this frame.
   * @param {number} step the simulation's step count
   * @param {number} elapsedMs
   */
  #trailOpacityLeft(step, elapsedMs) {
    // While the element is paused, time passes only by single steps.
    const steppedMs = (Math.abs(step - this.#lastFadeStep) * 1000) / STEPS_PER_SECOND;
    this.#lastFadeStep = step;
    if (this.#mustClearTrails) return 0;
    const fadeMs = Math.max(elapsedMs || steppedMs, 1);
    return 0.5 ** (fadeMs / TRAIL_HALF_LIFE_MS);
  }
}
