// Compares the event on this device with one that is to replace it. Every warning on resuming a
// file comes from this comparison, so any two devices that hold the same event give the same ones.

import { isSameJson } from '../../../ui/json.js';
import { parseCount } from '../rows.js';
import { enteredRows, nextDraft, originalDraft } from './draft.js';
import { listDraws } from './event.js';

/** @import { Row } from '../rows.js' */
/** @import { View } from '../view.js' */
/** @import { Draft } from './draft.js' */
/** @import { DrawEvent } from './event.js' */

/**
 * How far a draw has come.
 * @typedef {{ commitment: string, drawn: number, ended: boolean }} Progress
 */

/**
 * What replacing one event with another would undo.
 * @typedef {object} Comparison
 * @property {boolean} isOlderCopy whether both have the same draw on the stage, and the replacement
 *   lacks something that has happened in it
 * @property {boolean} losesDraw whether any draw would be removed, even one without results
 * @property {number} lostResults
 * @property {number} lostVoids how many results would stay, but no longer be void
 * @property {boolean} reopensDraw whether a draw that has ended would be live, or end differently
 * @property {{ drawn: number, drawnInReplacement: number }[]} rewound the draws that would go back
 * @property {number} lostRows how many rows that were entered in the draft would be lost
 * @property {boolean} losesBranding whether a title or a logo would be lost
 */

/** The progress of this many past draws is remembered. */
const MAX_PAST_DRAWS = 200;

/**
 * Returns the furthest that each draw has come, by its commitment, in the order of first mention.
 * @param {Progress[]} entries
 */
function furthestProgress(entries) {
  /** @type {Map<string, Progress>} */
  const furthest = new Map();
  for (const { commitment, drawn, ended } of entries) {
    const known = furthest.get(commitment) ?? { drawn, ended };
    furthest.set(commitment, {
      commitment,
      drawn: Math.max(drawn, known.drawn),
      ended: ended || known.ended,
    });
  }
  return furthest;
}

/** @param {DrawEvent} event */
function drawsByCommitment(event) {
  return new Map(listDraws(event).map((view) => [view.commitment, view]));
}

/**
 * Adds the draws that a change removes or sets back to those that the device remembers.
 * @param {Progress[]} past newest first
 * @param {DrawEvent} before
 * @param {DrawEvent} after
 * @returns {Progress[]}
 */
export function rememberProgress(past, before, after) {
  const kept = drawsByCommitment(after);
  const undone = listDraws(before).filter(({ commitment, drawn, ended }) => {
    const next = kept.get(commitment);
    return !next || next.drawn < drawn || (ended && !next.ended);
  });
  return [...furthestProgress([...undone.reverse(), ...past]).values()].slice(0, MAX_PAST_DRAWS);
}

/**
 * Counts the results and the voids of a draw that another copy of it does not have.
 * @param {View} view
 * @param {View | undefined} copy
 */
function countMissing(view, copy) {
  // Copies with different values from the audience have different orders.
  if (!copy || !isSameJson(view.mix, copy.mix)) {
    return { results: view.drawn, voids: 0 };
  }
  const missing = { results: 0, voids: 0 };
  for (let ball = 0; ball < view.drawn; ball++) {
    // Copies with different voids can give the same ball different awards.
    const isInCopy = ball < copy.drawn && view.drawnRounds[ball] === copy.drawnRounds[ball];
    if (!isInCopy) missing.results++;
    else if (view.voidedBalls.has(ball) && !copy.voidedBalls.has(ball)) missing.voids++;
  }
  return missing;
}

/**
 * Whether a copy of a draw that has ended would be live, or would have another closing seal.
 * @param {View} view
 * @param {View} copy
 */
function changesEnding(view, copy) {
  return view.ended && view.seal !== copy.seal;
}

/**
 * Whether a copy of a draw lacks or changes anything that has happened in it.
 * @param {View} view
 * @param {View} copy
 */
function isBehind(view, copy) {
  const { results, voids } = countMissing(view, copy);
  const changesMix = view.mix.some((value, index) => value !== copy.mix[index]);
  return results > 0 || voids > 0 || changesMix || changesEnding(view, copy);
}

/**
 * Returns each row of a draft as a text that is equal for rows of the same name and count.
 * @param {Draft} draft
 */
function describeRows(draft) {
  /** @param {Row} row */
  const describe = (row) => `${parseCount(row) ?? row.count} ${row.name.trim()}`;
  const awards = draft.awards.filter(({ name }) => name !== '');
  return [...enteredRows(draft), ...awards].map(describe);
}

/**
 * Counts the rows that were entered in an event's draft and are nowhere in its replacement.
 * @param {DrawEvent} event
 * @param {DrawEvent} replacement
 */
function countLostRows(event, replacement) {
  if (event.current) return 0;
  // The rows that going on put into the draft were not entered by anyone.
  const carriedOver = event.earlier.slice(-1).map(nextDraft);
  // The draft may have started a draw on another device.
  const known = new Set(event.earlier.map(({ commitment }) => commitment));
  const started = listDraws(replacement).filter(({ commitment }) => !known.has(commitment));
  const drafts = [replacement.draft, ...carriedOver, ...started.map(originalDraft)];
  const keptRows = new Set(drafts.flatMap(describeRows));
  return describeRows(event.draft).filter((row) => !keptRows.has(row)).length;
}

/**
 * @param {DrawEvent} event
 * @param {DrawEvent} replacement
 * @param {Progress[]} past the draws that this device held before, from `rememberProgress`
 * @returns {Comparison}
 */
export function compareEvents(event, replacement, past) {
  const copies = drawsByCommitment(replacement);
  let lostResults = 0;
  let lostVoids = 0;
  let reopensDraw = false;
  for (const view of listDraws(event)) {
    const copy = copies.get(view.commitment);
    const { results, voids } = countMissing(view, copy);
    lostResults += results;
    lostVoids += voids;
    if (copy && changesEnding(view, copy)) reopensDraw = true;
  }

  const rewound = [];
  for (const { commitment, drawn, ended } of furthestProgress([
    ...listDraws(event),
    ...past,
  ]).values()) {
    const copy = copies.get(commitment);
    if (!copy) continue;
    if (ended && (!copy.ended || copy.drawn !== drawn)) reopensDraw = true;
    if (copy.drawn < drawn) rewound.push({ drawn, drawnInReplacement: copy.drawn });
  }

  const { current } = event;
  const next = replacement.current;
  const isSameDraw = current !== null && next !== null && current.commitment === next.commitment;
  const losesTitle = event.title !== '' && event.title !== replacement.title;
  const losesLogo = event.logo !== '' && event.logo !== replacement.logo;
  return {
    isOlderCopy: isSameDraw && isBehind(current, next),
    losesDraw: listDraws(event).some(({ commitment }) => !copies.has(commitment)),
    lostResults,
    lostVoids,
    reopensDraw,
    rewound,
    lostRows: countLostRows(event, replacement),
    losesBranding: losesTitle || losesLogo,
  };
}
