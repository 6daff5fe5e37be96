// What a tablet needs to last an event: no network, and a screen that stays on.
import { byId } from '../../ui/dom.js';

/** Keeps a copy of the hosted page. From disk there is no need, and on plain http no way. */
export async function keepOffline() {
  const { protocol, pathname } = location;
  // The scope is this page alone, so that a worker of the host's own is left in place.
  if (!protocol.startsWith('http') || !/\/draw(\.html)?$/.test(pathname)) return;
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.register(
      'sw-garapon.js',
      { scope: pathname },
    );
    const worker = active ?? waiting ?? installing;
    const show = () => byId('offline').toggleAttribute('hidden', worker?.state !== 'activated');
    worker?.addEventListener('statechange', show);
    show();
  } catch {
    // The page works on, and does not claim to work offline.
  }
}

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);

/** @param {boolean} wanted whether a draw is under way */
export function stayAwake(wanted) {
  isWanted = wanted;
  lock = lock
    .then(async (held) => {
      if (!isWanted) return void (await held?.release());
      return held?.released === false ? held : navigator.wakeLock?.request('screen');
    })
    .catch(() => undefined);
}

// A browser drops the lock when the page is hidden, and Safari grants it only after a press.
for (const type of ['visibilitychange', 'click']) {
  document.addEventListener(type, () => stayAwake(isWanted));
}
