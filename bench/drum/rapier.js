// Rapier 2D, SIMD build.
import { CENTRE, DT, PADDLE_RADIUS, wallPieces } from './scene.js';

// Named indirectly, because the type checker runs without the benchmark's packages.
const PACKAGE = '@dimforge/rapier2d-simd-compat';
const { default: RAPIER } = await import(PACKAGE);
await RAPIER.init();

export const NAME = 'Rapier';

/** @type {import('./scene.js').Effort[]} from the cheapest up */
// biome-ignore format: a ladder reads best in rows
export const EFFORTS = [
  [1, 1], [1, 2], [1, 3], [1, 4], [1, 6], [1, 8], [1, 10], [2, 4], [2, 5], [2, 6], [2, 8],
  [3, 6], [4, 8],
];

const BALL_METRES = 0.5;
const CONTACT_HERTZ = 180;
/** How far ahead contacts are sought in a whole step, in average radii. */
const PREDICTION = 0.5;

/**
 * @param {import('./scene.js').DrumStart} start
 * @param {import('./scene.js').Effort} effort
 * @returns {import('./scene.js').Run}
 */
export function create(
  { drum: scene, radius: average, radii, positions, corners, paddles },
  [passes, substeps],
) {
  const scale = average / BALL_METRES; // px per metre

  const world = new RAPIER.World({ x: 0, y: scene.gravity / scale });
  const parameters = world.integrationParameters;
  parameters.dt = DT / passes;
  parameters.numSolverIterations = substeps;
  parameters.contact_natural_frequency = CONTACT_HERTZ;
  parameters.normalizedPredictionDistance = (PREDICTION / passes) * BALL_METRES;

  /** @type {(shape: any, body: unknown) => void} */
  const attach = (shape, body) =>
    world.createCollider(shape.setFriction(scene.friction).setRestitution(scene.restitution), body);

  const drum = world.createRigidBody(
    RAPIER.RigidBodyDesc.kinematicVelocityBased().setCanSleep(false),
  );
  for (const piece of wallPieces(corners)) {
    const points = Float32Array.from(piece.flat(), (it) => it / scale);
    attach(RAPIER.ColliderDesc.convexHull(points), drum);
  }
  for (const [[x, y], [toX, toY]] of paddles) {
    const half = Math.hypot(toX - x, toY - y) / 2 / scale;
    const capsule = RAPIER.ColliderDesc.capsule(half, PADDLE_RADIUS / scale)
      .setTranslation((x + toX) / 2 / scale, (y + toY) / 2 / scale)
      .setRotation(Math.atan2(y, x) + Math.PI / 2);
    attach(capsule, drum);
  }

  const balls = Array.from(radii, (radius, i) => {
    const [x, y] = positions[i];
    const ball = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation((x - CENTRE) / scale, (y - CENTRE) / scale)
        .setCanSleep(false),
    );
    attach(RAPIER.ColliderDesc.ball(radius / scale), ball);
    return ball;
  });

  drum.setAngvel((scene.rpm * Math.PI) / 30, true);
  return {
    step() {
      for (let i = 0; i < passes; i++) world.step();
    },
    positions() {
      const points = balls.map((ball) => ball.translation());
      return Float32Array.from(
        points.flatMap(({ x, y }) => [x, y]),
        (at) => at * scale + CENTRE,
      );
    },
    angle: () => drum.rotation(),
    free: () => world.free(),
  };
}
