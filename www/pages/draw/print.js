// The printed page: the date, every result under its award or prize, and each draw's codes.
import { byId, make } from '../../ui/dom.js';
import { currentLanguage } from '../../ui/language.js';
import { describeMix } from './audience.js';
import { makeResultRow } from './parts.js';
import { t } from './strings.js';
import { holdsNames, listResults } from './view.js';

/** @import { View } from './view.js' */

/**
 * Returns the lists of results by their headings. Some of the lists may be empty.
 * @param {View[]} draws
 */
function groupResults(draws) {
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();
  /** @param {string} heading */
  function ensureList(heading) {
    const list = lists.get(heading) ?? make('ol');
    lists.set(heading, list);
    return list;
  }

  for (const [drawIndex, view] of draws.entries()) {
    const isNames = holdsNames(view);
    // The headings are added first, so that they are in the organiser's order and not the drum's.
    const headings = isNames
      ? view.rounds.map(({ award }) => award)
      : view.prizes.map(({ name }) => name);
    for (const heading of headings) ensureList(heading);

    // The heading names the award, so a row shows its draw's number where the award would be.
    const drawLabel = draws.length > 1 ? t('nthDraw', { number: drawIndex + 1 }) : undefined;
    for (const result of listResults(view)) {
      const heading = result.award ?? (isNames ? t('history') : result.name);
      ensureList(heading).append(makeResultRow({ ...result, award: drawLabel }));
    }
  }
  return lists;
}

/**
 * Makes the small print that gives a draw's codes.
 * @param {View} view
 * @param {number} drawIndex
 */
function makeCodesParagraph({ commitment, mix, seal }, drawIndex) {
  const lines = [t('nthDraw', { number: drawIndex + 1 }), `${t('commitment')} ${commitment}`];
  if (mix.length > 0) lines.push(describeMix(mix));
  if (seal) lines.push(`${t('seal')} ${seal}`);
  return make('p', { class: 'small-print' }, lines.join('\n'));
}

/** @param {View[]} draws */
function renderPaper(draws) {
  const now = new Date().toLocaleString(currentLanguage(), {
    dateStyle: 'long',
    timeStyle: 'short',
  });
  const nodes = [];
  for (const [heading, list] of groupResults(draws)) {
    if (list.hasChildNodes()) nodes.push(make('h2', {}, heading), list);
  }
  byId('paper').replaceChildren(make('p', {}, now), ...nodes, ...draws.map(makeCodesParagraph));
}

/**
 * Fills the printed page whenever the browser is about to print.
 * @param {() => View[]} getDraws
 */
export function connectPrinting(getDraws) {
  addEventListener('beforeprint', () => renderPaper(getDraws()));
  matchMedia('print').addEventListener('change', ({ matches }) => {
    if (matches) renderPaper(getDraws());
  });
}
