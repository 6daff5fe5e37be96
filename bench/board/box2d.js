// The board in Box2D v3. A query of its tree finds the balls in the sink, and they are moved to the
// top, which is cheaper than destroying them and creating others.
import {
  addBalls,
  addCapsule,
  BALL_METERS,
  b2,
  ballPositions,
  createShapeDef,
  createWorld,
  release,
  stepWorld,
} from '../drum/box2d.js';
import { toDiscs } from '../overlap.js';
import {
  BALLS,
  metricScale,
  PEGS,
  returnSite,
  SINK,
  START,
  toContender,
  WALL_RADIUS,
  WALL_SEGMENTS,
} from './scene.js';

/** @import { Effort } from '../drum/scene.js' */

export { NAME } from '../drum/box2d.js';

/**
 * The ladder of efforts, from the cheapest up.
 * @type {Effort[]}
 */
// biome-ignore format: a ladder reads best in rows
export const EFFORTS = [
  [1, 8], [2, 4], [2, 9], [3, 4], [3, 5], [3, 6], [4, 6], [6, 8],
];

const { pixelsPerMeter, toMeters } = metricScale(BALL_METERS);

/**
 * Adds the pegs and the walls as one static body.
 * @param {unknown} world
 * @param {unknown} shapeDef
 */
function addBoard(world, shapeDef) {
  const bodyDef = b2.b2DefaultBodyDef();
  const board = b2.b2CreateBody(world, bodyDef);
  const circle = new b2.b2Circle();
  for (const { x, y, radius } of PEGS) {
    circle.center.Set(...toMeters([x, y]));
    circle.radius = radius / pixelsPerMeter;
    b2.b2CreateCircleShape(board, shapeDef, circle);
  }
  for (const [from, to] of WALL_SEGMENTS) {
    addCapsule(board, shapeDef, [toMeters(from), toMeters(to)], WALL_RADIUS / pixelsPerMeter);
  }
  release(bodyDef, circle);
}

function createSinkBox() {
  const box = new b2.b2AABB();
  box.lowerBound.Set(...toMeters([SINK.x, SINK.y]));
  box.upperBound.Set(...toMeters([SINK.x + SINK.width, SINK.y + SINK.height]));
  return box;
}

/** @param {unknown} body */
function isDynamic(body) {
  return b2.b2Body_GetType(body) === b2.b2BodyType.b2_dynamicBody;
}

/** @param {Effort} effort */
export function create(effort) {
  const world = createWorld(START, effort, pixelsPerMeter);
  // At the setting that meets the quality bar, no ball passes through a wall without continuous
  // collision, so it would only cost time.
  b2.b2World_EnableContinuous(world, false);
  const shapeDef = createShapeDef(START);
  addBoard(world, shapeDef);
  const balls = addBalls(world, shapeDef, START, pixelsPerMeter);
  release(shapeDef);

  const sinkBox = createSinkBox();
  const filter = b2.b2DefaultQueryFilter();
  const position = new b2.b2Vec2(0, 0);
  const atRest = new b2.b2Vec2(0, 0);
  const noRotation = b2.b2Rot_identity;
  let recycled = 0;

  function recycle() {
    // The tree must not change during the query.
    /** @type {unknown[]} */
    const bodies = [];
    b2.b2World_OverlapAABB(world, sinkBox, filter, (/** @type {any} */ { shapeId }) => {
      bodies.push(b2.b2Shape_GetBody(shapeId));
      return true;
    });
    for (const ball of bodies.filter(isDynamic)) {
      position.Set(...toMeters(returnSite(recycled)));
      b2.b2Body_SetTransform(ball, position, noRotation);
      b2.b2Body_SetLinearVelocity(ball, atRest);
      b2.b2Body_SetAngularVelocity(ball, 0);
      recycled++;
    }
  }

  return toContender({
    step() {
      stepWorld(world, effort);
      recycle();
    },
    balls: () => toDiscs(ballPositions(balls, pixelsPerMeter), START.radii),
    recycled: () => recycled,
    expected: () => BALLS,
    free() {
      b2.b2DestroyWorld(world);
      release(sinkBox, filter, position, atRest);
    },
  });
}
