// A card for each preset. Its picture comes from `npm run pictures`.
import { button } from '../../ui/controls.js';
import { byId, make, setPressed } from '../../ui/dom.js';

/** @param {import('./editor.js').Editor} editor @param {import('../../share/stage.js').Stage} stage */
export function buildGallery(editor, stage) {
  const { engine } = editor;
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const cards = engine.presetNames().map((name) => {
    const picture = make('span', { class: 'picture' });
    const showPicture = () => {
      picture.style.backgroundImage = `url(assets/${name}-${dark.matches ? 'dark' : 'light'}.webp)`;
    };
    showPicture();
    dark.addEventListener('change', showPicture);
    const card = button(
      { class: 'card', 'data-preset': name },
      () => stage.open(engine.preset(name)),
      picture,
      make('strong', { 'data-text': `preset.${name}` }),
      make('small', { 'data-text': `preset.${name}.note` }),
    );
    byId('gallery').append(card);
    return { name, card };
  });

  editor.watch((scene) => {
    const present = JSON.stringify(scene);
    for (const { name, card } of cards) {
      const full = engine.fitScene(engine.preset(name, { seed: scene.seed }));
      setPressed(card, present === JSON.stringify(full));
    }
  });
}
