// `npm run build`: writes dist/. Name some steps (`npm run build -- pages`) to run only those.
import { build } from './build/steps.js';

const args = process.argv.slice(2);
await build({ only: args.filter((arg) => arg !== '--dev'), isDev: args.includes('--dev') });
