// What a sketch logs and throws, as text, and no faster than a page can show it.

/** @import { Entry } from '../entries.js' */

/** The name that stack traces give the sketch. */
export const SOURCE_NAME = 'sketch.js';

const [BATCH_MS, BATCH_ENTRIES] = [100, 200];
const [MAX_DEPTH, MAX_MEMBERS] = [4, 24];

/** @type {(value: any, depth?: number) => string} */
function describe(value, depth = 0) {
  if (typeof value === 'string') return depth ? JSON.stringify(value) : value;
  if (typeof value === 'function') return `function ${value.name}`;
  if (value instanceof Element) return `<${value.localName}>`;
  const isPlain = !!value && typeof value === 'object';
  if (!isPlain || 'stack' in value || value instanceof Date || value instanceof RegExp) {
    return String(value);
  }
  if (depth === MAX_DEPTH) return '…';
  const isList = Symbol.iterator in value;
  const members = [];
  for (const member of isList ? value : Object.keys(value)) {
    if (members.length === MAX_MEMBERS) return enclose([...members, '…'], isList);
    members.push(
      isList ? describe(member, depth + 1) : `${member}: ${describe(value[member], depth + 1)}`,
    );
  }
  return enclose(members, isList);
}

/** @type {(members: string[], isList: boolean) => string} */
const enclose = (members, isList) =>
  isList ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;

/** @param {unknown} error @param {number} [line] for what has no stack @returns {Entry} */
function problem(error, line) {
  const { stack, code, values, field } = Object(error);
  const traced = String(stack).match(new RegExp(`${SOURCE_NAME}:(\\d+)`))?.[1];
  const refusal = values ? { text: Object(error).message, code, values, field } : {};
  return { kind: 'error', text: describe(error), line: Number(traced ?? line), ...refusal };
}

/**
 * @param {(entries: Entry[]) => void} send
 * @param {HTMLElement} element whose refusals count too
 * @returns {() => void} sends what is waiting
 */
export function watchConsole(send, element) {
  /** @type {Entry[]} */
  const batch = [];
  let skipped = 0;

  function flush() {
    if (skipped) batch.push({ kind: 'warn', code: 'skipped', values: { count: skipped } });
    skipped = 0;
    if (batch.length > 0) send(batch.splice(0));
  }

  /** An error has room even after too much was logged. @type {(entry: () => Entry, room?: number) => void} */
  function add(entry, room = BATCH_ENTRIES + 10) {
    if (batch.length === 0) setTimeout(flush, BATCH_MS);
    if (batch.length < room) batch.push(entry());
    else skipped++;
  }

  for (const name of /** @type {const} */ (['log', 'info', 'debug', 'table', 'warn', 'error'])) {
    const [kind, own] = [name === 'warn' || name === 'error' ? 'warn' : 'log', console[name]];
    /** @param {unknown[]} values */
    const entry = (values) => {
      Reflect.apply(own, console, values);
      return /** @type {Entry} */ ({ kind, text: values.map((it) => describe(it)).join(' ') });
    };
    console[name] = (/** @type {unknown[]} */ ...values) => add(() => entry(values), BATCH_ENTRIES);
  }
  addEventListener('error', ({ error, message, lineno }) =>
    add(() => problem(error ?? message, error?.stack ? undefined : lineno)),
  );
  addEventListener('unhandledrejection', ({ reason }) => add(() => problem(reason)));
  element.addEventListener('error', ({ error }) => add(() => problem(error)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) =>
    add(() => ({ kind: 'warn', code: 'barred', values: { address: blockedURI } })),
  );
  return flush;
}
