// The package's two libraries, as ES modules with their wasm inside.
import { bundle } from './bundle.js';
import { write } from './output.js';

export async function build() {
  const readable = /** @type {const} */ ({ format: 'esm', minify: false });
  write('dist/garapon.js', await bundle('www/engine/index.ts', readable));
  write('dist/garapon-draw.js', await bundle('www/engine/draw/index.js', readable));
}
