// Paints boids and predators as canvas shapes. `stamp.js` prepares the same shapes for the raster.
import { toCss } from './colors.js';
import { CREATURES, DART_OUTLINE, MAX_CREATURE_RADIUS, paintCreature } from './creatures.js';
import { POSE_STRIDE, POSE_TINT, POSE_VX, POSE_VY, POSE_X, POSE_Y } from './shapes.js';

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
 * boids would then be too small to see or would cover the whole sky.
 * @param {import('#bindings/core').FullScene} scene
 * @param {number} scale canvas pixels per world unit
 * @param {{ width: number, height: number, ratio: number }} look
 */
export function boidLength(scene, scale, { width, height, ratio }) {
  const count = Math.max(1, scene.flock?.boids ?? 0);
  const spacing = Math.sqrt((scene.width * scene.height) / count) * scale;
  const enlarged = Math.min(LEGIBLE_LENGTH * ratio, MAX_SPACINGS.enlarged * spacing);
  const trueToScale = Math.min(TRUE_LENGTH * scale, MAX_SPACINGS.trueToScale * spacing);
  const minLength = Math.min(VISIBLE_LENGTH, spacing);
  const maxLength = MAX_FRACTION_OF_CANVAS * Math.min(width, height);
  const length = Math.max(minLength, Math.min(Math.max(enlarged, trueToScale), maxLength));
  // Longer boids would overlap many times over, and a large flock would take seconds to draw.
  return Math.min(scene.view.size * length, MAX_SPACINGS.withViewSize * spacing);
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
 */
function paintCreatures({ context, simulation, scene }, poses, length, colors) {
  const { a: scale, e: left, f: top } = context.getTransform();
  const { width, height } = scene;
  const { shape } = scene.view;
  const beats = simulation.posedTime() * CREATURES[shape].beatsPerSecond;
  const wrapMargin = scene.flock?.edges === 'wrap' ? (MAX_CREATURE_RADIUS * length) / scale : 0;
  context.save();
  context.beginPath();
  context.rect(0, 0, width, height);
  if (wrapMargin > 0) context.clip();
  for (let index = 0; index * POSE_STRIDE < poses.length; index++) {
    const offset = index * POSE_STRIDE;
    const heading = Math.atan2(poses[offset + POSE_VY], poses[offset + POSE_VX]);
    const dx = length * Math.cos(heading);
    const dy = length * Math.sin(heading);
    // A creature with a higher trait beats faster, and a fish with one is also smaller.
    const trait = (index * TRAIT_STEP) % 1;
    const ownBeats = beats * (0.85 + 0.3 * trait) + PHASE_STEP * index;
    for (const x of wrappedPositions(poses[offset + POSE_X], width, wrapMargin)) {
      for (const y of wrappedPositions(poses[offset + POSE_Y], height, wrapMargin)) {
        context.setTransform(dx, dy, -dy, dx, x * scale + left, y * scale + top);
        context.fillStyle = colors[poses[offset + POSE_TINT]];
        paintCreature(context, shape, length, ownBeats, trait);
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
  if (scene.view.shape === 'dart') paintDarts(context, poses, length, colors);
  else paintCreatures(frame, poses, length, colors);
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
    paintCreatures(frame, poses, length, [theme.mark]);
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
