// The event that this device holds, which all of its tabs share. An event is the current draw and
// the earlier draws that it went on from. No change takes effect until it is stored.
import { Draw } from '../../engine/draw/index.js';
import { DrawError } from '../../engine/draw/problem.js';
import { newRevision, updateStored } from './storage.js';
import { PageError } from './strings.js';
import { createView, DEFAULT_METADATA, pickMetadata, withDraw } from './view.js';

/** @import { Metadata, StoredDraw, View } from './view.js' */

const STORAGE_KEY = 'draw';
const FORMAT_VERSION = 2;
/** The progress of this many past draws is remembered. */
const MAX_PAST_DRAWS = 200;

/**
 * How far a draw has come.
 * @typedef {{ commitment: string, drawn: number, ended: boolean }} Progress
 */

/**
 * @typedef {object} EventFields
 * @property {number} version
 * @property {string} revision which changes with every write
 * @property {string | null} saved the current draw's JSON, or `null` between draws
 * @property {StoredDraw[]} earlier the event's earlier draws, oldest first
 * @property {Progress[]} past how far each draw had come when it was replaced, newest first
 */

/**
 * The event as it is stored, with the current draw's metadata at the top level. Version 1 of the
 * format has only `version`, `revision`, `saved` and `lastTurn`.
 * @typedef {Metadata & EventFields} StoredEvent
 */

/** @type {StoredEvent} */
const EMPTY_EVENT = {
  ...DEFAULT_METADATA,
  version: FORMAT_VERSION,
  revision: '',
  saved: null,
  earlier: [],
  past: [],
};

/**
 * Makes the view of a stored draw.
 * @param {StoredDraw} stored
 * @param {View | null} previous a view whose colours are reused if it is of the same draw
 * @param {Draw | null} [openDraw] the stored draw, if the caller already has it open
 */
function viewStoredDraw(stored, previous, openDraw) {
  /** @param {Draw} draw */
  const viewDraw = (draw) => {
    const isSameDraw = previous?.commitment === draw.commitment;
    return createView(draw, stored, isSameDraw ? previous.colors : undefined);
  };
  return openDraw ? viewDraw(openDraw) : withDraw(stored.saved, viewDraw);
}

export class Session {
  /**
   * The current draw, or `null` between draws.
   * @type {View | null}
   */
  view = null;
  /**
   * The event's earlier draws, oldest first.
   * @type {View[]}
   */
  earlier = [];
  /** The stored event as this tab last saw it. */
  #stored = EMPTY_EVENT;
  #channel = new BroadcastChannel('garapon-draw');

  /** @param {() => void} onChangeInOtherTab */
  constructor(onChangeInOtherTab) {
    this.#channel.onmessage = onChangeInOtherTab;
  }

  /** The current draw's JSON, which is there even if the draw cannot be opened. */
  get saved() {
    return this.#stored.saved;
  }

  /** An id that changes whenever the event does. It is empty if nothing has been stored. */
  get revision() {
    return this.#stored.revision;
  }

  /**
   * Returns how far a draw had come when it was replaced, if this device has held it before.
   * @param {string} commitment
   */
  pastProgress(commitment) {
    return this.#stored.past.find((progress) => progress.commitment === commitment);
  }

  /** Loads the stored event, which another tab may have changed. */
  async refresh() {
    const stored = await updateStored(STORAGE_KEY, (found) => {
      // If the site's data was cleared while this page was open, the event is written back.
      const wasCleared = !found && this.revision;
      return wasCleared ? this.#stored : undefined;
    });
    this.#adopt(stored);
  }

  /**
   * Runs `action` on a copy of the current draw. The copy becomes the draw once it is stored.
   * @param {(draw: Draw) => void} action
   */
  async changeDraw(action) {
    const { view } = this;
    if (!view) throw new PageError('behind');
    const draw = Draw.resume(view.saved);
    try {
      action(draw);
      const ballsDrawn = view.remaining - draw.remaining;
      const metadata = pickMetadata(view);
      if (ballsDrawn > 0) {
        metadata.lastTurn = ballsDrawn;
        metadata.times = [...view.times, [view.drawn, view.drawn + ballsDrawn, Date.now()]];
      }
      await this.replaceDraw(draw, metadata);
    } finally {
      draw.free();
    }
  }

  /**
   * Stores a draw as the current one. If another tab has stored the event since this tab last read
   * it, this loads that tab's event instead, and throws.
   * @param {Draw | null} draw `null` leaves the event with no current draw
   * @param {Metadata} [metadata]
   * @param {StoredDraw[]} [earlier] the event's earlier draws, which stay as they are by default
   */
  async replaceDraw(draw, metadata = DEFAULT_METADATA, earlier = this.earlier) {
    /** @type {StoredEvent} */
    const event = {
      saved: draw ? JSON.stringify(draw.save()) : null,
      ...pickMetadata(metadata),
      earlier: earlier.map((earlierDraw) => ({
        saved: earlierDraw.saved,
        ...pickMetadata(earlierDraw),
      })),
      past: this.#pastAfterReplacingWith(draw),
      version: FORMAT_VERSION,
      revision: newRevision(),
    };
    /** @param {StoredEvent | undefined} found */
    const writeUnlessStale = (found) => {
      const isStale = found && found.revision !== this.revision;
      return isStale ? undefined : event;
    };
    const stored = await updateStored(STORAGE_KEY, writeUnlessStale);
    if (stored !== event) {
      this.#adopt(stored);
      throw new PageError('behind');
    }
    this.#adopt(event, draw);
    this.#channel.postMessage(null);
  }

  /**
   * Returns the progress of past draws. The current draw joins them if another is to replace it.
   * @param {Draw | null} replacement
   * @returns {Progress[]}
   */
  #pastAfterReplacingWith(replacement) {
    const { view } = this;
    const { past } = this.#stored;
    if (!view || view.commitment === replacement?.commitment) return past;
    // A draw that was resumed from an old file may have come further on an earlier occasion.
    const known = this.pastProgress(view.commitment) ?? view;
    const furthest = {
      commitment: view.commitment,
      drawn: Math.max(view.drawn, known.drawn),
      ended: view.ended || known.ended,
    };
    const others = past.filter((progress) => progress !== known);
    return [furthest, ...others].slice(0, MAX_PAST_DRAWS);
  }

  /**
   * Makes a stored event this tab's own, and builds the views of its draws.
   * @param {StoredEvent | undefined} stored
   * @param {Draw | null} [openDraw] the event's current draw, if the caller already has it open
   */
  #adopt(stored, openDraw) {
    if (!stored || stored.revision === this.revision) return;
    const previous = this.view;
    const oldViews = [...this.earlier, this.view];
    // The event is adopted before it is opened, so that an unreadable one can be saved or replaced.
    this.#stored = { ...EMPTY_EVENT, ...stored };
    this.view = null;
    this.earlier = [];
    const { version, saved, earlier } = this.#stored;
    try {
      if (version > FORMAT_VERSION) throw new DrawError('unknownVersion', { version });
      this.earlier = earlier.map((storedDraw) => {
        const unchanged = oldViews.find((view) => view?.saved === storedDraw.saved);
        return unchanged ?? viewStoredDraw(storedDraw, previous);
      });
      if (saved === null) return;
      this.view = viewStoredDraw({ saved, ...pickMetadata(this.#stored) }, previous, openDraw);
    } catch (error) {
      throw new PageError('unreadable', { cause: error });
    }
  }
}
