// Paints boids and predators as canvas shapes. `stamp.js` prepares the same shapes for the raster.
import { toCss } from './colors.js';
import { CREATURES, DART_OUTLINE, MAX_CREATURE_RADIUS, paintCreature } from './creatures.js';
import { paintPerson } from './person-sprites.js';
import { hasWalkers } from './scene-parts.js';
import {
  isPresent,
  POSE_ROLL,
  POSE_STRIDE,
  POSE_TINT,
  POSE_VX,
  POSE_VY,
  POSE_X,
  POSE_Y,
  ramp,
  TAU,
} from './shapes.js';

/** @import { Frame } from './painter.js' */

/** A boid's true length, in the world's units. */
const TRUE_LENGTH = 15;
/** A boid is enlarged to this length in CSS pixels if there is room, so that it is easy to see. */
const LEGIBLE_LENGTH = 9;
/** A boid shorter than this many canvas pixels all but disappears. */
const VISIBLE_LENGTH = 2.2;
/** A boid is no longer than this fraction of the canvas's shorter side. */
const MAX_FRACTION_OF_CANVAS = 0.05;
/** Limits on a boid's length, as multiples of the mean spacing between boids. */
const MAX_SPACINGS = { enlarged: 0.3, trueToScale: 0.55, withViewSize: 2.5 };

/** A person goes this many shoulder widths in two steps. */
const STRIDE_LENGTH = 3.6;
/** Faster strides than this would only flicker. */
const MAX_STRIDES_PER_SECOND = 2.5;
/** A person's limbs swing more over this range of speeds, as fractions of `flock.maxSpeed`. */
const SWING_SPEEDS = { from: 0.03, to: 0.7 };

/** One side of a hawk of length 1, as pairs of distances ahead of and beside its centre. */
const HALF_HAWK_OUTLINE = [
  0.5, 0, 0.3, 0.1, 0.26, 0.42, -0.2, 0.85, -0.02, 0.36, -0.12, 0.09, -0.5, 0.17, -0.54, 0,
];

/**
 * The fractional parts of the multiples of these numbers spread evenly, so neighbouring indices get
 * different traits and phases. The raster's stamps use the same `PHASE_STEP`.
 */
const TRAIT_STEP = 0.755;
const PHASE_STEP = 0.382;

/**
 * Returns the length at which a boid is drawn, in canvas pixels. That is true to scale, unless the
 * boids would then be too small to see or would cover the whole sky. A walker is as large as its
 * body.
 * @param {import('#bindings/core').FullScene} scene
 * @param {number} scale canvas pixels per world unit
 * @param {{ width: number, height: number, ratio: number }} look
 * @param {number} [boidsPresent] matters once there are more than the scene started with
 */
export function boidLength(scene, scale, { width, height, ratio }, boidsPresent = 0) {
  const count = Math.max(1, scene.flock?.boids ?? 0, boidsPresent);
  const spacing = Math.sqrt((scene.width * scene.height) / count) * scale;
  const enlarged = Math.min(LEGIBLE_LENGTH * ratio, MAX_SPACINGS.enlarged * spacing);
  const trueToScale = Math.min(TRUE_LENGTH * scale, MAX_SPACINGS.trueToScale * spacing);
  const minLength = Math.min(VISIBLE_LENGTH, spacing);
  const maxLength = MAX_FRACTION_OF_CANVAS * Math.min(width, height);
  const flyerLength = Math.min(Math.max(enlarged, trueToScale), maxLength);
  const bodyLength = 2 * (scene.flock?.bodyRadius ?? 0) * scale;
  const length = Math.max(minLength, bodyLength || flyerLength);
  // Longer boids would overlap many times over, and a large flock would take seconds to draw.
  return Math.min(scene.view.size * length, MAX_SPACINGS.withViewSize * spacing);
}

/**
 * Returns how many cycles the boids' wings, tails or legs have made.
 * @param {Frame} frame
 */
export function beatsSoFar({ simulation, scene: { flock, view } }) {
  const time = simulation.posedTime();
  if (view.shape !== 'person') return time * CREATURES[view.shape].beatsPerSecond;
  const width = 2 * (flock?.bodyRadius ?? 0) || TRUE_LENGTH;
  return time * Math.min((flock?.maxSpeed ?? 0) / (STRIDE_LENGTH * width), MAX_STRIDES_PER_SECOND);
}

/**
 * Returns the angle in which a body faces.
 * @param {Float32Array} poses
 * @param {number} offset where the body's values start in `poses`
 * @param {boolean} isWalker a walker keeps its heading while it stands still
 */
export function headingOf(poses, offset, isWalker) {
  if (isWalker) return poses[offset + POSE_ROLL];
  return Math.atan2(poses[offset + POSE_VY], poses[offset + POSE_VX]);
}

/**
 * Adds one body's outline to a path, pointing the way that the body moves.
 * @param {CanvasPath} path
 * @param {Float32Array} poses
 * @param {number} offset where the body's values start in `poses`
 * @param {number[]} outline pairs of distances ahead of and beside the centre, for a length of 1
 * @param {number} length in the world's units
 * @param {number} [side] -1 mirrors the outline
 */
function addOutline(path, poses, offset, outline, length, side = 1) {
  const vx = poses[offset + POSE_VX];
  const vy = poses[offset + POSE_VY];
  const speed = Math.hypot(vx, vy);
  const forwardX = speed ? (vx / speed) * length : length;
  const forwardY = speed ? (vy / speed) * length : 0;
  for (let index = 0; index < outline.length; index += 2) {
    const ahead = outline[index];
    const beside = side * outline[index + 1];
    const x = poses[offset + POSE_X] + ahead * forwardX - beside * forwardY;
    const y = poses[offset + POSE_Y] + ahead * forwardY + beside * forwardX;
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
}

/**
 * Returns where to draw a body along one axis. In a world that wraps, a body that overlaps one edge
 * is also drawn at the opposite edge.
 * @param {number} position
 * @param {number} worldSize
 * @param {number} wrapMargin the body's radius, or 0 if the world does not wrap
 */
function wrappedPositions(position, worldSize, wrapMargin) {
  const overlapsEdge = wrapMargin > 0 && Math.min(position, worldSize - position) < wrapMargin;
  if (!overlapsEdge) return [position];
  return [position, position < worldSize / 2 ? position + worldSize : position - worldSize];
}

/**
 * Paints each body as the scene's creature.
 * @param {Frame} frame its context must be in the world's units
 * @param {Float32Array} poses
 * @param {number} length in canvas pixels
 * @param {string[]} colors indexed by tint
 * @param {boolean} areWalkers
 */
function paintCreatures(frame, poses, length, colors, areWalkers) {
  const { context, scene } = frame;
  const { a: scale, e: left, f: top } = context.getTransform();
  const { width, height } = scene;
  const { shape } = scene.view;
  const beats = beatsSoFar(frame);
  const maxSpeed = scene.flock?.maxSpeed || 1;
  const wrapMargin = scene.flock?.edges === 'wrap' ? (MAX_CREATURE_RADIUS * length) / scale : 0;
  context.save();
  context.beginPath();
  context.rect(0, 0, width, height);
  if (wrapMargin > 0) context.clip();
  for (let index = 0; index * POSE_STRIDE < poses.length; index++) {
    const offset = index * POSE_STRIDE;
    if (!isPresent(poses, offset)) continue;
    const heading = headingOf(poses, offset, areWalkers);
    const dx = length * Math.cos(heading);
    const dy = length * Math.sin(heading);
    // A creature with a higher trait beats faster, and a fish with one is also smaller.
    const trait = (index * TRAIT_STEP) % 1;
    const ownBeats = beats * (0.85 + 0.3 * trait) + PHASE_STEP * index;
    const color = colors[poses[offset + POSE_TINT]];
    for (const x of wrappedPositions(poses[offset + POSE_X], width, wrapMargin)) {
      for (const y of wrappedPositions(poses[offset + POSE_Y], height, wrapMargin)) {
        context.setTransform(dx, dy, -dy, dx, x * scale + left, y * scale + top);
        if (shape === 'person') {
          const speed = Math.hypot(poses[offset + POSE_VX], poses[offset + POSE_VY]);
          const swing = ramp(speed / maxSpeed, SWING_SPEEDS) * Math.sin(TAU * ownBeats);
          paintPerson(context, length, swing, color, index);
        } else {
          context.fillStyle = color;
          paintCreature(context, shape, length, ownBeats, trait);
        }
      }
    }
  }
  context.restore();
}

/**
 * Paints darts with one path for each colour, because a fill costs far more than adding an outline.
 * @param {CanvasRenderingContext2D} context in the world's units
 * @param {Float32Array} poses
 * @param {number} length in canvas pixels
 * @param {string[]} colors indexed by tint
 */
function paintDarts(context, poses, length, colors) {
  const paths = colors.map(() => new Path2D());
  const worldLength = length / context.getTransform().a;
  for (let offset = 0; offset < poses.length; offset += POSE_STRIDE) {
    if (!isPresent(poses, offset)) continue;
    addOutline(paths[poses[offset + POSE_TINT]], poses, offset, DART_OUTLINE, worldLength);
  }
  for (const [tint, path] of paths.entries()) {
    context.fillStyle = colors[tint];
    context.fill(path);
  }
}

/**
 * @param {Frame} frame its context must be in the world's units
 * @param {number} length in canvas pixels
 * @param {Uint32Array} palette
 */
export function paintBoids(frame, length, palette) {
  const { context, simulation, scene } = frame;
  const { ballCount, boidCount } = simulation;
  const poses = simulation
    .poses()
    .subarray(ballCount * POSE_STRIDE, (ballCount + boidCount) * POSE_STRIDE);
  const colors = Array.from(palette, toCss);
  if (hasPlainDarts(scene)) paintDarts(context, poses, length, colors);
  else paintCreatures(frame, poses, length, colors, hasWalkers(scene));
}

/**
 * Returns whether the boids are darts that point the way they move, which are the cheapest to draw.
 * @param {import('#bindings/core').FullScene} scene
 */
export function hasPlainDarts(scene) {
  return scene.view.shape === 'dart' && !hasWalkers(scene);
}

/**
 * Paints the predators: as larger fish if the boids are fish, and otherwise as hawks.
 * @param {Frame} frame its context must be in the world's units
 * @param {number} length in canvas pixels
 */
export function paintPredators(frame, length) {
  const { context, simulation, scene, theme } = frame;
  // Without the boids, the poses are those of the balls and then those of the predators.
  const poses = simulation.poses(false).subarray(simulation.ballCount * POSE_STRIDE);
  if (scene.view.shape === 'fish') {
    paintCreatures(frame, poses, length, [theme.mark], false);
    return;
  }
  const worldLength = length / context.getTransform().a;
  context.beginPath();
  for (let offset = 0; offset < poses.length; offset += POSE_STRIDE) {
    addOutline(context, poses, offset, HALF_HAWK_OUTLINE, worldLength, 1);
    addOutline(context, poses, offset, HALF_HAWK_OUTLINE, worldLength, -1);
  }
  context.fillStyle = theme.mark;
  context.fill();
}
