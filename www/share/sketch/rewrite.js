// Changes to a sketch's text that need its syntax. None of them moves a line.
import { parse, tokenizer, tokTypes } from 'acorn';
import english from '../../locales/sketch.en.js';
import { CodedError } from '../../ui/errors.js';

/** @typedef {[at: number, text: string]} Insertion */

const MODULE = /** @type {const} */ ({ ecmaVersion: 'latest', sourceType: 'module' });
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** @type {(sketch: string, insertions: Insertion[]) => string} those at one place keep their order */
function insert(sketch, insertions) {
  const sorted = insertions.sort(([one], [other]) => one - other);
  const parts = sorted.map(([at, text], index) => sketch.slice(sorted[index - 1]?.[0], at) + text);
  return parts.join('') + sketch.slice(sorted.at(-1)?.[0]);
}

/** @type {(code: 'syntax' | 'imports', line: number, detail?: string) => Error} */
const refusal = (code, line, detail = '') =>
  Object.assign(new CodedError(english[code], code, { detail }), { line });

/**
 * Has every loop and function call `guard`, with its line. A loop also passes on what the guard
 * gave when it was entered. Throws, with a `line`, if the text is no sketch.
 * @param {string} sketch
 * @param {string} guard a global's name that the sketch cannot know
 */
export function guarded(sketch, guard) {
  /** @type {Insertion[]} */
  const insertions = [];

  /** @param {any} node @param {number} [label] where the labels before it start */
  function visit(node, label) {
    const { type, start, end, body, source } = node;
    const { line } = node.loc.start;
    if (source) throw refusal('imports', line);
    /** @type {Insertion[]} */
    const closing = [];
    if (LOOP.test(type)) {
      insertions.push([label ?? start, `{const ${guard}_=${guard}(${line});`]);
      insertions.push([body.start, `{${guard}(${line},${guard}_);`]);
      closing.push([body.end, '}'], [end, '}']);
    } else if (type.includes('Function') && node.expression) {
      insertions.push([body.start, `(${guard}(${line}),`]);
      closing.push([body.end, ')']);
    } else if (type.includes('Function')) {
      insertions.push([body.start + 1, `${guard}(${line});`]);
    }
    const labelled = type === 'LabeledStatement' ? (label ?? start) : undefined;
    for (const child of Object.values(node).flat()) if (child?.type) visit(child, labelled);
    insertions.push(...closing);
  }

  try {
    visit(parse(sketch, { ...MODULE, locations: true }));
  } catch (error) {
    if (error instanceof CodedError) throw error;
    const { loc, message } = Object(error);
    throw refusal('syntax', loc?.line ?? 1, message.replace(/ \(\d+:\d+\)$/, ''));
  }
  return insert(sketch, insertions);
}

/**
 * Parts `</script` and `<!--` where a backslash would change their meaning: in a template, which
 * may be raw, and between operands. `defused` sees to the others.
 * @param {string} sketch
 */
export function parted(sketch) {
  /** @type {Insertion[]} */
  const insertions = [];
  const marks = [...sketch.matchAll(/<(?=\/script|!--)/gi)].map(({ index }) => index + 1);
  try {
    for (const { type, start, end } of tokenizer(sketch, MODULE)) {
      if (type === tokTypes.string || type === tokTypes.regexp) continue;
      const gap = type === tokTypes.relational || type === tokTypes.bitShift ? ' ' : `\${''}`;
      for (const at of marks) if (start < at && at <= end) insertions.push([at, gap]);
    }
  } catch {
    // A sketch with a syntax error runs nowhere, whatever is done to it.
  }
  return insert(sketch, insertions);
}
