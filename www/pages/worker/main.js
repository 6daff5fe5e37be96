// The site's service worker. The draw page registers it for itself alone, to work `offline`. The
// playground registers it for its folder, to be isolated. It answers no other request.
import { ISOLATION, isPlayground } from '../../share/isolation.js';
import { fetchAndKeep, freshOrKept } from './offline.js';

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

const { scope } = worker.registration;
const isFolder = scope.endsWith('/');

/** @param {Request} request */
async function isolated(request) {
  const response = await fetch(request);
  // A worker outlives the site, and the host may have put a page of its own there.
  const isOurs = response.ok && (await response.clone().text()).includes('assets/playground.js');
  if (!isOurs) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATION)) headers.set(name, value);
  return new Response(response.body, { headers });
}

worker.addEventListener('install', (event) => {
  worker.skipWaiting();
  if (!isFolder) event.waitUntil(fetchAndKeep(scope));
});

worker.addEventListener('fetch', (event) => {
  const { mode, method, url, destination } = event.request;
  if (mode !== 'navigate' || method !== 'GET') return;
  // A frame in another page cannot be isolated from here.
  if (isFolder && destination === 'document' && isPlayground(url.slice(scope.length)))
    event.respondWith(isolated(event.request));
  if (!isFolder && url.split(/[?#]/)[0] === scope) freshOrKept(scope, event);
});
