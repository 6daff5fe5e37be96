// Reads the code samples and the tables in the READMEs and the docs.
// A sample that a test uses has a name after its language, as in ```html script.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { read } from '../../scripts/build/output.js';
import { fromRoot, ROOT } from '../../scripts/shell.js';

export const READMES = ['README.md', 'README.ja.md'];

/** The path of every page under docs/. */
export const DOC_PAGES = readdirSync(fromRoot('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

/** The fenced code blocks of a Markdown file. */
function codeBlocks(path) {
  const blocks = read(path).matchAll(/^```(.*)\r?\n([\s\S]*?)^```/gm);
  return [...blocks].map(([, info, code]) => {
    const [language, name] = info.split(' ');
    return { language, name, code };
  });
}

const ALL_BLOCKS = [...READMES, ...DOC_PAGES].flatMap(codeBlocks);

/** The code of the one sample that has this name, on whichever page it is. */
export function sample(name) {
  const matches = ALL_BLOCKS.filter((block) => block.name === name);
  assert.equal(matches.length, 1, `one sample named ${name}`);
  return matches[0].code;
}

/** The code of every sample in one language on a page under docs/. */
export function samples(page, language) {
  const blocks = codeBlocks(`docs/${page}`).filter((block) => block.language === language);
  return blocks.map((block) => block.code);
}

/** The names in the first column of the table under a heading of docs/element.md, sorted. */
export function namesUnder(heading) {
  const afterHeading = read('docs/element.md').split(`\n## ${heading}`)[1];
  const section = afterHeading.split(/^##/m)[0];
  const firstCells = section.match(/^\| .+? \|/gm);
  const names = firstCells.join().match(/(?<=[ ,]`)\w+/g);
  return names.sort();
}

const [verifierSource] = samples('draw-procedure.md', 'js');
const verifierModule = await import(`data:text/javascript,${encodeURIComponent(verifierSource)}`);

/** The verifier that is printed in the draw's specification. It shares no code with the library. */
export const secondVerifier = verifierModule.check;

/** Runs the source of a module, which may import the package by name, and returns what it prints. */
export function runModule(source) {
  const options = { cwd: ROOT, input: source, encoding: 'utf8' };
  return execFileSync(process.execPath, ['--input-type=module'], options);
}
