// Code links, the rewriting of a sketch's text, and the sketches and help that Garapon writes itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { gunzipSync, gzipSync } from 'node:zlib';
import startersByLanguage from '#built/starters';
import init, * as library from '../../dist/garapon.js';
import { read } from '../../scripts/build/output.js';
import api from '../../www/locales/api.en.js';
import { fieldsIn } from '../../www/pages/code/vocabulary.js';
import { sketchOf } from '../../www/share/sketch/from-scene.js';
import { decodeSketch, encodeSketch } from '../../www/share/sketch/link.js';
import { addGuardCalls, splitHtmlMarkers } from '../../www/share/sketch/rewrite.js';
import { escapeScript } from '../../www/share/snippets.js';
import { IS_LONG_RUN } from '../support/long-run.js';
import { seededRandom } from '../support/random.js';
import { namesUnder, sample } from '../support/samples.js';

const starters = startersByLanguage.en;

await init();
globalThis.document = { documentElement: { lang: 'en' } };

const LIMIT_BYTES = 102_400;
const linkOf = (bytes) => `c1.${gzipSync(bytes).toString('base64url')}`;
const stored = JSON.parse(read('tests/fixtures/code-link-v1.json'));

test('a code link of version 1 opens, also with punctuation after it', async () => {
  for (const end of ['', '.', ')', '。', '%20', '==', '_', '>, and more']) {
    assert.equal(await decodeSketch(stored.link + end), stored.sketch, end);
  }
  assert.match(await decodeSketch(sample('code-fragment').trim()), /^console\.log/);
});

test('a code link is gzip in base64url, from nothing up to the limit', async () => {
  const random = seededRandom(1);
  const dense = Buffer.alloc(LIMIT_BYTES).map(() => 128 * random());
  for (const sketch of ['', stored.sketch, 'あ'.repeat(LIMIT_BYTES / 3), dense.toString()]) {
    const link = await encodeSketch(sketch);
    assert.match(link, /^c1\.[\w-]+$/);
    assert.equal(gunzipSync(Buffer.from(link.slice(3), 'base64url')).toString(), sketch);
    assert.equal(await decodeSketch(link), sketch);
  }
  await assert.rejects(encodeSketch('あ'.repeat(LIMIT_BYTES / 3 + 1)), { code: 'too-large' });
});

test('a code link that does not open says why', async () => {
  const { link } = stored;
  const cases = [
    ...Array.from({ length: link.length - 2 }, (_, index) => [link.slice(0, index + 2), 'cut-off']),
    [`${link.slice(0, 40)}${link.slice(44)}`, 'cut-off'],
    [linkOf(Buffer.from([0xff, 0xfe])), 'cut-off'],
    ['c1.Y29uc29sZQ', 'altered'],
    [link.replace('c1', 'c2'), 'newer'],
    ['code', 'not-a-link'],
    [link.padEnd(1e7, 'x'), 'too-long'],
    [linkOf(Buffer.alloc(LIMIT_BYTES + 1, 32)), 'too-large'],
    [linkOf(Buffer.alloc(5e7, 32)), 'too-large'],
  ];
  for (const [fragment, code] of cases) {
    await assert.rejects(decodeSketch(fragment), { code }, fragment.slice(0, 300));
  }
});

test('guards change neither a sketch’s meaning nor its lines', () => {
  const programs = [
    'let n = 0\nwhile (n < 3) n++\nn',
    'let n = 0; do n++; while (n < 3) n += 10; n',
    'let n = 0; a: b: for (const i of [1, 2]) for (;;) { n += i; continue a }; n',
    'let n = 0; if (n) for (;;); else for (const k in { x: 1 }) n = k; n',
    'const f = (a) => (b) => ({ a, b }); JSON.stringify(f(1)(2))',
    'class A { get x() { return 1 } static y = () => 2; *z() {} }\nnew A().x + A.y()',
    'const s = "while (1) {}"; /* for (;;) */ s + /for(;;)/.source',
    'let f; for (let i = 0; i < 2; i++) f = () => i\nf()',
    'let n = 0; for (let f = () => n < 2; f(); ) for (var v = n++; !n; ); v',
  ];
  for (const program of programs) {
    const text = addGuardCalls(program, 'G');
    assert.equal(runInNewContext(text, { G: () => 0 }), runInNewContext(program), text);
    assert.equal(text.split('\n').length, program.split('\n').length);
  }
});

test('every kind of loop and of function calls the guard with its line', () => {
  const endless = [
    'while (true);',
    'do {} while (true)',
    'x: for (;;) continue x',
    'const a = [1]; for (const it of a) a.push(it)',
    'const f = () => f(); f()',
    'new (class A { constructor() { new A() } })',
    '[...(function* () { for (;;) yield })()]',
  ];
  for (const program of endless) {
    let calls = 0;
    const G = (line) => {
      calls++;
      if (calls > 50) assert.fail(`line ${line}`);
    };
    assert.throws(
      () => runInNewContext(addGuardCalls(`\n\n${program}`, 'G'), { G }),
      /line 3$/,
      program,
    );
  }
});

test('a syntax error or an import is refused with its line', () => {
  assert.throws(() => addGuardCalls('1;\n{', 'G'), { code: 'syntax', line: 2 });
  for (const text of ["import 'a'", "await import('a')", "export * from 'a'"]) {
    assert.throws(() => addGuardCalls(`\n${text}`, 'G'), { code: 'imports', line: 2 });
  }
});

test('wherever a sketch has </script> or <!--, its export has neither and means the same', () => {
  const programs = [
    "'</script><!--<script>' // </SCRIPT>",
    String.raw`'\</script>'`,
    'String.raw`</script><!--`',
    '`</script><`',
    "/(?<!--)a/u.test('--a') + /[</script>]+/.exec('a</script>')",
    '0</script/.test("script")',
  ];
  for (const program of programs) {
    const text = escapeScript(splitHtmlMarkers(program));
    assert.doesNotMatch(text, /<\/script|<!--/i);
    assert.equal(runInNewContext(text), runInNewContext(program), text);
  }
  assert.equal(runInNewContext(escapeScript(splitHtmlMarkers('let y = 1; 0<!--y'))), true);
});

test('a scene’s sketch is short, and sets exactly that scene', () => {
  const points = Array.from({ length: 40 }, (_, index) => [index / 3, -index]);
  const elaborate = {
    flock: { goals: [{ type: 'path', points, radius: 9 }] },
    walls: [{ points: points.slice(0, 2), turns: true }],
    view: { labels: ['\\"', "it's", '</script>', 'a\nb', 'ballRadius:'], shape: 'fish' },
  };
  const presets = library.presetNames().map((name) => library.preset(name));
  const crowded = { drum: { balls: 9000, ballRadius: 20 } };
  for (const scene of [...presets, elaborate, crowded, { drum: null, flock: null }]) {
    const full = library.fitScene(scene);
    const element = {};
    const fit = scene === elaborate ? 'drawing' : undefined;
    const sketch = sketchOf(library, full, fit);
    runInNewContext(sketch, { document: { querySelector: () => element } });
    assert.equal(element.fit, fit);
    const simulation = new library.Simulation(JSON.parse(JSON.stringify(element.scene)));
    assert.deepEqual(simulation.scene(), full, sketch);
    simulation.free();
    // The items of a list need lines of their own, and come after everything else.
    const beforeLists = sketch.split(/^ {2}\w+: \[$/m)[0];
    assert.ok(scene === elaborate || beforeLists.split('\n').length <= 40, sketch);
    assert.ok(!full.drum || beforeLists.includes('balls:'), sketch);
  }
});

test('a scene’s sketch leaves out what does nothing', () => {
  const area = { x: 0, y: 10, width: 20, height: 30 };
  const sketch = sketchOf(
    library,
    library.fitScene({
      drum: { shell: false, spare: 5 },
      sources: [{ ...area, rate: 2, vy: 40 }],
      sinks: [area],
    }),
  );
  assert.match(sketch, /\{ x: 0, y: 10, width: 20, height: 30, rate: 2, vy: 40 \}/);
  assert.doesNotMatch(sketch, /sides|rpm|vx|bodies/);
  const crowd = library.fitScene(library.preset('exit'));
  assert.doesNotMatch(sketchOf(library, crowd), /cohesion|share|group:/);
});

/** Runs a starter on a stand-in for the element, and returns its simulation. */
function runStarter(name) {
  const listeners = {};
  const element = { addEventListener: (type, listener) => (listeners[type] = listener) };
  new Function('document', starters[name])({ querySelector: () => element });
  const simulation = new library.Simulation(element.scene);
  simulation.onstep = () => listeners.step?.({ detail: simulation });
  return simulation;
}

test('in the escape starter each ball that leaves makes two, until the slots are full', () => {
  const simulation = runStarter('escape');
  let escaped = 0;
  while (1 + escaped < 0.8 * simulation.ballCount) {
    simulation.step();
    const leaving = simulation.departures().length;
    assert.equal(simulation.stats().balls, 1 + escaped - leaving);
    escaped += leaving;
    assert.ok(simulation.stats().step < 90 * 60, `only ${escaped} escaped`);
  }
  // Balls that are added on top of each other must not heat the ring up.
  simulation.step(IS_LONG_RUN ? 600 * 60 : 20 * 60);
  const speeds = simulation.velocities().filter(Number.isFinite).map(Math.abs);
  assert.ok(simulation.stats().balls > 0.95 * simulation.ballCount);
  assert.ok(Math.max(...speeds) < 2500, `${Math.max(...speeds)} px/s`);
  simulation.free();
});

test('the crowd starter prints how long the room took to empty, and starts again', (context) => {
  const log = context.mock.method(console, 'log', () => {});
  const simulation = runStarter('crowd');
  for (let step = 0; step < 120 * 60 && log.mock.callCount() === 0; step++) simulation.step();
  const seconds = Number(log.mock.calls[0].arguments[0].match(/^1\.2 m: (.*) s$/)[1]);
  assert.ok(seconds > 45 && seconds < 100, `${seconds} s`);
  assert.equal(simulation.stats().boids, 150);
  simulation.free();
});

test('a starter has at most 40 short lines, and the same comments in one language each', () => {
  assert.equal(Object.keys(starters).length, 9);
  for (const name of Object.keys(starters)) {
    const [english, japanese] = ['en', 'ja'].map((language) =>
      startersByLanguage[language][name].trimEnd().split('\n'),
    );
    assert.ok(english.length <= 40 && japanese.length === english.length, name);
    for (const [index, line] of english.entries()) {
      assert.ok(line.length <= 74 && japanese[index].length <= 74, line);
      assert.doesNotMatch(line, /[ぁ-ヿ]/);
      if (line.includes('// ')) assert.match(japanese[index], /^ *\/\/ .*[ぁ-ヿ]/);
      else assert.equal(japanese[index], line);
    }
  }
});

test('the editor has help for every member of the API, and for no other', () => {
  const membersWithHelp = (owner) =>
    Object.keys(api)
      .flatMap((key) => key.match(new RegExp(`^${owner}\\.(\\w+)`))?.[1] ?? [])
      .sort();
  const members = Object.getOwnPropertyNames(library.Simulation.prototype);
  assert.deepEqual(
    membersWithHelp('sim'),
    members.filter((name) => !/^(__|constructor)/.test(name)).sort(),
  );
  assert.deepEqual(membersWithHelp('stats'), Object.keys(new library.Simulation().stats()).sort());
  assert.deepEqual(membersWithHelp('event'), namesUnder('Events'));
  const documented = [...namesUnder('Attributes'), ...namesUnder('Properties and methods')];
  const expected = [...documented.filter((name) => name !== 'lang'), 'addEventListener'];
  assert.deepEqual(membersWithHelp('element'), expected.sort());
  const falling = new library.Simulation({ drum: { shell: false, balls: 0, spare: 2 } });
  for (const x of [380, 420]) falling.addBall({ x, y: 400, vx: 10 * (400 - x) });
  for (const [part, list] of Object.entries({ hit: 'hits', departure: 'departures' })) {
    for (let step = 0; step < 600 && falling[list]().length === 0; step++) falling.step();
    assert.deepEqual(membersWithHelp(part), Object.keys(falling[list]()[0]).sort());
  }
  for (const method of ['addBall', 'addBoid']) {
    // The error for an unknown member lists the known ones.
    const listsThoseWithHelp = ({ values }) =>
      String(values.choices.match(/\w+/g).sort()) === String(membersWithHelp(method));
    assert.throws(() => falling[method]({ x: 0, y: 0, unknown: 0 }), listsThoseWithHelp);
  }
  for (const name of membersWithHelp('engine')) assert.ok(name in library, name);
});

test('every field of the table is offered, with help in both languages', () => {
  const helpFor = (path) => {
    const [, section, name] = path.match(/^(?:(.*)\.)?(\w+)$/);
    return fieldsIn(section ?? '').find(({ label }) => label === name)?.help;
  };
  for (const [lang, letters] of Object.entries({ ja: /^[^·]*[ぁ-ヿ一-鿿]/, en: /^[^·]*[a-z]/ })) {
    document.documentElement.lang = lang;
    for (const { path, item } of library.describeFields()) {
      assert.match(helpFor(path), letters, path);
      const members = item?.members ?? Object.values(item?.types ?? {}).flat();
      for (const { path: name } of members.filter((member) => member.path !== 'points')) {
        assert.match(helpFor(`${path}.${name}`), letters, `${path}.${name}`);
      }
    }
  }
  assert.match(helpFor('drum.sides'), /· 0 \| 3 to 4,096, default 8$/);
  assert.match(helpFor('view.drumColor'), /· 'auto' \| '#rrggbb', default 'auto'$/);
  assert.match(helpFor('sinks.bodies'), /· 'all' \| 'balls' \| 'boids', default 'all'$/);
  assert.equal(helpFor('walls.points'), '[[x, y], …]');
});
