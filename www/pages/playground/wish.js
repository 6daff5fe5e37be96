// What the visitor has asked for. The running scene is derived from it, and never the other way
// round, so that whatever has to give way comes back. It is plain JSON, and never changed in place.
import { shifted } from './lines.js';

/** @import { FullScene, Goal, Obstacle, Scene, Simulation, Wall } from '#bindings/core' */
/** @typedef {Pick<import('../../element/index.ts').Engine, 'fitScene'>} Engine */

/**
 * @typedef {object} Wish
 * @property {Scene} scene with the settings of a section that is switched off
 * @property {{ drum: boolean, flock: boolean }} on
 * @property {[number, number]} world the size for which the places of obstacles, walls and goals are given
 * @property {{ width?: number, height?: number, radius?: number } | null} room the sizes that make
 *   room for the flock, and hold while it is on. `null` until drum and flock have been on together.
 * @property {boolean} isLesson whether it began as a drum that shows what a wall test costs
 */

/** A flock needs a world this many drum radii across, to have room to fly round it. */
const ROOM_TO_FLY = 4.5;
/** The longest side that a world may have, and so the furthest that an obstacle may lie. */
const MAX_SIDE = 100_000;

/** @type {(simulation: Simulation) => Wish} */
export function wishOf(simulation) {
  const { width, height, drum, flock } = simulation.scene();
  return {
    scene: simulation.asked(),
    on: { drum: !!drum, flock: !!flock },
    world: [width, height],
    room: drum && flock ? {} : null,
    isLesson: !!drum && !flock && drum.wallTest !== 'sector',
  };
}

/**
 * Throws the engine's refusal if there is no such scene.
 * @param {Engine} engine
 * @param {Wish} wish
 * @param {Scene} [firm] names the sizes that may not give way
 * @returns {FullScene}
 */
export function sceneOf(engine, wish, firm) {
  const { scene, on } = wish;
  const { radius = scene.drum?.radius, ...world } = (on.flock && wish.room) || {};
  const drum = on.drum ? { ...scene.drum, radius } : null;
  const flock = on.flock ? { ...scene.flock } : null;
  const { width, height } = { ...scene, ...world };
  const { obstacles, walls, goals } = placedIn(
    engine.fitScene({ width, height, drum: null }),
    wish,
  );
  const fitted = engine.fitScene({ ...scene, ...world, drum, flock, walls, obstacles: [] }, firm);
  if (fitted.flock) fitted.flock.goals = goals;
  return { drum: null, flock: null, ...fitted, obstacles: obstacles.filter(hasPlace) };
}

/**
 * The drum stands in the middle, so obstacles, walls and goals keep their distance from there.
 * @type {(world: FullScene, wish: Wish) => { obstacles: Obstacle[], walls: Wall[], goals: Goal[] }}
 */
function placedIn({ width, height }, { scene, world }) {
  const [dx, dy] = [(width - world[0]) / 2, (height - world[1]) / 2];
  return {
    obstacles: (scene.obstacles ?? []).map((it) => ({ ...it, x: it.x + dx, y: it.y + dy })),
    walls: (scene.walls ?? []).map((it) => shifted(it, [dx, dy])),
    goals: (scene.flock?.goals ?? []).map((it) => shifted(it, [dx, dy])),
  };
}

/** @param {Obstacle} obstacle */
const hasPlace = ({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) <= MAX_SIDE;

/**
 * @param {Engine} engine
 * @param {Wish} wish
 * @param {string} path such as `width` or `drum.sides`
 * @param {any} value `null` for the default
 * @returns {Wish}
 */
export function amended(engine, wish, path, value) {
  const next = structuredClone(wish);
  const [first, second] = path.split('.');
  const [scene, room] = /** @type {Record<string, any>[]} */ ([next.scene, next.room ?? {}]);
  if (path === 'drum.radius') delete room.radius;
  if (['obstacles', 'walls', 'flock.goals'].includes(path)) {
    // The value's places are those of the world as it is now, so all the others become so too.
    const now = sceneOf(engine, wish);
    const { obstacles, walls, goals } = placedIn(now, wish);
    next.world = [now.width, now.height];
    if (scene.obstacles) scene.obstacles = obstacles;
    if (scene.walls) scene.walls = walls;
    if (scene.flock?.goals) scene.flock.goals = goals;
    const waiting =
      path === 'obstacles' && value.length > 0 && obstacles.filter((it) => !hasPlace(it));
    if (waiting) value = [...value, ...waiting];
  }
  if (second) scene[first] = { ...scene[first], [second]: value };
  else (wish.on.flock && path in room ? room : scene)[path] = value;
  // A seed that was left to chance is rolled once.
  scene.seed ??= sceneOf(engine, next).seed;
  return next;
}

/**
 * When drum and flock first meet, a new flock makes the world grow. For one that has flown in this
 * world already, the drum shrinks.
 * @type {(engine: Engine, wish: Wish, section: 'drum' | 'flock', isOn: boolean) => Wish}
 */
export function switched(engine, wish, section, isOn) {
  const scene = { ...wish.scene, [section]: wish.scene[section] ?? {} };
  const next = { ...wish, scene, on: { ...wish.on, [section]: isOn } };
  if (wish.room || !next.on.drum || !next.on.flock) return next;
  const { width, height, drum } = sceneOf(engine, { ...wish, on: { drum: true, flock: false } });
  const [shorter, radius] = [Math.min(width, height), drum?.radius ?? 0];
  const side = Math.min(MAX_SIDE, Math.ceil(ROOM_TO_FLY * radius));
  if (shorter >= side) return { ...next, room: {} };
  const shrunk = { radius: Math.max(1, Math.floor(shorter / ROOM_TO_FLY)) };
  const grown = { width: Math.max(width, side), height: Math.max(height, side), radius };
  return { ...next, room: wish.scene.flock ? shrunk : grown };
}
