// The board in the SIMD build of Rapier 2D. A query of its tree finds the balls in the sink, and
// they are moved to the top, which is cheaper than destroying them and creating others.
import {
  addBalls,
  addBody,
  BALL_METERS,
  ballPositions,
  capsuleCollider,
  createWorld,
  RAPIER,
  stepWorld,
} from '../drum/rapier.js';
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

/** @import { Effort, Point } from '../drum/scene.js' */

export { NAME } from '../drum/rapier.js';

/**
 * The ladder of efforts, from the cheapest up.
 * @type {Effort[]}
 */
// biome-ignore format: a ladder reads best in rows
export const EFFORTS = [
  [1, 4], [1, 8], [2, 2], [2, 3], [3, 2], [2, 4], [3, 3], [4, 4],
];

/** The drum's 0.5 misses too many fast balls, and a longer look than this only costs time. */
const PREDICTION_RADII = 0.7;
const { pixelsPerMeter, toMeters } = metricScale(BALL_METERS);
const AT_REST = { x: 0, y: 0 };

/** @param {Point} point */
function toVector(point) {
  return new RAPIER.Vector2(...toMeters(point));
}

const SINK_CENTER = toVector([SINK.x + SINK.width / 2, SINK.y + SINK.height / 2]);
const SINK_HALF_SIZE = {
  x: SINK.width / 2 / pixelsPerMeter,
  y: SINK.height / 2 / pixelsPerMeter,
};

/** Descriptions of the colliders of the pegs and the walls. */
function boardColliders() {
  const pegs = PEGS.map(({ x, y, radius }) =>
    RAPIER.ColliderDesc.ball(radius / pixelsPerMeter).setTranslation(...toMeters([x, y])),
  );
  const walls = WALL_SEGMENTS.map(([from, to]) =>
    capsuleCollider([toMeters(from), toMeters(to)], WALL_RADIUS / pixelsPerMeter),
  );
  return [...pegs, ...walls];
}

/** @param {Effort} effort */
export function create(effort) {
  const world = createWorld(START, effort, pixelsPerMeter, PREDICTION_RADII);
  addBody(world, RAPIER.RigidBodyDesc.fixed(), boardColliders(), START);
  const balls = addBalls(world, START, pixelsPerMeter);
  let recycled = 0;

  function recycle() {
    // The world must not change during the query.
    /** @type {any[]} */
    const bodies = [];
    const collect = (/** @type {any} */ collider) => {
      bodies.push(collider.parent());
      return true;
    };
    world.collidersWithAabbIntersectingAabb(SINK_CENTER, SINK_HALF_SIZE, collect);
    for (const ball of bodies.filter((body) => body.isDynamic())) {
      ball.setTranslation(toVector(returnSite(recycled)), false);
      ball.setLinvel(AT_REST, false);
      ball.setAngvel(0, false);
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
    free: () => world.free(),
  });
}
