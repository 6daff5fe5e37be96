// What may be written at a place in a sketch: offered as it is typed, and explained underneath.
import { autocompletion } from '@codemirror/autocomplete';
import { javascriptLanguage, scopeCompletionSource } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { byId, make } from '../../ui/dom.js';
import { t } from './strings.js';
import { choicesOf, fieldsIn, membersOf } from './vocabulary.js';

/** @import { EditorState } from '@codemirror/state' */
/** @import { Word } from './vocabulary.js' */
/** @typedef {ReturnType<ReturnType<typeof syntaxTree>['resolveInner']>} Node */

/** The language's own that a sketch most needs. */
const SCOPE = { Math, console, JSON, Array, Object, Number };
/** The text before an object that is a scene. */
const BEFORE_SCENE = /(scene\s*=|\b(set|adjust|load|Simulation|fitScene)\(|preset\([^(){]*,)\s*$/i;

/** How an expression that gives each part of the API ends. */
const ENDINGS = {
  element: /\bgarapon$|querySelector\(.garapon-sim.\)$/,
  sim: /\bsim(ulation)?$|whenReady\(\)\)?$|\bSimulation\($/,
  engine: /\bengine$|Garapon\.load\(\)\)?$/,
  stats: /\bstats\(\)$/,
  paint: /\bdetail$/,
  context: /\b(context|ctx)$|getContext\(.2d.\)$/,
};

/** The part of the API that the text ends in, or that its last name was given. @type {(before: string, sketch: string) => string | undefined} */
function ownerOf(before, sketch) {
  const name = before.match(/\w*$/)?.[0];
  const given = sketch.match(new RegExp(`\\b${name}\\s*=([^;\\n{]{1,200})`))?.[1].trim() ?? '';
  if (name && new RegExp(`detail:\\s*${name}\\b`).test(sketch)) return 'sim';
  const ending = (/** @type {string} */ text) =>
    Object.entries(ENDINGS).find(([, pattern]) => pattern.test(text))?.[0];
  return ending(before) ?? (name && ending(given));
}

/**
 * The names of the properties around a node, if they are in a scene.
 * @type {(state: EditorState, node: Node) => string[] | undefined}
 */
function pathTo(state, node) {
  const path = [];
  let outermost = node;
  while (/^(Property|(Object|Array)Expression)$/.test(outermost.parent?.name ?? '')) {
    outermost = outermost.parent ?? outermost;
    const key = outermost.name === 'Property' ? outermost.firstChild : null;
    if (key && key.to < node.from)
      path.unshift(state.sliceDoc(key.from, key.to).replace(/\W/g, ''));
  }
  if (outermost.name !== 'ObjectExpression') return;
  const before = state.sliceDoc(Math.max(0, outermost.from - 80), outermost.from);
  return path.length > 0 || BEFORE_SCENE.test(before) ? path : undefined;
}

/** @type {(state: EditorState, from: number) => (Word & { apply?: string })[]} for a word that starts there */
function wordsAt(state, from) {
  const before = state.sliceDoc(Math.max(0, from - 200), from);
  const node = syntaxTree(state).resolveInner(from, -1);
  if (node.name.includes('Comment')) return [];
  if (node.name === 'String') {
    if (/addEventListener\(\s*.$/.test(before)) return membersOf('event');
    return choicesOf(
      /preset\s*[=(]\s*.$/.test(before) ? 'preset' : (pathTo(state, node) ?? []).join('.'),
    );
  }
  if (before.endsWith('.')) {
    const owner = ownerOf(before.replace(/\??\.$/, ''), state.doc.toString());
    if (owner !== 'context') return membersOf(owner ?? '');
    return Object.keys(CanvasRenderingContext2D.prototype).map((label) => ({ label, help: '' }));
  }
  // A name is due in an object after its brace or a comma, and any comments.
  const isNameDue = /[{,](\s|\/\/.*\n)*$/.test(before);
  const object = node.name === '{' || node.name === ',' ? node.parent : node;
  if (!isNameDue || object?.name !== 'ObjectExpression') return [];
  const path = pathTo(state, object);
  const type = state.sliceDoc(object.from, object.to).match(/type:\s*.(\w+)/)?.[1];
  return (path ? fieldsIn(path.join('.'), type) : []).map((it) => ({
    ...it,
    apply: `${it.label}: `,
  }));
}

/** The word that a place is in or at the end of. @type {(state: EditorState, at: number) => [from: number, to: number]} */
const wordAround = (state, at) => [
  at - (state.sliceDoc(Math.max(0, at - 40), at).match(/[\w-]*$/)?.[0].length ?? 0),
  at + (state.sliceDoc(at, at + 40).match(/^[\w-]*/)?.[0].length ?? 0),
];

/** @type {import('@codemirror/autocomplete').CompletionSource} */
function complete({ state, pos, explicit }) {
  const [from, to] = wordAround(state, pos);
  if (from === pos && !explicit && !/[.'"]/.test(state.sliceDoc(pos - 1, pos))) return null;
  const hasColon = state.sliceDoc(to, to + 1) === ':';
  const options = wordsAt(state, from).map(({ help, apply, ...word }) => ({
    ...word,
    ...{ info: help, apply: hasColon ? undefined : apply, boost: 1 },
  }));
  return options.length > 0 ? { from, options, validFor: /^\w*$/ } : null;
}

/** @param {EditorState} state */
function explain(state) {
  const [from, to] = wordAround(state, state.selection.main.head);
  const word = wordsAt(state, from).find(({ label }) => label === state.sliceDoc(from, to));
  const name = word?.help && make('code', {}, word.label + (word.detail ?? ''));
  byId('help').replaceChildren(...(name ? [name, word.help] : [t('help')]));
}

export const completion = () => [
  autocompletion({ icons: false }),
  [complete, scopeCompletionSource(SCOPE)].map((autocomplete) =>
    javascriptLanguage.data.of({ autocomplete }),
  ),
  EditorView.updateListener.of(({ state, transactions }) => transactions[0] && explain(state)),
];
