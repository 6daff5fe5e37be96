// Paints one frame, back to front: sky, flock, stand, drum, balls, walls and obstacles, overlays.
import { Backdrop } from './backdrop.js';
import { BallPainter } from './balls.js';
import { paintBarriers } from './barriers.js';
import { aim, follow } from './camera.js';
import { paintBody } from './drum.js';
import { FlockPainter } from './flock.js';
import { finishOf, paintAxle, paintCrank, paintStand } from './machine.js';
import * as overlays from './overlays.js';
import { circle, POSE, stroke } from './shapes.js';
import { THEMES, themeFor } from './theme.js';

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

export class Painter {
  /** @type {import('./camera.js').Camera} */
  #camera = { scale: 1, x: 0, y: 0 };

  #context;
  #simulation;
  #balls;
  #flock;
  #scene;
  #revision;
  #backdrop = new Backdrop();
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
    this.#flock = new FlockPainter(engine);
    this.#scene = simulation.scene();
    this.#revision = simulation.revision;
  }

  free() {
    this.#balls.free();
    this.#flock.free();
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
    this.#flock.wipeTrails();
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
    const themeName = themeFor(scene.view, look.dark);
    const [pixel, theme] = [look.ratio / scale, THEMES[themeName]];
    const stage = { context, simulation, scene, pixel, theme };
    const drum = {
      x: x + (scale * scene.width) / 2,
      y: y + (scale * scene.height) / 2,
      radius: scale * (scene.drum?.radius ?? 0),
    };

    const { view } = scene;
    const grid = view.grid || look.overlays.includes('grid');
    const hasStand = !!scene.drum && !look.bare && !view.hide.includes('stand');

    context.resetTransform();
    this.#backdrop.update(scene, this.#camera, look, themeName, hasStand ? drum : null);
    this.#flock.paint(stage, this.#camera, this.#backdrop, {
      ...look,
      elapsedMs,
      isFollowing: isBoid,
    });
    if (grid) overlays.paintGrid(stage, 'flock');
    if (scene.drum)
      this.#paintDrum(stage, scene.drum, drum, { hasStand, hasCrank: !look.bare, grid });
    this.#useWorld();
    if (!view.hide.includes('obstacles')) paintBarriers(context, scene, simulation.posedAngle());

    context.lineCap = 'round';
    if (view.contacts || look.overlays.includes('contacts')) overlays.paintContacts(stage);
    if (scene.view.velocities) overlays.paintVelocities(stage);
    if (isBoid) overlays.paintChosenBoid(stage, selected);
    else if (selected >= 0 && selected < ballCount) overlays.paintChosenBall(stage, selected);
    context.lineCap = 'butt';
    return { context, pixel, dark: themeName === 'night' || themeName === 'water' };
  }

  #useWorld() {
    const { scale, x, y } = this.#camera;
    this.#context.setTransform(scale, 0, 0, scale, x, y);
  }

  /**
   * @param {overlays.Stage} stage
   * @param {import('#bindings/core').DrumSettings} settings
   * @param {{ x: number, y: number, radius: number }} drum in pixels
   * @param {{ hasStand: boolean, hasCrank: boolean, grid: boolean }} parts
   */
  #paintDrum(stage, settings, drum, { hasStand, hasCrank, grid }) {
    const { sides, radius, pivot, wallTest } = settings;
    const { context, simulation, scene, pixel, theme } = stage;
    const { hide, drumColor } = scene.view;
    const [angle, finish, isShown] = [
      simulation.posedAngle(),
      finishOf(drumColor),
      !hide.includes('drum'),
    ];
    const useDrum = () => context.setTransform(drum.radius, 0, 0, drum.radius, drum.x, drum.y);
    useDrum();
    if (hasStand) paintStand(context, finish);
    if (isShown) paintBody(context, settings, angle, finish);
    if (isShown && wallTest === 'circle' && sides > 0 && sides < 64) {
      // The wall that the balls feel is not the one that is drawn.
      circle(context, 0, 0, 1);
      stroke(context, (1.5 * pixel) / radius, theme.mark);
    }

    context.resetTransform();
    if (!hide.includes('balls')) this.#balls.paint(stage, this.#camera, drum);
    if (grid) {
      context.save();
      circle(context, drum.x, drum.y, drum.radius);
      context.clip();
      this.#useWorld();
      overlays.paintGrid(stage, 'drum');
      context.restore();
    }
    useDrum();
    if (isShown) paintAxle(context, pivot / radius);
    if (isShown && hasCrank) paintCrank(context, angle, finish);
  }
}
