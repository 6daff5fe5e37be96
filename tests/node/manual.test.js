// Checks the READMEs and the docs against the product.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { test } from 'node:test';
import init, * as library from '../../dist/garapon.js';
import { read } from '../../scripts/build/output.js';
import { FIELD_ROWS } from '../../scripts/fields.js';
import { fromRoot } from '../../scripts/shell.js';
import { readSceneFile } from '../../www/share/scene-file.js';
import { DOC_PAGES, namesUnder, READMES, runModule, sample, samples } from '../support/samples.js';

await init();

/** A page's Markdown without its code blocks, whose lines can look like headings or links. */
function proseOf(page) {
  return read(page).replace(/^```[\s\S]*?^```/gm, '');
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  const headings = proseOf(page).match(/(?<=^#+ ).+/gm);
  return headings.map((heading) => {
    const withoutPunctuation = heading.replace(/[^\p{L}\p{N} _-]/gu, '');
    return withoutPunctuation.toLowerCase().replaceAll(' ', '-');
  });
}

/** The targets of a page's links and images, apart from those on other sites. */
function relativeLinksOf(page) {
  const targets = proseOf(page).match(/(?<=\]\()[^)]+|(?<=<img src=")[^"]+/g) ?? [];
  return targets.filter((target) => !target.startsWith('https:'));
}

test('the reference’s table of fields is the engine’s', () => {
  const table = read('docs/scenes.md').split('<!-- end of fields -->')[0];
  const lines = table.match(/^\| `.*/gm);
  const rows = lines.map((line) => line.split(/ *\| */).slice(1, -1));
  assert.deepEqual(rows, FIELD_ROWS, 'Run `npm run reference`');
});

test('the reference names every export, member and preset', () => {
  const reference = ['docs/api.md', 'docs/rules.md', 'docs/presets.md'].map(read).join('\n');
  const members = Object.getOwnPropertyNames(library.Simulation.prototype);
  const names = [...Object.keys(library), ...members, ...library.presetNames()];
  const missing = names.filter(
    (name) => !/^(__|constructor|default)/.test(name) && !reference.includes(`\`${name}`),
  );
  assert.deepEqual(missing, []);
});

test('the manual’s programs print what their comments say', () => {
  const programs = [
    ...['reference', 'rule', 'link', 'tape'].map(sample),
    ...samples('draw-library.md', 'js'),
  ];
  assert.equal(programs.length, 6);
  for (const program of programs) {
    // A comment after a `console.log` call holds the line that the call should print.
    const promised = program.match(/(?<=console\.log.*\/\/ ).*\n/g);
    assert.equal(runModule(program), promised.join(''));
  }
});

test('the sample fragment and both sample files hold one scene', () => {
  const scene = { seed: 7, drum: { sides: 6, balls: 80 } };
  const { seed, drum } = library.decodeScene(sample('fragment').trim());
  assert.deepEqual({ seed, drum: { sides: drum.sides, balls: drum.balls } }, scene);
  for (const file of [sample('file'), sample('bare-file')]) {
    assert.deepEqual(readSceneFile(library, Buffer.from(file)).scene, scene);
  }
});

test("the manual names the events in the element's types", () => {
  const types = read('dist/garapon-sim.d.ts');
  const events = types.split('interface GaraponSimEventMap')[1].split(/^}/m)[0];
  assert.deepEqual(events.match(/(?<=^ {4})\w+(?=:)/gm).sort(), namesUnder('Events'));
});

test('the Rust example runs, and its two wall tests agree', () => {
  const printed = execFileSync('cargo', 'run -q --all-features --example drum'.split(' '));
  assert.match(String(printed), /^edges: 12800 wall tests(.+)\nsector: \d{2,3} wall tests\1\n$/);
});

test('every relative link leads to a file, and to a heading if it names one', () => {
  for (const page of [...READMES, ...DOC_PAGES]) {
    for (const link of relativeLinksOf(page)) {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(fromRoot(target)), `${page} links to ${link}`);
      if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page} links to ${link}`);
    }
  }
});

test('both READMEs list every page', () => {
  for (const readme of READMES) {
    for (const page of DOC_PAGES) {
      assert.ok(read(readme).includes(`(${page})`), `${readme}: ${page}`);
    }
  }
});

test('every file and folder of the source that the docs name exists', () => {
  for (const page of [...READMES, ...DOC_PAGES]) {
    const paths = proseOf(page).match(/(?<=`)(src|www|scripts|bench|examples)\/[\w./-]*(?=`)/g);
    for (const path of paths ?? []) assert.ok(existsSync(fromRoot(path)), `${page} names ${path}`);
  }
});
