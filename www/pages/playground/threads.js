// Threads need a cross-origin isolated page. Where the host sends no headers for that, the service
// worker adds them from the next visit on.
import { isPlayground } from '../../share/isolation.js';

/** Returns the threaded library, or `null` where it does not start. */
async function loadThreads() {
  try {
    const library = await import(new URL('garapon-threads.js', location.href).href);
    await library.default();
    return library;
  } catch {
    return null;
  }
}

/** Registers the service worker that adds the headers. */
async function isolateNextVisit() {
  const fileName = location.pathname.replace(/.*\//, '');
  if (!location.protocol.startsWith('http') || !isPlayground(fileName)) return;
  // Registering would take this folder away from any worker that already serves it.
  const existing = await navigator.serviceWorker.getRegistration('./');
  if (!existing) await navigator.serviceWorker.register('sw-garapon.js', { scope: './' });
}

/** @param {import('../../element/index.ts').GaraponSim} element */
export function useThreads(element) {
  if (globalThis.crossOriginIsolated) {
    element.engine = loadThreads();
  } else {
    // Without service workers, the page stays on one thread.
    isolateNextVisit().catch(() => {});
  }
}
