// dist/draw.html, with its style sheet and script in place of their links: `file://` loads neither.
import { inlineScript } from '../../www/share/snippets.js';
import { bundle } from './bundle.js';
import { read, write } from './output.js';

export async function build() {
  const style = await bundle('www/pages/draw/style/index.css');
  const script = await bundle('www/pages/draw/main.js');
  const page = read('www/pages/draw/draw.html')
    .replace(/<link rel="stylesheet".+?>/, () => `<style>${style}</style>`)
    .replace(/<script type="module".+?<\/script>/, () => inlineScript(script));
  write('dist/draw.html', page);
}
