// Fills each element that has `data-prose="key"` with that key's string. The string's light markup
// is turned into nodes, and is never parsed as HTML.
import { make } from '../../ui/dom.js';
import { t, UNKNOWN } from './text.js';

/** @import { StringKey } from './text.js' */

const MARKUP_PATTERNS = [
  /\*\*(?<strong>.+?)\*\*/,
  /\*(?<variable>\w)\*/,
  /_(?<title>.+?)_/,
  /\[(?<linkText>.+?)\]\((?<href>https:.+?)\)/,
  /\{(?<fact>\w+)\}/,
];
const MARKUP = new RegExp(MARKUP_PATTERNS.map(({ source }) => source).join('|'), 'g');

/**
 * Values for `t` that replace each `{name}` with itself. The placeholder thus stays in the string,
 * and becomes a node that `showFacts` can fill in later.
 */
const KEEP_PLACEHOLDERS = new Proxy({}, { get: (_, name) => `{${String(name)}}` });

/**
 * The values that have been measured so far, by the names of their placeholders.
 * @type {Record<string, string>}
 */
const facts = {};

/** @param {RegExpMatchArray} match of `MARKUP` */
function markupToNode({ groups = {} }) {
  const { strong, variable, title, linkText, href, fact } = groups;
  if (strong) return make('strong', {}, strong);
  // The variable n is a wall's normal, which has the colour of its arrow in the figures.
  if (variable) return make('var', variable === 'n' ? { class: 'normal' } : {}, variable);
  if (title) return make('i', {}, title);
  if (linkText) return make('a', { href }, linkText);
  return make('span', { 'data-fact': fact }, facts[fact] ?? UNKNOWN);
}

/**
 * Splits a string into its plain text and the nodes for its markup.
 * @param {string} text
 */
function parseMarkup(text) {
  const parts = [];
  let plainStart = 0;
  for (const match of text.matchAll(MARKUP)) {
    parts.push(text.slice(plainStart, match.index), markupToNode(match));
    plainStart = match.index + match[0].length;
  }
  parts.push(text.slice(plainStart));
  return parts;
}

/** Writes all of the article's prose in the current language. */
export function writeProse() {
  for (const node of document.querySelectorAll('[data-prose]')) {
    const key = /** @type {StringKey} */ (node.getAttribute('data-prose'));
    node.replaceChildren(...parseMarkup(t(key, KEEP_PLACEHOLDERS)));
  }
}

/**
 * Puts measured values into the sentences that quote them.
 * @param {Record<string, string>} newFacts by the names of their placeholders
 */
export function showFacts(newFacts) {
  Object.assign(facts, newFacts);
  for (const node of document.querySelectorAll('[data-fact]')) {
    const name = node.getAttribute('data-fact') ?? '';
    node.textContent = facts[name] ?? UNKNOWN;
  }
}
