// The errors that any page or entry point may meet, keyed by error code. In every table, `{detail}`
// is a browser's or a parser's own English message, so the other languages leave it out.
export default {
  unsupported:
    'This browser cannot run Garapon, which needs WebAssembly SIMD. Chrome 108, Firefox 113, Safari 16.4 and later have it.',
  blocked:
    "This site's Content-Security-Policy blocks WebAssembly. To run Garapon, add 'wasm-unsafe-eval' to its script-src.",
  noMemory: 'The browser has no memory left for Garapon on this page.',
  freed:
    'This object was freed, and cannot be used again. An element frees its simulation when it gets another scene or is removed.',
  stepInRule:
    'tick() and step() cannot be called from onstep or from a listener of the step event, which run inside a step.',
  notRule: 'onstep must be a function or null.',
  notLoaded: 'Call `await init()` before using the prize draw.',
  unreadableFile: 'The file could not be read. It may be a folder, or have been moved.',
  unexpected: 'That did not work: {detail}',
};
