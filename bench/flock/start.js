// The reference flock: default rules, and 300 boids for each 1280 × 720 of a 16:9 world.

/**
 * @typedef {object} FlockSnapshot
 * @property {number} count
 * @property {number} width
 * @property {number} height
 * @property {Float32Array} positions
 * @property {Float32Array} velocities
 */

export const WARM_UP_STEPS = 300;

/**
 * The scene of a reference flock, whose world grows with its number of boids.
 * @param {number} boids
 * @param {Partial<import('#bindings/core').FlockSettings>} [settings]
 * @returns {import('#bindings/core').Scene}
 */
export function flockScene(boids, settings) {
  const zoom = Math.sqrt(boids / 300);
  return { seed: 1, width: 1280 * zoom, height: 720 * zoom, flock: { boids, ...settings } };
}

/**
 * A copy of a simulation's flock at this moment, for a peer to start from.
 * @param {import('#bindings/core').Simulation} simulation
 * @returns {FlockSnapshot}
 */
export function snapshotFlock(simulation) {
  const { width, height } = simulation.scene();
  return {
    count: simulation.boidCount,
    width,
    height,
    positions: simulation.positions().slice(),
    velocities: simulation.velocities().slice(),
  };
}
