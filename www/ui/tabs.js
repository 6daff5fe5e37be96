// A row of tabs, each of which names its panel in `aria-controls`.

/**
 * Marks one tab as selected, and makes it the only one that the Tab key stops at.
 * @param {HTMLElement[]} tabs
 * @param {Element} selected
 * @returns {string} the id of the selected tab's panel
 */
export function selectTab(tabs, selected) {
  for (const tab of tabs) {
    tab.setAttribute('aria-selected', String(tab === selected));
    tab.tabIndex = tab === selected ? 0 : -1;
  }
  return selected.getAttribute('aria-controls') ?? '';
}

/**
 * Returns the tab to which a key moves, if any. The arrow keys wrap around.
 * @param {HTMLElement[]} tabs
 * @param {number} index the tab that has the focus
 * @param {string} key
 */
function tabForKey(tabs, index, key) {
  switch (key) {
    case 'ArrowLeft':
      return tabs.at(index - 1);
    case 'ArrowRight':
      return tabs[(index + 1) % tabs.length];
    case 'Home':
      return tabs[0];
    case 'End':
      return tabs.at(-1);
    default:
      return undefined;
  }
}

/**
 * Lets the arrow keys, Home and End move between tabs.
 * @param {HTMLElement[]} tabs
 * @param {(tab: HTMLElement) => void} onSelect
 */
export function connectTabKeys(tabs, onSelect) {
  for (const tab of tabs) {
    tab.addEventListener('keydown', (event) => {
      // With Alt, these keys are the browser's shortcuts for back, forward and home.
      if (event.altKey) return;
      const shownTabs = tabs.filter((other) => other.offsetParent);
      const next = tabForKey(shownTabs, shownTabs.indexOf(tab), event.key);
      if (!next) return;
      event.preventDefault();
      next.focus();
      onSelect(next);
    });
  }
}
