// Changes to a sketch's text that depend on its syntax. None of them moves a line, so an error
// still names the line that the visitor sees.
import { parse, tokenizer, tokTypes } from 'acorn';
import english from '../../locales/sketch.en.js';
import { CodedError } from '../../ui/errors.js';

/** @typedef {{ offset: number, text: string }} Insertion */

const PARSER_OPTIONS = /** @type {const} */ ({ ecmaVersion: 'latest', sourceType: 'module' });
const LOOP_TYPE = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/**
 * Returns a sketch with texts inserted. Those at the same offset keep their order.
 * @param {string} sketch
 * @param {Insertion[]} insertions
 */
function withInsertions(sketch, insertions) {
  let result = '';
  let copiedUpTo = 0;
  for (const { offset, text } of [...insertions].sort((a, b) => a.offset - b.offset)) {
    result += sketch.slice(copiedUpTo, offset) + text;
    copiedUpTo = offset;
  }
  return result + sketch.slice(copiedUpTo);
}

/**
 * @param {'syntax' | 'imports'} code
 * @param {number} line
 * @param {string} [detail]
 */
function errorOnLine(code, line, detail = '') {
  return Object.assign(new CodedError(english[code], code, { detail }), { line });
}

/**
 * Returns what one syntax node needs to call the guard. With the guard `G`, on line 7:
 *
 *     while (a) b();     becomes  {const G_=G(7);while (a) {G(7,G_);b();}}
 *     () => a            becomes  () => (G(7),a)
 *     function f() {a}   becomes  function f() {G(7);a}
 *
 * @param {any} node
 * @param {string} guard
 * @param {number} statementStart where the node starts, with any labels before it
 * @returns {{ opening: Insertion[], closing: Insertion[] }} these go before and after the
 *   insertions of the node's children
 */
function guardCallsFor(node, guard, statementStart) {
  const { type, body } = node;
  const { line } = node.loc.start;
  if (LOOP_TYPE.test(type)) {
    return {
      opening: [
        { offset: statementStart, text: `{const ${guard}_=${guard}(${line});` },
        { offset: body.start, text: `{${guard}(${line},${guard}_);` },
      ],
      closing: [
        { offset: body.end, text: '}' },
        { offset: node.end, text: '}' },
      ],
    };
  }
  if (!type.includes('Function')) return { opening: [], closing: [] };
  if (node.expression) {
    return {
      opening: [{ offset: body.start, text: `(${guard}(${line}),` }],
      closing: [{ offset: body.end, text: ')' }],
    };
  }
  return { opening: [{ offset: body.start + 1, text: `${guard}(${line});` }], closing: [] };
}

/**
 * Makes every loop and function of a sketch call the guard with its line. Each iteration of a loop
 * also passes on what the guard returned when the loop was entered. Throws an error with a `line`
 * if the sketch has a syntax error or an import.
 * @param {string} sketch
 * @param {string} guard the name of a global, which the sketch must not be able to guess
 */
export function addGuardCalls(sketch, guard) {
  /** @type {Insertion[]} */
  const insertions = [];

  /**
   * @param {any} node
   * @param {number} [labelsStart] where the labels before the node start, if it has any. A label
   *   must stay next to its loop, or `continue label` would fail.
   */
  function visit(node, labelsStart) {
    // Only imports and re-exports have a source.
    if (node.source) throw errorOnLine('imports', node.loc.start.line);
    const statementStart = labelsStart ?? node.start;
    const { opening, closing } = guardCallsFor(node, guard, statementStart);
    insertions.push(...opening);
    const childLabelsStart = node.type === 'LabeledStatement' ? statementStart : undefined;
    for (const child of Object.values(node).flat()) {
      if (child?.type) visit(child, childLabelsStart);
    }
    insertions.push(...closing);
  }

  try {
    visit(parse(sketch, { ...PARSER_OPTIONS, locations: true }));
  } catch (error) {
    if (error instanceof CodedError) throw error;
    const { loc, message } = Object(error);
    // The parser ends its message with the line and the column.
    throw errorOnLine('syntax', loc?.line ?? 1, message.replace(/ \(\d+:\d+\)$/, ''));
  }
  return withInsertions(sketch, insertions);
}

/**
 * Splits `</script` and `<!--`, which an inline script must not contain, in those places where a
 * backslash would change their meaning. Between operands they get a space, and in a template, which
 * may be raw, they get an empty substitution. `../snippets.js` escapes all the others.
 * @param {string} sketch
 */
export function splitHtmlMarkers(sketch) {
  /** @type {Insertion[]} */
  const insertions = [];
  const splitOffsets = Array.from(sketch.matchAll(/<(?=\/script|!--)/gi), ({ index }) => index + 1);
  try {
    for (const { type, start, end } of tokenizer(sketch, PARSER_OPTIONS)) {
      if (type === tokTypes.string || type === tokTypes.regexp) continue;
      const isOperator = type === tokTypes.relational || type === tokTypes.bitShift;
      const text = isOperator ? ' ' : `\${''}`;
      for (const offset of splitOffsets) {
        if (start < offset && offset <= end) insertions.push({ offset, text });
      }
    }
  } catch {
    // A sketch with a syntax error runs nowhere, whatever is done to it.
  }
  return withInsertions(sketch, insertions);
}
