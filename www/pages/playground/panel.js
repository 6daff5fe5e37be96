// The panel's tabs. On a phone the panel is a sheet, which they and its handle raise and lower.
import { byId } from '../../ui/dom.js';
import { connectTabKeys, selectTab } from '../../ui/tabs.js';

/** A drag of the handle this long, in CSS pixels, is a swipe. */
const SWIPE = 20;

export function connectPanel() {
  const [panel, handle, list] = [byId('panel'), byId('handle'), byId('tabs')];
  const tabs = [...list.querySelectorAll('button')];
  const isRaised = () => document.body.classList.contains('raised');

  /** @param {boolean} raised */
  function raise(raised) {
    document.body.classList.toggle('raised', raised);
    handle.setAttribute('aria-expanded', String(raised));
  }

  /** @param {HTMLElement} chosen */
  function select(chosen) {
    const shown = selectTab(tabs, chosen);
    for (const page of byId('pages').children) page.toggleAttribute('hidden', page.id !== shown);
    byId('pages').scrollTop = 0;
  }
  select(tabs[0]);

  for (const tab of tabs) {
    tab.addEventListener('click', () => {
      raise(!isRaised() || tab.getAttribute('aria-selected') === 'false');
      select(tab);
    });
  }
  connectTabKeys(tabs, (tab) => {
    select(tab);
    raise(true);
  });

  // The sheet moves under the finger, so a swipe is told from a click by where the press began.
  let pressedAt = 0;
  let swiped = false;
  handle.addEventListener('pointerdown', (event) => {
    [pressedAt, swiped] = [event.clientY, false];
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener('pointerup', ({ clientY }) => {
    swiped = Math.abs(clientY - pressedAt) > SWIPE;
    if (swiped) raise(clientY < pressedAt);
  });
  handle.addEventListener('click', ({ detail }) => {
    const byKeyboard = detail === 0;
    if (byKeyboard || !swiped) raise(!isRaised());
  });
  panel.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || !handle.offsetParent || document.querySelector('dialog[open]')) return;
    raise(false);
    handle.focus();
  });
}
