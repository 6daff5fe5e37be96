// A static file server on the loopback address.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { ISOLATION_HEADERS, isPlayground } from '../www/share/isolation.js';

/**
 * The options for serving dist/, which give the playground the headers that threads need.
 * @type {import('sirv').Options}
 */
export const ISOLATING = {
  setHeaders(response, path) {
    if (!isPlayground(path.slice(1))) return;
    response.setHeaders(new Map(Object.entries(ISOLATION_HEADERS)));
  },
};

/**
 * Starts serving a folder, and returns the server's URL and a function that stops it.
 * @param {string} folder
 * @param {number} [port] 0 takes any free port
 * @param {import('sirv').Options} [options]
 */
export async function serve(folder, port = 0, options = {}) {
  const server = createServer(sirv(folder, { dev: true, ...options }));
  server.listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}/`, close };
}
