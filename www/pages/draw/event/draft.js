// The draft: the lists from which an event's next draw will start. A draft is never changed in
// place.

import { isSameJson } from '../../../ui/json.js';
import { parseCount } from '../rows.js';
import { PageError } from '../strings.js';
import { defaultBells, remainingCounts } from '../view.js';
import { isBingoList } from './bingo-list.js';
import { inferKind } from './metadata.js';

/** @import { Row } from '../rows.js' */
/** @import { View } from '../view.js' */
/** @import { Kind } from './metadata.js' */

/**
 * @typedef {object} Draft
 * @property {Row[] | null} rows the drum's list, or `null` for the example
 * @property {Row[]} awards
 * @property {Kind | null} kind what the list is known to hold, if anything is known
 * @property {Row[]} leftOut the balls that an import left out because they were already drawn
 * @property {string[]} putBack the names that the organiser has put back from among those
 * @property {string[]} unmatched the names that were drawn but were not found in the imported list,
 *   if that list has new names, among which they might be in another spelling
 */

/**
 * A draft that is not the example.
 * @typedef {Draft & { rows: Row[] }} FilledDraft
 */

/** @type {Draft} */
export const EMPTY_DRAFT = {
  rows: null,
  awards: [],
  kind: null,
  leftOut: [],
  putBack: [],
  unmatched: [],
};

/**
 * @param {Draft} first
 * @param {Draft} second
 */
export function isSameDraft(first, second) {
  return first === second || isSameJson(first, second);
}

/**
 * Returns the kind of draw that a draft would start.
 * @param {Draft} draft
 * @returns {Kind}
 */
export function kindOfDraft({ rows, awards, kind }) {
  if (awards.length > 0 || kind === 'names') return 'names';
  if (!rows || kind === 'prizes') return 'prizes';
  if (kind === 'bingo' && isBingoList(rows)) return 'bingo';
  return inferKind({ prizes: rows.map((row) => ({ count: parseCount(row) ?? 0 })) });
}

/**
 * Returns the rows of the drum's list that took work to enter. The example and a bingo list do not
 * count, since one press makes them again.
 * @param {Draft} draft
 */
export function enteredRows(draft) {
  if (!draft.rows || kindOfDraft(draft) === 'bingo') return [];
  return draft.rows.filter(({ name }) => name !== '');
}

/**
 * Returns whether each row rings the bell, by the organiser's choice or else by default.
 * @param {Row[]} rows
 */
export function bellsOfRows(rows) {
  const defaults = defaultBells(rows.map((row) => parseCount(row) ?? 0));
  return rows.map(({ bell }, index) => bell ?? defaults[index]);
}

/**
 * Returns the indices of the rows that ring the bell, or `null` if none has been chosen.
 * @param {Row[]} rows
 */
function chosenBells(rows) {
  if (rows.every(({ bell }) => bell === undefined)) return null;
  const ringsBell = bellsOfRows(rows);
  return [...rows.keys()].filter((index) => ringsBell[index]);
}

/**
 * Removes the rows that were added and never edited. If there are none, it returns the same draft.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function removeBlankRows(draft) {
  /** @param {Row} row */
  const isUsed = ({ name, count }) => name !== '' || count !== 1;
  if ((draft.rows ?? []).every(isUsed) && draft.awards.every(isUsed)) return draft;
  return {
    ...draft,
    rows: draft.rows?.filter(isUsed) ?? null,
    awards: draft.awards.filter(isUsed),
  };
}

/**
 * Returns what a draw starts from. Throws if a count in the drum's list is invalid.
 * @param {FilledDraft} draft
 */
export function readSetup(draft) {
  const prizes = draft.rows.map((row, index) => {
    const count = parseCount(row);
    if (count === undefined) throw new PageError('needsCount', { entry: index + 1 });
    return { name: row.name.trim(), count, color: row.color };
  });
  // An award with no place left stays in the list to be restocked, but a draw cannot hold it.
  const openAwards = draft.awards.filter((row) => parseCount(row) !== 0);
  const rounds = openAwards.map((row) => ({
    award: row.name.trim(),
    winners: parseCount(row) ?? 0,
  }));
  const bells = chosenBells(rounds.length > 0 ? openAwards : draft.rows);
  return { prizes, rounds, bells, openAwards };
}

/**
 * @param {View} view
 * @param {object} contents
 * @param {number[]} contents.ballCounts for each entry
 * @param {ArrayLike<number>} contents.winnerCounts for each round
 * @param {boolean[]} contents.bells as in `View.ringsBell`, or empty to leave them to the default
 * @returns {FilledDraft}
 */
function createDraft(view, { ballCounts, winnerCounts, bells }) {
  const hasRounds = view.rounds.length > 0;
  const rows = view.prizes.map(({ name }, entry) => {
    const count = ballCounts[entry];
    const isTracked = view.kind === 'prizes' || count === 0;
    return {
      name,
      count,
      color: view.colors[entry],
      bell: hasRounds ? undefined : bells[entry],
      former: isTracked ? { name, count } : undefined,
    };
  });
  const awards = view.rounds.map(({ award: name }, round) => {
    const count = winnerCounts[round];
    return { name, count, bell: bells[round], former: { name, count } };
  });
  return { ...EMPTY_DRAFT, rows, awards, kind: view.kind };
}

/**
 * Returns the lists that a draw started from.
 * @param {View} view
 */
export function originalDraft(view) {
  return createDraft(view, {
    ballCounts: view.prizes.map(({ count }) => count),
    winnerCounts: view.rounds.map(({ winners }) => winners),
    bells: view.bells ? view.ringsBell : [],
  });
}

/**
 * Returns the lists for the draw after this one: the balls that are still in the drum, and each
 * award's open places. A new game of bingo has every number again.
 * @param {View} view
 */
export function nextDraft(view) {
  if (view.kind === 'bingo') return originalDraft(view);
  const draft = createDraft(view, {
    ballCounts: remainingCounts(view),
    winnerCounts: view.openPlaces,
    // The default bells would change as prizes grow rare, so each bell is fixed as it was.
    bells: view.ringsBell,
  });
  // A name that was drawn leaves the list, but a prize that has run out stays to be restocked.
  if (view.kind !== 'names') return draft;
  return { ...draft, rows: draft.rows.filter(({ count }) => count !== 0) };
}
