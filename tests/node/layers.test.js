// Imports run one way, as the bundler follows them.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';

const LAYERS = ['pages', 'share', 'element', 'paint', 'sound', 'engine', 'ui', 'locales'];
const OTHERS = [
  'www/element/index.ts',
  'www/engine/threads/index.ts',
  'www/share/sketch/inside/main.js',
  'www/share/clip/gif.js',
  'www/share/clip/mp4.js',
];

test('a layer imports only those below it, and a page neither a page nor the element', async () => {
  const pages = readdirSync('www/pages').map((name) => `www/pages/${name}/main.js`);
  const options = { bundle: true, write: false, metafile: true, outdir: 'dist' };
  const { metafile } = await build({ entryPoints: [...pages, ...OTHERS], ...options });
  for (const [file, { imports }] of Object.entries(metafile.inputs)) {
    for (const { path } of imports.filter(({ path }) => path.startsWith('www/'))) {
      const [[, from, page], [, to, other]] = [file, path].map((it) => it.split('/'));
      const isBarred = from === 'pages' && (to === 'element' || (to === from && page !== other));
      assert.ok(LAYERS.indexOf(from) <= LAYERS.indexOf(to) && !isBarred, `${file} imports ${path}`);
    }
  }
});
