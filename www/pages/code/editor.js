// The text, in CodeMirror.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import * as commands from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, StateEffect, StateField, Transaction } from '@codemirror/state';
import * as views from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { fits, LIMIT_KB } from '../../share/sketch/link.js';
import { byId, setIdle } from '../../ui/dom.js';
import { inEachLanguage } from '../../ui/language.js';
import { completion } from './completion.js';
import { t } from './strings.js';

const { Decoration, EditorView } = views;

/** @typedef {{ before: string, isOpened: boolean }} Change */

/** @type {import('@codemirror/state').StateEffectType<number | undefined>} */
const blame = StateEffect.define();

/** The line with the error, which moves with the text until the next run. */
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, state }) {
    const effect = effects.find((it) => it.is(blame));
    if (!effect) return marks.map(changes);
    const mark = Decoration.line({ class: 'blamed' });
    return Decoration.set(effect.value ? mark.range(state.doc.line(effect.value).from) : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  /** Whether a first text has been opened. Undo does not go back before it. */
  #hasText = false;

  /** @param {import('../../ui/notices.js').Notify} notify @param {() => void} run */
  constructor(notify, run) {
    const spoken = new Compartment();
    const runNow = () => {
      run();
      return true;
    };
    const extensions = [
      spoken.of([]),
      [javascript(), syntaxHighlighting(classHighlighter), completion(), blamedLine],
      [views.lineNumbers(), views.highlightSpecialChars(), EditorView.lineWrapping],
      [commands.history(), indentOnInput(), bracketMatching(), closeBrackets()],
      views.keymap.of([
        ...['Mod-Enter', 'Mod-s'].map((key) => ({ key, run: runNow })),
        { key: 'Tab', run: acceptCompletion },
        commands.indentWithTab,
        ...closeBracketsKeymap,
        ...commands.defaultKeymap,
        ...commands.historyKeymap,
      ]),
      // So the address can always hold the text.
      EditorState.transactionFilter.of((change) => {
        if (!change.docChanged || fits(change.newDoc.toString())) return change;
        notify(() => t('tooLong', { limit: LIMIT_KB }), 'problem');
        return [];
      }),
      EditorView.updateListener.of((update) => this.#updated(update)),
    ];
    const view = new EditorView({ extensions, parent: byId('editor') });
    this.#view = view;
    inEachLanguage(() => {
      const label = EditorView.contentAttributes.of({ 'aria-label': t('editor'), tabindex: '0' });
      const phrases = EditorState.phrases.of({ Completions: t('completions') });
      view.dispatch({ effects: spoken.reconfigure([label, phrases]) });
    });
    byId('undo').addEventListener('click', () => commands.undo(view));
    byId('redo').addEventListener('click', () => commands.redo(view));
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** @param {(change: Change) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Puts another sketch in place of this one, as one step of undo. @param {string} text */
  open(text) {
    const before = this.text;
    this.#view.dispatch({
      changes: { from: 0, to: before.length, insert: text },
      ...{ selection: { anchor: 0 }, scrollIntoView: true, userEvent: 'open' },
      annotations: [commands.isolateHistory.of('full'), Transaction.addToHistory.of(this.#hasText)],
    });
    this.#hasText = true;
    for (const listener of this.#listeners) listener({ before, isOpened: true });
  }

  /** @param {number} [line] none takes the mark away */
  blame(line) {
    this.#view.dispatch({ effects: blame.of(line && this.#line(line).number) });
  }

  /** @param {number} line */
  goTo(line) {
    this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} number which may be past the end */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  /** @param {views.ViewUpdate} update */
  #updated({ docChanged, state, startState, transactions }) {
    setIdle(byId('undo'), commands.undoDepth(state) === 0);
    setIdle(byId('redo'), commands.redoDepth(state) === 0);
    if (!docChanged || transactions.some((it) => it.isUserEvent('open'))) return;
    const before = startState.doc.toString();
    for (const listener of this.#listeners) listener({ before, isOpened: false });
  }
}
