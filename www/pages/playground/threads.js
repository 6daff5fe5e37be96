// Threads need a cross-origin isolated page. Where the host sends no headers for that, the service
// worker adds them from the next visit on.
import { isPlayground } from '../../share/isolation.js';

/** The threaded library, or `null` where it does not start. */
async function loadThreads() {
  try {
    const library = await import(new URL('garapon-threads.js', location.href).href);
    await library.default();
    return library;
  } catch {
    return null;
  }
}

async function isolateNextVisit() {
  if (!location.protocol.startsWith('http') || !isPlayground(location.pathname.replace(/.*\//, '')))
    return;
  // Any worker that serves this folder now would lose it to ours.
  if (!(await navigator.serviceWorker.getRegistration('./'))) {
    await navigator.serviceWorker.register('sw-garapon.js', { scope: './' });
  }
}

/** @param {import('../../element/index.ts').GaraponSim} element */
export function useThreads(element) {
  if (globalThis.crossOriginIsolated) element.engine = loadThreads();
  // Without service workers, the page stays on one thread.
  else isolateNextVisit().catch(() => {});
}
