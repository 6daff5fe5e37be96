// The scripts and pages in dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { transformSync } from 'esbuild';
import { inlineScript } from '../../www/share/snippets.js';
import { fromRoot } from '../shell.js';
import { bundle, TARGETS } from './bundle.js';
import { read, write, writeModule } from './output.js';
import { printElementSize } from './size.js';

const PAGES = [
  'index.html',
  ...['learn', 'embed', 'code', 'result'].map((name) => `www/pages/${name}/${name}.html`),
];
/** How a page names its script and its styles. Both are bundled into dist/assets/. */
const ASSET = /www\/pages\/(\w+)\/(?:main|style)\.(js|css)/g;
const PICTURES = ['playground', 'code'].map((page) => fromRoot('www/pages', page, 'pictures'));
const STARTERS = fromRoot('examples/sketches');

/** The package's libraries, as ES modules with their wasm inside. */
export async function buildLibraries() {
  const readable = /** @type {const} */ ({ format: 'esm', minify: false });
  write('dist/garapon.js', await bundle('www/engine/index.ts', readable));
  const worker = await bundle('www/engine/threads/worker.js');
  // The worker goes inside garapon-threads.js, which already starts with the same licences.
  const withoutLicences = worker.replace(/^\/\*!.*?\*\/\n/s, '');
  writeModule('target/built/worker', JSON.stringify(withoutLicences), 'string');
  write('dist/garapon-threads.js', await bundle('www/engine/threads/index.ts', readable));
  write('dist/garapon-draw.js', await bundle('www/engine/draw/index.js', readable));
}

/** One classic script, with its wasm and the text of its style sheet inside. */
export async function buildElement() {
  /** @type {import('esbuild').Plugin['setup']} */
  const setup = ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: transformSync(read(path), { loader: 'css', minify: true, target: TARGETS }).code,
      loader: 'text',
    }));
  const plugins = [{ name: 'css-as-text', setup }];
  write('dist/garapon-sim.js', await bundle('www/element/index.ts', { plugins }));
  printElementSize();
}

/**
 * Writes the scripts that pages hold as strings. A sketch's frame gets its two scripts inline: it has
 * no origin, so for a script that it loaded, the browser would report every error as "Script error."
 */
async function writeInlinedScripts() {
  const frame = {
    element: read('dist/garapon-sim.js'),
    inside: await bundle('www/share/sketch/inside/main.js'),
  };
  writeModule('target/built/frame', JSON.stringify(frame), '{ element: string, inside: string }');
  const starters = readdirSync(STARTERS).map((file) => [
    basename(file, '.js'),
    read(`${STARTERS}/${file}`),
  ]);
  const byName = JSON.stringify(Object.fromEntries(starters));
  writeModule('target/built/starters', byName, 'Record<string, string>');
}

export async function buildPages() {
  await writeInlinedScripts();
  for (const name of ['gif', 'mp4']) {
    write(`dist/assets/${name}.js`, await bundle(`www/share/clip/${name}.js`, { format: 'esm' }));
  }
  for (const page of PAGES) {
    for (const [source, folder, type] of read(page).matchAll(ASSET)) {
      write(`dist/assets/${folder}.${type}`, await bundle(source));
    }
    write(`dist/${basename(page)}`, read(page).replace(ASSET, 'assets/$1.$2'));
  }
  for (const page of ['examples/minimal.html', 'examples/hero.html']) {
    write(`dist/${page}`, read(page).replace('../dist/', '../'));
  }
  for (const folder of PICTURES) {
    for (const name of readdirSync(folder)) {
      write(`dist/assets/${name}`, readFileSync(`${folder}/${name}`));
    }
  }
}

/** The draw page holds its style sheet and script, so that it works as one file from `file://`. */
export async function buildDrawPage() {
  const style = await bundle('www/pages/draw/style/index.css');
  const script = await bundle('www/pages/draw/main.js');
  const page = read('www/pages/draw/draw.html')
    .replace(/<link rel="stylesheet".+?>/, () => `<style>${style}</style>`)
    .replace(/<script type="module".+?<\/script>/, () => inlineScript(script));
  write('dist/draw.html', page);
  write('dist/sw-garapon.js', await bundle('www/pages/worker/main.js'));
}
