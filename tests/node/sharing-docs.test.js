// docs/formats.md and docs/embedding.md against the product.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import init, * as engine from '../../dist/garapon.js';
import { fromRoot, ROOT } from '../../scripts/shell.js';
import { readSceneFile } from '../../www/share/scene-file.js';
import { namesUnder, sample } from '../support/samples.js';

await init();

const SCENE = { seed: 7, drum: { sides: 6, balls: 80 } };

test('the link sample prints what it says', () => {
  const options = { cwd: ROOT, input: sample('link'), encoding: 'utf8' };
  const printed = execFileSync(process.execPath, ['--input-type=module'], options);
  assert.ok(sample('link').endsWith(`// ${printed}`), printed);
});

test('the sample fragment and both sample files hold one scene', () => {
  const { seed, drum } = engine.decodeScene(sample('fragment').trim());
  assert.deepEqual({ seed, drum: { sides: drum.sides, balls: drum.balls } }, SCENE);
  for (const file of [sample('file'), sample('bare-file')]) {
    assert.deepEqual(readSceneFile(engine, Buffer.from(file)).scene, SCENE);
  }
});

test("the manual names the events in the element's types", () => {
  const types = readFileSync(fromRoot('dist/garapon-sim.d.ts'), 'utf8');
  const events = types.split('interface GaraponSimEventMap')[1].split(/^}/m)[0];
  assert.deepEqual(events.match(/(?<=^ {4})\w+(?=:)/gm).sort(), namesUnder('Events'));
});
