// Writes the HTML that puts a scene or a sketch on another page. This needs no DOM.

/**
 * @typedef {object} Work what is embedded
 * @property {string} sketch
 * @property {string} fragment the fragment of the scene's link or else of the sketch's, or empty if
 *   both are too long
 * @property {string} [scene] the `scene` attribute, if the sketch does nothing but set a scene
 */
/**
 * @typedef {object} Look how it is presented
 * @property {string} theme `light`, `dark`, or empty to follow the reader's device
 * @property {string} title names the scene for those who cannot see it
 * @property {string} language
 * @property {boolean} [paused]
 */
/**
 * @typedef {object} Placement how it fits into the other page
 * @property {string} site the folder that holds the site's files, ending with a slash
 * @property {[number, number]} shape the aspect ratio, as a width and a height
 * @property {string} id distinguishes a sketch's element from others on the same page
 */
/** @typedef {Work & Look & Placement} Embed */

/** An iframe also has a `width` and a `height`, for platforms that strip its `style`. */
const IFRAME_WIDTH = 640;

/** Matches the position just before the closing quote of `querySelector('garapon-sim')`. */
const END_OF_ELEMENT_SELECTOR = /(?<=querySelector\(\s*(['"`])garapon-sim)(?=\1)/g;

/** The style of a sketch's page, wherever it runs. */
export const PAGE_STYLE = `body {
  margin: 0;
}

garapon-sim {
  position: fixed;
  inset: 0;
  aspect-ratio: auto;
}
`;

/** @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Returns the markup of a <garapon-sim>. An attribute that is empty or false is left out.
 * @param {Record<string, string | boolean | undefined>} attributes
 */
export function elementTag(attributes) {
  const parts = [];
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) continue;
    parts.push(typeof value === 'string' ? `${name}="${escapeHtml(value)}"` : name);
  }
  return `<garapon-sim ${parts.join(' ')}></garapon-sim>`;
}

/**
 * Escapes JavaScript for use inside a script tag. A closing script tag in it would end the tag too
 * early, and the start of an HTML comment could end it too late. Both are given escapes that mean
 * the same inside a string or a regular expression.
 * @param {string} source
 */
export function escapeScript(source) {
  return source.replace(/<\/(?=script)/gi, '<\\/').replaceAll('<!--', '<!\\x2d-');
}

/** @param {string} source */
export function inlineScript(source) {
  return `<script>${escapeScript(source)}</script>`;
}

/** @param {string} sketch */
function sketchScript(sketch) {
  return `<script type="module">\n${escapeScript(sketch)}\n</script>`;
}

/**
 * Returns the inline style that reserves the embed's space before any script has loaded.
 * @param {Embed} embed
 */
function sizeStyle({ shape }) {
  return `display:block;width:100%;aspect-ratio:${shape.join('/')}`;
}

/**
 * Returns a script tag and an element, followed by the sketch unless it only sets a scene.
 * @param {Embed} embed
 */
export function scriptSnippet(embed) {
  const { site, scene, sketch, theme, id } = embed;
  // A sketch must run after the element is defined, and `defer` keeps that order.
  const timing = scene ? 'async' : 'defer';
  const script = `<script src="${escapeHtml(site)}garapon-sim.js" ${timing}></script>`;
  const style = sizeStyle(embed);
  if (scene) return `${script}\n${elementTag({ scene, controls: true, theme, style })}`;
  // The page may hold other elements, and each sketch must find its own.
  const scopedSketch = sketch.replace(END_OF_ELEMENT_SELECTOR, `#${id}`);
  return `${script}
<div style="position:relative">${elementTag({ id, controls: true, theme, style })}</div>
${sketchScript(scopedSketch)}`;
}

/**
 * Returns the page that shows a link's sketch or scene with nothing around it.
 * @param {string} fragment
 */
export function iframePageFor(fragment) {
  const isSketch = fragment.startsWith('c');
  return isSketch ? 'result.html' : 'embed.html';
}

/** @param {Embed} embed */
export function iframeSnippet(embed) {
  const { site, theme, fragment, shape, title } = embed;
  const query = theme ? `?theme=${theme}` : '';
  const url = `${site}${iframePageFor(fragment)}${query}#${fragment}`;
  const [aspectWidth, aspectHeight] = shape;
  const attributes = [
    `src="${escapeHtml(url)}"`,
    `title="${escapeHtml(title)}"`,
    `width="${IFRAME_WIDTH}"`,
    `height="${Math.round((IFRAME_WIDTH * aspectHeight) / aspectWidth)}"`,
    `style="${sizeStyle(embed)};height:auto;border:0"`,
    'loading="lazy"',
  ];
  return `<iframe ${attributes.join(' ')}></iframe>`;
}

/**
 * Returns a page that contains the element and its script, and requests no other file.
 * @param {Look} look
 * @param {string} elementSource the text of garapon-sim.js
 * @param {string} script the markup that starts the sketch
 * @param {string} [head] further markup for the page's head
 */
export function wholePage({ language, theme, title, paused }, elementSource, script, head = '') {
  return `<!doctype html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8">${head}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escapeHtml(theme || 'light dark')}">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>
${PAGE_STYLE}</style>
</head>
<body>
${elementTag({ controls: true, theme, paused })}
<!-- Garapon (MIT licence), with its WebAssembly inside. The sketch follows it. -->
${inlineScript(elementSource)}
${script}
</body>
</html>
`;
}

/**
 * Returns a page that runs a sketch and requests no other file.
 * @param {Work & Look} embed
 * @param {string} elementSource the text of garapon-sim.js
 */
export function standalonePage(embed, elementSource) {
  return wholePage(embed, elementSource, sketchScript(embed.sketch));
}
