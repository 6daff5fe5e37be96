// Parts of the manual that a program writes, between `<!-- name -->` and `<!-- end of name -->`.
import { read, write } from './build/output.js';
import { runTool } from './shell.js';

/** @type {(page: string, name: string, markdown: string) => Promise<void>} */
export function replacePart(page, name, markdown) {
  const part = new RegExp(`(?<=<!-- ${name} -->\n).*(?=<!-- end of ${name} -->)`, 's');
  write(
    page,
    read(page).replace(part, () => `${markdown}\n`),
  );
  return runTool('@biomejs/biome/bin/biome', ['format', '--write', page]);
}
