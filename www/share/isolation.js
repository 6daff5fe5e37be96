// The headers that make the playground cross-origin isolated, which threads require. No other page
// may have them, because a sandboxed frame would then refuse to load `embed.html` or `result.html`.
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/**
 * Returns whether a path is the playground's: empty, `index` or `index.html`.
 * @param {string} path relative to the site's folder. It may have a query or a fragment
 */
export function isPlayground(path) {
  return /^(index(\.html)?)?([?#]|$)/.test(path);
}
