// Serves the hosted draw page from the network first, so that a later release arrives with the next
// visit. If the network fails, it serves the last copy that was cached.

/** @import { WorkerEvent } from './main.js' */

const CACHE_NAME = 'garapon-draw';
/**
 * How long to wait for the network, since a venue's Wi-Fi is often connected but too slow to use.
 * A copy that arrives later is still cached.
 */
const NETWORK_TIMEOUT_MS = 3000;

/**
 * Fetches a page and caches it. Rejects if the response is an error or a redirect.
 * @param {string} pageUrl
 */
export async function fetchAndCache(pageUrl) {
  const response = await fetch(pageUrl, { cache: 'no-cache', redirect: 'manual' });
  if (!response.ok) throw response;
  const cache = await caches.open(CACHE_NAME);
  await cache.put(pageUrl, response.clone());
  return response;
}

/**
 * Returns the cached copy of a page. If there is none, the request goes to the network unchanged.
 * @param {string} pageUrl
 * @param {Request} request
 */
async function readCached(pageUrl, request) {
  const cached = await caches.match(pageUrl, { cacheName: CACHE_NAME });
  return cached ?? fetch(request);
}

/**
 * Answers with a fresh copy of a page if one arrives in time, and otherwise with the cached copy.
 * @param {string} pageUrl
 * @param {WorkerEvent} event
 */
export function respondNetworkFirst(pageUrl, event) {
  const fresh = fetchAndCache(pageUrl).catch(() => undefined);
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  event.waitUntil(fresh);
  const freshInTime = Promise.race([fresh, timeout]);
  event.respondWith(freshInTime.then((response) => response ?? readCached(pageUrl, event.request)));
}
