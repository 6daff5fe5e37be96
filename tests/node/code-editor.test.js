// The code editor's logic that needs no page: completion, and the list of the visitor's sketches.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { CompletionContext } from '@codemirror/autocomplete';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import startersByLanguage from '#built/starters';
import { candidatesAt, isFirstOptionMeant } from '../../www/pages/code/candidates.js';
import { keepDrafts, readDrafts } from '../../www/pages/code/drafts.js';
import { titlesOf } from '../../www/pages/code/titles.js';

const starters = startersByLanguage.en;

const storage = new Map();
globalThis.document = { documentElement: { lang: 'en' } };
globalThis.window = {
  localStorage: {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
  },
};
globalThis.CanvasRenderingContext2D = class {};
beforeEach(() => storage.clear());

/** Returns the editor's state for a text in which `|` marks the cursor. */
function stateAt(marked) {
  const selection = { anchor: marked.indexOf('|') };
  const doc = marked.replace('|', '');
  const state = EditorState.create({ doc, selection, extensions: [javascriptLanguage] });
  // The first parse has a time limit, which a busy machine can miss.
  ensureSyntaxTree(state, doc.length, Number.POSITIVE_INFINITY);
  return state.update().state;
}

const listAt = (state, isExplicit = false) =>
  candidatesAt(new CompletionContext(state, state.selection.main.head, isExplicit));

/** Returns the words that Enter could accept, if the list put them first. */
async function acceptedAt(marked) {
  const state = stateAt(marked);
  const { options = [] } = (await listAt(state)) ?? {};
  const accepted = options.filter((option) => isFirstOptionMeant(state, [option, ...options]));
  return accepted.map(({ label }) => label);
}

test('no list opens on a finished word, in a word, or in text that is not code', async () => {
  const places = [
    "garapon.scene = { view: { shape: 'fish'| } }",
    "garapon.scene = { view: { shape: 'fish|' } }",
    "garapon.scene = { view: { labels: ['n|'] } }",
    "garapon.scene = { view: { shape: 'big f|' } }",
    'garapon.scene = { flock: { separation| } }',
    'garapon.scene = { drum: { gr|vity: 1 } }',
    "garapon.addEventListener('step'|)",
    'let on = true|',
    'if (a) b();\nelse|',
    'for (const a of|',
    'const falsehood = 1;\nlet a = null|',
    'const xy = 1;\nconst { x } = point;\nlet a = x|',
    'const setTimeouts = 1;\nlet a = setTimeout|',
    'sim.pos = 1;\nlet a = sim.pos|',
    'const x10 = 10|',
    'let a = 1.|',
    'const tr|',
    '// see garapon.|',
    '/* tr| */',
    'let a = `garapon.|`',
    'let a = /sim.|/',
    "let a = 'garapon.|'",
  ];
  for (const place of places) assert.equal(await listAt(stateAt(place)), null, place);
});

test('Enter accepts only a word whose start has been typed', async () => {
  const cases = [
    ['garapon.scene = { drum: { grav| } }', ['gravity']],
    ["garapon.scene = { drum: { search: 'all-p|' } }", ['all-pairs']],
    ["garapon.scene = { view: { hide: ['st|'] } }", ['stand']],
    ['const pos = sim.posi|', ['positions']],
    ['garapon.scene = { drum: { gaps: [{ sp| }] } }', ['span']],
    ['garapon.scene = { drum: { spar| } }', ['spare']],
    ['garapon.scene = { sources: [{ x: 1, ra| }] }', ['rate']],
    ["garapon.scene = { sources: [{ bodies: 'a|' }] }", ['auto']],
    ["garapon.scene = { sinks: [{ bodies: 'a|' }] }", ['all']],
    ['garapon.scene = { flock: { groups: [{ sh| }] } }', ['share']],
    ['garapon.scene = { flock: { groups: [{ start: { wi| } }] } }', ['width']],
    ["garapon.scene = { flock: { goals: [{ type: 'exit', gr| }] } }", ['group']],
    ['sim.addBall({ x: 1, col| })', ['color']],
    ['sim.addBoid({ x: 1, col| })', []],
    ['for (const it of sim.hits()) it.sp|', ['speed']],
    ['sim.departures().filter((it) => it.si|)', ['sink']],
    ['const first = sim.hits()[0];\nfirst.sp|', ['speed']],
    ['const magnet = 1;\nlet a = 2-magn|', ['magnet']],
    ['const 速さ = 1;\nlet a = 速|', ['速さ']],
    ['awa|', ['await']],
    ['impo|', []],
    ["garapon.scene = { view: { shape: '魚f|' } }", []],
    ['garapon.|', []],
    ["garapon.preset = '|'", []],
    ['garapon.scene = { drum: { bRad| } }', []],
  ];
  for (const [place, words] of cases) assert.deepEqual(await acceptedAt(place), words, place);
});

test('Enter changes no whole word while a starter is being typed', async () => {
  for (const sketch of [starters.rule, starters.painter, starters.walls]) {
    for (const { index } of sketch.matchAll(/(?<=\w)[^\w]/g)) {
      const typed = sketch.slice(0, index);
      assert.deepEqual(await acceptedAt(`${typed}|`), [], typed.slice(-40));
    }
  }
});

test('a list that is asked for inside a word replaces the whole word', async () => {
  const view = { state: stateAt("garapon.scene = { view: { shape: '|fish' } }") };
  view.dispatch = (changes) => Object.assign(view, { state: view.state.update(changes).state });
  const { from, options } = await listAt(view.state, true);
  const bird = options.find(({ label }) => label === 'bird');
  bird.apply(view, bird, from, from);
  assert.equal(view.state.doc.toString(), "garapon.scene = { view: { shape: 'bird' } }");
});

/** Returns a stand-in for the editor, whose edits are kept as drafts. */
function editorWithDrafts(firstText) {
  let listener;
  const editor = {
    text: '',
    notices: [],
    onChange(callback) {
      listener = callback;
    },
    replace(from, to, inserted, isOpened = false) {
      const previousText = editor.text;
      editor.text = previousText.slice(0, from) + inserted + previousText.slice(to);
      const lengths = { removedLength: to - from, insertedLength: inserted.length };
      listener({ previousText, isOpened, ...lengths });
    },
    type: (text) => editor.replace(editor.text.length, editor.text.length, text),
    backspace: () => editor.replace(editor.text.length - 1, editor.text.length, ''),
    pasteOver: (text) => editor.replace(0, editor.text.length, text),
    open: (text) => editor.replace(0, editor.text.length, text, true),
  };
  keepDrafts(editor, (getText) => editor.notices.push(getText()));
  editor.open(firstText);
  return editor;
}

const draftTexts = () => readDrafts().map(({ text }) => text);

test('a sketch stays in the list however it is thrown away', () => {
  const mine = `${starters.star}// mine`;
  const ways = {
    'pasted over': (editor) => editor.pasteOver(starters.flock),
    'pasted over but for its first line': (editor) => editor.replace(60, mine.length, 'other()'),
    'typed over': (editor) => editor.pasteOver('c'),
    'deleted at once': (editor) => editor.pasteOver(''),
    'deleted key by key': (editor) => {
      while (editor.text) editor.backspace();
    },
  };
  for (const [way, throwAway] of Object.entries(ways)) {
    storage.clear();
    const editor = editorWithDrafts(starters.star);
    editor.type('// mine');
    throwAway(editor);
    editor.type('a');
    editor.type('b');
    assert.deepEqual(draftTexts(), [editor.text, mine], way);
    assert.equal(editor.notices.length, 1, way);
  }
});

test('ordinary edits make one draft, and undoing a paste makes no third', () => {
  const editor = editorWithDrafts('');
  for (const key of 'abc') editor.type(key);
  editor.backspace();
  editor.backspace();
  editor.type(starters.rule);
  editor.replace(100, 400, 'shorter');
  const mine = editor.text;
  assert.deepEqual([draftTexts(), editor.notices], [[mine], []]);
  editor.pasteOver('other()');
  editor.pasteOver(mine);
  assert.deepEqual(draftTexts(), [mine, 'other()']);
});

test('a starter that is pasted over unchanged is no draft', () => {
  editorWithDrafts(starters.star).pasteOver('other()');
  assert.deepEqual(draftTexts(), ['other()']);
});

test('stored text that is not a list of drafts is passed over', () => {
  const mixed = { version: 1, drafts: [null, 7, { text: 3 }, { text: 'kept', time: 1 }] };
  const cases = [
    ['{"version":1,"dra', []],
    ['', []],
    ['null', []],
    ['{"version":1,"drafts":{}}', []],
    [JSON.stringify(mixed), ['kept']],
  ];
  for (const [stored, texts] of cases) {
    storage.set('garapon.sketches', stored);
    editorWithDrafts('').type('new');
    assert.deepEqual(draftTexts(), ['new', ...texts], stored);
  }
});

test('sketches have titles that tell them apart', () => {
  const star = (points, balls) =>
    starters.star.replace('= 5', `= ${points}`).replace('= 45', `= ${balls}`);
  assert.deepEqual(
    titlesOf([star(5, 45), star(6, 45), star(5, 50)]).map(({ difference }) => difference),
    ['const points = 5; … const balls = 45;', 'const points = 6;', 'const balls = 50;'],
  );
  assert.equal(titlesOf([star(6, 45), star(5, 50)])[1].difference, 'const balls = 50;');
  const lookup = "const garapon = document.querySelector('garapon-sim');\n";
  const others = [`${lookup}garapon.scene = {\n  flock: {},\n};`, '/**\n * Rain\n */', '/* Sun */'];
  assert.deepEqual(titlesOf(others), [
    { title: 'garapon.scene = { flock: {}, };', difference: '' },
    { title: 'Rain', difference: '' },
    { title: 'Sun', difference: '' },
  ]);
  const long = (last) => `// Long\nconst list = [${'1, '.repeat(80)}${last}];`;
  assert.match(titlesOf([long(7), long(8)])[1].difference, /^….{20,30}8\];$/);
});
