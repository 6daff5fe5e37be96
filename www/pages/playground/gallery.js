// A card for each preset, in groups.
import { pictureCard } from '../../ui/cards.js';
import { byId, make, setPressed } from '../../ui/dom.js';
import { GALLERY_GROUPS, stepsAhead } from './presets.js';

/** @import { Stage } from '../../share/stage.js' */

/** A heavy preset shows as far as it has got in this time. */
const MAX_STEP_AHEAD_MS = 400;

/** @param {import('#bindings/core').FullScene} scene */
const jsonWithoutSeed = (scene) => JSON.stringify({ ...scene, seed: undefined });

/**
 * Steps a preset that has just been opened, so that it looks like its picture at once. The steps are
 * recorded, so the timeline still goes back to the start.
 * @param {Stage} stage
 * @param {string} name
 */
export function stepAhead({ element, engine, stalled }, name) {
  const { simulation, paused } = element;
  if (!simulation || stalled) return;
  const target = stepsAhead(engine, name, simulation.scene());
  // The drop of a ball is timed to the step, and that scene is light on any device.
  const deadline = name === 'garapon' ? Infinity : performance.now() + MAX_STEP_AHEAD_MS;
  // A paused element makes no sound.
  element.pause();
  for (let step = simulation.stats().step; step < target && performance.now() < deadline; step++) {
    simulation.step();
  }
  element.paused = paused;
  element.redraw();
}

/**
 * @param {import('./editor.js').Editor} editor
 * @param {Stage} stage
 * @param {string} name
 */
function presetCard(editor, stage, name) {
  const { engine } = editor;
  const card = pictureCard(
    { 'data-preset': name },
    { picture: name, text: `preset.${name}` },
    () => {
      stage.open(engine.preset(name));
      stepAhead(stage, name);
    },
  );
  // A card looks pressed while the scene is its preset, whatever the seed.
  const presetJson = jsonWithoutSeed(engine.fitScene(engine.preset(name)));
  return { card, presetJson };
}

/**
 * @param {import('./editor.js').Editor} editor
 * @param {Stage} stage
 */
export function buildGallery(editor, stage) {
  const allCards = Object.entries(GALLERY_GROUPS).flatMap(([group, names]) => {
    const cards = names.map((name) => presetCard(editor, stage, name));
    const heading = make('h2', { id: `gallery-${group}`, 'data-text': `gallery.${group}` });
    const attributes = { role: 'group', 'aria-labelledby': heading.id };
    byId('gallery').append(make('div', attributes, heading, ...cards.map(({ card }) => card)));
    return cards;
  });

  editor.watch((scene) => {
    const sceneJson = jsonWithoutSeed(scene);
    for (const { card, presetJson } of allCards) setPressed(card, sceneJson === presetJson);
  });
}
