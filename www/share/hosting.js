// Interprets the address at which the site's files are served, which every snippet depends on.

/** A name with no dot, or one that ends in a domain reserved for local use. */
const LOCAL_NAME = /^[^.]*$|\.(localhost|local|internal|test|home\.arpa)$/;
/** The unspecified, loopback, private and link-local addresses. */
const LOCAL_IPV4 = /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+)+$/;
const LOCAL_IPV6 = /^\[(::1?\]|f[cd]..:|fe80:)/;

/** The three kinds of path with no host, such as `./`, `/garapon/` and `assets/garapon`. */
const STARTS_WITH_DOTS = /^\.{1,2}(\/|$)/;
const STARTS_WITH_ONE_SLASH = /^\/(?![/\\])/;
const STARTS_WITH_FOLDER = /^(?!localhost\/)[^./:\\]+\//;

/** A colon before a digit starts a port, as in `localhost:8000`, and does not end a scheme. */
const STARTS_WITH_SCHEME = /^[a-z]+:(?!\d)/i;

/**
 * Returns whether an address is a path with no host.
 * @param {string} address
 */
export function isRelative(address) {
  return (
    STARTS_WITH_DOTS.test(address) ||
    STARTS_WITH_ONE_SLASH.test(address) ||
    STARTS_WITH_FOLDER.test(address)
  );
}

/**
 * Returns whether only this computer or its network can reach an address.
 * @param {string} address
 */
export function isLocal(address) {
  const { hostname } = new URL(address);
  if (hostname.startsWith('[')) return LOCAL_IPV6.test(hostname);
  return LOCAL_NAME.test(hostname) || LOCAL_IPV4.test(hostname);
}

/**
 * Drops the name of a page or a script from the end of a path, and makes it end with a slash.
 * @param {string} path
 */
function toFolderPath(path) {
  const folder = path.replace(/\/[^/]+\.(html|js)$/, '');
  return folder.endsWith('/') ? folder : `${folder}/`;
}

/**
 * Returns the folder that someone means by what they typed, or `null` if it is not a web address.
 * They may leave out `https://` or the last slash, name a file in the folder, or give a path alone.
 * @param {string} typed
 */
export function folderOf(typed) {
  const text = typed.trim();
  if (isRelative(text)) {
    const withoutQueryOrFragment = text.replace(/[?#].*/s, '');
    return toFolderPath(withoutQueryOrFragment.replace(/\s/g, encodeURI));
  }
  let url;
  try {
    url = new URL(STARTS_WITH_SCHEME.test(text) ? text : `https://${text}`);
  } catch {
    return null;
  }
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return null;
  // Chromium escapes a space in a host's name, where other browsers refuse it.
  if (url.hostname.includes('%')) return null;
  return url.origin + toFolderPath(url.pathname);
}
