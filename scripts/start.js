// `npm start`: builds the site and serves it. With `--dev` it builds the quick wasm.
import './build.js';
import { fail, fromRoot } from './shell.js';

// This imports an npm package, so it can only be loaded once the build has installed that.
const { ISOLATING, serve } = await import('./serve.js');
const port = process.env.PORT || '8080';
try {
  const { url } = await serve(fromRoot('dist'), Number(port), ISOLATING);
  console.log(`Garapon is at ${url}`);
} catch (error) {
  fail(`Cannot serve on port ${port}; set PORT to another.\n${error}`);
}
