// The code samples in the docs. Each has a name after its language: ```html script.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/shell.js';

const PAGES = ['embedding', 'formats', 'reference', 'how-it-works', 'performance', 'development'];

/** The fenced blocks of a Markdown file. */
export function codeBlocks(path) {
  const blocks = readFileSync(fromRoot(path), 'utf8').matchAll(/^```(.*)\r?\n([\s\S]*?)^```/gm);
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
  const section = readFileSync(fromRoot('docs/embedding.md'), 'utf8').split(`### ${heading}`)[1];
  const cells = section.split(/^##/m)[0].match(/^\| .+? \|/gm);
  return cells
    .join()
    .match(/(?<=[ ,]`)\w+/g)
    .sort();
}
