// The HTML that puts a scene on another page. It needs no DOM.

/**
 * @typedef {object} Embed
 * @property {string} fragment the scene, as in a link. Only an iframe cannot take its JSON instead
 * @property {string} site the folder that holds the site's files, with its last slash
 * @property {[number, number]} shape width to height
 * @property {string} theme `light`, `dark`, or empty to follow the reader's device
 * @property {string} title names the scene where it cannot be seen
 * @property {string} language
 */

/** For a platform that strips `style`, and leaves an iframe only its width and height. */
const IFRAME_WIDTH = 640;

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {Embed} embed */
const attributes = ({ fragment, theme }) =>
  `scene="${escapeHtml(fragment)}" controls${theme && ` theme="${escapeHtml(theme)}"`}`;

/** Inline, so that the space is there before any script is. @param {Embed} embed */
const reserve = ({ shape }) => `display:block;width:100%;aspect-ratio:${shape.join('/')}`;

/** @param {Embed} embed */
export function scriptSnippet(embed) {
  return `<script src="${escapeHtml(embed.site)}garapon-sim.js" async></script>
<garapon-sim ${attributes(embed)} style="${reserve(embed)}"></garapon-sim>`;
}

/** @param {Embed} embed */
export function iframeSnippet(embed) {
  const { site, theme, fragment, shape, title } = embed;
  const source = `${site}embed.html${theme && `?theme=${theme}`}#${fragment}`;
  const size = `width="${IFRAME_WIDTH}" height="${Math.round((IFRAME_WIDTH * shape[1]) / shape[0])}"`;
  const style = `${reserve(embed)};height:auto;border:0`;
  return `<iframe src="${escapeHtml(source)}" title="${escapeHtml(title)}" ${size} style="${style}" loading="lazy"></iframe>`;
}

/**
 * The two sequences that would end the tag early can occur only in a string or a pattern, where
 * an escape means the same.
 * @param {string} source
 */
export const inlineScript = (source) =>
  `<script>${source.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;

/**
 * A whole page that asks for no other file.
 * @param {Embed} embed
 * @param {string} elementSource the text of garapon-sim.js
 */
export function standalonePage(embed, elementSource) {
  return `<!doctype html>
<html lang="${escapeHtml(embed.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escapeHtml(embed.theme || 'light dark')}">
<title>${escapeHtml(embed.title)}</title>
<link rel="icon" href="data:,">
<style>garapon-sim { position: fixed; inset: 0; aspect-ratio: auto; }</style>
</head>
<body>
<garapon-sim ${attributes(embed)}></garapon-sim>
<!-- Garapon (MIT licence), with its WebAssembly inside. -->
${inlineScript(elementSource)}
</body>
</html>
`;
}
