// Turns what a sketch logs and throws into text, and sends it no faster than a page can show it.

/** @import { Entry } from '../entries.js' */

/** The name that stack traces give the sketch. */
export const SOURCE_NAME = 'sketch.js';

/** Entries are collected for this long, and then sent together. */
const BATCH_MS = 100;
/** A batch takes this many logged entries. The others are only counted. */
const MAX_LOGS_PER_BATCH = 200;
/** A batch has room for some errors even after too much was logged. */
const MAX_ENTRIES_PER_BATCH = MAX_LOGS_PER_BATCH + 10;
/** How much of an object or a list is written out. */
const MAX_DEPTH = 4;
const MAX_MEMBERS = 24;

const CONSOLE_METHODS = /** @type {const} */ (['log', 'info', 'debug', 'table', 'warn', 'error']);

/**
 * Returns a value as a console would show it.
 * @param {any} value
 * @param {number} [depth] how many objects and lists it is inside
 * @returns {string}
 */
function describe(value, depth = 0) {
  if (typeof value === 'string') return depth > 0 ? JSON.stringify(value) : value;
  if (typeof value === 'function') return `function ${value.name}`;
  if (value instanceof Element) return `<${value.localName}>`;
  if (!value || typeof value !== 'object') return String(value);
  const hasOwnText = 'stack' in value || value instanceof Date || value instanceof RegExp;
  if (hasOwnText) return String(value);
  if (depth === MAX_DEPTH) return '…';
  if (Symbol.iterator in value) {
    return `[${describeMembers(value, (item) => describe(item, depth + 1))}]`;
  }
  const describeProperty = (/** @type {string} */ key) =>
    `${key}: ${describe(value[key], depth + 1)}`;
  return `{ ${describeMembers(Object.keys(value), describeProperty)} }`;
}

/**
 * Joins the descriptions of the first few members. The iterable may be infinite.
 * @template Member
 * @param {Iterable<Member>} members
 * @param {(member: Member) => string} describeMember
 */
function describeMembers(members, describeMember) {
  const descriptions = [];
  for (const member of members) {
    if (descriptions.length === MAX_MEMBERS) {
      descriptions.push('…');
      break;
    }
    descriptions.push(describeMember(member));
  }
  return descriptions.join(', ');
}

/**
 * @param {unknown} error
 * @param {number} [fallbackLine] for an error whose stack does not name the sketch
 * @returns {Entry}
 */
function errorEntry(error, fallbackLine) {
  const { stack, code, values, field } = Object(error);
  const lineInStack = String(stack).match(new RegExp(`${SOURCE_NAME}:(\\d+)`))?.[1];
  const line = Number(lineInStack ?? fallbackLine);
  // Garapon's own errors have values, from which the page can word them in its language.
  if (values) return { kind: 'error', text: Object(error).message, code, values, field, line };
  return { kind: 'error', text: describe(error), line };
}

/** Collects entries, and sends them in batches. */
class Outbox {
  #send;
  /** @type {Entry[]} */
  #batch = [];
  #skippedCount = 0;

  /** @param {(entries: Entry[]) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {() => Entry} makeEntry is called only if there is room, so a flood costs little
   * @param {number} [limit] the size of batch at which this entry is skipped
   */
  add(makeEntry, limit = MAX_ENTRIES_PER_BATCH) {
    if (this.#batch.length === 0) setTimeout(() => this.flush(), BATCH_MS);
    if (this.#batch.length < limit) this.#batch.push(makeEntry());
    else this.#skippedCount++;
  }

  flush() {
    if (this.#skippedCount > 0) {
      this.#batch.push({ kind: 'warn', code: 'skipped', values: { count: this.#skippedCount } });
    }
    this.#skippedCount = 0;
    if (this.#batch.length > 0) this.#send(this.#batch.splice(0));
  }
}

/**
 * Copies what is logged to the outbox. The browser's own console still gets it too.
 * @param {Outbox} outbox
 */
function captureLogs(outbox) {
  for (const name of CONSOLE_METHODS) {
    const original = console[name];
    // The kind `error` is for what is thrown, whose line the editor marks.
    const kind = name === 'warn' || name === 'error' ? 'warn' : 'log';
    console[name] = (/** @type {unknown[]} */ ...values) => {
      outbox.add(() => {
        Reflect.apply(original, console, values);
        return { kind, text: values.map((value) => describe(value)).join(' ') };
      }, MAX_LOGS_PER_BATCH);
    };
  }
}

/**
 * @param {Outbox} outbox
 * @param {HTMLElement} element
 */
function captureErrors(outbox, element) {
  addEventListener('error', ({ error, message, lineno }) => {
    outbox.add(() => errorEntry(error ?? message, error?.stack ? undefined : lineno));
  });
  addEventListener('unhandledrejection', ({ reason }) => outbox.add(() => errorEntry(reason)));
  element.addEventListener('error', ({ error }) => outbox.add(() => errorEntry(error)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => {
    outbox.add(() => ({ kind: 'warn', code: 'barred', values: { address: blockedURI } }));
  });
}

/**
 * Starts to send what the sketch logs and throws.
 * @param {(entries: Entry[]) => void} send
 * @param {HTMLElement} element the `<garapon-sim>`, whose `error` events are sent too
 * @returns {() => void} sends the waiting entries at once
 */
export function watchConsole(send, element) {
  const outbox = new Outbox(send);
  captureLogs(outbox);
  captureErrors(outbox, element);
  return () => outbox.flush();
}
