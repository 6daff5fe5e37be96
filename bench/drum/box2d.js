// The drum in Box2D v3. Under Node the package picks its SIMD build, and without a task system it
// uses one thread.
import { toDiscs } from '../overlap.js';
import { CENTER, DT, PADDLE_RADIUS, shellPieces, toContender } from './scene.js';

/** @import { BallStart, DrumStart, Effort } from './scene.js' */

// The name is in a variable because the type checker runs without the benchmark's packages.
const PACKAGE = 'box2d3-wasm';
const { default: loadBox2d } = await import(PACKAGE);
export const b2 = await loadBox2d({ pthreadCount: 0 });

export const NAME = 'Box2D v3';

/**
 * The ladder of efforts, from the cheapest up.
 * @type {Effort[]}
 */
// biome-ignore format: a ladder reads best in rows
export const EFFORTS = [
  [1, 1], [1, 2], [1, 3], [1, 4], [1, 6], [1, 7], [1, 8], [2, 4], [2, 5], [2, 6], [2, 7], [2, 8],
  [2, 10], [3, 7], [3, 8], [4, 8], [6, 8],
];

/** Box2D looks 2 cm ahead for contacts, so this radius makes that margin a quarter of a radius. */
export const BALL_METERS = 0.08;
const DAMPING_RATIO = 7;
/** In m/s. The default of 3 loses more balls in a fast drum. */
const PUSH_SPEED = 100;

/**
 * Frees those of the values that live on the WebAssembly heap.
 * @param {...{ delete?: () => void }} values
 */
export function release(...values) {
  for (const value of values) value.delete?.();
}

/**
 * @param {BallStart} start
 * @param {Effort} effort
 * @param {number} pixelsPerMeter
 */
export function createWorld(start, [passes, substeps], pixelsPerMeter) {
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, start.drum.gravity / pixelsPerMeter);
  worldDef.enableSleep = false;
  worldDef.restitutionThreshold = 30 / pixelsPerMeter;
  worldDef.maximumLinearSpeed = 20000 / pixelsPerMeter;
  const world = b2.b2CreateWorld(worldDef);
  release(worldDef);

  // An eighth of the substep rate is the stiffest contact that Box2D accepts.
  const hertz = (passes * substeps) / DT / 8;
  b2.b2World_SetContactTuning(world, hertz, DAMPING_RATIO, PUSH_SPEED);
  return world;
}

/**
 * @param {unknown} world
 * @param {Effort} effort
 */
export function stepWorld(world, [passes, substeps]) {
  for (let pass = 0; pass < passes; pass++) b2.b2World_Step(world, DT / passes, substeps);
}

/** @param {BallStart} start */
export function createShapeDef({ drum }) {
  const shapeDef = b2.b2DefaultShapeDef();
  shapeDef.material.friction = drum.friction;
  shapeDef.material.restitution = drum.restitution;
  return shapeDef;
}

/**
 * @param {unknown} body
 * @param {unknown} shapeDef
 * @param {number[][]} ends In metres.
 * @param {number} radius In metres.
 */
export function addCapsule(body, shapeDef, [from, to], radius) {
  const capsule = new b2.b2Capsule();
  capsule.center1.Set(...from);
  capsule.center2.Set(...to);
  capsule.radius = radius;
  const shape = b2.b2CreateCapsuleShape(body, shapeDef, capsule);
  release(shape, capsule);
}

/**
 * Adds the shell and the paddles as one kinematic body, and returns it.
 * @param {unknown} world
 * @param {unknown} shapeDef
 * @param {DrumStart} start
 * @param {number} pixelsPerMeter
 */
function addDrum(world, shapeDef, start, pixelsPerMeter) {
  const bodyDef = b2.b2DefaultBodyDef();
  bodyDef.allowFastRotation = true;
  bodyDef.type = b2.b2BodyType.b2_kinematicBody;
  const drum = b2.b2CreateBody(world, bodyDef);
  release(bodyDef);

  for (const piece of shellPieces(start.corners)) {
    const points = piece.map(([x, y]) => new b2.b2Vec2(x / pixelsPerMeter, y / pixelsPerMeter));
    const hull = b2.b2ComputeHull(points);
    const polygon = b2.b2MakePolygon(hull, 0);
    const shape = b2.b2CreatePolygonShape(drum, shapeDef, polygon);
    release(...points, hull, polygon, shape);
  }
  for (const paddle of start.paddles) {
    const ends = paddle.map(([x, y]) => [x / pixelsPerMeter, y / pixelsPerMeter]);
    addCapsule(drum, shapeDef, ends, PADDLE_RADIUS / pixelsPerMeter);
  }
  return drum;
}

/**
 * Adds the balls, and returns their bodies.
 * @param {unknown} world
 * @param {unknown} shapeDef
 * @param {BallStart} start
 * @param {number} pixelsPerMeter
 */
export function addBalls(world, shapeDef, start, pixelsPerMeter) {
  const bodyDef = b2.b2DefaultBodyDef();
  bodyDef.allowFastRotation = true;
  bodyDef.type = b2.b2BodyType.b2_dynamicBody;
  const circle = new b2.b2Circle();
  circle.center.Set(0, 0);
  const balls = Array.from(start.radii, (radius, index) => {
    const [x, y] = start.positions[index];
    bodyDef.position.Set((x - CENTER) / pixelsPerMeter, (y - CENTER) / pixelsPerMeter);
    circle.radius = radius / pixelsPerMeter;
    const ball = b2.b2CreateBody(world, bodyDef);
    const shape = b2.b2CreateCircleShape(ball, shapeDef, circle);
    release(shape);
    return ball;
  });
  release(bodyDef, circle);
  return balls;
}

/**
 * The x and y of each ball in turn, in pixels.
 * @param {unknown[]} balls
 * @param {number} pixelsPerMeter
 */
export function ballPositions(balls, pixelsPerMeter) {
  const points = balls.map((ball) => b2.b2Body_GetPosition(ball));
  const coordinates = points.flatMap(({ x, y }) => [x, y]);
  release(...points);
  return Float32Array.from(coordinates, (meters) => meters * pixelsPerMeter + CENTER);
}

/**
 * Builds the drum and its balls.
 * @param {DrumStart} start
 * @param {Effort} effort
 */
export function create(start, effort) {
  const pixelsPerMeter = start.averageRadius / BALL_METERS;
  const world = createWorld(start, effort, pixelsPerMeter);

  const shapeDef = createShapeDef(start);
  const drum = addDrum(world, shapeDef, start, pixelsPerMeter);
  const balls = addBalls(world, shapeDef, start, pixelsPerMeter);
  release(shapeDef);

  const radiansPerSecond = (start.drum.rpm * Math.PI) / 30;
  b2.b2Body_SetAngularVelocity(drum, radiansPerSecond);
  return toContender(start, {
    step: () => stepWorld(world, effort),
    balls: () => toDiscs(ballPositions(balls, pixelsPerMeter), start.radii),
    angle() {
      const rotation = b2.b2Body_GetRotation(drum);
      const angle = Math.atan2(rotation.s, rotation.c);
      release(rotation);
      return angle;
    },
    free() {
      b2.b2DestroyWorld(world);
      release(world, drum, ...balls);
    },
  });
}
