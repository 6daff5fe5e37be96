// The drum in the SIMD build of Rapier 2D.
import { toDiscs } from '../overlap.js';
import { CENTER, DT, PADDLE_RADIUS, shellPieces, toContender } from './scene.js';

/** @import { BallStart, DrumStart, Effort } from './scene.js' */

// The name is in a variable because the type checker runs without the benchmark's packages.
const PACKAGE = '@dimforge/rapier2d-simd-compat';
export const { default: RAPIER } = await import(PACKAGE);
await RAPIER.init();

export const NAME = 'Rapier';

/**
 * The ladder of efforts, from the cheapest up.
 * @type {Effort[]}
 */
// biome-ignore format: a ladder reads best in rows
export const EFFORTS = [
  [1, 1], [1, 2], [1, 3], [1, 4], [1, 6], [1, 8], [1, 10], [2, 4], [2, 5], [2, 6], [2, 8],
  [3, 6], [4, 8],
];

export const BALL_METERS = 0.5;
const CONTACT_HERTZ = 180;
const PREDICTION_RADII = 0.5;

/**
 * @param {BallStart} start
 * @param {Effort} effort
 * @param {number} pixelsPerMeter
 * @param {number} predictionRadii How far ahead contacts are sought in a step, in average radii.
 */
export function createWorld(start, [passes, substeps], pixelsPerMeter, predictionRadii) {
  const world = new RAPIER.World({ x: 0, y: start.drum.gravity / pixelsPerMeter });
  const parameters = world.integrationParameters;
  parameters.dt = DT / passes;
  parameters.numSolverIterations = substeps;
  parameters.contact_natural_frequency = CONTACT_HERTZ;
  parameters.normalizedPredictionDistance = (predictionRadii / passes) * BALL_METERS;
  return world;
}

/**
 * @param {any} world
 * @param {Effort} effort
 */
export function stepWorld(world, [passes]) {
  for (let pass = 0; pass < passes; pass++) world.step();
}

/**
 * The description of a capsule's collider.
 * @param {number[][]} ends In metres.
 * @param {number} radius In metres.
 */
export function capsuleCollider([[fromX, fromY], [toX, toY]], radius) {
  const halfLength = Math.hypot(toX - fromX, toY - fromY) / 2;
  return RAPIER.ColliderDesc.capsule(halfLength, radius)
    .setTranslation((fromX + toX) / 2, (fromY + toY) / 2)
    .setRotation(Math.atan2(fromY - toY, fromX - toX) + Math.PI / 2);
}

/**
 * Descriptions of the colliders of the shell and the paddles.
 * @param {DrumStart} start
 * @param {number} pixelsPerMeter
 */
function drumColliders(start, pixelsPerMeter) {
  const shell = shellPieces(start.corners).map((piece) => {
    const points = Float32Array.from(piece.flat(), (pixels) => pixels / pixelsPerMeter);
    return RAPIER.ColliderDesc.convexHull(points);
  });
  const paddles = start.paddles.map((paddle) => {
    const ends = paddle.map(([x, y]) => [x / pixelsPerMeter, y / pixelsPerMeter]);
    return capsuleCollider(ends, PADDLE_RADIUS / pixelsPerMeter);
  });
  return [...shell, ...paddles];
}

/**
 * Adds a body that never sleeps, and returns it.
 * @param {any} world
 * @param {any} description
 * @param {any[]} colliders
 * @param {BallStart} start
 */
export function addBody(world, description, colliders, { drum }) {
  const body = world.createRigidBody(description.setCanSleep(false));
  for (const collider of colliders) {
    collider.setFriction(drum.friction).setRestitution(drum.restitution);
    world.createCollider(collider, body);
  }
  return body;
}

/**
 * Adds the balls, and returns their bodies.
 * @param {any} world
 * @param {BallStart} start
 * @param {number} pixelsPerMeter
 */
export function addBalls(world, start, pixelsPerMeter) {
  return Array.from(start.radii, (radius, index) => {
    const [x, y] = start.positions[index].map((pixels) => (pixels - CENTER) / pixelsPerMeter);
    const collider = RAPIER.ColliderDesc.ball(radius / pixelsPerMeter);
    return addBody(world, RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y), [collider], start);
  });
}

/**
 * The x and y of each ball in turn, in pixels.
 * @param {any[]} balls
 * @param {number} pixelsPerMeter
 */
export function ballPositions(balls, pixelsPerMeter) {
  const points = balls.map((ball) => ball.translation());
  const coordinates = points.flatMap(({ x, y }) => [x, y]);
  return Float32Array.from(coordinates, (meters) => meters * pixelsPerMeter + CENTER);
}

/**
 * Builds the drum and its balls.
 * @param {DrumStart} start
 * @param {Effort} effort
 */
export function create(start, effort) {
  const pixelsPerMeter = start.averageRadius / BALL_METERS;
  const world = createWorld(start, effort, pixelsPerMeter, PREDICTION_RADII);
  const colliders = drumColliders(start, pixelsPerMeter);
  const drum = addBody(world, RAPIER.RigidBodyDesc.kinematicVelocityBased(), colliders, start);
  const balls = addBalls(world, start, pixelsPerMeter);

  const radiansPerSecond = (start.drum.rpm * Math.PI) / 30;
  drum.setAngvel(radiansPerSecond, true);
  return toContender(start, {
    step: () => stepWorld(world, effort),
    balls: () => toDiscs(ballPositions(balls, pixelsPerMeter), start.radii),
    angle: () => drum.rotation(),
    free: () => world.free(),
  });
}
