// What makes the playground cross-origin isolated, as threads need. No other page may have these:
// a sandboxed frame would refuse to load `embed.html` or `result.html`.
export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** @param {string} path from the site's folder, with any query or fragment */
export const isPlayground = (path) => /^(index(\.html)?)?([?#]|$)/.test(path);
