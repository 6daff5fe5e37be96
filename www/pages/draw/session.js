// The event that this device holds, shared by its tabs: one draw, and those that it went on from.
// Nothing changes until it is stored.
import { Draw } from '../../engine/draw/index.js';
import { DrawError } from '../../engine/draw/problem.js';
import { newRevision, update } from './storage.js';
import { Refusal } from './strings.js';
import { NO_NOTES, viewOf, withDraw } from './view.js';

/** @import { Kept, Notes, View } from './view.js' */

const KEY = 'draw';
const VERSION = 2;
const MAX_PAST = 200;

/**
 * Version 1 had only `version`, `revision`, `saved` and `lastTurn`.
 * @typedef {Notes & {
 *   version: number, revision: string, saved: string | null, earlier: Kept[], past: Progress[]
 * }} Stored `saved` is `null` between draws; `past` is how far each draw came that has left
 */

/** @typedef {{ commitment: string, drawn: number, ended: boolean }} Progress */

/** @type {Stored} */
const NOTHING = { ...NO_NOTES, version: VERSION, revision: '', saved: null, earlier: [], past: [] };

/** @type {(kept: Kept) => Kept} */
const keptOf = ({ saved, lastTurn, times, bells }) => ({ saved, lastTurn, times, bells });

export class Session {
  /** @type {View | null} */
  view = null;
  /** @type {View[]} oldest first */
  earlier = [];
  /** As this tab last saw it. */
  #stored = NOTHING;
  #channel = new BroadcastChannel('garapon-draw');

  /** @param {() => void} onChangeElsewhere */
  constructor(onChangeElsewhere) {
    this.#channel.onmessage = onChangeElsewhere;
  }

  /** The saved draw's JSON, even if it cannot be opened. */
  get saved() {
    return this.#stored.saved;
  }

  get revision() {
    return this.#stored.revision;
  }

  /** How far a draw had come when it left this device's stage. @param {string} commitment */
  progressOf(commitment) {
    return this.#stored.past.find((it) => it.commitment === commitment);
  }

  /** Takes over what is stored. */
  async refresh() {
    // If the site's data was cleared under an open page, this puts the draw back.
    this.#adopt(await update(KEY, (it) => (it || !this.revision ? undefined : this.#stored)));
  }

  /**
   * Runs `action` on a copy of the draw, which becomes the draw once it is stored.
   * @param {(draw: Draw) => void} action
   */
  async change(action) {
    const { view } = this;
    if (!view) throw new Refusal('behind');
    const draw = Draw.resume(view.saved);
    try {
      action(draw);
      const balls = view.remaining - draw.remaining;
      /** @type {Notes['times']} */
      const times = [...view.times, [view.drawn, view.drawn + balls, Date.now()]];
      await this.replace(draw, balls ? { ...view, lastTurn: balls, times } : view);
    } finally {
      draw.free();
    }
  }

  /**
   * Stores a draw, unless another tab has stored one since this tab last looked.
   * @param {Draw | null} draw
   * @param {Notes} [notes]
   * @param {Kept[]} [earlier]
   */
  async replace(draw, notes = NO_NOTES, earlier = this.earlier) {
    const { view } = this;
    let { past } = this.#stored;
    if (view && view.commitment !== draw?.commitment) {
      const { commitment, drawn, ended } = view;
      const known = this.progressOf(commitment) ?? view;
      const farthest = {
        commitment,
        drawn: Math.max(drawn, known.drawn),
        ended: ended || known.ended,
      };
      past = [farthest, ...past.filter((it) => it !== known)].slice(0, MAX_PAST);
    }
    const kept = keptOf({ ...notes, saved: draw ? JSON.stringify(draw.save()) : '' });
    const next = { ...kept, saved: kept.saved || null, earlier: earlier.map(keptOf), past };
    const revised = { ...next, version: VERSION, revision: newRevision() };
    const stored = await update(KEY, (/** @type {Stored | undefined} */ found) =>
      found && found.revision !== this.revision ? undefined : revised,
    );
    this.#adopt(stored, stored === revised ? draw : null);
    if (stored !== revised) throw new Refusal('behind');
    this.#channel.postMessage(null);
  }

  /** @param {Stored | undefined} stored @param {Draw | null} [draw] its draw, if that is at hand */
  #adopt(stored, draw) {
    if (!stored || stored.revision === this.revision) return;
    const [before, known] = [this.view, [...this.earlier, this.view]];
    this.#stored = { ...NOTHING, ...stored };
    [this.view, this.earlier] = [null, []];
    const { version, saved, earlier } = this.#stored;
    /** @type {(draw: Draw, kept: Kept) => View} */
    const show = (it, kept) =>
      viewOf(it, keptOf(kept), before?.commitment === it.commitment ? before.colors : undefined);
    /** @param {Kept} kept */
    const open = (kept) => withDraw(kept.saved, (it) => show(it, kept));
    try {
      if (version > VERSION) throw new DrawError('unknownVersion', { version });
      this.earlier = earlier.map(
        (kept) => known.find((it) => it?.saved === kept.saved) ?? open(kept),
      );
      if (saved === null) return;
      const kept = { ...this.#stored, saved };
      this.view = draw ? show(draw, kept) : open(kept);
    } catch (error) {
      throw new Refusal('unreadable', { cause: error });
    }
  }
}
