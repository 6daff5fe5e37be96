// Paints one frame, back to front: sky, flock, stand, drum, sources and sinks, balls, walls and
// obstacles, the sinks' counts, overlays, and a replay's pointer.
import { Backdrop } from './backdrop.js';
import { BallPainter } from './balls.js';
import { BarrierPainter } from './barriers.js';
import { panTo } from './camera.js';
import { paintDrumBody } from './drum.js';
import { FlockPainter } from './flock.js';
import { Framer } from './framer.js';
import { shellPieces, withinSectors } from './gaps.js';
import { paintGhostPointer } from './ghost.js';
import { finishFor, paintAxle, paintCrank, paintStand } from './machine.js';
import {
  paintContacts,
  paintGrid,
  paintSelectedBall,
  paintSelectedBoid,
  paintVelocities,
} from './overlays.js';
import { isForBalls, paintPortals, paintSinkCounts } from './portals.js';
import { drumWithShell, isOpen, showsCrank } from './scene-parts.js';
import { isPresent, POSE_STRIDE, POSE_X, POSE_Y, stroke, traceCircle } from './shapes.js';
import { THEMES, themeFor } from './theme.js';

/** @import { DrumSettings, FullScene, Simulation } from '#bindings/core' */
/**
 * @typedef {object} Look the options for painting that are not part of the scene
 * @property {number} width in canvas pixels
 * @property {number} height in canvas pixels
 * @property {number} ratio canvas pixels per CSS pixel
 * @property {boolean} dark
 * @property {string} fit
 * @property {boolean} bare leaves out the stand, the crank and the ground
 * @property {string[]} overlays
 * @property {number} selected a body's index, or NaN
 * @property {boolean} [isPressed] whether a pointer is pressed on the canvas
 */
/**
 * @typedef {object} Frame what the painters of a frame's parts share
 * @property {CanvasRenderingContext2D} context
 * @property {Simulation} simulation
 * @property {FullScene} scene
 * @property {import('#bindings/core').Stats} stats counts the bodies present, not their slots
 * @property {number} pixel one CSS pixel, in the world's units
 * @property {import('./theme.js').Theme} theme
 */
/** @typedef {{ x: number, y: number, radius: number }} Circle */

/** A shell with this many sides cannot be told from the circle around it. */
const MIN_SIDES_TO_LOOK_ROUND = 64;

export class Painter {
  /** @type {import('./camera.js').Camera} */
  #camera = { scale: 1, x: 0, y: 0 };

  #context;
  #simulation;
  #balls;
  #flock;
  #scene;
  #revision;
  #framer = new Framer();
  #backdrop = new Backdrop();
  #barriers = new BarrierPainter();
  /**
   * Where the selected boid was last painted. The camera follows it.
   * @type {{ x: number, y: number } | null}
   */
  #followedPoint = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('../engine/instance.js').Instance} engine
   * @param {Simulation} simulation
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

  /** The simulation's scene, which is read again only after it has changed. */
  get scene() {
    if (this.#revision !== this.#simulation.revision) {
      this.#revision = this.#simulation.revision;
      this.#scene = this.#simulation.scene();
    }
    return this.#scene;
  }

  clearTrails() {
    this.#flock.clearTrails();
  }

  /** @param {Look} look */
  cameraFor(look) {
    const { scene } = this;
    const camera = this.#framer.cameraFor(scene, look);
    return this.#followedPoint ? panTo(camera, scene, look, this.#followedPoint) : camera;
  }

  /**
   * Paints a frame, and leaves the context in the world's units for listeners to draw on.
   * @param {Look} look
   * @param {number} elapsedMs the simulated time since the last frame
   */
  paint(look, elapsedMs) {
    const context = this.#context;
    const simulation = this.#simulation;
    const { scene } = this;
    const { canvas } = context;
    if (canvas.width !== look.width) canvas.width = look.width;
    if (canvas.height !== look.height) canvas.height = look.height;

    this.#followedPoint = this.#boidPosition(look.selected);
    this.#camera = this.cameraFor(look);
    const themeName = themeFor(scene.view, look.dark);
    const pixel = look.ratio / this.#camera.scale;
    const stats = simulation.stats();
    const frame = { context, simulation, scene, stats, pixel, theme: THEMES[themeName] };
    const drumCircle = this.#drumOnCanvas(scene);
    const motion = { elapsedMs, isFollowing: this.#followedPoint !== null };

    context.resetTransform();
    const drumOnGround = showsStand(scene, look) ? drumCircle : null;
    this.#backdrop.update(frame, this.#camera, look, themeName, drumOnGround);
    this.#flock.paint(frame, this.#camera, this.#backdrop, look, motion);
    if (showsOverlay('grid', scene, look)) paintGrid(frame, 'flock');
    if (scene.drum) this.#paintDrum(frame, scene.drum, drumCircle, look);

    this.#useWorldUnits();
    if (!scene.view.hide.includes('obstacles')) this.#barriers.paint(frame);
    paintSinkCounts(frame);
    this.#paintOverlays(frame, look);
    paintGhostPointer(frame);
    return { context, pixel, dark: themeName === 'night' || themeName === 'water' };
  }

  /**
   * Returns a body's position if it is a boid that is present, and otherwise `null`.
   * @param {number} body
   */
  #boidPosition(body) {
    const { ballCount, boidCount } = this.#simulation;
    const isBoid = body >= ballCount && body < ballCount + boidCount;
    if (!isBoid) return null;
    const poses = this.#simulation.poses();
    const offset = POSE_STRIDE * body;
    if (!isPresent(poses, offset)) return null;
    return { x: poses[offset + POSE_X], y: poses[offset + POSE_Y] };
  }

  /**
   * Returns the drum's centre and radius in canvas pixels.
   * @param {FullScene} scene
   * @returns {Circle}
   */
  #drumOnCanvas(scene) {
    const { scale, x, y } = this.#camera;
    return {
      x: x + (scale * scene.width) / 2,
      y: y + (scale * scene.height) / 2,
      radius: scale * (scene.drum?.radius ?? 0),
    };
  }

  #useWorldUnits() {
    const { scale, x, y } = this.#camera;
    this.#context.setTransform(scale, 0, 0, scale, x, y);
  }

  /**
   * Moves the origin to the axle, and makes the drum's radius the unit of length.
   * @param {Circle} drumCircle in canvas pixels
   */
  #useDrumUnits({ x, y, radius }) {
    this.#context.setTransform(radius, 0, 0, radius, x, y);
  }

  /**
   * @param {Frame} frame
   * @param {DrumSettings} drum
   * @param {Circle} drumCircle in canvas pixels
   * @param {Look} look
   */
  #paintDrum(frame, drum, drumCircle, look) {
    const { context, simulation, scene } = frame;
    const { hide, drumColor } = scene.view;
    const angle = simulation.posedAngle();
    const finish = finishFor(drumColor);
    const showsBody = drum.shell && !hide.includes('drum');

    this.#useDrumUnits(drumCircle);
    if (showsStand(scene, look)) paintStand(context, finish);
    if (showsBody) {
      paintDrumBody(context, drum, angle, finish);
      paintCollisionCircle(frame, drum, angle);
    }

    this.#useWorldUnits();
    paintPortals(context, scene, (box) => isForBalls(box, scene));

    context.resetTransform();
    if (!hide.includes('balls')) this.#balls.paint(frame, this.#camera, drumCircle);
    if (showsOverlay('grid', scene, look)) this.#paintBallGrid(frame, drumCircle);

    this.#useDrumUnits(drumCircle);
    if (showsBody) paintAxle(context, drum.pivot / drum.radius);
    if (showsCrank(scene, look.bare)) paintCrank(context, angle, finish);
  }

  /**
   * @param {Frame} frame its context must be untransformed
   * @param {Circle} drumCircle in canvas pixels
   */
  #paintBallGrid(frame, { x, y, radius }) {
    const { context, scene } = frame;
    context.save();
    if (!isOpen(scene)) {
      traceCircle(context, x, y, radius);
      context.clip();
    }
    this.#useWorldUnits();
    paintGrid(frame, 'drum');
    context.restore();
  }

  /**
   * @param {Frame} frame its context must be in the world's units
   * @param {Look} look
   */
  #paintOverlays(frame, look) {
    const { context, simulation, scene } = frame;
    const { selected } = look;
    context.lineCap = 'round';
    if (showsOverlay('contacts', scene, look)) paintContacts(frame);
    if (scene.view.velocities) paintVelocities(frame);
    if (this.#followedPoint) paintSelectedBoid(frame, selected);
    else if (selected >= 0 && selected < simulation.ballCount) paintSelectedBall(frame, selected);
    context.lineCap = 'butt';
  }
}

/**
 * @param {FullScene} scene
 * @param {Look} look
 */
function showsStand(scene, look) {
  return !!drumWithShell(scene) && !look.bare && !scene.view.hide.includes('stand');
}

/**
 * Returns whether an overlay is turned on, either by the scene or by the element's attribute.
 * @param {'grid' | 'contacts'} name
 * @param {FullScene} scene
 * @param {Look} look
 */
function showsOverlay(name, scene, look) {
  return scene.view[name] || look.overlays.includes(name);
}

/**
 * Outlines the circle that the balls collide with, if it visibly differs from the painted shell.
 * @param {Frame} frame its context must be in units of the drum's radius
 * @param {DrumSettings} drum
 * @param {number} drumAngle
 */
function paintCollisionCircle({ context, pixel, theme }, drum, drumAngle) {
  const { wallTest, sides, radius, gaps } = drum;
  const looksRound = sides === 0 || sides >= MIN_SIDES_TO_LOOK_ROUND;
  if (wallTest !== 'circle' || looksRound) return;
  context.save();
  context.rotate(drumAngle);
  withinSectors(context, shellPieces(gaps), () => {
    traceCircle(context, 0, 0, 1);
    stroke(context, (1.5 * pixel) / radius, theme.mark);
  });
  context.restore();
}
