// Writing the build's results. dist/ is never emptied, so it can be served during a build.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fromRoot, ROOT } from '../shell.js';

/** @type {Set<string>} */
const written = new Set();

/** @param {string} path from the project's root */
export const read = (path) => readFileSync(resolve(ROOT, path), 'utf8');

/** Leaves a file alone if it already has these contents. @type {(path: string, contents: string | Uint8Array) => void} */
export function write(path, contents) {
  const file = resolve(ROOT, path);
  written.add(file);
  if (existsSync(file) && readFileSync(file).equals(Buffer.from(contents))) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, contents);
}

/** Removes from dist/ what this build did not write. */
export function removeStale() {
  for (const name of readdirSync(fromRoot('dist'), { recursive: true, encoding: 'utf8' })) {
    const file = fromRoot('dist', name);
    if (!written.has(file) && statSync(file).isFile()) rmSync(file);
  }
}
