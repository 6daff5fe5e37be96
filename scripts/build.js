// `npm run build`: writes dist/. Name some steps (`npm run build -- pages`) to run only those.
import { removeStale } from './build/output.js';
import { ensurePackages, ensureRust } from './setup.js';
import { fail } from './shell.js';

const STEPS = ['wasm', 'pack', 'library', 'element', 'pages', 'draw', 'package'];

const named = process.argv.slice(2);
const unknown = named.find((step) => !STEPS.includes(step));
if (unknown) fail(`There is no build step "${unknown}". The steps are ${STEPS.join(', ')}.`);

await ensurePackages();
await ensureRust();
// Loaded only now that the packages which they import are installed.
const modules = ['wasm', 'pack', 'site', 'package'].map((name) => import(`./build/${name}.js`));
const steps = Object.assign({}, ...(await Promise.all(modules)));
for (const step of STEPS) {
  if (named.length === 0 || named.includes(step)) await steps[step](named.length === 0);
}
if (named.length === 0) removeStale();
