// A button that looks like a card, with a picture, a name and a note.
import { button } from './controls.js';
import { make } from './dom.js';

/**
 * @param {Record<string, string>} attributes
 * @param {object} content
 * @param {string} content.picture the name of a pair of files from `npm run pictures`, without
 *   `-light.webp` or `-dark.webp`
 * @param {string} content.text the locale key of the name. The note's key adds `.note` to it
 * @param {() => void} onClick
 */
export function pictureCard(attributes, { picture, text }, onClick) {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const image = make('span', { class: 'picture' });
  const updateImage = () => {
    const theme = prefersDark.matches ? 'dark' : 'light';
    image.style.backgroundImage = `url(assets/${picture}-${theme}.webp)`;
  };
  updateImage();
  prefersDark.addEventListener('change', updateImage);

  const name = make('strong', { 'data-text': text });
  const note = make('small', { 'data-text': `${text}.note` });
  return button({ class: 'card', ...attributes }, onClick, image, name, note);
}
