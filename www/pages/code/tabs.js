// On a phone, code and result are two tabs. A wider window shows both.
import { byId } from '../../ui/dom.js';
import { connectTabKeys, selectTab } from '../../ui/tabs.js';

export function connectTabs() {
  const tabs = [...byId('tabs').querySelectorAll('button')];
  /** @param {Element} chosen */
  const show = (chosen) => {
    document.body.dataset.tab = selectTab(tabs, chosen);
  };
  for (const tab of tabs) tab.addEventListener('click', () => show(tab));
  connectTabKeys(tabs, show);
  return (/** @type {'code' | 'result'} */ name) => show(byId(`tab-${name}`));
}
