// The dialog of sketches to open: the starters in examples/sketches/, and the visitor's drafts.
import starters from '#built/starters';
import { mountDialog } from '../../share/dialog.js';
import { pictureCard } from '../../ui/cards.js';
import { button } from '../../ui/controls.js';
import { byId, find, make } from '../../ui/dom.js';
import { currentLanguage, renderOnLanguageChange, translate } from '../../ui/language.js';
import { readDrafts } from './drafts.js';
import { t } from './strings.js';
import { titlesOf } from './titles.js';

/** The starters, from the plainest to the most involved. */
const STARTER_NAMES = [
  'star',
  'flock',
  'walls',
  'hero',
  'escape',
  'crowd',
  'rule',
  'painter',
  'word',
];
const MARKUP = `<div id="shelves"><div id="gallery"></div>
<section id="drafts"><h3 data-text="drafts"></h3><p data-text="drafts.note"></p><div></div></section></div>`;

export function firstSketch() {
  return starters[currentLanguage()][STARTER_NAMES[0]];
}

/**
 * Returns an unchanged starter with its comments in the page's language, or else `undefined`.
 * @param {string} sketch
 */
export function translatedStarter(sketch) {
  const name = STARTER_NAMES.find((known) =>
    [starters.en[known], starters.ja[known]].includes(sketch),
  );
  return name && starters[currentLanguage()][name];
}

/**
 * @param {import('./drafts.js').Draft} draft
 * @param {{ title: string, difference: string }} name
 * @param {() => void} onPress
 */
function draftButton({ text, time }, { title, difference }, onPress) {
  const when = new Date(time).toLocaleString(currentLanguage(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const lines = text.trimEnd().split('\n').length;
  const heading = make('span', {}, title);
  if (difference) heading.append(' ', make('code', {}, difference));
  const about = make('small', {}, t('drafts.about', { lines, when }));
  return button({ class: 'draft' }, onPress, heading, about);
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
    const card = pictureCard({ 'data-starter': name }, parts, () =>
      choose(starters[currentLanguage()][name]),
    );
    byId('gallery').append(card);
  }
  renderOnLanguageChange(() => translate(byId('shelves'), t));

  byId('starters').addEventListener('click', () => {
    const drafts = readDrafts();
    const titles = titlesOf(drafts.map(({ text }) => text));
    const buttons = drafts.map((draft, index) =>
      draftButton(draft, titles[index], () => choose(draft.text)),
    );
    byId('drafts').hidden = buttons.length === 0;
    find(byId('drafts'), 'div').replaceChildren(...buttons);
    dialog.showModal();
  });
}
