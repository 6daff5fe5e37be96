// The switches that add and remove the drum and the flock.
import { switchRow } from './choices.js';

/** @typedef {import('#bindings/core').FullScene} FullScene */

/** A flock needs a world this many drum radii across, to have room to fly round it. */
const ROOM_TO_FLY = 4.5;

/**
 * The change that adds a section to a scene, so that drum and flock both have room.
 * @param {'drum' | 'flock'} section
 * @param {FullScene} scene
 * @returns {import('#bindings/core').Scene}
 */
function newcomer(section, { width, height, drum, flock }) {
  const shorter = Math.min(width, height);
  if (section === 'drum') {
    return { drum: flock ? { radius: Math.max(1, Math.floor(shorter / ROOM_TO_FLY)) } : {} };
  }
  if (!drum || shorter >= ROOM_TO_FLY * drum.radius) return { flock: {} };
  const side = Math.min(100_000, Math.ceil(ROOM_TO_FLY * drum.radius));
  const world = { width: Math.max(width, side), height: Math.max(height, side) };
  return { ...world, drum: { radius: drum.radius }, flock: {} };
}

/**
 * Switching a section off and on again brings back its settings, if its world is still the same.
 * @param {'drum' | 'flock'} section
 * @param {import('../editor.js').Editor} editor
 */
export function sectionSwitch(section, editor) {
  /** @type {FullScene | undefined} */
  let before;
  const other = section === 'drum' ? 'flock' : 'drum';
  /** @param {FullScene} scene */
  const setting = (scene) => [scene.seed, scene.width, scene.height, !!scene[other]].join();
  const { node, input } = switchRow(section, (on) => {
    const { scene } = editor;
    if (!scene) return;
    if (!on) {
      before = scene;
      return editor.change({ [section]: null });
    }
    const returns = before && setting(before) === setting(scene);
    editor.change(returns ? { [section]: before?.[section] } : newcomer(section, scene));
  });
  editor.watch((scene) => {
    input.checked = !!scene[section];
  });
  node.classList.add('section');
  return node;
}
