// A card for each preset.
import { pictureCard } from '../../ui/cards.js';
import { byId, setPressed } from '../../ui/dom.js';

/** @param {import('#bindings/core').FullScene} scene */
const jsonWithoutSeed = (scene) => JSON.stringify({ ...scene, seed: undefined });

/**
 * @param {import('./editor.js').Editor} editor
 * @param {import('../../share/stage.js').Stage} stage
 */
export function buildGallery(editor, stage) {
  const { engine } = editor;
  const cards = engine.presetNames().map((name) => {
    const parts = { picture: name, text: `preset.${name}` };
    const card = pictureCard({ 'data-preset': name }, parts, () => stage.open(engine.preset(name)));
    return { card, presetJson: jsonWithoutSeed(engine.fitScene(engine.preset(name))) };
  });
  byId('gallery').append(...cards.map(({ card }) => card));

  // A card looks pressed while the scene is its preset, whatever the seed.
  editor.watch((scene) => {
    const sceneJson = jsonWithoutSeed(scene);
    for (const { card, presetJson } of cards) setPressed(card, sceneJson === presetJson);
  });
}
