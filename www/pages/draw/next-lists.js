// Turns a draw back into lists for the editor, from which the next draw can start.
import { holdsNames, remainingCounts } from './view.js';

/** @import { Row } from './rows.js' */
/** @import { View } from './view.js' */

/**
 * @param {View} view
 * @param {object} contents
 * @param {number[]} contents.ballCounts for each entry
 * @param {ArrayLike<number>} contents.winnerCounts for each round
 * @param {boolean[]} contents.bells as in `View.ringsBell`, or empty to leave them to the default
 * @returns {{ prizes: Row[], awards: Row[] }}
 */
function createLists(view, { ballCounts, winnerCounts, bells }) {
  const hasRounds = view.rounds.length > 0;
  const prizes = view.prizes.map(({ name }, entry) => ({
    name,
    count: ballCounts[entry],
    color: view.colors[entry],
    bell: hasRounds ? undefined : bells[entry],
  }));
  const awards = view.rounds.map(({ award }, round) => ({
    name: award,
    count: winnerCounts[round],
    bell: bells[round],
  }));
  return { prizes, awards: awards.filter(({ count }) => count > 0) };
}

/**
 * Returns the lists that a draw started from.
 * @param {View} view
 */
export function originalLists(view) {
  return createLists(view, {
    ballCounts: view.prizes.map(({ count }) => count),
    winnerCounts: view.rounds.map(({ winners }) => winners),
    bells: view.bells ? view.ringsBell : [],
  });
}

/**
 * Returns the balls that are still in a draw's drum, and the awards that still have open places.
 * @param {View} view
 */
export function remainingLists(view) {
  const lists = createLists(view, {
    ballCounts: remainingCounts(view),
    winnerCounts: view.openPlaces,
    // The default bells would change as prizes grow rare, so each bell is fixed as it was.
    bells: view.ringsBell,
  });
  // A name that was drawn leaves the list, but a prize that has run out stays to be restocked.
  if (holdsNames(view)) lists.prizes = lists.prizes.filter(({ count }) => count !== 0);
  return lists;
}
