// The address at which the site's files are served, on which a snippet depends.

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|internal|test|home\.arpa)$/;
const LOCAL_IPV4 = /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+)+$/;
const LOCAL_IPV6 = /^\[(::1?\]|f[cd]..:|fe80:)/;

/** A path with no host before it: `./`, `/garapon/`, `assets/garapon`. */
const RELATIVE = /^(\.{1,2}(\/|$)|\/(?![/\\])|(?!localhost\/)[^./:\\]+\/)/;

/** @param {string} address */
export const isRelative = (address) => RELATIVE.test(address);

/** @param {string} path */
const folderIn = (path) => path.replace(/\/[^/]+\.(html|js)$/, '').replace(/\/?$/, '/');

/** Whether only this computer or its network can reach an address. @param {string} address */
export function isLocal(address) {
  const { hostname } = new URL(address);
  if (hostname.startsWith('[')) return LOCAL_IPV6.test(hostname);
  return LOCAL_NAME.test(hostname) || LOCAL_IPV4.test(hostname);
}

/**
 * The folder that someone means by what they typed, or `null` if it is no web address.
 * They may leave out `https://` or the last slash, name a file in the folder, or give a path alone.
 * @param {string} typed
 */
export function folderOf(typed) {
  const text = typed.trim();
  if (isRelative(text)) return folderIn(text.replace(/[?#].*/s, '').replace(/\s/g, encodeURI));
  const hasScheme = /^[a-z]+:(?!\d)/i.test(text);
  let url;
  try {
    url = new URL(hasScheme ? text : `https://${text}`);
  } catch {
    return null;
  }
  // Chromium escapes a space in a host's name, where others refuse it.
  if (!/^https?:$/.test(url.protocol) || url.hostname.includes('%')) return null;
  return url.origin + folderIn(url.pathname);
}
