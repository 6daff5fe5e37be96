// Boids and hawks as canvas shapes, and the stamps with which the raster draws the same shapes.
import { toCss } from './colors.js';
import { CREATURES, DART, REACH } from './creatures.js';
import { createLayer, POSE, ramp, TAU } from './shapes.js';

/** @typedef {keyof typeof CREATURES} Shape */
/** @typedef {import('./overlays.js').Stage} Stage whose context is in the world's units */

/** Between these lengths, in canvas pixels, the raster's small dart fades into a shape. */
const SHAPELY = [3.5, 6.5];
/** Up to this length the raster's own darts are as good as a stamp, and cheaper. */
const SMALL_DART = 16;
/** A stamp's pictures in one beat, its points to a pixel, and the length past which it is scaled. */
const STAMP = { pictures: 12, fineness: 3, longest: 64 };
/** As distances ahead of and beside the middle of a body of length 1. */
const HALF_HAWK = [0.5, 0, 0.3, 0.1, 0.26, 0.42, -0.2, 0.85, -0.02, 0.36, -0.12, 0.09, -0.5, 0.17];

/**
 * How long a boid is drawn, in canvas pixels: true to scale, unless that would be too small to
 * see or would bury the sky.
 * @param {import('#bindings/core').FullScene} scene
 * @param {number} scale
 * @param {{ width: number, height: number, ratio: number }} look
 */
export function boidLength(scene, scale, { width, height, ratio }) {
  const count = Math.max(1, scene.flock?.boids ?? 0);
  const spacing = Math.sqrt((scene.width * scene.height) / count) * scale;
  const least = Math.min(9 * ratio, 0.3 * spacing);
  const length = Math.max(least, Math.min(15 * scale, 0.55 * spacing));
  const fitting = Math.min(length, 0.05 * Math.min(width, height));
  const usual = Math.max(Math.min(2.2, spacing), fitting);
  // Longer still, they would lie many deep, and a large flock would take seconds to draw.
  return Math.min(scene.view.size * usual, 2.5 * spacing);
}

/**
 * Adds one body's outline to a path.
 * @param {CanvasPath} path
 * @param {Float32Array} poses
 * @param {number} at
 * @param {number[]} outline
 * @param {number} length in the world's units
 * @param {number} [side] -1 mirrors it
 */
function addBody(path, poses, at, outline, length, side = 1) {
  const speed = Math.hypot(poses[at + 2], poses[at + 3]);
  const dx = speed ? (poses[at + 2] / speed) * length : length;
  const dy = speed ? (poses[at + 3] / speed) * length : 0;
  for (let point = 0; point < outline.length; point += 2) {
    const [ahead, beside] = [outline[point], side * outline[point + 1]];
    const [x, y] = [poses[at] + ahead * dx - beside * dy, poses[at + 1] + ahead * dy + beside * dx];
    if (point) path.lineTo(x, y);
    else path.moveTo(x, y);
  }
}

/**
 * Draws one creature at the origin, or as much of it as shows at its size.
 * @param {CanvasRenderingContext2D} context scaled to its length
 * @param {Shape} shape
 * @param {number} length in canvas pixels
 * @param {number} beats
 * @param {number} trait
 */
function paintCreature(context, shape, length, beats, trait) {
  const shown = shape === 'dart' ? 0 : ramp(length, SHAPELY);
  context.globalAlpha = 1 - shown;
  if (shown < 1) CREATURES.dart.draw(context, 0, 0);
  context.globalAlpha = shown;
  if (shown > 0) CREATURES[shape].draw(context, TAU * beats, trait);
}

/**
 * @param {Stage} stage
 * @param {Float32Array} poses
 * @param {number} length in canvas pixels
 * @param {string[]} colors by tint
 */
function paintCreatures({ context, simulation, scene }, poses, length, colors) {
  const { a: scale, e: left, f: top } = context.getTransform();
  const [{ width, height }, { shape }] = [scene, scene.view];
  const beats = simulation.posedTime() * CREATURES[shape].beatsASecond;
  const reach = scene.flock?.edges === 'wrap' ? (REACH * length) / scale : 0;
  /** One that crosses the seam shows on both sides. @type {(at: number, side: number) => number[]} */
  const places = (at, side) =>
    reach && Math.min(at, side - at) < reach ? [at, at < side / 2 ? at + side : at - side] : [at];
  context.save();
  context.beginPath();
  context.rect(0, 0, width, height);
  if (reach) context.clip();
  for (let index = 0, at = 0; at < poses.length; index++, at += POSE) {
    const heading = Math.atan2(poses[at + 3], poses[at + 2]);
    const [dx, dy] = [length * Math.cos(heading), length * Math.sin(heading)];
    // The small ones beat faster.
    const trait = (index * 0.755) % 1;
    for (const x of places(poses[at], width)) {
      for (const y of places(poses[at + 1], height)) {
        context.setTransform(dx, dy, -dy, dx, x * scale + left, y * scale + top);
        context.fillStyle = colors[poses[at + 4]];
        paintCreature(context, shape, length, beats * (0.85 + 0.3 * trait) + 0.382 * index, trait);
      }
    }
  }
  context.restore();
}

/**
 * @param {Stage} stage
 * @param {number} length in canvas pixels
 * @param {Uint32Array} palette
 */
export function paintBoids(stage, length, palette) {
  const { context, simulation, scene } = stage;
  const { ballCount, boidCount } = simulation;
  const poses = simulation.poses().subarray(ballCount * POSE, (ballCount + boidCount) * POSE);
  const colors = Array.from(palette, toCss);
  if (scene.view.shape !== 'dart') return paintCreatures(stage, poses, length, colors);
  // Darts need only one path a colour: a fill costs far more than an outline.
  const [paths, inWorld] = [colors.map(() => new Path2D()), length / context.getTransform().a];
  for (let at = 0; at < poses.length; at += POSE)
    addBody(paths[poses[at + 4]], poses, at, DART, inWorld);
  for (const [tint, path] of paths.entries()) {
    context.fillStyle = colors[tint];
    context.fill(path);
  }
}

/**
 * What hunts fish is a larger fish.
 * @param {Stage} stage
 * @param {number} length in canvas pixels
 */
export function paintHawks(stage, length) {
  const { context, simulation, scene, theme } = stage;
  const poses = simulation.poses(false).subarray(simulation.ballCount * POSE);
  if (scene.view.shape === 'fish') return paintCreatures(stage, poses, length, [theme.mark]);
  const [outline, inWorld] = [[...HALF_HAWK, -0.54, 0], length / context.getTransform().a];
  context.beginPath();
  for (let at = 0; at < poses.length; at += POSE) {
    for (const side of [1, -1]) addBody(context, poses, at, outline, inWorld, side);
  }
  context.fillStyle = theme.mark;
  context.fill();
}

/**
 * The stamp for boids of a length, unless they are too small for one.
 * @param {Shape} shape
 * @param {number} wanted in canvas pixels
 * @returns {{ key: string, make: () => [number, Uint8Array] } | null} `make` gives `setStamp`'s arguments
 */
export function stampFor(shape, wanted) {
  if (wanted <= (shape === 'dart' ? SMALL_DART : SHAPELY[0])) return null;
  const length = Math.min(Math.round(2 * wanted) / 2, STAMP.longest);
  const make = () => {
    // It is drawn at its true size and then enlarged, so that its edges are a pixel soft.
    const { pictures, fineness } = STAMP;
    const side = Math.round(2 * REACH * length + 2);
    const small = createLayer(side, pictures * side);
    for (let picture = 0; picture < pictures; picture++) {
      small.setTransform(length, 0, 0, length, side / 2, (picture + 0.5) * side);
      paintCreature(small, shape, length, picture / pictures, 0.5);
      small.fillStyle = '#000';
    }
    const [width, height] = [fineness * side, fineness * side * pictures];
    const fine = createLayer(width, height);
    fine.drawImage(small.canvas, 0, 0, width, height);
    const { data } = fine.getImageData(0, 0, width, height);
    return /** @type {[number, Uint8Array]} */ ([
      width,
      new Uint8Array(data.buffer).filter((_, at) => at % 4 === 3),
    ]);
  };
  return { key: `${shape} ${length}`, make };
}
