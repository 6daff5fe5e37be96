// The service worker of the hosted draw page, which is its whole scope. It asks the network first,
// so a later release arrives with the next visit, and falls back on the last copy that it saw.

/**
 * The type checker knows a window's globals, and not a worker's.
 * @typedef {{ request: Request, waitUntil(work: unknown): void, respondWith(it: unknown): void }} Job
 * @typedef {object} Scope
 * @property {ServiceWorkerRegistration} registration
 * @property {() => void} skipWaiting
 * @property {(type: string, listener: (event: Job) => void) => void} addEventListener
 */
/** @type {Scope} */
const worker = Object(self);

const PAGE = worker.registration.scope;
const CACHE = 'garapon-draw';
/** A hall's network is often there but useless. The new copy is still kept when it does arrive. */
const PATIENCE_MS = 3000;

async function fetchAndKeep() {
  const response = await fetch(PAGE, { cache: 'no-cache', redirect: 'manual' });
  if (!response.ok) throw response;
  const cache = await caches.open(CACHE);
  await cache.put(PAGE, response.clone());
  return response;
}

worker.addEventListener('install', (event) => {
  worker.skipWaiting();
  event.waitUntil(fetchAndKeep());
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode !== 'navigate' || request.url.split(/[?#]/)[0] !== PAGE) return;
  const fresh = fetchAndKeep().catch(() => undefined);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const kept = async () => (await caches.match(PAGE, { cacheName: CACHE })) ?? fetch(request);
  event.waitUntil(fresh);
  event.respondWith(Promise.race([fresh, late]).then((response) => response ?? kept()));
});

export {};
