// The values that an edit took out of a scene, and that a control can bring back. For example, Your
// own labels are remembered while Numbers is chosen. They are part of the requested settings, so
// they belong to one scene, and follow it through undo, the history and a reload. This file needs
// no DOM.
import { figureOf, isPlain } from './outlines.js';

/** @import { FullScene } from '#bindings/core' */
/** @typedef {Record<string, unknown>} Remembered */

/** @param {string} choiceOrColor */
const onlyColor = (choiceOrColor) => (choiceOrColor.startsWith('#') ? choiceOrColor : undefined);

/**
 * Returns the drum's figure, if it has one of the given kind.
 * @param {FullScene} scene
 * @param {string} [kind] any kind, if this is left out
 */
function figureIn({ drum }, kind) {
  const figure = drum ? figureOf(drum) : undefined;
  return !kind || figure?.kind === kind ? figure : undefined;
}

/**
 * Each function returns a value if the scene has it, and otherwise `undefined`. The names are
 * stored, so they must stay as they are.
 * @type {Record<string, (scene: FullScene) => unknown>}
 */
const READERS = {
  'view.labels': ({ view }) => (Array.isArray(view.labels) ? view.labels : undefined),
  'view.background': ({ view }) => onlyColor(view.background),
  'view.drumColor': ({ view }) => onlyColor(view.drumColor),
  'view.wallColor': ({ view }) => onlyColor(view.wallColor),
  'flock.predators': ({ flock }) => flock?.predators || undefined,
  flying: ({ flock, view }) => {
    if (!flock || flock.bodyRadius > 0) return undefined;
    const { maxSpeed, predators, ground, goals } = flock;
    const { shape, size, sky } = view;
    return { shape, size, sky, maxSpeed, predators, ground, hasGoals: goals.length > 0 };
  },
  walking: ({ flock }) =>
    flock?.bodyRadius ? { bodyRadius: flock.bodyRadius, maxSpeed: flock.maxSpeed } : undefined,
  plain: ({ drum }) =>
    drum && isPlain(drum) ? { sides: drum.sides, wallTest: drum.wallTest } : undefined,
  figure: (scene) => figureIn(scene),
  star: (scene) => figureIn(scene, 'star'),
  flower: (scene) => figureIn(scene, 'flower'),
  gear: (scene) => figureIn(scene, 'gear'),
};

/**
 * Returns the value that a scene has, or else the last that it had, or else `undefined`.
 * @param {string} name
 * @param {FullScene} scene
 * @param {Remembered} [remembered]
 * @returns {any}
 */
export function recall(name, scene, remembered) {
  return READERS[name](scene) ?? remembered?.[name];
}

/**
 * Returns what is remembered after an edit, or `undefined` if that is nothing.
 * @param {{ scene: FullScene, remembered?: Remembered }} before
 * @param {FullScene} sceneAfter
 * @returns {Remembered | undefined}
 */
export function rememberedAfter(before, sceneAfter) {
  const entries = Object.keys(READERS)
    .filter((name) => READERS[name](sceneAfter) === undefined)
    .map((name) => [name, recall(name, before.scene, before.remembered)])
    .filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
