// The hosted draw page asks the network first, so a later release arrives with the next visit, and
// falls back on the last copy that was seen.
const CACHE = 'garapon-draw';
/** A hall's network is often there but useless. The new copy is still kept when it does arrive. */
const PATIENCE_MS = 3000;

/** @param {string} page */
export async function fetchAndKeep(page) {
  const response = await fetch(page, { cache: 'no-cache', redirect: 'manual' });
  if (!response.ok) throw response;
  const cache = await caches.open(CACHE);
  await cache.put(page, response.clone());
  return response;
}

/** @type {(page: string, event: import('./main.js').Job) => void} */
export function freshOrKept(page, event) {
  const fresh = fetchAndKeep(page).catch(() => undefined);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const kept = async () => (await caches.match(page, { cacheName: CACHE })) ?? fetch(event.request);
  event.waitUntil(fresh);
  event.respondWith(Promise.race([fresh, late]).then((response) => response ?? kept()));
}
