// The panel's tabs. On a phone the panel is a sheet, which the buttons of the dock raise and lower.
import { byId } from '../../ui/dom.js';
import { connectTabKeys, selectTab } from '../../ui/tabs.js';

/** @typedef {'scenes' | 'settings' | 'more'} Sheet */

/** A drag of the handle that is longer than this is a swipe. */
const MIN_SWIPE_PX = 20;
/** @type {Sheet[]} */
const SHEETS = ['scenes', 'settings', 'more'];

/** The tab that the Settings sheet shows. */
let settingsTabId = 'tab-look';

const allTabs = () => [...byId('tabs').querySelectorAll('button')];

/** @param {HTMLElement} tab */
function select(tab) {
  const pages = byId('pages');
  const shownId = selectTab(allTabs(), tab);
  for (const page of pages.children) page.toggleAttribute('hidden', page.id !== shownId);
  pages.scrollTop = 0;
  if (tab.id !== 'tab-scenes') settingsTabId = tab.id;
}

/**
 * Raises a sheet, or lowers the one that is up. A wider window always shows the panel.
 * @param {Sheet | ''} sheet
 */
export function showSheet(sheet) {
  document.body.dataset.sheet = sheet;
  document.body.classList.toggle('raised', sheet === 'scenes' || sheet === 'settings');
  for (const name of SHEETS) {
    byId(`dock-${name}`).setAttribute('aria-expanded', String(name === sheet));
  }
}

function lowerSheet() {
  const { sheet } = document.body.dataset;
  showSheet('');
  // The focus was in the sheet, and would be lost with it.
  byId(`dock-${sheet}`)?.focus();
}

function connectTabs() {
  const tabs = allTabs();
  select(tabs[0]);
  /** @param {HTMLElement} tab */
  const open = (tab) => {
    select(tab);
    // This matters if the window then becomes as narrow as a phone's.
    if (document.body.dataset.sheet) showSheet(tab === tabs[0] ? 'scenes' : 'settings');
  };
  for (const tab of tabs) tab.addEventListener('click', () => open(tab));
  connectTabKeys(tabs, open);
}

function connectDock() {
  for (const sheet of SHEETS) {
    byId(`dock-${sheet}`).addEventListener('click', () => {
      const wasShown = document.body.dataset.sheet === sheet;
      showSheet(wasShown ? '' : sheet);
      if (wasShown || sheet === 'more') return;
      select(byId(sheet === 'scenes' ? 'tab-scenes' : settingsTabId));
    });
  }
}

function connectHandle() {
  const handle = byId('handle');
  let pressY = 0;
  let isSwipeUp = false;
  handle.addEventListener('pointerdown', (event) => {
    pressY = event.clientY;
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener('pointerup', ({ clientY }) => {
    isSwipeUp = pressY - clientY > MIN_SWIPE_PX;
    // A finger that has moved sends no click.
    if (clientY - pressY > MIN_SWIPE_PX) lowerSheet();
  });
  handle.addEventListener('click', ({ detail }) => {
    const isByKeyboard = detail === 0;
    if (isByKeyboard || !isSwipeUp) lowerSheet();
  });

  document.addEventListener('keydown', ({ key, target }) => {
    const isInSheet = target instanceof Element && !!target.closest('#panel, #dock');
    // The handle is displayed only while a sheet is up.
    const isUp = !!handle.offsetParent;
    if (key === 'Escape' && isInSheet && isUp && !document.querySelector('dialog[open]')) {
      lowerSheet();
    }
  });
}

export function connectPanel() {
  showSheet('');
  connectTabs();
  connectDock();
  connectHandle();
}
