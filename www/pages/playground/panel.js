// The panel's tabs. On a phone the panel is a bottom sheet, which its tabs and its handle raise and
// lower.
import { byId } from '../../ui/dom.js';
import { connectTabKeys, selectTab } from '../../ui/tabs.js';

/** A drag of the handle that is longer than this is a swipe. */
const MIN_SWIPE_PX = 20;

const isRaised = () => document.body.classList.contains('raised');

/** @param {boolean} raised */
function setRaised(raised) {
  document.body.classList.toggle('raised', raised);
  byId('handle').setAttribute('aria-expanded', String(raised));
}

function connectTabs() {
  const tabs = [...byId('tabs').querySelectorAll('button')];
  const pages = byId('pages');

  /** @param {HTMLElement} tab */
  function select(tab) {
    const shownId = selectTab(tabs, tab);
    for (const page of pages.children) page.toggleAttribute('hidden', page.id !== shownId);
    pages.scrollTop = 0;
  }

  select(tabs[0]);
  for (const tab of tabs) {
    tab.addEventListener('click', () => {
      // Pressing the tab that is already open lowers the sheet.
      setRaised(!isRaised() || tab.getAttribute('aria-selected') === 'false');
      select(tab);
    });
  }
  connectTabKeys(tabs, (tab) => {
    select(tab);
    setRaised(true);
  });
}

function connectHandle() {
  const handle = byId('handle');
  // The sheet moves under the finger, so a swipe is told from a click by where the press began.
  let pressY = 0;
  let isSwipe = false;
  handle.addEventListener('pointerdown', (event) => {
    pressY = event.clientY;
    isSwipe = false;
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener('pointerup', ({ clientY }) => {
    isSwipe = Math.abs(clientY - pressY) > MIN_SWIPE_PX;
    if (isSwipe) setRaised(clientY < pressY);
  });
  handle.addEventListener('click', ({ detail }) => {
    const isByKeyboard = detail === 0;
    if (isByKeyboard || !isSwipe) setRaised(!isRaised());
  });

  byId('panel').addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    // The handle is displayed only while the panel is a sheet.
    const isSheet = !!handle.offsetParent;
    if (!isSheet || document.querySelector('dialog[open]')) return;
    setRaised(false);
    handle.focus();
  });
}

export function connectPanel() {
  connectTabs();
  connectHandle();
}
