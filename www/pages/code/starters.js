// The dialog of sketches to open: the starters in examples/sketches/, and the visitor's own.
import starters from '#built/starters';
import { mountDialog } from '../../share/dialog.js';
import { pictureCard } from '../../ui/cards.js';
import { button } from '../../ui/controls.js';
import { byId, find, make } from '../../ui/dom.js';
import { currentLanguage, inEachLanguage, translate } from '../../ui/language.js';
import { readDrafts } from './drafts.js';
import { t } from './strings.js';

/** From the plainest to the most involved. */
const ORDER = ['star', 'flock', 'walls', 'hero', 'rule', 'painter', 'word'];
const MARKUP = `<div id="shelves"><div id="gallery"></div>
<section id="drafts"><h3 data-text="drafts"></h3><p data-text="drafts.note"></p><div></div></section></div>`;

export const FIRST_SKETCH = starters[ORDER[0]];

/** What tells a sketch from others at a glance: its first comment, or else its start. @param {string} text */
function titleOf(text) {
  const comments = [...text.slice(0, 400).matchAll(/^\/\/ *(.+)/gm)].map(([, words]) => words);
  const own = comments.find((it) => /[ぁ-ヿ]/.test(it) === (currentLanguage() === 'ja'));
  return (own ?? comments[0] ?? text.trim()).slice(0, 120);
}

/** @param {(sketch: string) => void} open */
export function connectStarters(open) {
  const dialog = mountDialog('starters-dialog', 'starters', '');
  find(dialog, 'div', '.share-sheet').insertAdjacentHTML('beforeend', MARKUP);
  /** @param {string} sketch */
  const opener = (sketch) => () => {
    dialog.close();
    open(sketch);
  };
  for (const name of ORDER) {
    const parts = { picture: `sketch-${name}`, text: `starter.${name}` };
    byId('gallery').append(pictureCard({ 'data-starter': name }, parts, opener(starters[name])));
  }
  inEachLanguage(() => translate(byId('shelves'), t));

  byId('starters').addEventListener('click', () => {
    const rows = readDrafts().map(({ text, time }) => {
      const style = /** @type {const} */ ({ dateStyle: 'medium', timeStyle: 'short' });
      const when = new Date(time).toLocaleString(currentLanguage(), style);
      const about = t('drafts.about', { lines: text.trimEnd().split('\n').length, when });
      const words = [make('span', {}, titleOf(text)), make('small', {}, about)];
      return button({ class: 'draft' }, opener(text), ...words);
    });
    byId('drafts').hidden = rows.length === 0;
    find(byId('drafts'), 'div').replaceChildren(...rows);
    dialog.showModal();
  });
}
