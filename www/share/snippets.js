// The HTML that puts a scene or a sketch on another page. It needs no DOM.

/**
 * @typedef {object} Work what is embedded
 * @property {string} sketch
 * @property {string} fragment its link: a scene's, a sketch's, or none if it fits neither
 * @property {string} [scene] for the attribute, if the sketch does nothing but set a scene
 */
/**
 * @typedef {object} Look
 * @property {string} theme `light`, `dark`, or empty to follow the reader's device
 * @property {string} title names the scene where it cannot be seen
 * @property {string} language
 * @property {boolean} [paused]
 */
/**
 * @typedef {object} Place
 * @property {string} site the folder that holds the site's files, with its last slash
 * @property {[number, number]} shape width to height
 * @property {string} id tells a sketch's element from the others in a post
 */
/** @typedef {Work & Look & Place} Embed */

/** For a platform that strips `style`, and leaves an iframe only its width and height. */
const IFRAME_WIDTH = 640;

/** A sketch's page, wherever it runs. */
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
const escapeHtml = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @type {(attributes: Record<string, string | boolean | undefined>) => string} */
export function elementTag(attributes) {
  const written = Object.entries(attributes).flatMap(([name, value]) => {
    if (typeof value === 'string' && value) return `${name}="${escapeHtml(value)}"`;
    return value ? name : [];
  });
  return `<garapon-sim ${written.join(' ')}></garapon-sim>`;
}

/**
 * The two sequences that would keep a tag from ending where it should, as a string or a pattern
 * may also write them.
 * @param {string} source
 */
export const defused = (source) =>
  source.replace(/<\/(?=script)/gi, '<\\/').replaceAll('<!--', '<!\\x2d-');

/** @param {string} source */
export const inlineScript = (source) => `<script>${defused(source)}</script>`;

/** @param {string} sketch */
const sketchScript = (sketch) => `<script type="module">\n${defused(sketch)}\n</script>`;

/** Inline, so that the space is there before any script is. @param {Embed} embed */
const reserve = ({ shape }) => `display:block;width:100%;aspect-ratio:${shape.join('/')}`;

/** @param {Embed} embed */
export function scriptSnippet(embed) {
  const { site, scene, sketch, theme, id } = embed;
  const script = `<script src="${escapeHtml(site)}garapon-sim.js" ${scene ? 'async' : 'defer'}></script>`;
  const style = reserve(embed);
  if (scene) return `${script}\n${elementTag({ scene, controls: true, theme, style })}`;
  // A post may hold other elements, and each sketch must find its own.
  const own = sketch.replace(/(?<=querySelector\(\s*(['"`])garapon-sim)(?=\1)/g, `#${id}`);
  return `${script}
<div style="position:relative">${elementTag({ id, controls: true, theme, style })}</div>
${sketchScript(own)}`;
}

/** The page that shows a link alone. @param {string} fragment */
export const barePage = (fragment) => (fragment.startsWith('c') ? 'result.html' : 'embed.html');

/** @param {Embed} embed */
export function iframeSnippet(embed) {
  const { site, theme, fragment, shape, title } = embed;
  const source = `${site}${barePage(fragment)}${theme && `?theme=${theme}`}#${fragment}`;
  const size = `width="${IFRAME_WIDTH}" height="${Math.round((IFRAME_WIDTH * shape[1]) / shape[0])}"`;
  const style = `${reserve(embed)};height:auto;border:0`;
  return `<iframe src="${escapeHtml(source)}" title="${escapeHtml(title)}" ${size} style="${style}" loading="lazy"></iframe>`;
}

/**
 * A page with the element in it, which asks for no other file.
 * @param {Look} look
 * @param {string} elementSource the text of garapon-sim.js
 * @param {string} script markup that starts the sketch
 * @param {string} [head] more markup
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

/** @type {(embed: Work & Look, elementSource: string) => string} */
export const standalonePage = (embed, elementSource) =>
  wholePage(embed, elementSource, sketchScript(embed.sketch));
