// Paints one frame, back to front: sky, flock, stand, drum, balls, obstacles, overlays.
import { BallPainter } from './balls.js';
import { boidLength, paintBoids, paintHawks } from './boids.js';
import { aim, follow } from './camera.js';
import { paintAxle, paintCrank, paintInside, paintRim, paintStand } from './machine.js';
import * as overlays from './overlays.js';
import { circle, createLayer, dome, POSE, stroke } from './shapes.js';
import { paintSky } from './sky.js';
import { boidPalette, THEMES } from './theme.js';

/**
 * @typedef {object} Look
 * @property {number} width in canvas pixels
 * @property {number} height
 * @property {number} ratio canvas pixels for one CSS pixel
 * @property {boolean} dark
 * @property {string} fit
 * @property {boolean} bare no stand, crank or ground
 * @property {string[]} overlays
 * @property {number} selected a body's index, or NaN
 */

/** The most boids that are drawn as canvas shapes. */
const FEW_BOIDS = 2000;
/** A trail fades to half in this time. */
const TRAIL_HALF_LIFE_MS = 220;

export class Painter {
  /** @type {import('./camera.js').Camera} */
  #camera = { scale: 1, x: 0, y: 0 };

  #context;
  #simulation;
  #balls;
  #flockRaster;
  #scene;
  #revision;
  #backdrop = createLayer(1, 1);
  /** What the backdrop was painted for. */
  #backdropKey = '';
  #rasterSize = '';
  #rasterHasBackdrop = false;
  #trailsAreStale = true;
  #trailsStep = 0;
  /** Where the chosen boid was last painted. @type {Float32Array | null} */
  #followed = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('../engine/instance.js').Instance} engine
   * @param {import('#bindings/core').Simulation} simulation
   */
  constructor(canvas, engine, simulation) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.#simulation = simulation;
    this.#balls = new BallPainter(engine);
    this.#flockRaster = new engine.Raster();
    this.#scene = simulation.scene();
    this.#revision = simulation.revision;
  }

  free() {
    this.#balls.free();
    this.#flockRaster.free();
  }

  /** The simulation's scene, read again only after it has changed. */
  get scene() {
    if (this.#revision !== this.#simulation.revision) {
      this.#revision = this.#simulation.revision;
      this.#scene = this.#simulation.scene();
    }
    return this.#scene;
  }

  wipeTrails() {
    this.#trailsAreStale = true;
  }

  /** @param {Look} look */
  cameraFor(look) {
    const camera = aim(this.scene, look.width, look.height, look);
    return this.#followed ? follow(camera, this.scene, look, this.#followed) : camera;
  }

  /**
   * Leaves the context in the world's units, for listeners to draw on.
   * @param {Look} look
   * @param {number} elapsedMs of simulated time since the last picture
   */
  paint(look, elapsedMs) {
    const [context, simulation, scene] = [this.#context, this.#simulation, this.scene];
    const { canvas } = context;
    if (canvas.width !== look.width) canvas.width = look.width;
    if (canvas.height !== look.height) canvas.height = look.height;
    const { selected } = look;
    const { ballCount, boidCount } = simulation;
    const isBoid = selected >= ballCount && selected < ballCount + boidCount;
    this.#followed = isBoid ? simulation.poses().slice(POSE * selected, POSE * selected + 2) : null;
    this.#camera = this.cameraFor(look);
    const { scale, x, y } = this.#camera;
    const themeName = scene.view.sky === 'dusk' ? 'dusk' : look.dark ? 'night' : 'day';
    const [pixel, theme] = [look.ratio / scale, THEMES[themeName]];
    const stage = { context, simulation, scene, pixel, theme };
    const drum = {
      x: x + (scale * scene.width) / 2,
      y: y + (scale * scene.height) / 2,
      radius: scale * (scene.drum?.radius ?? 0),
    };

    context.resetTransform();
    this.#prepareBackdrop(look, themeName, scene.drum && !look.bare ? drum : null);
    this.#paintFlock(look, themeName, elapsedMs);
    if (look.overlays.includes('grid')) overlays.paintGrid(stage, 'flock');
    if (scene.drum) this.#paintDrum(look, scene.drum, drum, stage);
    this.#useWorld();
    for (const { x, y, radius } of scene.obstacles) {
      dome(context, x, y, radius, ['#c9cdd2', '#7d8590', '#474d5a']);
    }

    context.lineCap = 'round';
    if (look.overlays.includes('contacts')) overlays.paintContacts(stage);
    if (scene.view.velocities) overlays.paintVelocities(stage);
    if (isBoid) overlays.paintChosenBoid(stage, selected);
    else if (selected >= 0 && selected < ballCount) overlays.paintChosenBall(stage, selected);
    context.lineCap = 'butt';
    return { context, pixel, dark: themeName === 'night' };
  }

  #useWorld() {
    const { scale, x, y } = this.#camera;
    this.#context.setTransform(scale, 0, 0, scale, x, y);
  }

  /**
   * @param {Look} look
   * @param {import('./theme.js').ThemeName} themeName
   * @param {{ x: number, y: number, radius: number } | null} drum
   */
  #prepareBackdrop({ width, height, ratio }, themeName, drum) {
    const [scene, camera] = [this.scene, this.#camera];
    // The world's border shows wherever the canvas reaches past it.
    const [across, down] = [scene.width * camera.scale, scene.height * camera.scale];
    const [left, right] = [Math.max(camera.x, 0), Math.min(camera.x + across, width)];
    const [top, bottom] = [Math.max(camera.y, 0), Math.min(camera.y + down, height)];
    const border = scene.flock && [left, top, right, bottom].map(Math.round);
    const key = JSON.stringify([width, height, themeName, drum, border]);
    if (key === this.#backdropKey) return;
    this.#backdropKey = key;
    this.#rasterHasBackdrop = false;
    const backdrop = this.#backdrop;
    Object.assign(backdrop.canvas, { width, height });
    paintSky(backdrop, themeName, drum, ratio);
    if (border) {
      backdrop.beginPath();
      backdrop.rect(left - ratio, top - ratio, right - left + 2 * ratio, bottom - top + 2 * ratio);
      stroke(backdrop, ratio, `${THEMES[themeName].ink}22`);
    }
  }

  /**
   * Lays down the backdrop, with the flock on it.
   * @param {Look} look
   * @param {import('./theme.js').ThemeName} themeName
   * @param {number} elapsedMs
   */
  #paintFlock(look, themeName, elapsedMs) {
    const [context, simulation, raster] = [this.#context, this.#simulation, this.#flockRaster];
    const [scene, camera] = [this.scene, this.#camera];
    const many = simulation.boidCount > FEW_BOIDS;
    const length = boidLength(scene, camera.scale, look);
    const palette = boidPalette(themeName, scene.view.color);

    if (many || (scene.flock && scene.view.trails)) {
      const size = `${look.width} ${look.height}`;
      if (this.#rasterSize !== size) raster.frame(look.width, look.height, 1, 0, 0);
      if (!this.#rasterHasBackdrop) {
        raster.setBackdrop(this.#backdrop.getImageData(0, 0, look.width, look.height).data);
        // A backdrop that only slides behind a followed boid keeps the trails.
        this.#trailsAreStale ||= !this.#followed || this.#rasterSize !== size;
      }
      [this.#rasterSize, this.#rasterHasBackdrop] = [size, true];
      raster.aim(camera.scale, camera.x, camera.y);
      raster.wipe(scene.view.trails ? this.#keptOfTrails(elapsedMs) : 0);
      raster.paintBoids(simulation, many ? length : 0.3 * length, palette);
      raster.put(context);
      this.#trailsAreStale = false;
    } else {
      context.drawImage(this.#backdrop.canvas, 0, 0);
    }

    this.#useWorld();
    if (!many) paintBoids(context, simulation, length / camera.scale, palette);
    if (scene.flock?.predators) {
      const hawk = Math.max(2 * length, 16 * look.ratio) / camera.scale;
      paintHawks(context, simulation, hawk, THEMES[themeName].mark);
    }
  }

  /** @param {number} elapsedMs none while paused, when only single steps make time pass */
  #keptOfTrails(elapsedMs) {
    const { step } = this.#simulation.stats();
    const passedMs = elapsedMs || (Math.abs(step - this.#trailsStep) * 1000) / 60;
    this.#trailsStep = step;
    return this.#trailsAreStale ? 0 : 0.5 ** (Math.max(passedMs, 1) / TRAIL_HALF_LIFE_MS);
  }

  /**
   * @param {Look} look
   * @param {import('#bindings/core').DrumSettings} settings
   * @param {{ x: number, y: number, radius: number }} drum in pixels
   * @param {overlays.Stage} stage
   */
  #paintDrum(look, { sides, radius, pivot, wallTest }, drum, stage) {
    const context = this.#context;
    const angle = this.#simulation.posedAngle();
    const useDrum = () => context.setTransform(drum.radius, 0, 0, drum.radius, drum.x, drum.y);
    useDrum();
    if (!look.bare) paintStand(context);
    paintInside(context, sides, angle);
    paintRim(context, sides, angle);
    if (wallTest === 'circle' && sides > 0 && sides < 64) {
      // The wall that the balls feel is not the one that is drawn.
      circle(context, 0, 0, 1);
      stroke(context, (1.5 * look.ratio) / drum.radius, stage.theme.mark);
    }

    context.resetTransform();
    this.#balls.paint(context, this.#simulation, this.#camera, drum);
    if (look.overlays.includes('grid')) {
      context.save();
      circle(context, drum.x, drum.y, drum.radius);
      context.clip();
      this.#useWorld();
      overlays.paintGrid(stage, 'drum');
      context.restore();
    }
    useDrum();
    paintAxle(context, pivot / radius);
    if (!look.bare) paintCrank(context, angle);
  }
}
