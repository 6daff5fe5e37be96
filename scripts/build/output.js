// Writes the build's results. dist/ is never emptied, so it can be served during a build.
import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fromRoot, ROOT, runTool } from '../shell.js';

/**
 * The absolute paths of the files that this build has produced.
 * @type {Set<string>}
 */
const written = new Set();

/**
 * Returns a file's text.
 * @param {string} path from the project's root
 */
export const read = (path) => fs.readFileSync(resolve(ROOT, path), 'utf8');

/**
 * Writes a file, unless it already has these contents.
 * @param {string} path from the project's root
 * @param {string | Uint8Array} contents
 */
export function write(path, contents) {
  const file = resolve(ROOT, path);
  written.add(file);
  if (fs.existsSync(file) && fs.readFileSync(file).equals(Buffer.from(contents))) return;
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, contents);
}

/**
 * Writes a module with one default export, and its declaration.
 * @param {string} path without an extension
 * @param {string} source the exported expression
 * @param {string} type the TypeScript type of that expression
 */
export function writeModule(path, source, type) {
  write(`${path}.js`, `export default ${source};\n`);
  write(`${path}.d.ts`, `declare const value: ${type};\nexport default value;\n`);
}

/** Removes from dist/ what this build did not write. */
export function removeStale() {
  for (const name of fs.readdirSync(fromRoot('dist'), { recursive: true, encoding: 'utf8' })) {
    const file = fromRoot('dist', name);
    if (!written.has(file) && fs.statSync(file).isFile()) fs.rmSync(file);
  }
}

/**
 * Replaces the text between `<!-- name -->` and `<!-- end of name -->` in a page of the docs.
 * @param {string} page its path from the project's root
 * @param {string} name
 * @param {string} markdown
 */
export function replacePart(page, name, markdown) {
  const part = new RegExp(`(?<=<!-- ${name} -->\n).*(?=<!-- end of ${name} -->)`, 's');
  const text = read(page).replace(part, () => `${markdown}\n`);
  write(page, text);
  return runTool('@biomejs/biome/bin/biome', ['format', '--write', page]);
}
