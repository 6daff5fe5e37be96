// The crowd in DetourCrowd, compiled to WebAssembly. Its floor is the plane of x and z.
import { DT } from '../drum/scene.js';
import { BODY_RADIUS, EXIT_DEPTH, WALKING_SPEED } from './hall.js';

/** @import { CrowdEngine, Hall } from './hall.js' */

// The name is in a variable because the type checker runs without the benchmark's packages.
const PACKAGE = 'recast-navigation';
const { init, Crowd } = await import(PACKAGE);
const { generateSoloNavMesh } = await import(`${PACKAGE}/generators`);
await init();

/** One of the `UpdateFlags` in DetourCrowd.h. The others only add work, so they stay off. */
const OBSTACLE_AVOIDANCE = 2;

/** The lowest of the four qualities of avoidance in RecastDemo. It samples 11 velocities. */
const LOW_QUALITY = { velBias: 0.5, adaptiveDivs: 5, adaptiveRings: 2, adaptiveDepth: 1 };

const AGENT = {
  radius: BODY_RADIUS,
  height: 1.8,
  maxSpeed: WALKING_SPEED,
  maxAcceleration: 8,
  // Garapon's walkers look as far. RecastDemo looks twice as far, which costs more.
  collisionQueryRange: 6 * BODY_RADIUS,
  obstacleAvoidanceType: 0,
};

/**
 * The hall's floor, whose edges are the walls.
 * @param {Hall} hall
 */
function createNavMesh({ length, width }) {
  const corners = [
    [0, 0, 0],
    [0, 0, width],
    [length, 0, width],
    [length, 0, 0],
  ];
  const triangles = [0, 1, 2, 0, 2, 3];
  // Edges of unlimited length leave a single polygon, so finding a path costs next to nothing.
  const config = { cs: 0.25, ch: 0.2, walkableRadius: 0, maxEdgeLen: 0 };
  const { navMesh, error } = generateSoloNavMesh(corners.flat(), triangles, config);
  if (!navMesh) throw new Error(`Recast made no floor for the hall: ${error}`);
  return navMesh;
}

/**
 * @param {Hall} hall
 * @param {boolean} avoids Without avoidance, agents walk straight on and are only pushed apart.
 * @returns {CrowdEngine}
 */
export function startDetour(hall, avoids) {
  const navMesh = createNavMesh(hall);
  const crowd = new Crowd(navMesh, { maxAgents: hall.people.length, maxAgentRadius: BODY_RADIUS });
  const avoidance = Object.assign(crowd.raw.getObstacleAvoidanceParams(0), LOW_QUALITY);
  crowd.raw.setObstacleAvoidanceParams(0, avoidance);

  const updateFlags = avoids ? OBSTACLE_AVOIDANCE : 0;
  const agents = hall.people.map(({ x, y, direction }) => {
    const agent = crowd.addAgent({ x, y: 0, z: y }, { ...AGENT, updateFlags });
    const exitX = direction > 0 ? hall.length - EXIT_DEPTH : EXIT_DEPTH;
    agent.requestMoveTarget({ x: exitX, y: 0, z: y });
    return agent;
  });
  return {
    // The raw call leaves out the wrapper's work in JavaScript.
    step: () => crowd.raw.update(DT, undefined),
    positions() {
      const points = agents.map((agent) => agent.position());
      return Float32Array.from(points.flatMap(({ x, z }) => [x, z]));
    },
    free() {
      crowd.destroy();
      navMesh.destroy();
    },
  };
}
