// The backdrop with the flock on it: canvas shapes while boids are few, and the raster for many
// boids and for trails.
import { boidLength, paintBoids, paintHawks, stampFor } from './boids.js';
import { CREATURES, REACH } from './creatures.js';
import { boidPalette } from './theme.js';

/** The most boids that are drawn as canvas shapes. A creature takes more calls than a dart. */
const FEW = { darts: 2000, creatures: 900 };
/** A trail fades to half in this time. */
const TRAIL_HALF_LIFE_MS = 220;

export class FlockPainter {
  #raster;
  #rasterSize = '';
  /** The key of the backdrop that the raster has. */
  #backdropKey = '';
  #stampKey = '';
  #trailsAreStale = true;
  #trailsStep = 0;

  /** @param {import('../engine/instance.js').Instance} engine */
  constructor(engine) {
    this.#raster = new engine.Raster();
  }

  free() {
    this.#raster.free();
  }

  wipeTrails() {
    this.#trailsAreStale = true;
  }

  /**
   * Replaces the whole picture, and leaves the context in the world's units.
   * @param {import('./overlays.js').Stage} stage
   * @param {import('./camera.js').Camera} camera
   * @param {import('./backdrop.js').Backdrop} backdrop
   * @param {import('./painter.js').Look & { elapsedMs: number, isFollowing: boolean }} look
   */
  paint(stage, camera, backdrop, look) {
    const { context, simulation, scene, theme } = stage;
    const { view } = scene;
    const isShown = !!scene.flock && !view.hide.includes('boids');
    const many = simulation.boidCount > (view.shape === 'dart' ? FEW.darts : FEW.creatures);
    const length = boidLength(scene, camera.scale, look);
    const palette = boidPalette(theme, view);

    if (isShown && (many || view.trails)) {
      const raster = this.#prepare(backdrop, look);
      raster.aim(camera.scale, camera.x, camera.y);
      raster.wipe(view.trails ? this.#keptOfTrails(simulation, look.elapsedMs) : 0);
      if (many && this.#hasStamp(view.shape, length)) {
        const beats = (simulation.posedTime() * CREATURES[view.shape].beatsASecond) % 1;
        raster.stampBoids(simulation, 2 * REACH * length + 2, beats + 1, palette);
      } else {
        raster.paintBoids(simulation, many ? length : 0.3 * length, palette);
      }
      raster.put(context);
      this.#trailsAreStale = false;
    } else if (backdrop.layer) {
      context.drawImage(backdrop.layer.canvas, 0, 0);
    } else {
      context.clearRect(0, 0, look.width, look.height);
    }

    context.setTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    if (!isShown) return;
    if (!many) paintBoids(stage, length, palette);
    if (scene.flock?.predators) paintHawks(stage, Math.max(2 * length, 16 * look.ratio));
  }

  /**
   * @param {import('./backdrop.js').Backdrop} backdrop
   * @param {{ width: number, height: number, isFollowing: boolean }} look
   */
  #prepare({ key, layer }, { width, height, isFollowing }) {
    const [raster, size] = [this.#raster, `${width} ${height} ${!layer}`];
    if (this.#rasterSize !== size) raster.frame(width, height, 1, 0, 0);
    if (this.#backdropKey !== key) {
      if (layer) raster.setBackdrop(layer.getImageData(0, 0, width, height).data);
      // A backdrop that only slides behind a followed boid keeps the trails.
      this.#trailsAreStale ||= !isFollowing || this.#rasterSize !== size;
    }
    [this.#rasterSize, this.#backdropKey] = [size, key];
    return raster;
  }

  /** @param {keyof typeof CREATURES} shape @param {number} length */
  #hasStamp(shape, length) {
    const stamp = stampFor(shape, length);
    if (stamp && stamp.key !== this.#stampKey) {
      this.#raster.setStamp(...stamp.make());
      this.#stampKey = stamp.key;
    }
    return !!stamp;
  }

  /**
   * @param {import('#bindings/core').Simulation} simulation
   * @param {number} elapsedMs none while paused, when only single steps make time pass
   */
  #keptOfTrails(simulation, elapsedMs) {
    const { step } = simulation.stats();
    const passedMs = elapsedMs || (Math.abs(step - this.#trailsStep) * 1000) / 60;
    this.#trailsStep = step;
    return this.#trailsAreStale ? 0 : 0.5 ** (Math.max(passedMs, 1) / TRAIL_HALF_LIFE_MS);
  }
}
