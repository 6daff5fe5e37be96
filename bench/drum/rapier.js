// The drum in the SIMD build of Rapier 2D.
import { CENTER, DT, PADDLE_RADIUS, shellPieces } from './scene.js';

/** @import { Contender, DrumStart, Effort } from './scene.js' */

// The name is in a variable because the type checker runs without the benchmark's packages.
const PACKAGE = '@dimforge/rapier2d-simd-compat';
const { default: RAPIER } = await import(PACKAGE);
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

const BALL_METERS = 0.5;
const CONTACT_HERTZ = 180;
/** How far ahead contacts are sought in a whole step, in average radii. */
const PREDICTION_RADII = 0.5;

/**
 * @param {DrumStart} start
 * @param {Effort} effort
 * @param {number} pixelsPerMeter
 */
function createWorld(start, [passes, substeps], pixelsPerMeter) {
  const world = new RAPIER.World({ x: 0, y: start.drum.gravity / pixelsPerMeter });
  const parameters = world.integrationParameters;
  parameters.dt = DT / passes;
  parameters.numSolverIterations = substeps;
  parameters.contact_natural_frequency = CONTACT_HERTZ;
  parameters.normalizedPredictionDistance = (PREDICTION_RADII / passes) * BALL_METERS;
  return world;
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
  const paddles = start.paddles.map(([[footX, footY], [tipX, tipY]]) => {
    const halfLength = Math.hypot(tipX - footX, tipY - footY) / 2 / pixelsPerMeter;
    return RAPIER.ColliderDesc.capsule(halfLength, PADDLE_RADIUS / pixelsPerMeter)
      .setTranslation((footX + tipX) / 2 / pixelsPerMeter, (footY + tipY) / 2 / pixelsPerMeter)
      .setRotation(Math.atan2(footY, footX) + Math.PI / 2);
  });
  return [...shell, ...paddles];
}

/**
 * Builds the drum and its balls.
 * @param {DrumStart} start
 * @param {Effort} effort
 * @returns {Contender}
 */
export function create(start, effort) {
  const [passes] = effort;
  const { friction, restitution, rpm } = start.drum;
  const pixelsPerMeter = start.averageRadius / BALL_METERS;
  const world = createWorld(start, effort, pixelsPerMeter);

  /**
   * Adds a body that never sleeps, and returns it.
   * @param {any} description
   * @param {any[]} colliders
   */
  function addBody(description, colliders) {
    const body = world.createRigidBody(description.setCanSleep(false));
    for (const collider of colliders) {
      world.createCollider(collider.setFriction(friction).setRestitution(restitution), body);
    }
    return body;
  }

  const drum = addBody(
    RAPIER.RigidBodyDesc.kinematicVelocityBased(),
    drumColliders(start, pixelsPerMeter),
  );
  const balls = Array.from(start.radii, (radius, index) => {
    const [x, y] = start.positions[index].map((pixels) => (pixels - CENTER) / pixelsPerMeter);
    const collider = RAPIER.ColliderDesc.ball(radius / pixelsPerMeter);
    return addBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y), [collider]);
  });

  const radiansPerSecond = (rpm * Math.PI) / 30;
  drum.setAngvel(radiansPerSecond, true);
  return {
    step() {
      for (let pass = 0; pass < passes; pass++) world.step();
    },
    positions() {
      const points = balls.map((ball) => ball.translation());
      const coordinates = points.flatMap(({ x, y }) => [x, y]);
      return Float32Array.from(coordinates, (meters) => meters * pixelsPerMeter + CENTER);
    },
    angle: () => drum.rotation(),
    free: () => world.free(),
  };
}
