// The pages that load the element or the library. A page names its script as
// `www/pages/<folder>/main.js` and its styles as `…/style.css`; both are bundled into dist/assets/.
import { basename } from 'node:path';
import { bundle } from './bundle.js';
import { read, write } from './output.js';

const PAGES = [
  'index.html',
  'www/pages/learn/learn.html',
  'www/pages/embed/embed.html',
  'examples/minimal.html',
];
const ASSET = /www\/pages\/(\w+)\/(?:main|style)\.(js|css)/g;

export async function build() {
  for (const page of PAGES) {
    const html = read(page);
    for (const [source, folder, type] of html.matchAll(ASSET)) {
      write(`dist/assets/${folder}.${type}`, await bundle(source));
    }
    write(`dist/${basename(page)}`, html.replace(ASSET, 'assets/$1.$2'));
  }
}
