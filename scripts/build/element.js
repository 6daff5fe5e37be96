// dist/garapon-sim.js: the element, as one classic script with the wasm inside.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { bundle } from './bundle.js';
import { write } from './output.js';

/** @type {import('esbuild').Plugin} */
const cssAsText = {
  name: 'css-as-text',
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: transformSync(readFileSync(path), { loader: 'css', minify: true }).code,
      loader: 'text',
    }));
  },
};

export async function build() {
  write('dist/garapon-sim.js', await bundle('www/element/index.ts', { plugins: [cssAsText] }));
}
