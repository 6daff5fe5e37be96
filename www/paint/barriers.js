// Paints a scene's walls and obstacles. By default they match the drum: a wall is a wooden rail
// with brass studs, a wall that turns is brass, a small obstacle is a brass pin, and a large one is
// a wooden post. Those around a crowd are grey stone.
import { shade } from './colors.js';
import { CachedLayer } from './layer.js';
import { BRASS, BRASS_OUTLINE } from './machine.js';
import { isCrowd } from './scene-parts.js';
import { fillCircle, polar, shadedDisc, stroke, traceCircle, withStops } from './shapes.js';
import { WALL_COLOR } from './theme.js';

/** @import { FullScene, Obstacle, Wall } from '#bindings/core' */
/**
 * @typedef {object} Material
 * @property {string} edge the outline
 * @property {string} dark the bevel that faces away from the light
 * @property {string} bright the bevel that faces the light
 * @property {string} face
 * @property {string} grain
 * @property {string[]} pin the shades of pins and studs, from the brightest to the darkest
 */

/** @type {Material} */
const WOOD = {
  edge: '#5c3214',
  dark: '#9a5f2c',
  bright: '#f3d09a',
  face: WALL_COLOR,
  grain: '#6b381438',
  pin: BRASS,
};
/** @type {Material} */
const POLISHED_BRASS = {
  edge: BRASS_OUTLINE,
  dark: '#b07f28',
  bright: BRASS[0],
  face: BRASS[1],
  grain: '#0000',
  pin: BRASS,
};
const STONE_COLOR = '#7d8590';

/** The unit vector along which shadows fall, away from the light at the upper left. */
const [SHADOW_X, SHADOW_Y] = [0.6, 0.8];
const SHADOW_COLOR = '#1a0c041c';
/** The width of a bevel, as a fraction of the thickness and at most in the world's units. */
const BEVEL = { fraction: 0.17, max: 3.5 };
/** An obstacle with a larger radius than this is a post, and not a pin. */
const MAX_PIN_RADIUS = 12;
/** A wall that is thinner than this many canvas pixels has no room for grain or studs. */
const MIN_THICKNESS_FOR_DETAIL = 6;

/** Keeps a picture of the walls and obstacles that stand still, which can take thousands of calls. */
export class BarrierPainter {
  #still = new CachedLayer();

  /**
   * @param {import('./painter.js').Frame} frame its context must be in the world's units
   */
  paint({ context, simulation, scene }) {
    const turning = scene.walls.filter((wall) => wall.turns);
    const still = scene.walls.filter((wall) => !wall.turns);
    paintBarriers(context, { ...scene, obstacles: [], walls: turning }, simulation.posedAngle());
    if (still.length + scene.obstacles.length === 0) return;
    this.#still.paint(context, scene, (layer) =>
      paintBarriers(layer, { ...scene, walls: still }, 0),
    );
  }
}

/**
 * @param {CanvasRenderingContext2D} context in the world's units
 * @param {FullScene} scene
 * @param {number} drumAngle
 */
export function paintBarriers(context, scene, drumAngle) {
  const { wallColor } = scene.view;
  const ownMaterial = wallColor === 'auto' ? null : materialOf(wallColor);
  const material = ownMaterial ?? (isCrowd(scene) ? materialOf(STONE_COLOR) : WOOD);
  const canvasPixel = 1 / context.getTransform().a;
  const walls = scene.walls.filter((wall) => !wall.hidden);
  const rails = walls.map((wall) => {
    const wallMaterial = wall.turns ? (ownMaterial ?? POLISHED_BRASS) : material;
    return railOf(wall, cornersOf(wall, scene, drumAngle), wallMaterial, canvasPixel);
  });

  context.save();
  context.lineJoin = 'round';
  context.lineCap = 'round';
  paintRails(context, rails);
  for (const obstacle of scene.obstacles) paintObstacle(context, obstacle, material, canvasPixel);
  context.restore();
}

/**
 * @param {string} color
 * @returns {Material}
 */
function materialOf(color) {
  return {
    edge: shade(color, -0.6),
    dark: shade(color, -0.3),
    bright: shade(color, 0.45),
    face: color,
    grain: '#0000',
    pin: [shade(color, 0.6), color, shade(color, -0.45)],
  };
}

/**
 * Returns where a wall's corners are now. The corners are turned and not the canvas, so that the
 * light stays on the same side.
 * @param {Wall} wall
 * @param {FullScene} scene
 * @param {number} drumAngle
 */
function cornersOf({ points, turns }, { width, height }, drumAngle) {
  if (!turns) return points;
  const [cos, sin] = polar(drumAngle, 1);
  return points.map(([x, y]) => {
    const dx = x - width / 2;
    const dy = y - height / 2;
    return [width / 2 + dx * cos - dy * sin, height / 2 + dx * sin + dy * cos];
  });
}

/**
 * Describes a wall as strokes of its centre line, from the bottom up. Each stroke is shifted by a
 * distance along the shadows.
 * @param {Wall} wall
 * @param {number[][]} corners
 * @param {Material} material
 * @param {number} canvasPixel in the world's units
 */
function railOf({ thickness = 0, closed }, corners, material, canvasPixel) {
  const path = new Path2D();
  for (const [x, y] of corners) path.lineTo(x, y);
  if (closed) path.closePath();

  const width = Math.max(thickness, 1.5 * canvasPixel);
  const inside = width - Math.min(0.3 * width, 2 * canvasPixel);
  const bevel = Math.min(BEVEL.fraction * inside, BEVEL.max);
  const face = inside - 2 * bevel;
  const strokes = [
    { color: SHADOW_COLOR, width: width + bevel, shift: 2.2 * bevel },
    { color: SHADOW_COLOR, width, shift: 1.2 * bevel },
    { color: material.edge, width, shift: 0 },
    { color: material.dark, width: inside, shift: 0 },
    { color: material.bright, width: inside - bevel, shift: -bevel / 2 },
    { color: material.face, width: face, shift: 0 },
  ];
  const hasDetail = material === WOOD && width >= MIN_THICKNESS_FOR_DETAIL * canvasPixel;
  if (hasDetail) {
    for (const shift of [-0.36, 0.05, 0.3]) {
      strokes.push({ color: material.grain, width: 0.25 * bevel, shift: shift * face });
    }
  }
  const ends = closed ? [] : [corners[0], corners[corners.length - 1]];
  return { path, strokes, studs: hasDetail ? ends : [], studRadius: Math.min(0.26 * width, 6) };
}

/**
 * Paints the first stroke of every wall, then the second, and so on. Walls that meet then merge
 * into one piece, with no outline between them.
 * @param {CanvasRenderingContext2D} context
 * @param {ReturnType<typeof railOf>[]} rails
 */
function paintRails(context, rails) {
  const passes = Math.max(...rails.map(({ strokes }) => strokes.length));
  for (let pass = 0; pass < passes; pass++) {
    for (const { path, strokes } of rails) {
      if (pass >= strokes.length) continue;
      const { color, width, shift } = strokes[pass];
      context.save();
      context.translate(shift * SHADOW_X, shift * SHADOW_Y);
      stroke(context, width, color, path);
      context.restore();
    }
  }
  for (const { studs, studRadius } of rails) {
    for (const [x, y] of studs) paintPin(context, x, y, studRadius, WOOD);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {Material} material
 */
function paintPin(context, x, y, radius, { edge, pin }) {
  fillCircle(context, x, y, radius, edge);
  shadedDisc(context, x, y, 0.87 * radius, pin);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Obstacle} obstacle
 * @param {Material} material
 * @param {number} canvasPixel in the world's units
 */
function paintObstacle(context, { x, y, radius }, material, canvasPixel) {
  const bevel = Math.min(0.2 * radius, 1.5 * BEVEL.max);
  for (const shift of [bevel, 2 * bevel]) {
    fillCircle(context, x + shift * SHADOW_X, y + shift * SHADOW_Y, radius, SHADOW_COLOR);
  }
  if (radius <= MAX_PIN_RADIUS) {
    // The collar keeps a pin from looking like a golden ball.
    fillCircle(context, x, y, radius, material.edge);
    fillCircle(context, x, y, 0.88 * radius, material.dark);
    paintPin(context, x, y, 0.66 * radius, material);
    return;
  }

  // A post has a metal band around a face with the rings that a lathe leaves.
  const dx = radius * SHADOW_X;
  const dy = radius * SHADOW_Y;
  const band = withStops(
    context.createLinearGradient(x - dx, y - dy, x + dx, y + dy),
    material.pin,
  );
  const outline = Math.min(canvasPixel, 0.1 * radius);
  const faceRadius = radius - outline - bevel;
  fillCircle(context, x, y, radius, material.edge);
  fillCircle(context, x, y, radius - outline, band);
  fillCircle(context, x, y, faceRadius, material.face);
  stroke(context, outline, material.dark);
  for (const fraction of [0.42, 0.6, 0.82]) {
    traceCircle(context, x, y, fraction * faceRadius);
    stroke(context, 0.2 * bevel, material.grain);
  }
  if (material === WOOD) paintPin(context, x, y, 0.2 * radius, material);
}
