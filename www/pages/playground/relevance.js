// Which controls and tools act on a scene. The others are hidden.
import { hasFloor, hasWalkers, isOpen } from '../../paint/scene-parts.js';

/** @import { FullScene } from '#bindings/core' */
/** @typedef {(scene: FullScene) => boolean} Condition */

/** The fields that have no control. Edits keep their values. */
export const FIELDS_WITHOUT_CONTROL = ['drum.spare', 'flock.spare', 'flock.groups'];

/**
 * Returns the condition that some boids take a setting from the flock, and not from their group.
 * @param {'maxSpeed' | 'separation' | 'alignment' | 'cohesion'} name
 * @returns {Condition}
 */
function isInherited(name) {
  return ({ flock }) => !flock?.groups.length || flock.groups.some((group) => !(name in group));
}

/**
 * What a node may name in its `data-needs` attribute.
 * @satisfies {Record<string, Condition>}
 */
export const NEEDS = {
  drum: ({ drum }) => !!drum,
  flock: ({ flock }) => !!flock,
  flyers: ({ flock }) => flock?.bodyRadius === 0,
  walkers: hasWalkers,
  maxSpeed: isInherited('maxSpeed'),
  separation: isInherited('separation'),
  alignment: isInherited('alignment'),
  cohesion: isInherited('cohesion'),
  exitGoal: ({ flock }) => !!flock?.goals.some(({ type }) => type === 'exit'),
  shell: ({ drum }) => !!drum?.shell,
  /** Without a shell, the drum's speed still drives the walls that turn. */
  rotation: ({ drum, walls }) => !!drum?.shell || walls.some((wall) => wall.turns),
  ground: ({ drum, flock }) => !!flock && !!drum?.shell,
  scenery: ({ view }) => view.background === 'auto',
  floor: hasFloor,
  sound: ({ drum, view }) => !!drum && view.sound !== 'none',
  sinks: ({ sinks }) => sinks.length > 0,
  /** Bodies come or go. */
  traffic: (scene) => isOpen(scene) || scene.sources.length > 0 || scene.sinks.length > 0,
};

/**
 * What a control needs besides its section, by its field's path. A switch of a list of names adds
 * its name to the path.
 * @type {Record<string, keyof typeof NEEDS>}
 */
const CONTROL_NEEDS = {
  'drum.rpm': 'rotation',
  'drum.sides': 'shell',
  'drum.outline': 'shell',
  'drum.paddles': 'shell',
  'drum.paddleLength': 'shell',
  'drum.gaps': 'shell',
  'drum.pivot': 'shell',
  'drum.wallTest': 'shell',
  'flock.maxSpeed': 'maxSpeed',
  'flock.separation': 'separation',
  'flock.alignment': 'alignment',
  'flock.cohesion': 'cohesion',
  'flock.predators': 'flyers',
  'flock.maxForce': 'flyers',
  'flock.separationRadius': 'flyers',
  'flock.neighborRadius': 'flyers',
  'flock.swirl': 'flyers',
  'flock.spawn': 'flyers',
  'view.frame': 'shell',
  'view.exitField': 'exitGoal',
  'view.drumColor': 'shell',
  'view.hide.drum': 'shell',
  'view.hide.stand': 'shell',
  'view.hide.crank': 'shell',
  'view.sky': 'scenery',
  'view.floor': 'floor',
};

/**
 * Gives a control its `data-needs` attribute, if it acts only on some scenes.
 * @param {HTMLElement} node
 * @param {string} path
 */
export function markNeeds(node, path) {
  if (path in CONTROL_NEEDS) node.dataset.needs = CONTROL_NEEDS[path];
}

/**
 * Hides what would have no effect on a scene.
 * @param {FullScene} scene
 */
export function hideUnused(scene) {
  for (const [name, isMet] of Object.entries(NEEDS)) {
    for (const node of document.querySelectorAll(`[data-needs="${name}"]`)) {
      node.toggleAttribute('hidden', !isMet(scene));
    }
  }
}
