// The panel's tabs. On a phone the panel is a sheet, which they and its handle raise and lower.
import { byId } from '../../ui/dom.js';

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
    for (const tab of tabs) {
      tab.setAttribute('aria-selected', String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute('aria-controls') ?? '').hidden = tab !== chosen;
    }
    byId('pages').scrollTop = 0;
  }
  select(tabs[0]);

  for (const [at, tab] of tabs.entries()) {
    tab.addEventListener('click', () => {
      raise(!isRaised() || tab.getAttribute('aria-selected') === 'false');
      select(tab);
    });
    tab.addEventListener('keydown', (event) => {
      /** @type {Record<string, number>} */
      const places = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 };
      const next = event.key in places && !event.altKey && tabs.at(places[event.key]);
      if (!next) return;
      event.preventDefault();
      next.focus();
      select(next);
      raise(true);
    });
  }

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
