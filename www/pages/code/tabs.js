// On a phone, the code and the result are two tabs. A wider window shows both.
import { byId } from '../../ui/dom.js';
import { connectTabKeys, selectTab } from '../../ui/tabs.js';

/** @returns {(name: 'code' | 'result') => void} shows a tab */
export function connectTabs() {
  const tabs = [...byId('tabs').querySelectorAll('button')];

  /** @param {Element} tab */
  function show(tab) {
    document.body.dataset.tab = selectTab(tabs, tab);
  }

  for (const tab of tabs) tab.addEventListener('click', () => show(tab));
  connectTabKeys(tabs, show);
  return (name) => show(byId(`tab-${name}`));
}
