// Fills each `data-prose="key"` with its string, whose light markup becomes nodes and never HTML.
import { make } from '../../ui/dom.js';
import { t, UNKNOWN } from './text.js';

/** One group for each kind: strong, variable, title, a link's text and address, measured fact. */
const MARKUP = /\*\*(.+?)\*\*|\*(\w)\*|_(.+?)_|\[(.+?)\]\((https:.+?)\)|\{(\w+)\}/g;

/** Leaves each placeholder in its string, to become a node of its own. */
const PLACEHOLDERS = new Proxy({}, { get: (_, name) => `{${String(name)}}` });

/** @type {Record<string, string>} */
const facts = {};

/** @param {RegExpMatchArray} match */
function toNode([, strong, variable, title, link, href, fact]) {
  if (strong) return make('strong', {}, strong);
  if (variable) return make('var', variable === 'n' ? { class: 'normal' } : {}, variable);
  if (title) return make('i', {}, title);
  if (link) return make('a', { href }, link);
  return make('span', { 'data-fact': fact }, facts[fact] ?? UNKNOWN);
}

export function writeProse() {
  for (const node of document.querySelectorAll('[data-prose]')) {
    const key = /** @type {import('./text.js').Key} */ (node.getAttribute('data-prose'));
    const text = t(key, PLACEHOLDERS);
    let end = 0;
    node.replaceChildren();
    for (const match of text.matchAll(MARKUP)) {
      node.append(text.slice(end, match.index), toNode(match));
      end = match.index + match[0].length;
    }
    node.append(text.slice(end));
  }
}

/** Puts measured values into the sentences that quote them. @param {Record<string, string>} found */
export function quote(found) {
  Object.assign(facts, found);
  for (const node of document.querySelectorAll('[data-fact]')) {
    node.textContent = facts[node.getAttribute('data-fact') ?? ''] ?? UNKNOWN;
  }
}
