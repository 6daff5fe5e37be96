// `garapon/draw`: a prize draw that anyone can check. The rules are in src/draw/lottery/.
import instantiate, { Lottery, maxSheetBytes, readSheet, verifyRecord } from '#bindings/draw';
import packed from '#bindings/draw/packed';
import { failure } from '../../ui/errors.js';
import { compile } from '../compile.js';
import { explainFreed } from '../freed.js';
import { toJson } from './json.js';
import { listText } from './list.js';
import { attempt, checkSize, DrawError } from './problem.js';

/**
 * @typedef {object} Prize
 * @property {string} name
 * @property {number} count how many balls win it
 * @property {string} [color] `#rrggbb` or a colour's name
 */

/**
 * @typedef {object} Result
 * @property {number} index the ball's place in the order, from 0
 * @property {string} prize its prize's name
 */

/**
 * What fixes the order of the balls.
 * @typedef {object} Terms
 * @property {string} format
 * @property {number} version
 * @property {string} commitment
 * @property {string} seed 64 hex digits
 * @property {string[]} mix the audience's values
 * @property {Prize[]} prizes
 */

/** @typedef {Terms & { drawn: number, voided: number[], ended: boolean }} SavedDraw */
/** @typedef {Terms & { results: (Result & { void: boolean })[] }} DrawRecord */

/**
 * A message for programs. Every `Error` that this library throws at bad input has these too.
 * @typedef {object} Coded
 * @property {string} code such as `badCount`
 * @property {Record<string, string | number>} values such as `{ row: 3, value: 'some' }`
 */

explainFreed(Lottery);

let isLoaded = false;

/** Loads the wasm, which is inside this module. Call it once before anything else. */
export default async function init() {
  await instantiate({ module_or_path: await compile(packed) });
  isLoaded = true;
}

/**
 * @template T
 * @param {() => T} call
 */
function inWasm(call) {
  if (!isLoaded) throw failure('notLoaded');
  return attempt(call);
}

/**
 * Reads a prize list, and notes each row or column that it passed over and each repeated name.
 * @param {Uint8Array | ArrayBuffer | string} file its bytes, or pasted text
 * @returns {{ prizes: Required<Prize>[], notes: Coded[] }}
 */
export function previewPrizes(file) {
  return inWasm(() => {
    let text = file;
    if (typeof text !== 'string') {
      if (typeof text?.byteLength !== 'number') throw new DrawError('notAFile');
      text = listText(ArrayBuffer.isView(text) ? text : new Uint8Array(text));
    }
    checkSize(text.length, maxSheetBytes());
    // macOS may store ガ as カ and a mark. Only those are joined: normalising everything would
    // also swap the variant kanji in people's names for the common ones.
    const joined = text.replace(/.[\u0300-\u036f\u3099\u309a]{1,4}/g, (pair) => pair.normalize());
    return JSON.parse(readSheet(joined));
  });
}

/**
 * Reads a CSV or text file of prizes or names. Throws an `Error` that names the row and the cause.
 * @param {Uint8Array | ArrayBuffer | string} file its bytes, or pasted text
 * @returns {Required<Prize>[]}
 */
export function readPrizes(file) {
  return previewPrizes(file).prizes;
}

/** A draw in progress. */
export class Draw {
  #lottery;

  /**
   * Fills the drum, with a secret seed from the system's randomness.
   * @param {readonly Prize[]} prizes
   */
  constructor(prizes) {
    this.#lottery = prizes instanceof Lottery ? prizes : inWasm(() => new Lottery(toJson(prizes)));
  }

  /**
   * Continues from what `save()` gave.
   * @param {SavedDraw | string} saved the object or its JSON
   * @returns {Draw}
   */
  static resume(saved) {
    return Reflect.construct(Draw, [inWasm(() => Lottery.resume(toJson(saved)))]);
  }

  /** The hash to publish before the first ball, as 64 hex digits. */
  get commitment() {
    return this.#lottery.commitment();
  }

  /** How many balls are still in the drum. */
  get remaining() {
    return this.#lottery.remaining();
  }

  /**
   * For each ball drawn so far, its prize's place in the list. It tells namesakes apart.
   * @returns {Uint32Array}
   */
  drawnEntries() {
    return this.#lottery.drawnEntries();
  }

  /**
   * Mixes in a value that the audience picked after seeing the commitment. Only before the first
   * ball. A second value is added to the first.
   * @param {string | number} value
   */
  mix(value) {
    const text = typeof value === 'string' || Number.isFinite(value) ? String(value) : '';
    attempt(() => this.#lottery.mix(text.slice(0, 1000)));
  }

  /** Draws a ball. @returns {Result | null} `null` when the drum is empty */
  next() {
    return JSON.parse(attempt(() => this.#lottery.nextBall()));
  }

  /**
   * Marks a result void. It stays in the record, and its ball does not go back.
   * @param {number} index
   */
  void(index) {
    if (typeof index !== 'number' || index >>> 0 !== index) {
      throw new DrawError('notDrawn', { index: String(index) });
    }
    attempt(() => this.#lottery.void(index));
  }

  /**
   * The draw as plain JSON. It holds the secret seed: whoever reads it can learn the order.
   * @returns {SavedDraw}
   */
  save() {
    return JSON.parse(this.#lottery.save());
  }

  /** Ends the draw and gives the record to publish. @returns {DrawRecord} */
  reveal() {
    return JSON.parse(this.#lottery.reveal());
  }

  /** Releases the draw's memory now, rather than when it is garbage-collected. */
  free() {
    this.#lottery.free();
  }
}

/**
 * Replays a record.
 * @param {unknown} record the object or its JSON
 * @param {string} [commitment] as published before the first ball. Without it, this checks only
 *   that the record agrees with itself, which a forged one would too.
 * @returns {{ ok: true } | ({ ok: false, reason: string } & Coded)}
 */
export function verify(record, commitment) {
  try {
    const published = commitment === undefined ? undefined : String(commitment).slice(0, 1000);
    inWasm(() => verifyRecord(toJson(record), published));
    return { ok: true };
  } catch (error) {
    if (!(error instanceof DrawError)) throw error;
    return { ok: false, reason: error.message, code: error.code, values: error.values };
  }
}
