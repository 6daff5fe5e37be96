// The settings that the visitor has requested. The effective scene, which is the one that runs, is
// derived from them and never the other way round. So a size that was shrunk to fit grows back as
// soon as there is room for it. This file needs no DOM.
import { isSameJson } from '../../ui/json.js';
import { maxSpare } from './boxes/slots.js';
import { moveExactly } from './lines.js';

/** @import { FullScene, Obstacle, Scene, Simulation } from '#bindings/core' */
/** @typedef {Pick<import('../../element/index.ts').Engine, 'fitScene'>} Engine */
/** @typedef {{ width?: number, height?: number, radius?: number }} RoomForFlock */

/**
 * Plain JSON that is never changed in place. It is stored in history entries and in
 * `sessionStorage`, so the names of its members must stay as they are.
 * @typedef {object} RequestedSettings
 * @property {Scene} scene also holds the settings of a section that is switched off
 * @property {{ drum: boolean, flock: boolean }} on which sections are switched on
 * @property {[number, number]} world the width and height of the world in which the positions of
 *   obstacles, walls, goals and boxes are given
 * @property {RoomForFlock | null} room the world's size and the drum's radius that make room for
 *   the flock. They override `scene` while the flock is on. It is `null` until the drum and the
 *   flock have been on together.
 * @property {boolean} isLesson whether the scene began as a drum that shows what a wall test costs
 * @property {import('./remembered.js').Remembered} [remembered] values that the scene no longer has,
 *   and that a control can bring back
 */

/** A flock needs a world this many drum radii across, to have room to fly round the drum. */
const ROOM_TO_FLY = 4.5;
/** The longest side that a world may have, and so the largest coordinate of an obstacle. */
const MAX_SIDE = 100_000;
/** The fields whose items have a position in the world. */
const POSITIONED_LISTS = ['obstacles', 'walls', 'sources', 'sinks', 'flock.goals'];

/**
 * Returns the settings that a running simulation was given.
 * @param {Simulation} simulation
 * @returns {RequestedSettings}
 */
export function requestedFrom(simulation) {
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
 * @param {RequestedSettings} requested
 * @returns {RoomForFlock}
 */
function roomInUse({ on, room }) {
  return on.flock && room ? room : {};
}

/**
 * Returns the size of the effective world. The engine fills in a side that was left out.
 * @param {Engine} engine
 * @param {RequestedSettings} requested
 * @returns {{ width: number, height: number }}
 */
function worldSizeOf(engine, requested) {
  const { width, height } = { ...requested.scene, ...roomInUse(requested) };
  return engine.fitScene({ width, height, drum: null });
}

/**
 * Returns the scene that runs for these settings, with its sizes shrunk to fit. Throws the engine's
 * error if there is no such scene.
 * @param {Engine} engine
 * @param {RequestedSettings} requested
 * @param {Scene} [pinned] names the sizes that must not be shrunk
 * @returns {FullScene}
 */
export function effectiveScene(engine, requested, pinned) {
  const { scene, on } = requested;
  const { radius = scene.drum?.radius } = roomInUse(requested);
  const { width, height } = worldSizeOf(engine, requested);
  const moved = recenteredIn({ width, height }, requested);
  const drum = on.drum ? { ...moved.drum, radius, spare: 0 } : null;
  const flock = on.flock ? { ...moved.flock, spare: 0 } : null;
  const obstacles = moved.obstacles?.filter(isInRange);
  const fitted = engine.fitScene({ ...moved, width, height, drum, flock, obstacles }, pinned);

  // Spare slots give way to the bodies that the visitor asks for.
  if (fitted.drum) fitted.drum.spare = Math.min(scene.drum?.spare ?? 0, maxSpare(fitted, 'balls'));
  if (fitted.flock) {
    fitted.flock.spare = Math.min(scene.flock?.spare ?? 0, maxSpare(fitted, 'boids'));
  }
  return { drum: null, flock: null, ...fitted };
}

/**
 * Returns the requested scene with its positions as they are in a world of another size. The drum
 * stands in the middle, so everything keeps its offset from there.
 * @param {{ width: number, height: number }} world
 * @param {RequestedSettings} requested
 * @returns {Scene}
 */
function recenteredIn(world, requested) {
  const scene = { ...requested.scene };
  const [oldWidth, oldHeight] = requested.world;
  const dx = (world.width - oldWidth) / 2;
  const dy = (world.height - oldHeight) / 2;
  // Moving would also clamp a position that the engine should refuse.
  if (dx === 0 && dy === 0) return scene;

  /** @type {<Item extends import('./lines.js').Shape>(item: Item) => Item} */
  const move = (item) => moveExactly(item, [dx, dy]);
  const { obstacles, walls, sources, sinks, flock } = scene;
  if (obstacles) {
    scene.obstacles = obstacles.map(({ x, y, radius }) => ({ x: x + dx, y: y + dy, radius }));
  }
  if (walls) scene.walls = walls.map(move);
  if (sources) scene.sources = sources.map(move);
  if (sinks) scene.sinks = sinks.map(move);
  if (flock?.goals) scene.flock = { ...scene.flock, goals: flock.goals.map(move) };
  if (flock?.groups) {
    const groups = flock.groups.map((group) =>
      group.start ? { ...group, start: move(group.start) } : group,
    );
    scene.flock = { ...scene.flock, groups };
  }
  return scene;
}

/**
 * Whether the engine accepts an obstacle's position. One that is out of range is left out of the
 * effective scene, and comes back when the world grows.
 * @param {Obstacle} obstacle
 */
function isInRange({ x, y }) {
  return Math.min(x, y) >= 0 && Math.max(x, y) <= MAX_SIDE;
}

/**
 * Returns a copy of the settings with one field changed.
 * @param {Engine} engine
 * @param {RequestedSettings} requested
 * @param {string} path such as `width` or `drum.sides`
 * @param {any} value `null` for the default
 * @returns {RequestedSettings}
 */
export function withValue(engine, requested, path, value) {
  const next = structuredClone(requested);
  let newValue = value;
  if (POSITIONED_LISTS.includes(path)) {
    // The value's positions are given in the effective world, so all the others must be too.
    const world = worldSizeOf(engine, requested);
    next.scene = recenteredIn(world, next);
    next.world = [world.width, world.height];
    const obstacles = next.scene.obstacles ?? [];
    // The controls do not see the obstacles that are out of range. Only clearing removes those.
    if (path === 'obstacles' && value.length > 0) {
      newValue = [...value, ...obstacles.filter((obstacle) => !isInRange(obstacle))];
    }
  }
  assign(next, path, newValue);
  // The engine picks a random seed if there is none. That seed is stored, so that later edits keep
  // it.
  next.scene.seed ??= effectiveScene(engine, next).seed;
  return next;
}

/**
 * Returns the settings with several fields changed. They are a copy, unless there are no changes.
 * @param {Engine} engine
 * @param {RequestedSettings} requested
 * @param {Record<string, unknown>} values by path
 */
export function withValues(engine, requested, values) {
  let next = requested;
  for (const [path, value] of Object.entries(values)) next = withValue(engine, next, path, value);
  return next;
}

/**
 * Returns settings with the change of view that turns `before` into `after`.
 * @param {RequestedSettings} requested
 * @param {RequestedSettings} before
 * @param {RequestedSettings} after
 * @returns {RequestedSettings}
 */
export function withChangeOfView(requested, before, after) {
  /** @type {Record<string, unknown>[]} */
  const [view, oldView, newView] = [requested, before, after].map(({ scene }) => ({
    ...scene.view,
  }));
  for (const name of Object.keys({ ...oldView, ...newView })) {
    // `null` stands for the default, and unlike `undefined` it is kept in JSON.
    if (!isSameJson(oldView[name], newView[name])) view[name] = newView[name] ?? null;
  }
  return { ...requested, scene: { ...requested.scene, view } };
}

/**
 * Sets a field of a draft, in such a way that the room for the flock does not override it.
 * @param {RequestedSettings} draft
 * @param {string} path
 * @param {unknown} value
 */
function assign(draft, path, value) {
  /** @type {Record<string, any>} */
  const scene = draft.scene;
  /** @type {Record<string, unknown>} */
  const room = draft.room ?? {};
  if (path === 'drum.radius') delete room.radius;

  const [section, name] = path.split('.');
  if (name) scene[section] = { ...scene[section], [name]: value };
  else if (draft.on.flock && path in room) room[path] = value;
  else scene[path] = value;
}

/**
 * Returns a copy of the settings with the drum or the flock switched on or off.
 * @param {Engine} engine
 * @param {RequestedSettings} requested
 * @param {'drum' | 'flock'} section
 * @param {boolean} isOn
 * @returns {RequestedSettings}
 */
export function withSection(engine, requested, section, isOn) {
  const scene = { ...requested.scene, [section]: requested.scene[section] ?? {} };
  const on = { ...requested.on, [section]: isOn };
  const areFirstOnTogether = !requested.room && on.drum && on.flock;
  const room = areFirstOnTogether ? roomForFlock(engine, requested) : requested.room;
  return { ...requested, scene, on, room };
}

/**
 * Returns the sizes that let a flock fly round the drum. The world grows for a new flock. For a
 * flock that has already flown in this world, the drum shrinks instead.
 * @param {Engine} engine
 * @param {RequestedSettings} requested
 * @returns {RoomForFlock}
 */
function roomForFlock(engine, requested) {
  const drumAlone = { ...requested, on: { drum: true, flock: false } };
  const { width, height, drum } = effectiveScene(engine, drumAlone);
  // The flock flies through a drum that has no shell.
  const radius = drum?.shell ? drum.radius : 0;
  const shorterSide = Math.min(width, height);
  const neededSide = Math.min(MAX_SIDE, Math.ceil(ROOM_TO_FLY * radius));
  if (shorterSide >= neededSide) return {};
  if (requested.scene.flock) return { radius: Math.max(1, Math.floor(shorterSide / ROOM_TO_FLY)) };
  return { width: Math.max(width, neededSide), height: Math.max(height, neededSide), radius };
}
