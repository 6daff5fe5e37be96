// A row of tabs, each of which names its panel in `aria-controls`.

/** Gives the id of the chosen one's panel. @type {(tabs: HTMLElement[], chosen: Element) => string} */
export function selectTab(tabs, chosen) {
  for (const tab of tabs) {
    tab.setAttribute('aria-selected', String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
  }
  return chosen.getAttribute('aria-controls') ?? '';
}

/** The arrows, Home and End. @type {(tabs: HTMLElement[], choose: (tab: HTMLElement) => void) => void} */
export function connectTabKeys(tabs, choose) {
  for (const [at, tab] of tabs.entries()) {
    tab.addEventListener('keydown', (event) => {
      /** @type {Record<string, number>} */
      const places = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 };
      const next = event.key in places && !event.altKey && tabs.at(places[event.key]);
      if (!next) return;
      event.preventDefault();
      next.focus();
      choose(next);
    });
  }
}
