// A self-contained pen: the sketch in its JS pane, and the element in its HTML pane.
import { defused, elementTag, inlineScript, PAGE_STYLE } from './snippets.js';
import { t } from './strings.js';

/** CodePen's Prefill form: POST one field, `data`, that holds JSON. */
export const PREFILL_URL = 'https://codepen.io/pen/define';

/** The JS pane is a classic script, which may neither await nor declare `top` outside a function. */
const NEEDS_SCOPE = /\b(await|top)\b/;

/**
 * The Prefill form's `data`.
 * @param {import('./snippets.js').Embed} embed
 * @param {string} elementSource the text of garapon-sim.js
 */
export function makePen({ sketch, theme }, elementSource) {
  return {
    title: 'Garapon',
    description: t('pen.description'),
    // Which panes start open, in the order HTML, CSS, JS.
    editors: '001',
    html: `${elementTag({ controls: true, theme })}

<!-- ${t('pen.engine')} -->
${inlineScript(elementSource)}
`,
    css: `:root {\n  color-scheme: ${theme || 'light dark'};\n}\n\n${PAGE_STYLE}`,
    js: defused(NEEDS_SCOPE.test(sketch) ? `(async () => {\n${sketch}\n})();\n` : sketch),
  };
}
