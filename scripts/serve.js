// A static file server on the loopback address.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * @param {string} folder
 * @param {number} [port] 0 takes any free port
 * @param {import('sirv').Options} [options]
 */
export async function serve(folder, port = 0, options = {}) {
  const server = createServer(sirv(folder, { dev: true, ...options })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}/`, close };
}
