// The READMEs and the manual against the product.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import init, * as library from '../../dist/garapon.js';
import { read } from '../../scripts/build/output.js';
import { FIELD_ROWS } from '../../scripts/fields.js';
import { fromRoot } from '../../scripts/shell.js';
import { readSceneFile } from '../../www/share/scene-file.js';
import { namesUnder, runModule, sample, samples } from '../support/samples.js';

await init();
const reference = read('docs/reference.md');
const PAGES = readdirSync(fromRoot('docs')).flatMap((name) =>
  name.endsWith('.md') ? `docs/${name}` : [],
);

test('the reference’s table of fields is the engine’s', () => {
  const lines = reference.split('### ')[0].match(/^\| `.*/gm);
  const rows = lines.map((line) => line.split(/ *\| */).slice(1, -1));
  assert.deepEqual(rows, FIELD_ROWS, 'Run `npm run reference`');
});

test('the reference names every export, member and preset', () => {
  const members = Object.getOwnPropertyNames(library.Simulation.prototype);
  const names = [...Object.keys(library), ...members, ...library.presetNames()];
  const missing = names.filter(
    (name) => !/^(__|constructor|default)/.test(name) && !reference.includes(`\`${name}`),
  );
  assert.deepEqual(missing, []);
});

test('the manual’s programs print what their comments say', () => {
  const programs = [
    ...['reference', 'rule', 'link'].map(sample),
    ...samples('prize-draw.md', 'js'),
  ];
  assert.equal(programs.length, 5);
  for (const program of programs) {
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

test('every relative link in the manual leads somewhere, and both READMEs list every page', () => {
  for (const page of ['README.md', 'README.ja.md', ...PAGES]) {
    for (const [, target] of read(page).matchAll(/\]\((?!https:|#)([^)#]+)/g)) {
      assert.ok(existsSync(fromRoot(dirname(page), target)), `${page} links to ${target}`);
    }
  }
  for (const readme of ['README.md', 'README.ja.md']) {
    for (const page of PAGES) assert.ok(read(readme).includes(`(${page})`), `${readme}: ${page}`);
  }
});
