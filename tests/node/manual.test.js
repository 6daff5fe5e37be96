// The README and the reference against the product.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import init, * as library from '../../dist/garapon.js';
import { fromRoot, ROOT } from '../../scripts/shell.js';
import { sample } from '../support/samples.js';

await init();
const read = (path) => readFileSync(fromRoot(path), 'utf8');
const reference = read('docs/reference.md');
const PAGES = readdirSync(fromRoot('docs')).flatMap((name) =>
  name.endsWith('.md') ? `docs/${name}` : [],
);

test('the reference’s table of fields is the engine’s', () => {
  const rows = reference
    .split('### ')[0]
    .match(/^\| `.*/gm)
    .map((row) => row.split(/ *\| */).slice(1, -1));
  const expected = library
    .describeFields()
    .map(({ path, id, derived, unit, allowed, meaning, ...field }) => [
      `\`${path}\``,
      String(id),
      derived || JSON.stringify(field.default),
      unit,
      allowed,
      meaning,
    ]);
  assert.deepEqual(rows, expected, 'Run `npm run reference`');
});

test('the reference names every export, member and preset', () => {
  const members = Object.getOwnPropertyNames(library.Simulation.prototype);
  const names = [...Object.keys(library), ...members, ...library.presetNames()];
  const missing = names.filter(
    (name) => !/^(__|constructor|default)/.test(name) && !reference.includes(`\`${name}`),
  );
  assert.deepEqual(missing, []);
});

test('the reference’s sample prints what it says', () => {
  const options = { cwd: ROOT, input: sample('reference'), encoding: 'utf8' };
  const printed = execFileSync(process.execPath, ['--input-type=module'], options);
  assert.ok(sample('reference').endsWith(`// ${printed}`), printed);
});

test('the Rust example runs, and its two wall tests agree', () => {
  const printed = execFileSync('cargo', ['run', '--quiet', '--all-features', '--example', 'drum'], {
    cwd: ROOT,
  });
  assert.match(String(printed), /^edges: 12800 wall tests(.+)\nsector: \d{2,3} wall tests\1\n$/);
});

test('every relative link in the manual leads somewhere, and both READMEs list every page', () => {
  for (const page of ['README.md', 'README.ja.md', ...PAGES]) {
    for (const [, target] of read(page).matchAll(/\]\((?!https:|#)([^)#]+)/g)) {
      assert.ok(existsSync(fromRoot(dirname(page), target)), `${page} links to ${target}`);
    }
  }
  for (const readme of ['README.md', 'README.ja.md']) {
    assert.deepEqual(
      PAGES.filter((page) => !read(readme).includes(`(${page})`)),
      [],
    );
  }
});
