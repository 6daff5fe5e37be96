// The scripts and pages in dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { transformSync } from 'esbuild';
import { inlineScript } from '../../www/share/snippets.js';
import { fromRoot } from '../shell.js';
import { bundle, TARGETS } from './bundle.js';
import { read, write } from './output.js';

const PAGES = ['index.html', 'www/pages/learn/learn.html', 'www/pages/embed/embed.html'];
/** How a page names its script and its styles. Both are bundled into dist/assets/. */
const ASSET = /www\/pages\/(\w+)\/(?:main|style)\.(js|css)/g;
const PICTURES = fromRoot('www/pages/playground/pictures');

/** The package's two libraries, as ES modules with their wasm inside. */
export async function library() {
  const readable = /** @type {const} */ ({ format: 'esm', minify: false });
  write('dist/garapon.js', await bundle('www/engine/index.ts', readable));
  write('dist/garapon-draw.js', await bundle('www/engine/draw/index.js', readable));
}

/** One classic script, with its wasm and the text of its style sheet inside. */
export async function element() {
  /** @type {import('esbuild').Plugin['setup']} */
  const setup = ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: transformSync(read(path), { loader: 'css', minify: true, target: TARGETS }).code,
      loader: 'text',
    }));
  const plugins = [{ name: 'css-as-text', setup }];
  write('dist/garapon-sim.js', await bundle('www/element/index.ts', { plugins }));
}

export async function pages() {
  for (const page of PAGES) {
    for (const [source, folder, type] of read(page).matchAll(ASSET)) {
      write(`dist/assets/${folder}.${type}`, await bundle(source));
    }
    write(`dist/${basename(page)}`, read(page).replace(ASSET, 'assets/$1.$2'));
  }
  for (const page of ['examples/minimal.html', 'examples/hero.html']) {
    write(`dist/${page}`, read(page).replace('../dist/', '../'));
  }
  for (const name of readdirSync(PICTURES)) {
    write(`dist/assets/${name}`, readFileSync(`${PICTURES}/${name}`));
  }
}

/** Its style sheet and script go in place of their links, because `file://` loads neither. */
export async function draw() {
  const style = await bundle('www/pages/draw/style/index.css');
  const script = await bundle('www/pages/draw/main.js');
  const page = read('www/pages/draw/draw.html')
    .replace(/<link rel="stylesheet".+?>/, () => `<style>${style}</style>`)
    .replace(/<script type="module".+?<\/script>/, () => inlineScript(script));
  write('dist/draw.html', page);
}
