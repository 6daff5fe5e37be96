// Registers the service worker that lets the hosted page open without a network.
import { byId } from '../../ui/dom.js';

const DRAW_PAGE_PATH = /\/draw(\.html)?$/;

/**
 * Has the browser keep a copy of the page, and says so once it does. A page that was opened from
 * disk needs no copy, and on plain http there are no service workers.
 */
export async function enableOffline() {
  const { protocol, pathname } = location;
  if (!protocol.startsWith('http') || !DRAW_PAGE_PATH.test(pathname)) return;
  try {
    // The scope is this page alone, so that any service worker of the host's own stays in place.
    const registration = await navigator.serviceWorker.register('sw-garapon.js', {
      scope: pathname,
    });
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const showState = () => {
      byId('offline').hidden = worker?.state !== 'activated';
    };
    worker?.addEventListener('statechange', showState);
    showState();
  } catch {
    // The page still works, and does not claim to work offline.
  }
}
