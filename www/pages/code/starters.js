// The dialog of sketches to open: the starters in examples/sketches/, and the visitor's drafts.
import starters from '#built/starters';
import { mountDialog } from '../../share/dialog.js';
import { pictureCard } from '../../ui/cards.js';
import { button } from '../../ui/controls.js';
import { byId, find, make } from '../../ui/dom.js';
import { currentLanguage, renderOnLanguageChange, translate } from '../../ui/language.js';
import { readDrafts } from './drafts.js';
import { t } from './strings.js';

/** The starters, from the plainest to the most involved. */
const STARTER_NAMES = ['star', 'flock', 'walls', 'hero', 'rule', 'painter', 'word'];
const MARKUP = `<div id="shelves"><div id="gallery"></div>
<section id="drafts"><h3 data-text="drafts"></h3><p data-text="drafts.note"></p><div></div></section></div>`;

/** A draft's title is looked for in this many characters at its start. */
const TITLE_SEARCH_LENGTH = 400;
const MAX_TITLE_LENGTH = 120;
const KANA = /[ぁ-ヿ]/;

export const FIRST_SKETCH = starters[STARTER_NAMES[0]];

/**
 * Returns what tells a sketch from others at a glance: its first comment in the page's language, or
 * else its first comment, or else its start.
 * @param {string} sketch
 */
function titleOf(sketch) {
  const matches = sketch.slice(0, TITLE_SEARCH_LENGTH).matchAll(/^\/\/ *(.+)/gm);
  const comments = Array.from(matches, ([, comment]) => comment);
  const isPageJapanese = currentLanguage() === 'ja';
  const inPageLanguage = comments.find((comment) => KANA.test(comment) === isPageJapanese);
  return (inPageLanguage ?? comments[0] ?? sketch.trim()).slice(0, MAX_TITLE_LENGTH);
}

/**
 * @param {import('./drafts.js').Draft} draft
 * @param {() => void} onPress
 */
function draftButton({ text, time }, onPress) {
  const when = new Date(time).toLocaleString(currentLanguage(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const lines = text.trimEnd().split('\n').length;
  const title = make('span', {}, titleOf(text));
  const about = make('small', {}, t('drafts.about', { lines, when }));
  return button({ class: 'draft' }, onPress, title, about);
}

/** @param {(sketch: string) => void} openSketch */
export function connectStarters(openSketch) {
  const dialog = mountDialog('starters-dialog', 'starters', '');
  find(dialog, 'div', '.share-sheet').insertAdjacentHTML('beforeend', MARKUP);

  /** @param {string} sketch */
  function choose(sketch) {
    dialog.close();
    openSketch(sketch);
  }

  for (const name of STARTER_NAMES) {
    const parts = { picture: `sketch-${name}`, text: `starter.${name}` };
    const card = pictureCard({ 'data-starter': name }, parts, () => choose(starters[name]));
    byId('gallery').append(card);
  }
  renderOnLanguageChange(() => translate(byId('shelves'), t));

  byId('starters').addEventListener('click', () => {
    const buttons = readDrafts().map((draft) => draftButton(draft, () => choose(draft.text)));
    byId('drafts').hidden = buttons.length === 0;
    find(byId('drafts'), 'div').replaceChildren(...buttons);
    dialog.showModal();
  });
}
