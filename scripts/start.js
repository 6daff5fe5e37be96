// `npm start`: builds the site and serves it.
import './build.js';
import { fail, fromRoot } from './shell.js';

// Loaded only now, because the build installs what it imports.
const { ISOLATING, serve } = await import('./serve.js');
const port = process.env.PORT || '8080';
try {
  const { url } = await serve(fromRoot('dist'), Number(port), ISOLATING);
  console.log(`Garapon is at ${url}`);
} catch (error) {
  fail(`Cannot serve on port ${port}; set PORT to another.\n${error}`);
}
