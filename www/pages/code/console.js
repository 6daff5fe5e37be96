// Under the result: what the sketch logged, and what went wrong on which line.
import { wordsOf } from '../../share/sketch/entries.js';
import { button } from '../../ui/controls.js';
import { byId, find, make, say } from '../../ui/dom.js';
import { t } from './strings.js';

const MAX_ROWS = 200;

/**
 * Where a sketch sets a field, going by the names on its path: a refusal comes too late for a stack.
 * @type {(sketch: string, field: string) => number | undefined}
 */
function lineOfField(sketch, field) {
  // Without its comments, but with all of its lines.
  const code = sketch.replace(/\/\/.*/g, '');
  let at;
  for (const name of field.match(/[a-z]\w*/gi) ?? []) {
    const key = new RegExp(`\\b${name}['"]?\\s*[:=,}]`, 'g');
    key.lastIndex = at ?? 0;
    at = key.exec(code)?.index ?? at;
  }
  return at === undefined ? at : code.slice(0, at).split('\n').length;
}

export class Console {
  #editor;
  #showCode;
  #box = byId('console');
  #list = find(this.#box, 'ol');
  #alarm = byId('alarm');
  /** The last row, which counts its repeats. */
  #last = { key: '', count: 0, badge: make('b') };

  /** @param {import('./editor.js').Editor} editor @param {() => void} showCode */
  constructor(editor, showCode) {
    this.#editor = editor;
    this.#showCode = showCode;
    // For a keyboard to scroll it.
    this.#box.tabIndex = 0;
  }

  clear() {
    this.#list.replaceChildren();
    this.#last.key = '';
    say(this.#alarm, '');
    this.#editor.blame();
  }

  /** @param {import('../../share/sketch/entries.js').Entry[]} entries */
  add(entries) {
    const box = this.#box;
    const isAtEnd = box.scrollTop + box.clientHeight > box.scrollHeight - 30;
    for (const entry of entries) this.#addRow(entry);
    // The first error stays, since it is the one that is marked.
    const [first, rows] = [this.#list.querySelector('.error'), [...this.#list.children]];
    for (const row of rows.slice(0, -MAX_ROWS)) if (row !== first) row.remove();
    if (isAtEnd) box.scrollTop = box.scrollHeight;
  }

  /** @param {import('../../share/sketch/entries.js').Entry} entry */
  #addRow(entry) {
    const [{ kind, field }, words] = [entry, wordsOf(entry)];
    const key = JSON.stringify([kind, words, entry.line]);
    if (key === this.#last.key) return say(this.#last.badge, `×${++this.#last.count}`);
    this.#last = { key, count: 1, badge: make('b') };

    const line = entry.line ?? (field ? lineOfField(this.#editor.text, field) : undefined);
    const row = make('li', { class: kind }, make('span', {}, words), this.#last.badge);
    const place = line ? t('line', { line: String(line) }) : '';
    if (line) row.prepend(button({}, () => this.#goTo(line), place));
    this.#list.append(row);
    if (kind !== 'error' || this.#alarm.textContent) return;
    say(this.#alarm, `${place} ${words}`);
    this.#editor.blame(line);
  }

  /** @param {number} line */
  #goTo(line) {
    this.#showCode();
    this.#editor.goTo(line);
  }
}
