// What the organiser can do to the event, and what they are asked first. This module reaches the
// document only through a `Page`, so it also runs in Node.

import { isSameJson } from '../../ui/json.js';
import { createEventFile, createRecordFile, createUnreadableFile } from './downloads.js';
import { compareEvents } from './event/compare.js';
import { findEarlierWinners } from './event/earlier-winners.js';
import * as events from './event/event.js';
import { parseEvent } from './event/file.js';
import { findRestocked } from './event/restock.js';
import { totalCount } from './rows.js';
import { PageError } from './strings.js';
import { countResults } from './view.js';

/** @import { JsonFile } from './downloads.js' */
/** @import { Comparison } from './event/compare.js' */
/** @import { FilledDraft } from './event/draft.js' */
/** @import { DrawEvent } from './event/event.js' */
/** @import { Session } from './event/session.js' */
/** @import { Answer, Message, Question } from './prompts.js' */
/** @import { Row } from './rows.js' */
/** @import { Result, View } from './view.js' */

/**
 * @typedef {object} Page
 * @property {(question: Question) => Promise<Answer>} ask
 * @property {(action: () => unknown) => Promise<void>} run runs an action once those before it have
 *   been shown, and shows any error
 * @property {(file: JsonFile) => void} download
 */

/**
 * Returns a message that lists some names, or none if there are no names.
 * @param {Message['key']} key
 * @param {string[]} names
 * @returns {Message[]}
 */
function listNames(key, names) {
  return names.length > 0 ? [{ key, values: { count: names.length }, names }] : [];
}

/**
 * @param {Comparison} comparison
 * @returns {Message[]}
 */
function describeLosses(comparison) {
  const { reopensDraw, rewound, losesDraw, lostResults, lostVoids, lostRows } = comparison;
  /** @type {Message[]} */
  const messages = [];
  if (reopensDraw) messages.push({ key: 'askEnded' });
  for (const { drawn, drawnInReplacement } of rewound) {
    messages.push({ key: 'askRewind', values: { count: drawn, saved: drawnInReplacement } });
  }
  if (lostResults > 0) messages.push({ key: 'askResume', values: { count: lostResults } });
  else if (losesDraw) messages.push({ key: 'askLoseDraw' });
  if (lostVoids > 0) messages.push({ key: 'askLoseVoids', values: { count: lostVoids } });
  if (lostRows > 0) messages.push({ key: 'askLoseRows', values: { count: lostRows } });
  if (comparison.losesBranding) messages.push({ key: 'askLoseBranding' });
  return messages;
}

/** Each action that alters the event resolves to whether it did. */
export class Organiser {
  #session;
  #page;

  /**
   * @param {Session} session
   * @param {Page} page
   */
  constructor(session, page) {
    this.#session = session;
    this.#page = page;
  }

  /**
   * Starts a draw from the draft. Throws if the lists cannot make one.
   * @param {Row[]} exampleRows stand in for the drum's list if the draft has none
   */
  async start(exampleRows) {
    const seen = this.#session.event;
    await this.#catchUp();
    if (this.#session.view) return false;
    if (this.#session.event.draft !== seen.draft) throw new PageError('listChanged');

    const draft = { ...seen.draft, rows: seen.draft.rows ?? exampleRows };
    let view = events.createDraw(draft);
    const { question, proposedDraft } = this.#checkBeforeStart(seen.earlier, draft);
    const answer = await this.#askIfNeeded(question);
    if (answer === 'cancel') return false;
    const chosenDraft = answer === 'confirm' ? proposedDraft : draft;
    if (chosenDraft !== draft) view = events.createDraw(chosenDraft);
    return this.#change(seen, (event) => events.startDraw(event, chosenDraft, view));
  }

  /**
   * Returns what the organiser must be told before a draw starts, and the draft that it starts from
   * if they simply confirm.
   * @param {View[]} earlier
   * @param {FilledDraft} draft
   */
  #checkBeforeStart(earlier, draft) {
    const winners = findEarlierWinners(earlier, draft);
    const stock = findRestocked(earlier, winners.draftWithoutReturned);
    const proposedDraft = stock.draftWithoutRestocked;
    const messages = [
      ...listNames('askPutBack', winners.putBack),
      ...listNames('askOtherBalls', winners.withOtherBalls),
      ...listNames('unmatched', draft.unmatched),
    ];
    const places = totalCount(proposedDraft.awards);
    const balls = totalCount(proposedDraft.rows);
    if (places > balls) messages.push({ key: 'askTooFew', values: { places, balls } });

    /** @type {Question} */
    const question = { messages, confirm: 'start' };
    if (this.#session.unreadableText !== undefined) {
      messages.push({ key: 'askUnreadable' });
      question.confirm = 'replace';
      question.onSaveFirst = this.#saveFirst;
    }
    if (proposedDraft !== draft) {
      // These come last, since the buttons below them speak of these names.
      messages.push(...listNames('askRestocked', stock.restocked));
      if (places === 0 && totalCount(draft.awards) > 0) messages.push({ key: 'askNoPlaceLeft' });
      messages.push(...listNames('askReturned', winners.returned));
      question.confirm = 'leaveOutAndStart';
      question.alternative = 'keepAndStart';
    }
    return { question, proposedDraft };
  }

  /**
   * Replaces the event on this device with the one in a saved file. Throws if the file is
   * malformed, or is an older copy of the current draw.
   * @param {string} fileText
   */
  async resume(fileText) {
    await this.#catchUp();
    const replacement = parseEvent(fileText, this.#session.event);
    const compare = () => compareEvents(this.#session.event, replacement, this.#session.past);
    const comparison = compare();
    if (comparison.isOlderCopy) throw new PageError('olderFile');
    const messages = describeLosses(comparison);
    if (this.#session.unreadableText !== undefined) messages.push({ key: 'askUnreadable' });
    /** @type {Question} */
    const question = { messages, confirm: 'resumeAnyway', onSaveFirst: this.#saveFirst };
    return this.#confirmAndChange(question, () => {
      // While the question was open, another tab may have done something that it did not mention.
      if (!isSameJson(compare(), comparison)) throw new PageError('behind');
      return replacement;
    });
  }

  /** Saves the event to a file. A stored draw that cannot be opened is saved as it is. */
  save() {
    const { event, unreadableText } = this.#session;
    const isReadable = unreadableText === undefined;
    this.#page.download(isReadable ? createEventFile(event) : createUnreadableFile(unreadableText));
  }

  /** Saves the event from a button of a question, before the event is replaced. */
  #saveFirst = () => this.#page.run(() => this.save());

  /**
   * Voids a result of the current draw.
   * @param {Result} result
   */
  voidResult({ index, name, award = '' }) {
    const values = { number: index + 1, name, award };
    /** @type {Question} */
    let question = { messages: [{ key: 'askVoid', values }], confirm: 'void' };
    if (award && this.#session.view?.remaining) {
      question = { messages: [{ key: 'askAbsent', values }], confirm: 'absent' };
    } else if (award) {
      question = { messages: [{ key: 'askNobodyLeft', values }], confirm: 'markAbsent' };
    }
    return this.#confirmAndChange(question, (event) => events.voidResult(event, index, Date.now()));
  }

  /**
   * Ends the current draw and downloads its record.
   * @param {View} view
   */
  async end(view) {
    const hasEnded = await this.#confirmAndChange(
      { messages: [{ key: 'askEnd', values: { count: view.remaining } }], confirm: 'end' },
      events.endDraw,
    );
    if (hasEnded) this.#page.download(createRecordFile(view));
    return hasEnded;
  }

  /**
   * Goes on to the event's next draw. If the current one has not ended, this ends it and downloads
   * its record.
   * @param {View} view
   */
  async goOn(view) {
    if (view.ended) return this.#change(this.#session.event, events.goOn);
    /** @type {Question} */
    const question =
      view.kind === 'bingo'
        ? { messages: [{ key: 'askNextGame' }], confirm: 'nextGame' }
        : { messages: [{ key: 'askGoOn', values: { count: view.remaining } }], confirm: 'goOn' };
    const hasGoneOn = await this.#confirmAndChange(question, events.goOn);
    if (hasGoneOn) this.#page.download(createRecordFile(view));
    return hasGoneOn;
  }

  /**
   * Discards the current draw and puts its lists back into the editor.
   * @param {View} view
   */
  startOver(view) {
    const key = view.kind === 'bingo' ? 'askStartGameOver' : 'askStartOver';
    return this.#confirmAndChange(
      {
        messages: [{ key, values: { count: view.drawn } }],
        confirm: 'startOver',
        onSaveFirst: this.#saveFirst,
      },
      events.startOver,
    );
  }

  /** Discards the earlier draws. */
  clearResults() {
    const count = countResults(this.#session.event.earlier);
    return this.#confirmAndChange(
      {
        messages: [{ key: 'askNewEvent', values: { count } }],
        confirm: 'newEvent',
        onSaveFirst: this.#saveFirst,
      },
      events.clearResults,
    );
  }

  /** Loads what other tabs have done. A failure of storage is reported when a change is stored. */
  #catchUp() {
    return this.#session.refresh().catch(() => {});
  }

  /**
   * A question with no messages is confirmed without being asked.
   * @param {Question} question
   * @returns {Promise<Answer>}
   */
  async #askIfNeeded(question) {
    return question.messages.length > 0 ? this.#page.ask(question) : 'confirm';
  }

  /**
   * Applies an operation if the organiser confirms, and the event has not moved on meanwhile.
   * @param {Question} question
   * @param {(event: DrawEvent) => DrawEvent} operation
   */
  async #confirmAndChange(question, operation) {
    const seen = this.#session.event;
    if ((await this.#askIfNeeded(question)) !== 'confirm') return false;
    return this.#change(seen, operation);
  }

  /**
   * @param {DrawEvent} seen
   * @param {(event: DrawEvent) => DrawEvent} operation
   */
  async #change(seen, operation) {
    let isStored = false;
    await this.#page.run(async () => {
      await this.#session.change(seen, operation);
      isStored = true;
    });
    return isStored;
  }
}
