// A list that may have 100,000 items, of which only the first are put into the document.
import { button } from '../../ui/controls.js';
import { byId, make } from '../../ui/dom.js';
import { t } from './strings.js';

/** How many items are shown at first. */
export const FIRST_PAGE_SIZE = 100;
/** Each press of "Show more" multiplies the number of items that are shown by this. */
const GROWTH_FACTOR = 3;

export class PagedList {
  #maxShown = FIRST_PAGE_SIZE;

  /** @param {string} id of the list's element */
  constructor(id) {
    this.node = byId(id);
    // The list scrolls, so the keyboard must be able to reach it.
    this.node.tabIndex = 0;
  }

  /**
   * Replaces the list's items. A list with no items is hidden.
   * @param {number} count
   * @param {(index: number) => HTMLElement} makeItem is called only for the items that are shown
   */
  render(count, makeItem) {
    if (count === 0) this.#maxShown = FIRST_PAGE_SIZE;
    const shownCount = Math.min(count, this.#maxShown);
    const items = Array.from({ length: shownCount }, (_, index) => makeItem(index));
    if (count > shownCount) {
      const showMore = () => {
        this.#maxShown *= GROWTH_FACTOR;
        this.render(count, makeItem);
        this.node.focus();
      };
      const label = t('showMore', { count: count - shownCount });
      items.push(make('li', { class: 'more' }, button({ class: 'small' }, showMore, label)));
    }
    this.node.replaceChildren(...items);
    this.node.hidden = count === 0;
  }
}
