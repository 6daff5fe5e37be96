// `npm run build`: writes dist/. Name some steps (`npm run build -- pages`) to run only those.
import { removeStale } from './build/output.js';
import { ensurePackages, ensureRust } from './setup.js';
import { fail } from './shell.js';

/** Each is a module in build/, loaded once the packages that it imports are installed. */
const STEPS = ['wasm', 'pack', 'library', 'element', 'pages', 'draw', 'package'];

const named = process.argv.slice(2);
const unknown = named.find((step) => !STEPS.includes(step));
if (unknown) fail(`There is no build step "${unknown}". The steps are ${STEPS.join(', ')}.`);

await ensurePackages();
await ensureRust();
for (const step of STEPS.filter((name) => named.length === 0 || named.includes(name))) {
  await (await import(`./build/${step}.js`)).build(named.length === 0);
}
if (named.length === 0) removeStale();
