// Every browser test in one process, so that they share the browser that the argument names.
import { readdirSync } from 'node:fs';

if (process.argv[2]) process.env.BROWSERS = process.argv[2];
const files = readdirSync(new URL('.', import.meta.url)).filter((name) =>
  name.endsWith('.test.js'),
);
await Promise.all(files.map((name) => import(`./${name}`)));
