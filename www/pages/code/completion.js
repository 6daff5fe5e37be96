// Suggests Garapon's words as a sketch is typed. A line under the editor explains the word at the
// cursor.
import { autocompletion } from '@codemirror/autocomplete';
import { javascriptLanguage, scopeCompletionSource } from '@codemirror/lang-javascript';
import { EditorView } from '@codemirror/view';
import { byId, make } from '../../ui/dom.js';
import { t } from './strings.js';
import { suggestionsAt } from './suggestions.js';

/** @import { CompletionContext, CompletionResult } from '@codemirror/autocomplete' */
/** @import { EditorState } from '@codemirror/state' */

/** The globals of JavaScript that a sketch most needs. They are completed too. */
const GLOBALS = { Math, console, JSON, Array, Object, Number };
/** The ends of a word are looked for this far from the cursor. */
const MAX_WORD_LENGTH = 40;

/**
 * Returns the range of the word that touches an offset. It is empty if there is no word there.
 * @param {EditorState} state
 * @param {number} offset
 */
function wordRangeAt(state, offset) {
  const before = state.sliceDoc(Math.max(0, offset - MAX_WORD_LENGTH), offset);
  const after = state.sliceDoc(offset, offset + MAX_WORD_LENGTH);
  return {
    from: offset - (before.match(/[\w-]*$/)?.[0].length ?? 0),
    to: offset + (after.match(/^[\w-]*/)?.[0].length ?? 0),
  };
}

/**
 * @param {CompletionContext} context
 * @returns {CompletionResult | null}
 */
function complete({ state, pos, explicit }) {
  const { from, to } = wordRangeAt(state, pos);
  // Before a word's first letter, the list opens only on request, or after a dot or a quote.
  if (from === pos && !explicit && !/[.'"]/.test(state.sliceDoc(pos - 1, pos))) return null;
  const hasColon = state.sliceDoc(to, to + 1) === ':';
  const options = suggestionsAt(state, from).map(({ help, apply, ...word }) => ({
    ...word,
    info: help,
    apply: hasColon ? undefined : apply,
    // Garapon's words come before those of JavaScript.
    boost: 1,
  }));
  return options.length > 0 ? { from, options, validFor: /^\w*$/ } : null;
}

/**
 * Shows the help for the word at the cursor, or else a general hint.
 * @param {EditorState} state
 */
function showHelp(state) {
  const { from, to } = wordRangeAt(state, state.selection.main.head);
  const typed = state.sliceDoc(from, to);
  const word = suggestionsAt(state, from).find(({ label }) => label === typed);
  if (word?.help) {
    byId('help').replaceChildren(make('code', {}, word.label + (word.detail ?? '')), word.help);
  } else {
    byId('help').replaceChildren(t('help'));
  }
}

/** Returns the editor's extensions for completion and help. */
export function completion() {
  return [
    autocompletion({ icons: false }),
    javascriptLanguage.data.of({ autocomplete: complete }),
    javascriptLanguage.data.of({ autocomplete: scopeCompletionSource(GLOBALS) }),
    EditorView.updateListener.of(({ state, transactions }) => {
      if (transactions.length > 0) showHelp(state);
    }),
  ];
}
