// Writes the HTML that puts a scene or a sketch on another page. This needs no DOM.

/**
 * @typedef {object} Work what is embedded
 * @property {string} sketch
 * @property {string} fragment the fragment of the scene's link or else of the sketch's, or empty if
 *   both are too long
 * @property {string} [scene] the `scene` attribute, if the sketch does nothing but set a scene
 * @property {Look['fit']} [fit] the one that the scene needs
 * @property {boolean} [isTransparent] whether the scene lets the page show through
 * @property {string} [error] a sentence that says why the sketch does not run
 * @property {string} [warning] a sentence that names an error in spite of which the sketch runs
 * @property {string} [note] a sentence that applies to every method
 * @property {ReplayWork[]} [replays] what the user may choose to embed instead
 */
/** @typedef {Omit<Work, 'replays'> & { label: string }} ReplayWork */
/**
 * @typedef {object} Look how it is presented
 * @property {string} theme `light`, `dark`, or empty to follow the reader's device
 * @property {string} title names the scene for those who cannot see it
 * @property {string} language
 * @property {string} [fit] the element's attribute
 * @property {boolean} [paused]
 */
/**
 * @typedef {object} Placement how it fits into the other page
 * @property {string} site the folder that holds the site's files, ending with a slash
 * @property {[number, number]} shape the aspect ratio, as a width and a height
 * @property {string} id distinguishes a sketch's element from those of other sketches on the page
 */
/** @typedef {Work & Look & Placement} Embed */

/** An iframe also has a `width` and a `height`, for platforms that strip its `style`. */
const IFRAME_WIDTH = 640;

/** Matches a call such as `querySelector('garapon-sim'`, in any quotes. The group is its start. */
const ELEMENT_QUERY = /(querySelector(?:All)?\(\s*)(['"`])garapon-sim\2/g;

/** What a sketch adds beside its element is placed in this box, and `cqw` units measure it. */
const SKETCH_BOX_STYLE = 'position:relative;width:100%;container-type:inline-size';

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
  const { site, scene, fit, sketch, theme, id } = embed;
  // A sketch must run after the element is defined, and `defer` keeps that order.
  const timing = scene ? 'async' : 'defer';
  const script = `<script src="${escapeHtml(site)}garapon-sim.js" ${timing}></script>`;
  const style = sizeStyle(embed);
  if (scene) return `${script}\n${elementTag({ scene, fit, controls: true, theme, style })}`;
  const element = elementTag({ 'data-sketch': id, controls: true, theme, style });
  return `${script}
<div style="${SKETCH_BOX_STYLE}">${element}</div>
${sketchScript(boundToOwnElement(sketch, id))}`;
}

/**
 * Makes a sketch find its own element, in a page that may hold other sketches and copies of this
 * one. Modules run in the order of the page, so each copy takes the first element that is free.
 * @param {string} sketch
 * @param {string} id letters and digits
 */
function boundToOwnElement(sketch, id) {
  const name = `sketch_${id}`;
  return `const ${name} = document.querySelector('[data-sketch="${id}"]:not([id])');
${name}.id = 'sketch-' + Math.random().toString(36).slice(2);

${sketch.replace(ELEMENT_QUERY, `$1$2garapon-sim#$2 + ${name}.id`)}`;
}

/**
 * Returns the page that shows a link's sketch or scene with nothing around it.
 * @param {string} fragment
 */
export function iframePageFor(fragment) {
  const isSketch = fragment.startsWith('c');
  return isSketch ? 'result.html' : 'embed.html';
}

/**
 * Returns the theme for an iframe's address, and the style that goes with it. A browser makes an
 * iframe opaque unless the element and the page inside it have the same colour scheme, so the
 * iframe of a transparent scene must not inherit a scheme.
 * @param {Embed} embed
 */
function iframeColors({ theme, isTransparent }) {
  if (!isTransparent) return { theme, schemeStyle: '' };
  // The page inside declares no scheme, which means light, unless its theme is `auto`.
  if (theme) return { theme, schemeStyle: ';color-scheme:light' };
  return { theme: 'auto', schemeStyle: ';color-scheme:light dark' };
}

/** @param {Embed} embed */
export function iframeSnippet(embed) {
  const { site, fragment, fit = '', shape, title } = embed;
  const { theme, schemeStyle } = iframeColors(embed);
  const parameters = Object.entries({ theme, fit }).filter(([, value]) => value);
  const query = parameters.length > 0 ? `?${new URLSearchParams(parameters)}` : '';
  const url = `${site}${iframePageFor(fragment)}${query}#${fragment}`;
  const [aspectWidth, aspectHeight] = shape;
  const attributes = [
    `src="${escapeHtml(url)}"`,
    `title="${escapeHtml(title)}"`,
    `width="${IFRAME_WIDTH}"`,
    `height="${Math.round((IFRAME_WIDTH * aspectHeight) / aspectWidth)}"`,
    `style="${sizeStyle(embed)};height:auto;border:0${schemeStyle}"`,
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
export function wholePage(look, elementSource, script, head = '') {
  const { language, theme, title, fit, paused } = look;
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
${elementTag({ fit, controls: true, theme, paused })}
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
