// Runs several files of browser tests in one process, so that they share a browser:
// `node tests/browser/all.js [engine] [file names]`. Without file names it runs every file.
import { readdirSync } from 'node:fs';

const [engine, ...namedFiles] = process.argv.slice(2);
if (engine) process.env.BROWSERS = engine;

const folder = new URL('.', import.meta.url);
const everyFile = readdirSync(folder).filter((name) => name.endsWith('.test.js'));
const files = namedFiles.length > 0 ? namedFiles : everyFile;
await Promise.all(files.map((name) => import(`./${name}`)));
