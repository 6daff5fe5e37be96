// The flock's rules in plain JavaScript, at the default settings.
const DT = 1 / 60;

export const SEPARATION_RADIUS = 25;
export const NEIGHBOR_RADIUS = 50;
const WEIGHTS = { separation: 1.5, alignment: 1, cohesion: 1 };
const MAX_SPEED = 180;
const MAX_FORCE = 180;

/**
 * Brings a coordinate that is at most one world away back into the world.
 * @param {number} coordinate
 * @param {number} size
 */
const wrap = (coordinate, size) => {
  if (coordinate < 0) return coordinate + size;
  if (coordinate >= size) return coordinate - size;
  return coordinate;
};

const RULE_WEIGHTS = Float64Array.of(WEIGHTS.separation, WEIGHTS.alignment, WEIGHTS.cohesion);

/**
 * Steers and moves boid `i`. From `sumsOffset` on, `sums` holds its three desired directions as x, y
 * pairs: separation, alignment and cohesion. A rule whose sum is zero does not steer.
 * @param {{ width: number, height: number }} scene
 * @param {Float64Array} positions
 * @param {Float64Array} velocities
 * @param {number} i
 * @param {Float64Array} sums
 * @param {number} sumsOffset
 */
export function advance(scene, positions, velocities, i, sums, sumsOffset) {
  let vx = velocities[2 * i];
  let vy = velocities[2 * i + 1];
  let ax = 0;
  let ay = 0;
  for (let rule = 0; rule < 3; rule++) {
    const x = sums[sumsOffset + 2 * rule];
    const y = sums[sumsOffset + 2 * rule + 1];
    const lengthSquared = x * x + y * y;
    if (lengthSquared === 0) continue;
    const toFullSpeed = MAX_SPEED / Math.sqrt(lengthSquared);
    const fx = x * toFullSpeed - vx;
    const fy = y * toFullSpeed - vy;
    const forceSquared = fx * fx + fy * fy;
    const limit = forceSquared > MAX_FORCE ** 2 ? MAX_FORCE / Math.sqrt(forceSquared) : 1;
    const gain = RULE_WEIGHTS[rule] * limit;
    ax += fx * gain;
    ay += fy * gain;
  }
  vx += ax * DT;
  vy += ay * DT;
  const speedSquared = vx * vx + vy * vy;
  const brake = speedSquared > MAX_SPEED ** 2 ? MAX_SPEED / Math.sqrt(speedSquared) : 1;
  vx *= brake;
  vy *= brake;
  velocities[2 * i] = vx;
  velocities[2 * i + 1] = vy;
  positions[2 * i] = wrap(positions[2 * i] + vx * DT, scene.width);
  positions[2 * i + 1] = wrap(positions[2 * i + 1] + vy * DT, scene.height);
}
