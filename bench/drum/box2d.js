// Box2D v3. Under Node the package picks its SIMD build; with no task system it uses one thread.
import { CENTRE, DT, PADDLE_RADIUS, wallPieces } from './scene.js';

// Named indirectly, because the type checker runs without the benchmark's packages.
const PACKAGE = 'box2d3-wasm';
const b2 = await (await import(PACKAGE)).default({ pthreadCount: 0 });

export const NAME = 'Box2D v3';

/** @type {import('./scene.js').Effort[]} from the cheapest up */
// biome-ignore format: a ladder reads best in rows
export const EFFORTS = [
  [1, 1], [1, 2], [1, 3], [1, 4], [1, 6], [1, 7], [1, 8], [2, 4], [2, 5], [2, 6], [2, 7], [2, 8],
  [2, 10], [3, 7], [3, 8], [4, 8], [6, 8],
];

// Box2D looks 2 cm ahead for contacts, so the length unit sets that margin: a quarter of a radius.
const BALL_METRES = 0.08;
const DAMPING_RATIO = 7;
const PUSH_SPEED = 100; // m/s; the default of 3 loses more balls in a fast drum.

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

  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, scene.gravity / scale);
  worldDef.enableSleep = false;
  worldDef.restitutionThreshold = 30 / scale;
  worldDef.maximumLinearSpeed = 20000 / scale;
  const world = b2.b2CreateWorld(worldDef);
  const hertz = (passes * substeps) / DT / 8; // The stiffest contact Box2D accepts.
  b2.b2World_SetContactTuning(world, hertz, DAMPING_RATIO, PUSH_SPEED);

  const shapeDef = b2.b2DefaultShapeDef();
  shapeDef.material.friction = scene.friction;
  shapeDef.material.restitution = scene.restitution;

  const bodyDef = b2.b2DefaultBodyDef();
  bodyDef.allowFastRotation = true;
  bodyDef.type = b2.b2BodyType.b2_kinematicBody;
  const drum = b2.b2CreateBody(world, bodyDef);
  for (const piece of wallPieces(corners)) {
    const points = piece.map(([x, y]) => new b2.b2Vec2(x / scale, y / scale));
    const hull = b2.b2ComputeHull(points);
    const polygon = b2.b2MakePolygon(hull, 0);
    const shape = b2.b2CreatePolygonShape(drum, shapeDef, polygon);
    release(...points, hull, polygon, shape);
  }
  for (const [foot, tip] of paddles) {
    const capsule = new b2.b2Capsule();
    capsule.center1.Set(...foot.map((it) => it / scale));
    capsule.center2.Set(...tip.map((it) => it / scale));
    capsule.radius = PADDLE_RADIUS / scale;
    release(b2.b2CreateCapsuleShape(drum, shapeDef, capsule), capsule);
  }

  bodyDef.type = b2.b2BodyType.b2_dynamicBody;
  const circle = new b2.b2Circle();
  circle.center.Set(0, 0);
  const balls = Array.from(radii, (radius, i) => {
    const [x, y] = positions[i];
    bodyDef.position.Set((x - CENTRE) / scale, (y - CENTRE) / scale);
    circle.radius = radius / scale;
    const ball = b2.b2CreateBody(world, bodyDef);
    release(b2.b2CreateCircleShape(ball, shapeDef, circle));
    return ball;
  });
  release(worldDef, shapeDef, bodyDef, circle);

  b2.b2Body_SetAngularVelocity(drum, (scene.rpm * Math.PI) / 30);
  return {
    step() {
      for (let i = 0; i < passes; i++) b2.b2World_Step(world, DT / passes, substeps);
    },
    positions() {
      const points = balls.map((ball) => b2.b2Body_GetPosition(ball));
      const flat = Float32Array.from(
        points.flatMap(({ x, y }) => [x, y]),
        (at) => at * scale + CENTRE,
      );
      release(...points);
      return flat;
    },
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
  };
}

/**
 * Frees those values that live on the WebAssembly heap.
 * @param {...{ delete?: () => void }} values
 */
function release(...values) {
  for (const value of values) value.delete?.();
}
