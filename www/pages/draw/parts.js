// Small pieces of the page. Users' text only ever becomes a text node.
import { button } from '../../ui/controls.js';
import { byId, make } from '../../ui/dom.js';
import { t } from './strings.js';

/** @param {string} color `#rrggbb` */
export function ball(color) {
  const node = make('span', { class: 'ball' });
  node.style.backgroundColor = color;
  return node;
}

/** @param {string} kind @param {string} text */
export const span = (kind, text) => make('span', { class: kind }, text);

/**
 * A line of a list of prizes.
 * @param {string} color
 * @param {string} name
 * @param {string} amount
 */
export const prizeRow = (color, name, amount) =>
  make('li', {}, ball(color), span('name', name), span('amount', amount));

/**
 * Shows a hash in groups that are easy to compare, and that copy as one word.
 * @param {HTMLElement} node
 * @param {string} hash
 */
export function showHash(node, hash) {
  node.replaceChildren(...(hash.match(/.{8}/g) ?? []).map((group) => span('group', group)));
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
