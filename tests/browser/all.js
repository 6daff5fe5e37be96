// Every browser test in one process, so that they share one browser. Each file also runs alone.
import { readdirSync } from 'node:fs';

const files = readdirSync(new URL('.', import.meta.url)).filter((name) =>
  name.endsWith('.test.js'),
);
await Promise.all(files.map((name) => import(`./${name}`)));
