// Builds the scripts and pages in dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { transformSync } from 'esbuild';
import { minify } from 'terser';
import { inlineScript } from '../../www/share/snippets.js';
import { fromRoot } from '../shell.js';
import { bundle, TARGETS } from './bundle.js';
import { read, write, writeModule } from './output.js';

const PAGES = [
  'index.html',
  'www/pages/learn/learn.html',
  'www/pages/embed/embed.html',
  'www/pages/code/code.html',
  'www/pages/result/result.html',
];
/**
 * Matches the path of a page's script or style sheet, both of which are bundled into dist/assets/.
 * The groups are the page's folder and the file's extension.
 */
const ASSET = /www\/pages\/(\w+)\/(?:main|style)\.(js|css)/g;
const PICTURE_FOLDERS = [
  fromRoot('www/pages/playground/pictures'),
  fromRoot('www/pages/code/pictures'),
];
const STARTERS_FOLDER = fromRoot('examples/sketches');
/**
 * The output is ASCII, so that no host's charset can garble it.
 * @type {import('terser').MinifyOptions}
 */
const TERSER_OPTIONS = { ecma: 2020, compress: { passes: 3 }, format: { ascii_only: true } };

/** Builds the package's libraries, as ES modules with their wasm inside. */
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

/** Builds the element as one classic script, with its wasm and its style sheet inside. */
export async function buildElement() {
  /** @type {import('esbuild').Plugin['setup']} */
  const setup = ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: transformSync(read(path), { loader: 'css', minify: true, target: TARGETS }).code,
      loader: 'text',
    }));
  const plugins = [{ name: 'css-as-text', setup }];
  const script = await bundle('www/element/index.ts', { plugins });
  // Every embedding page downloads this script, and Terser saves about 2 kB more than esbuild does.
  const { code = script } = await minify(script, TERSER_OPTIONS);
  write('dist/garapon-sim.js', code);
}

/**
 * Returns the starters by name, with their comments in one language. In their files, each comment is
 * a line in English and then a line in Japanese.
 * @param {'en' | 'ja'} language
 */
function startersIn(language) {
  const commentPair = /^( *\/\/ .*\n)( *\/\/ .*[ぁ-ヿ].*\n)/gm;
  const starters = readdirSync(STARTERS_FOLDER).map((file) => [
    basename(file, '.js'),
    read(`${STARTERS_FOLDER}/${file}`).replace(commentPair, language === 'en' ? '$1' : '$2'),
  ]);
  return Object.fromEntries(starters);
}

/**
 * Writes the scripts that pages hold as strings. A sketch's frame gets its two scripts inline. It
 * has no origin, so the browser would report every error in a fetched script as "Script error."
 */
async function writeInlinedScripts() {
  const frame = {
    element: read('dist/garapon-sim.js'),
    inside: await bundle('www/share/sketch/inside/main.js'),
  };
  writeModule('target/built/frame', JSON.stringify(frame), '{ element: string, inside: string }');
  const starters = JSON.stringify({ en: startersIn('en'), ja: startersIn('ja') });
  writeModule('target/built/starters', starters, "Record<'en' | 'ja', Record<string, string>>");
}

/** Builds the clip encoders, which a page loads on demand. */
async function buildEncoders() {
  for (const name of ['gif', 'mp4']) {
    write(`dist/assets/${name}.js`, await bundle(`www/share/clip/${name}.js`, { format: 'esm' }));
  }
}

/**
 * Bundles a page's script and style sheet, and writes a copy of the page that loads the bundles.
 * @param {string} page its path from the project's root
 */
async function buildPage(page) {
  const html = read(page);
  for (const [source, folder, extension] of html.matchAll(ASSET)) {
    write(`dist/assets/${folder}.${extension}`, await bundle(source));
  }
  write(`dist/${basename(page)}`, html.replace(ASSET, 'assets/$1.$2'));
}

function copyExamples() {
  for (const page of ['examples/minimal.html', 'examples/hero.html']) {
    write(`dist/${page}`, read(page).replace('../dist/', '../'));
  }
}

function copyPictures() {
  for (const folder of PICTURE_FOLDERS) {
    for (const name of readdirSync(folder)) {
      write(`dist/assets/${name}`, readFileSync(`${folder}/${name}`));
    }
  }
}

/** Builds every page but the draw page. The element must have been built first. */
export async function buildPages() {
  await writeInlinedScripts();
  await buildEncoders();
  for (const page of PAGES) await buildPage(page);
  copyExamples();
  copyPictures();
}

/**
 * Builds the draw page and the service worker. The page holds its style sheet and its script, so
 * that it works as one file from `file://`.
 */
export async function buildDrawPage() {
  const style = await bundle('www/pages/draw/style/index.css');
  const script = await bundle('www/pages/draw/main.js');
  const page = read('www/pages/draw/draw.html')
    .replace(/<link rel="stylesheet".+?>/, () => `<style>${style}</style>`)
    .replace(/<script type="module".+?<\/script>/, () => inlineScript(script));
  write('dist/draw.html', page);
  write('dist/sw-garapon.js', await bundle('www/pages/worker/main.js'));
}
