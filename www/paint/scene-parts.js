// Answers questions about a scene that the camera and several painters share.

/** @import { FullScene } from '#bindings/core' */

/**
 * Returns the settings of the drum if there is one to see. Without a shell there are only balls.
 * @param {FullScene} scene
 */
export function drumWithShell({ drum }) {
  return drum?.shell ? drum : null;
}

/**
 * Returns whether balls can be anywhere in the world, and not only in the drum.
 * @param {FullScene} scene
 */
export function isOpen({ drum }) {
  return !!drum && (!drum.shell || drum.gaps.length > 0);
}

/**
 * Returns whether the boids are solid and walk.
 * @param {FullScene} scene
 */
export function hasWalkers({ flock }) {
  return !!flock && flock.bodyRadius > 0;
}

/**
 * Returns whether the scene is a crowd, which is seen from above and has a floor in place of a sky.
 * @param {FullScene} scene
 */
export function isCrowd(scene) {
  const { flock, view } = scene;
  return !!flock && view.sky === 'auto' && (hasWalkers(scene) || view.shape === 'person');
}

/**
 * Returns whether a floor is painted. A background of the user's own replaces it.
 * @param {FullScene} scene
 */
export function hasFloor(scene) {
  return scene.view.background === 'auto' && isCrowd(scene);
}

/**
 * Returns the sources or the sinks, unless `view.hide` names them.
 * @template {'sources' | 'sinks'} Kind
 * @param {FullScene} scene
 * @param {Kind} kind
 * @returns {FullScene[Kind]}
 */
export function shownBoxes(scene, kind) {
  return scene.view.hide.includes(kind) ? [] : scene[kind];
}

/**
 * Returns whether the crank is painted.
 * @param {FullScene} scene
 * @param {boolean} isBare the element's `bare` attribute
 */
export function showsCrank(scene, isBare) {
  const { hide } = scene.view;
  return !!drumWithShell(scene) && !isBare && !hide.includes('drum') && !hide.includes('crank');
}
