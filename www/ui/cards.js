// A card with a picture from `npm run pictures`, a name, and a note.
import { button } from './controls.js';
import { make } from './dom.js';

/**
 * @param {Record<string, string>} attributes
 * @param {{ picture: string, text: string }} parts the file's name before its theme, and a string's key
 * @param {() => void} pressed
 */
export function pictureCard(attributes, { picture, text }, pressed) {
  const [dark, node] = [
    matchMedia('(prefers-color-scheme: dark)'),
    make('span', { class: 'picture' }),
  ];
  const showPicture = () => {
    node.style.backgroundImage = `url(assets/${picture}-${dark.matches ? 'dark' : 'light'}.webp)`;
  };
  showPicture();
  dark.addEventListener('change', showPicture);
  const words = [
    make('strong', { 'data-text': text }),
    make('small', { 'data-text': `${text}.note` }),
  ];
  return button({ class: 'card', ...attributes }, pressed, node, ...words);
}
