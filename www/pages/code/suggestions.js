// Works out which words may be written at a place in a sketch, from the text and its syntax tree.
import { syntaxTree } from '@codemirror/language';
import { choicesOf, fieldsIn, membersOf } from './vocabulary.js';

/** @import { EditorState } from '@codemirror/state' */
/** @typedef {ReturnType<ReturnType<typeof syntaxTree>['resolveInner']>} SyntaxNode */

/**
 * A word, with the text that completes it where that is more than the word.
 * @typedef {import('./vocabulary.js').Word & { apply?: string }} Suggestion
 */

/** How many characters before a word, and before an object, are read to understand it. */
const WORD_CONTEXT_LENGTH = 200;
const OBJECT_CONTEXT_LENGTH = 80;

/** The text before an object that is a scene. */
const BEFORE_SCENE = /(scene\s*=|\b(set|adjust|load|Simulation|fitScene)\(|preset\([^(){]*,)\s*$/i;
/** The text before the argument of a method that adds a body. The group is the method's name. */
const BEFORE_NEW_BODY = /\b(addBall|addBoid)\(\s*$/;
/** The text before a property's name: a brace or a comma, and then any spaces and comments. */
const BEFORE_PROPERTY = /[{,](\s|\/\/.*\n)*$/;
/** The text before an event's name and before a preset's name, with the opening quote. */
const BEFORE_EVENT_NAME = /addEventListener\(\s*.$/;
const BEFORE_PRESET_NAME = /preset\s*[=(]\s*.$/;
/** The syntax nodes of which a scene is built. */
const LITERAL_NODES = ['Property', 'ObjectExpression', 'ArrayExpression'];

/** For each part of the API, how an expression that gives that part ends. */
const ENDINGS_BY_PART = {
  element: /\bgarapon$|querySelector\(.garapon-sim.\)$/,
  sim: /\bsim(ulation)?$|whenReady\(\)\)?$|\bSimulation\($/,
  engine: /\bengine$|Garapon\.load\(\)\)?$/,
  stats: /\bstats\(\)$/,
  hit: /\bhits\(\)\[[^\]]*\]$/,
  departure: /\bdepartures\(\)\[[^\]]*\]$/,
  paint: /\bdetail$/,
  context: /\b(context|ctx)$|getContext\(.2d.\)$/,
};

/** @param {string} expression */
function partByEnding(expression) {
  return Object.entries(ENDINGS_BY_PART).find(([, ending]) => ending.test(expression))?.[0];
}

/**
 * Whether a variable takes each item of `hits()` or of `departures()`, in a loop or a callback.
 * @param {string} variable
 * @param {string} sketch
 * @returns {string | undefined} the part of the API that such an item is
 */
function partOfListItem(variable, sketch) {
  const list = '\\b(hit|departure)s\\(\\)';
  const inLoop = new RegExp(`\\b${variable}\\s+of\\s+[\\w.?]*${list}`);
  const inCallback = new RegExp(`${list}\\s*\\.\\w+\\(\\(?${variable}\\b`);
  return (sketch.match(inLoop) ?? sketch.match(inCallback))?.[1];
}

/**
 * Guesses which part of the API an expression gives. If it ends in a variable, the value that the
 * sketch assigns to that variable counts too.
 * @param {string} expression
 * @param {string} sketch
 * @returns {string | undefined}
 */
function apiPartOf(expression, sketch) {
  const variable = expression.match(/\w*$/)?.[0];
  if (!variable) return partByEnding(expression);
  // A listener of `step` is given the simulation as `{ detail: variable }`.
  if (new RegExp(`detail:\\s*${variable}\\b`).test(sketch)) return 'sim';
  const assignment = new RegExp(`\\b${variable}\\s*=([^;\\n{]{1,200})`);
  const assigned = sketch.match(assignment)?.[1].trim() ?? '';
  return partByEnding(expression) ?? partOfListItem(variable, sketch) ?? partByEnding(assigned);
}

/**
 * @param {EditorState} state
 * @param {SyntaxNode} object
 */
function textBefore(state, object) {
  return state.sliceDoc(Math.max(0, object.from - OBJECT_CONTEXT_LENGTH), object.from);
}

/**
 * Returns the path of a node in a scene, which is made of the names of the properties round it.
 * @param {EditorState} state
 * @param {SyntaxNode} node
 * @returns {string | undefined} `undefined` if the node does not seem to be in a scene
 */
function scenePathOf(state, node) {
  const names = [];
  let outermost = node;
  while (outermost.parent && LITERAL_NODES.includes(outermost.parent.name)) {
    outermost = outermost.parent;
    const key = outermost.name === 'Property' ? outermost.firstChild : null;
    // A key may be in quotes, which are no part of its name.
    if (key && key.to < node.from) {
      names.unshift(state.sliceDoc(key.from, key.to).replace(/\W/g, ''));
    }
  }
  if (outermost.name !== 'ObjectExpression') return undefined;
  const isInScene = names.length > 0 || BEFORE_SCENE.test(textBefore(state, outermost));
  return isInScene ? names.join('.') : undefined;
}

/**
 * @param {EditorState} state
 * @param {SyntaxNode} string
 * @param {string} before the text before the word
 */
function suggestInString(state, string, before) {
  if (BEFORE_EVENT_NAME.test(before)) return membersOf('event');
  if (BEFORE_PRESET_NAME.test(before)) return choicesOf('preset');
  const isInList = string.parent?.name === 'ArrayExpression';
  return choicesOf(scenePathOf(state, string) ?? '', { isInList });
}

/**
 * @param {EditorState} state
 * @param {string} before the text before the word, which ends in a dot
 */
function suggestMembers(state, before) {
  const part = apiPartOf(before.replace(/\??\.$/, ''), state.doc.toString());
  if (part === 'context') {
    return Object.keys(CanvasRenderingContext2D.prototype).map((label) => ({ label, help: '' }));
  }
  return membersOf(part ?? '');
}

/**
 * Returns the members that an object may have, if it is part of a scene or describes a new body.
 * @param {EditorState} state
 * @param {SyntaxNode} object
 */
function membersOfObject(state, object) {
  const addingMethod = textBefore(state, object).match(BEFORE_NEW_BODY)?.[1];
  if (addingMethod) return membersOf(addingMethod);
  const path = scenePathOf(state, object);
  if (path === undefined) return [];
  const goalType = state.sliceDoc(object.from, object.to).match(/type:\s*.(\w+)/)?.[1];
  return fieldsIn(path, goalType);
}

/**
 * @param {EditorState} state
 * @param {SyntaxNode} node the one that ends where the word starts, or that is round it
 */
function suggestFields(state, node) {
  const object = node.name === '{' || node.name === ',' ? node.parent : node;
  if (object?.name !== 'ObjectExpression') return [];
  return membersOfObject(state, object).map((word) => ({ ...word, apply: `${word.label}: ` }));
}

/**
 * Returns the words that may start at an offset in the text.
 * @param {EditorState} state
 * @param {number} offset
 * @returns {Suggestion[]}
 */
export function suggestionsAt(state, offset) {
  const before = state.sliceDoc(Math.max(0, offset - WORD_CONTEXT_LENGTH), offset);
  const node = syntaxTree(state).resolveInner(offset, -1);
  if (/Comment|TemplateString|RegExp|Escape/.test(node.name)) return [];
  if (node.name === 'String') {
    // A choice is a whole string, so it can start only at the opening quote.
    return offset === node.from + 1 ? suggestInString(state, node, before) : [];
  }
  if (before.endsWith('.')) return suggestMembers(state, before);
  return BEFORE_PROPERTY.test(before) ? suggestFields(state, node) : [];
}
