// The one draw that this device holds, shared by its tabs. Nothing changes until it is stored.
import { ballColors, topPrizes } from '#bindings/draw';
import { Draw } from '../../engine/draw/index.js';
import { update } from './storage.js';
import { Refusal } from './strings.js';

const KEY = 'draw';
const VERSION = 1;

/**
 * @typedef {object} Stored
 * @property {number} version
 * @property {string} revision new with every change
 * @property {string | null} saved the saved draw's JSON, or `null` after starting over
 * @property {number} lastTurn how many balls the last turn gave
 */

/**
 * A draw as the page shows it.
 * @typedef {import('../../engine/draw/index.js').SavedDraw & {
 *   entries: Uint32Array, remaining: number, lastTurn: number, colors: string[], top: Uint8Array
 * }} View
 */

/**
 * @template T
 * @param {string} saved
 * @param {(draw: Draw) => T} use
 */
export function withDraw(saved, use) {
  const draw = Draw.resume(saved);
  try {
    return use(draw);
  } finally {
    draw.free();
  }
}

/** @type {(draw: Draw, lastTurn: number, earlier: View | null) => View} */
function viewOf(draw, lastTurn, earlier) {
  const saved = draw.save();
  const isSame = earlier?.commitment === saved.commitment;
  const colors = isSame ? earlier.colors : ballColors(JSON.stringify(saved.prizes));
  const top = topPrizes(Uint32Array.from(saved.prizes, ({ count }) => count));
  const { remaining } = draw;
  return { ...saved, entries: draw.drawnEntries(), remaining, lastTurn, colors, top };
}

export class Session {
  /** @type {View | null} */
  view = null;
  /** @type {Stored | undefined} as this tab last saw it */
  #stored;
  #channel = new BroadcastChannel('garapon-draw');

  /** @param {() => void} onChangeElsewhere */
  constructor(onChangeElsewhere) {
    this.#channel.onmessage = onChangeElsewhere;
  }

  /** The saved draw's JSON, even if it cannot be opened. */
  get saved() {
    return this.#stored?.saved ?? null;
  }

  /** Takes over what is stored. */
  async refresh() {
    // If the site's data was cleared under an open page, this puts the draw back.
    this.#adopt(await update(KEY, (stored) => (stored ? undefined : this.#stored)));
  }

  /**
   * Runs `action` on a copy of the draw, which becomes the draw once it is stored.
   * @param {(draw: Draw) => void} action
   */
  async change(action) {
    const { view, saved } = this;
    if (!view || !saved) throw new Refusal('behind');
    const draw = Draw.resume(saved);
    try {
      action(draw);
      await this.replace(draw, view.remaining - draw.remaining || view.lastTurn);
    } finally {
      draw.free();
    }
  }

  /**
   * Stores a draw, unless another tab has stored one since this tab last looked.
   * @param {Draw | null} draw
   */
  async replace(draw, lastTurn = 1) {
    const revision = crypto.getRandomValues(new Uint32Array(4)).join('-');
    const saved = draw && JSON.stringify(draw.save());
    const next = { version: VERSION, revision, saved, lastTurn };
    const stored = await update(KEY, (/** @type {Stored | undefined} */ found) =>
      found && found.revision !== this.#stored?.revision ? undefined : next,
    );
    if (stored !== next) {
      this.#adopt(stored);
      throw new Refusal('behind');
    }
    this.#stored = next;
    this.view = draw && viewOf(draw, lastTurn, this.view);
    this.#channel.postMessage(null);
  }

  /** @param {Stored | undefined} stored */
  #adopt(stored) {
    if (!stored || stored.revision === this.#stored?.revision) return;
    const earlier = this.view;
    this.#stored = stored;
    this.view = null;
    if (stored.saved === null) return;
    try {
      this.view = withDraw(stored.saved, (draw) => viewOf(draw, stored.lastTurn, earlier));
    } catch (error) {
      throw new Refusal('unreadable', { cause: error });
    }
  }
}
