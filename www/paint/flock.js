// Paints the backdrop with the flock on it. A few boids are canvas shapes. The raster, which is the
// engine's own software renderer, draws large flocks and all trails.
import { boidLength, paintBoids, paintPredators } from './boids.js';
import { CREATURES } from './creatures.js';
import { createStamp, needsStamp, stampLength, stampSide } from './stamp.js';
import { boidPalette } from './theme.js';

/** @import { Simulation } from '#bindings/core' */
/** @import { Backdrop } from './backdrop.js' */
/** @import { CreatureName } from './creatures.js' */
/** @import { Frame, Look } from './painter.js' */
/**
 * @typedef {object} Motion
 * @property {number} elapsedMs the simulated time since the last frame, which is 0 while paused
 * @property {boolean} isFollowing whether the camera follows a boid
 */

/** More boids than this are drawn by the raster. A creature takes more canvas calls than a dart. */
const MAX_CANVAS_BOIDS = { darts: 2000, creatures: 900 };
/** A trail fades to half in this time. */
const TRAIL_HALF_LIFE_MS = 220;
/**
 * Behind a boid that is a canvas shape, the raster draws the trail at this fraction of its size.
 */
const TRAIL_SIZE = 0.3;
/** A predator is twice as long as a boid, and at least this many CSS pixels. */
const MIN_PREDATOR_LENGTH = 16;

export class FlockPainter {
  #raster;
  /** Each key describes what the raster was last given, so that only changes are passed to it. */
  #sizeKey = '';
  #backdropKey = '';
  #stampKey = '';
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
    const { context, simulation, scene, theme } = frame;
    const { view } = scene;
    const isShown = !!scene.flock && !view.hide.includes('boids');
    const limit = view.shape === 'dart' ? MAX_CANVAS_BOIDS.darts : MAX_CANVAS_BOIDS.creatures;
    const isLargeFlock = simulation.boidCount > limit;
    const length = boidLength(scene, camera.scale, look);
    const palette = boidPalette(theme, view);

    if (isShown && (isLargeFlock || view.trails)) {
      const raster = this.#raster;
      this.#syncRaster(backdrop, look, motion.isFollowing);
      raster.aim(camera.scale, camera.x, camera.y);
      raster.wipe(view.trails ? this.#trailOpacityLeft(simulation, motion.elapsedMs) : 0);
      if (isLargeFlock) this.#rasterizeBoids(simulation, view.shape, length, palette);
      else raster.paintBoids(simulation, TRAIL_SIZE * length, palette);
      raster.put(context);
      this.#mustClearTrails = false;
    } else if (backdrop.layer) {
      context.drawImage(backdrop.layer.canvas, 0, 0);
    } else {
      context.clearRect(0, 0, look.width, look.height);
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
  #syncRaster({ key, layer }, { width, height }, isFollowing) {
    // Setting the size also drops the raster's backdrop, as a transparent background requires.
    const sizeKey = `${width} ${height} ${layer ? 'opaque' : 'transparent'}`;
    const isResized = sizeKey !== this.#sizeKey;
    if (isResized) this.#raster.frame(width, height, 1, 0, 0);
    if (key !== this.#backdropKey) {
      if (layer) this.#raster.setBackdrop(layer.getImageData(0, 0, width, height).data);
      // A backdrop that only slides behind a followed boid keeps the trails.
      if (isResized || !isFollowing) this.#mustClearTrails = true;
    }
    this.#sizeKey = sizeKey;
    this.#backdropKey = key;
  }

  /**
   * @param {Simulation} simulation
   * @param {CreatureName} shape
   * @param {number} length in canvas pixels
   * @param {Uint32Array} palette
   */
  #rasterizeBoids(simulation, shape, length, palette) {
    if (needsStamp(shape, length)) {
      this.#syncStamp(shape, stampLength(length));
      const partOfBeat = (simulation.posedTime() * CREATURES[shape].beatsPerSecond) % 1;
      // The time can be slightly negative before the first step, and adding a beat corrects that.
      this.#raster.stampBoids(simulation, stampSide(length), partOfBeat + 1, palette);
    } else {
      this.#raster.paintBoids(simulation, length, palette);
    }
  }

  /**
   * Gives the raster a new stamp, if the shape or the length has changed.
   * @param {CreatureName} shape
   * @param {number} length
   */
  #syncStamp(shape, length) {
    const key = `${shape} ${length}`;
    if (key === this.#stampKey) return;
    const { width, alphas } = createStamp(shape, length);
    this.#raster.setStamp(width, alphas);
    this.#stampKey = key;
  }

  /**
   * Returns the fraction of the trails' opacity that remains after this frame.
   * @param {Simulation} simulation
   * @param {number} elapsedMs
   */
  #trailOpacityLeft(simulation, elapsedMs) {
    const { step } = simulation.stats();
    // While the element is paused, time passes only by single steps.
    const steppedMs = (Math.abs(step - this.#lastFadeStep) * 1000) / 60;
    this.#lastFadeStep = step;
    if (this.#mustClearTrails) return 0;
    const fadeMs = Math.max(elapsedMs || steppedMs, 1);
    return 0.5 ** (fadeMs / TRAIL_HALF_LIFE_MS);
  }
}
