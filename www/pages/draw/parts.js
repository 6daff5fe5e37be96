// Small pieces of the page. Users' text only ever becomes a text node.
import { button } from '../../ui/controls.js';
import { byId, make } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { t } from './strings.js';

/** @param {string} color `#rrggbb` */
export function ball(color) {
  const node = make('span', { class: 'ball' });
  node.style.backgroundColor = color;
  return node;
}

/** @param {string} kind @param {string} text */
export const span = (kind, text) => make('span', { class: kind }, text);

/** @param {string} color @param {string} number */
export function numberedBall(color, number) {
  const node = ball(color);
  node.append(span('name', number));
  return node;
}

/** A name, and what stands in brackets beside it. @param {string} name */
const partsOf = (name) => /^(.+?)( \(.+\))$/.exec(name)?.slice(1) ?? [name, ''];

/** @param {string} name */
export function nameOf(name) {
  const [main, beside] = partsOf(name);
  return make('span', { class: 'name' }, main, ...(beside ? [make('small', {}, beside)] : []));
}

/** About how wide a name is, in Latin letters. Kanji are twice as wide. @param {string} name */
export function widthOf(name) {
  const [main, beside] = partsOf(name).map((part) => part.replace(/[\u2e80-\uffff]/g, '..').length);
  return main + 0.6 * beside;
}

/** Whether a heading needs smaller letters. @param {string} text */
export const isLong = (text) => widthOf(text) > 30;

/** @param {import('./view.js').Result} result */
export function resultRow({ index, name, color, isVoid, award }) {
  const who = award
    ? make('span', { class: 'who' }, nameOf(name), span('won-award', award))
    : nameOf(name);
  const parts = [span('number', formatNumber(index + 1)), ball(color), who];
  if (isVoid) parts.push(span('stamp', t('voided')));
  return make('li', isVoid ? { class: 'void' } : {}, ...parts);
}

/** With each space, and each character that cannot be seen, made plain. @param {string[]} mix */
export function mixedText(mix) {
  const code = (/** @type {string} */ it) =>
    `[U+${it.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`;
  const plain = mix.map((value) =>
    value.replaceAll(' ', '␣').replace(/[\p{C}\p{Z}\p{DI}]/gu, code),
  );
  return mix.length ? t('mixed', { values: plain.join(' + ') }) : '';
}

/**
 * A line of a list of prizes.
 * @param {string} color
 * @param {string} name
 * @param {string} amount
 */
export const prizeRow = (color, name, amount) =>
  make('li', {}, ball(color), nameOf(name), span('amount', amount));

/**
 * Shows a hash in groups that are easy to compare, and that copy as one word.
 * @param {HTMLElement} node
 * @param {string} hash
 * @param {number[]} [marked] the places of digits to point out
 */
export function showHash(node, hash, marked = []) {
  const digits = [...hash].map((digit, at) =>
    marked.includes(at) ? make('mark', {}, digit) : digit,
  );
  const group = (/** @type {number} */ at) =>
    make('span', { class: 'group' }, ...digits.slice(8 * at, 8 * at + 8));
  node.replaceChildren(...Array.from({ length: Math.ceil(hash.length / 8) }, (_, at) => group(at)));
  node.normalize();
}

/** How many items of a long list are shown at first. */
export const PAGE = 100;

/** A list that may have 100,000 items, shown a page at a time. */
export class LongList {
  #shown = PAGE;

  /** @param {string} id */
  constructor(id) {
    this.node = byId(id);
    // It scrolls, so the keyboard must be able to reach it.
    this.node.tabIndex = 0;
  }

  /** @type {(count: number, item: (place: number) => HTMLElement) => void} */
  show(count, item) {
    if (count === 0) this.#shown = PAGE;
    const items = Array.from({ length: Math.min(count, this.#shown) }, (_, place) => item(place));
    if (count > items.length) {
      const showMore = () => {
        this.#shown *= 3;
        this.show(count, item);
        this.node.focus();
      };
      const words = t('showMore', { count: count - items.length });
      items.push(make('li', { class: 'more' }, button({ class: 'small' }, showMore, words)));
    }
    this.node.replaceChildren(...items);
    this.node.hidden = count === 0;
  }
}
