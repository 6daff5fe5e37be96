// `garapon/draw`: a prize draw that anyone can check. The rules are in src/draw/lottery/.
import instantiate, { Lottery, verifyRecord } from '#bindings/draw';
import packed from '#bindings/draw/packed';
import { failure } from '../../ui/errors.js';
import { compile } from '../compile.js';
import { explainFreed } from '../freed.js';
import { toJson } from './json.js';
import { bytesOf, listOf, readTable } from './list.js';
import { attempt, DrawError } from './problem.js';
import { sheetsOf } from './workbook.js';

/**
 * @typedef {object} Prize
 * @property {string} name
 * @property {number} count how many balls win it
 * @property {string} [color] `#rrggbb` or a colour's name
 */

/**
 * @typedef {object} Round
 * @property {string} award
 * @property {number} winners how many places it has
 */

/**
 * A file's bytes, text, or rows of cells.
 * @typedef {Uint8Array | ArrayBuffer | string | readonly (readonly unknown[])[]} ListSource
 */

/**
 * How to read a list. Columns count from 0. What is left out is worked out.
 * @typedef {object} ListOptions
 * @property {'names' | 'prizes'} [kind] names have one ball each, unless `count` names a column
 * @property {boolean} [header] whether the first row below any title is a header
 * @property {number} [headerRow] the header's row from 1, or 0 to use every row
 * @property {readonly number[]} [name] the columns that are joined into the name
 * @property {number | null} [count] `null` for one ball each
 * @property {number | boolean | null} [beside] a column to add in brackets; `true` finds a department
 * @property {{ column: number, values: readonly string[] }} [leaveOut] rows with one of these values
 * @property {string} [encoding] of bytes, such as `euc-jp`
 */

/**
 * @typedef {object} Result
 * @property {number} index the ball's place in the order, from 0
 * @property {string} prize its prize's name
 * @property {number} [round] its round's place among the rounds, from 0
 * @property {string} [award] that round's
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
 * @property {Round[]} [rounds]
 */

/** @typedef {Terms & { drawn: number, voided: number[], voidedAt?: number[], ended: boolean }} SavedDraw */
/** @typedef {Result & { void: boolean, voidedAt?: number }} Recorded */
/** @typedef {Terms & { results: Recorded[], seal?: string }} DrawRecord */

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
 * Reads a list, and notes each row or column that it passed over and each repeated name.
 * @param {ListSource} source
 * @param {ListOptions} [options]
 * @returns {{ prizes: Required<Prize>[], notes: Coded[] }}
 */
export function previewPrizes(source, options) {
  // `files.map(readPrizes)` passes a number.
  return inWasm(() => listOf(readTable(source, { ...options })));
}

/**
 * Reads a list of prizes or names. Throws an `Error` that names the row and the cause.
 * @param {ListSource} source
 * @param {ListOptions} [options]
 * @returns {Required<Prize>[]}
 */
export function readPrizes(source, options) {
  return previewPrizes(source, options).prizes;
}

/**
 * Reads each sheet of an .xlsx file, with each cell as text.
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {Promise<{ name: string, rows: string[][] }[]>}
 */
export async function readWorkbook(bytes) {
  return sheetsOf(bytesOf(bytes));
}

/** A draw in progress. */
export class Draw {
  #lottery;

  /**
   * Fills the drum, with a secret seed from the system's randomness.
   * @param {readonly Prize[]} prizes
   * @param {{ rounds?: readonly Round[] }} [options] awards, which the balls win in this order
   */
  constructor(prizes, options) {
    const fill = () => new Lottery(toJson(prizes), toJson(options?.rounds ?? []));
    this.#lottery = prizes instanceof Lottery ? prizes : inWasm(fill);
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

  /** For each ball drawn so far, its round. @returns {Uint32Array} empty without rounds */
  drawnRounds() {
    return this.#lottery.drawnRounds();
  }

  /** For each round, how many of its places have no winner. @returns {Uint32Array} */
  openPlaces() {
    return this.#lottery.openPlaces();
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

  /**
   * Draws a ball.
   * @returns {Result | null} `null` when the drum is empty or every place is taken
   */
  next() {
    return JSON.parse(attempt(() => this.#lottery.nextBall()));
  }

  /**
   * Marks a result void, which opens its place again. It stays in the record, and its ball does not
   * go back.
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

  /** Ends the draw and gives the record to publish. @returns {DrawRecord & { seal: string }} */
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
 * @param {string} [seal] as published at the end. With it, any edit of the record fails.
 * @returns {{ ok: true, cautions?: string[] } | ({ ok: false, reason: string } & Coded)}
 */
export function verify(record, commitment, seal) {
  const typed = (/** @type {unknown} */ hash) =>
    hash === undefined ? undefined : String(hash).slice(0, 1000);
  try {
    const found = inWasm(() => verifyRecord(toJson(record), typed(commitment), typed(seal)));
    const cautions = JSON.parse(found);
    return cautions.length > 0 ? { ok: true, cautions } : { ok: true };
  } catch (error) {
    if (!(error instanceof DrawError)) throw error;
    return { ok: false, reason: error.message, code: error.code, values: error.values };
  }
}
