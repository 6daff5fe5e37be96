// The code samples in the docs. Each has a name after its language: ```html script.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { read } from '../../scripts/build/output.js';
import { ROOT } from '../../scripts/shell.js';

const PAGES = [
  'embedding',
  'code',
  'formats',
  'reference',
  'how-it-works',
  'performance',
  'development',
];

/** The fenced blocks of a Markdown file. */
function codeBlocks(path) {
  const blocks = read(path).matchAll(/^```(.*)\r?\n([\s\S]*?)^```/gm);
  return [...blocks].map(([, info, code]) => {
    const [language, name] = info.split(' ');
    return { language, name, code };
  });
}

const SAMPLES = ['README', 'README.ja', ...PAGES.map((name) => `docs/${name}`)].flatMap((page) =>
  codeBlocks(`${page}.md`),
);

export function sample(name) {
  const found = SAMPLES.filter((it) => it.name === name);
  assert.equal(found.length, 1, `one sample named ${name}`);
  return found[0].code;
}

/** The names in the first column of a table in docs/embedding.md, sorted. */
export function namesUnder(heading) {
  const section = read('docs/embedding.md').split(`### ${heading}`)[1];
  const cells = section.split(/^##/m)[0].match(/^\| .+? \|/gm);
  return cells
    .join()
    .match(/(?<=[ ,]`)\w+/g)
    .sort();
}

/** The samples of one language in a page of the manual. */
export const samples = (page, language) =>
  codeBlocks(`docs/${page}`).flatMap((block) => (block.language === language ? block.code : []));

/** The verifier that the specification prints, which shares no code with the library. */
export const { check: secondVerifier } = await import(
  `data:text/javascript,${encodeURIComponent(samples('draw-procedure.md', 'js')[0])}`
);

/** What a module prints. It imports the package by its name. */
export const runModule = (input) =>
  execFileSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input, encoding: 'utf8' });
