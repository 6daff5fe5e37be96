// The address, the history and undo, for the playground and the code page, in a fake browser tab.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import startersByLanguage from '#built/starters';
import init, * as engine from '../../dist/garapon.js';
import { read } from '../../scripts/build/output.js';
import { WRITE_INTERVAL_MS } from '../../www/ui/address.js';
import { FakeElement } from '../support/fake-element.js';
import { longLinkOf, longScene, sceneFileIn } from '../support/long-scene.js';
import { linkOf, playSmallScene } from '../support/replay.js';

const starters = startersByLanguage.en;

await init();
// The pages' modules look at the document as they load. Its only anchor is `#share`.
globalThis.document = {
  documentElement: { lang: 'en' },
  getElementById: (id) => (id === 'share' ? {} : null),
  addEventListener() {},
};
const { Stage } = await import('../../www/share/stage.js');
const { Editor } = await import('../../www/pages/playground/editor.js');
const { UndoHistory } = await import('../../www/pages/playground/undo-history.js');
const playgroundAddress = await import('../../www/pages/playground/address.js');
const codeAddress = await import('../../www/pages/code/address.js');

const fixture = (name) => JSON.parse(read(`tests/fixtures/${name}.json`));

// Node's compression streams take a time that depends on the machine. These take none, so that one
// turn of the event loop finishes everything that a page has begun.
function instantStream(convert) {
  const chunks = [];
  return new TransformStream({
    transform: (chunk) => chunks.push(chunk),
    flush: (stream) => stream.enqueue(convert(Buffer.concat(chunks))),
  });
}
globalThis.CompressionStream = instantStream.bind(null, gzipSync);
globalThis.DecompressionStream = instantStream.bind(null, gunzipSync);

/** Waits until a page has nothing left to do but wait for its timers. */
async function settle() {
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
}

/** A `Tab` of `www/ui/session.js`, with a history, a `sessionStorage` and a manual clock. */
class FakeTab {
  entries;
  index = 0;
  storage = new Map();
  /** Chromium's and Firefox's `sessionStorage` holds about this many characters. */
  quota = 5_000_000;
  writeCount = 0;
  redirects = [];
  navigationType = 'navigate';
  #listeners = [];
  #timers = [];

  constructor(hash = '', state = null) {
    this.entries = [{ hash, state }];
    const tab = this;
    this.location = {
      search: '?lang=en',
      get hash() {
        return tab.entry.hash;
      },
      replace: (url) => this.redirects.push(url),
    };
    this.history = {
      get state() {
        return tab.entry.state;
      },
      replaceState: (state, _title, url) => {
        this.writeCount++;
        this.entry = { hash: url ?? this.entry.hash, state: structuredClone(state) };
      },
      pushState: (state, _title, url) => this.addEntry(url, structuredClone(state)),
    };
  }

  get entry() {
    return this.entries[this.index];
  }

  set entry(entry) {
    this.entries[this.index] = entry;
  }

  loadFromSession(name) {
    return this.storage.get(name) ?? null;
  }

  saveToSession(name, value) {
    const next = new Map(this.storage).set(name, value);
    const length = [...next.values()].reduce((sum, text) => sum + text.length, 0);
    if (length <= this.quota) this.storage = next;
    return length <= this.quota;
  }

  addEventListener(type, listener) {
    this.#listeners.push({ type, listener });
  }

  setTimeout(callback, ms) {
    assert.equal(ms, WRITE_INTERVAL_MS);
    this.#timers.push(callback);
  }

  /** Goes to a new entry, and sends no event. */
  addEntry(hash, state = null) {
    this.entries = [...this.entries.slice(0, this.index + 1), { hash, state }];
    this.index++;
  }

  async pasteLink(hash) {
    this.addEntry(hash);
    this.#send('popstate', 'hashchange');
    await settle();
  }

  /** Goes back or forward. Only a change of the hash sends `hashchange`. */
  async go(steps) {
    const oldHash = this.entry.hash;
    this.index += steps;
    this.#send('popstate');
    if (this.entry.hash !== oldHash) this.#send('hashchange');
    await settle();
  }

  /** Lets the pause after a write pass. */
  async waitOneInterval() {
    await settle();
    for (const callback of this.#timers.splice(0)) callback();
    await settle();
  }

  /** Ends the page. The next one that starts in this tab was opened in the given way. */
  leave(navigationType) {
    this.#send('beforeunload', 'pagehide');
    this.#listeners = [];
    this.#timers = [];
    this.navigationType = navigationType;
  }

  stored(name) {
    return JSON.parse(this.loadFromSession(name));
  }

  #send(...types) {
    for (const sentType of types) {
      for (const { type, listener } of this.#listeners) {
        if (type === sentType) listener();
      }
    }
  }
}

/** Returns a `Notify`, and the set of the messages that it is showing. */
function fakeNotices() {
  const notices = new Set();
  function notify(words) {
    const text = words();
    notices.add(text);
    return () => notices.delete(text);
  }
  return { notices, notify };
}

const sceneWithRpm = (rpm) => ({ seed: 1, drum: { balls: 3, rpm } });
const asSessionText = (value) => JSON.stringify({ version: 1, value });
const sketchWithNumber = (number) => `// ${number}`;
const hashOfSketch = (sketch) => `#c1.${gzipSync(sketch).toString('base64url')}`;

// Both pages are driven in the same way. Their content is one number: the drum's speed in the
// playground, and a comment in the code page.
const PLAYGROUND = {
  linkTo: (rpm) => `#${engine.encodeScene(sceneWithRpm(rpm))}`,
  numberIn: (hash) => engine.decodeScene(hash.slice(1)).drum.rpm,
  async start(tab, stageEngine = engine) {
    const { notices, notify } = fakeNotices();
    const stage = new Stage(new FakeElement(), stageEngine, notify);
    const editor = new Editor(stage);
    playgroundAddress.connectAddress(tab, stage, editor);
    const steps = new UndoHistory(tab, editor);
    await settle();
    return {
      editor,
      stage,
      steps,
      notices,
      shown: () => editor.scene.drum.rpm,
      edit: (rpm, gesture) => editor.set('drum.rpm', rpm, gesture),
      open: (rpm) => stage.open(sceneWithRpm(rpm)),
    };
  },
};

const CODE_PAGE = {
  linkTo: (number) => hashOfSketch(sketchWithNumber(number)),
  numberIn: (hash) => Number(String(gunzipSync(Buffer.from(hash.slice(4), 'base64url'))).slice(3)),
  async start(tab) {
    const { notices, notify } = fakeNotices();
    const listeners = [];
    function change(text, isOpened) {
      editor.text = text;
      for (const listener of listeners) listener({ isOpened });
    }
    const editor = {
      text: '',
      onChange: (listener) => listeners.push(listener),
      open: (text) => change(text, true),
    };
    const openSketch = codeAddress.connectAddress(tab, editor, notify);
    await settle();
    return {
      editor,
      notices,
      shown: () => Number(editor.text.slice(3)),
      edit: (number) => change(sketchWithNumber(number), false),
      open: (number) => openSketch(sketchWithNumber(number)),
    };
  },
};

/** Opens a link to 1, and edits that to 2, which is written, and to 3, which has to wait. */
async function startWithUnwrittenEdit({ start, linkTo, numberIn }) {
  const tab = new FakeTab(linkTo(1));
  const page = await start(tab);
  page.edit(2);
  await settle();
  page.edit(3);
  await settle();
  assert.equal(numberIn(tab.entry.hash), 2);
  return { tab, page };
}

for (const [name, driver] of Object.entries({ playground: PLAYGROUND, 'code page': CODE_PAGE })) {
  const { start, linkTo, numberIn } = driver;
  const numbersInHistory = (tab) => tab.entries.map(({ hash }) => numberIn(hash));

  test(`${name}: opening a link or the bare address writes nothing`, async () => {
    for (const hash of [linkTo(7), '']) {
      const tab = new FakeTab(hash);
      const page = await start(tab);
      await tab.waitOneInterval();
      if (hash) assert.equal(page.shown(), 7);
      assert.deepEqual(tab.entries, [{ hash, state: null }]);
    }
  });

  test(`${name}: edits replace the entry, at most once in each interval`, async () => {
    const { tab, page } = await startWithUnwrittenEdit(driver);
    for (let number = 4; number <= 20; number++) page.edit(number);
    await settle();
    assert.equal(tab.writeCount, 1);
    await tab.waitOneInterval();
    await tab.waitOneInterval();
    assert.deepEqual(numbersInHistory(tab), [20]);
    assert.equal(tab.writeCount, 2);

    page.edit(21);
    await settle();
    assert.deepEqual(numbersInHistory(tab), [21], 'after a quiet interval, no edit waits');
  });

  test(`${name}: an edit that is made during a write is written next`, async () => {
    const tab = new FakeTab(linkTo(1));
    const page = await start(tab);
    page.edit(2);
    await Promise.resolve();
    page.edit(3);
    await tab.waitOneInterval();
    assert.deepEqual(numbersInHistory(tab), [3]);
  });

  test(`${name}: what is opened gets a new entry, and Back returns to the last edit`, async () => {
    const { tab, page } = await startWithUnwrittenEdit(driver);
    await page.open(8);
    assert.deepEqual(numbersInHistory(tab), [3, 8]);
    await tab.go(-1);
    assert.equal(page.shown(), 3);
    await tab.go(1);
    assert.equal(page.shown(), 8);
    await tab.waitOneInterval();
    assert.deepEqual(numbersInHistory(tab), [3, 8]);
  });

  test(`${name}: an unwritten edit stays with its entry when a link is pasted`, async () => {
    const { tab, page } = await startWithUnwrittenEdit(driver);
    await tab.pasteLink(linkTo(8));
    await tab.waitOneInterval();
    assert.equal(page.shown(), 8);
    assert.deepEqual(numbersInHistory(tab), [2, 8]);
    await tab.go(-1);
    assert.equal(page.shown(), 3);
    assert.deepEqual(numbersInHistory(tab), [3, 8]);
  });

  /** Opens a link to 1 and then 5, edits that to 6 and 7, and goes back before 7 is written. */
  async function goBackFromUnwrittenEdit() {
    const tab = new FakeTab(linkTo(1));
    const page = await start(tab);
    await page.open(5);
    page.edit(6);
    await settle();
    page.edit(7);
    await tab.go(-1);
    assert.deepEqual([page.shown(), numbersInHistory(tab)], [1, [1, 6]]);
    return { tab, page };
  }

  test(`${name}: each entry keeps its own unwritten edit, through Back and Forward`, async () => {
    const { tab, page } = await goBackFromUnwrittenEdit();
    page.edit(2);
    await tab.go(1);
    assert.equal(page.shown(), 7);
    await tab.waitOneInterval();
    await tab.go(-1);
    assert.equal(page.shown(), 2);
    await tab.waitOneInterval();
    assert.deepEqual(numbersInHistory(tab), [2, 7]);
  });

  test(`${name}: the unwritten edit of another entry outlasts a write and a reload`, async () => {
    const { tab, page } = await goBackFromUnwrittenEdit();
    page.edit(2);
    await tab.waitOneInterval();
    tab.leave('reload');
    const reloaded = await start(tab);
    assert.equal(reloaded.shown(), 2);
    await tab.go(1);
    assert.equal(reloaded.shown(), 7);
    assert.deepEqual(numbersInHistory(tab), [2, 7]);
  });

  test(`${name}: a session that cannot be read yields to the link`, async () => {
    const values = [null, 5, {}, [null], { entries: ['{'], wishes: null }];
    const texts = ['{"version":1,"val', '', 'null', ...values.map(asSessionText)];
    for (const text of texts) {
      const tab = new FakeTab(linkTo(7));
      tab.loadFromSession = () => text;
      assert.equal((await start(tab)).shown(), 7, text);
    }
  });

  test(`${name}: a pasted link whose event is late is not written over`, async () => {
    const { tab } = await startWithUnwrittenEdit(driver);
    tab.addEntry(linkTo(8));
    await tab.waitOneInterval();
    assert.deepEqual(numbersInHistory(tab), [2, 8]);
  });

  test(`${name}: an unwritten edit outlasts a reload`, async () => {
    const { tab } = await startWithUnwrittenEdit(driver);
    tab.leave('reload');
    assert.equal((await start(tab)).shown(), 3);
    assert.deepEqual(numbersInHistory(tab), [3]);
  });

  test(`${name}: an edit outlasts a reload that overtakes its write`, async () => {
    for (const isStateDropped of [false, true]) {
      const { tab } = await startWithUnwrittenEdit(driver);
      const { hash, state } = tab.entry;
      await tab.waitOneInterval();
      tab.leave('reload');
      tab.entry = { hash, state: isStateDropped ? null : state };
      assert.equal((await start(tab)).shown(), 3);
      assert.deepEqual(numbersInHistory(tab), [3]);
    }
  });

  test(`${name}: the link from before an edit, opened anew, shows what it holds`, async () => {
    const { tab } = await startWithUnwrittenEdit(driver);
    const { hash } = tab.entry;
    await tab.waitOneInterval();
    tab.leave('navigate');
    tab.addEntry(hash);
    assert.equal((await start(tab)).shown(), 2);
  });

  test(`${name}: a bad link says why, and stays until the content changes`, async () => {
    const badLink = linkTo(1).slice(0, -9);
    const tab = new FakeTab(badLink);
    const page = await start(tab);
    await tab.waitOneInterval();
    assert.match([...page.notices].join(), /cut off/);
    assert.equal(tab.entry.hash, badLink);
    page.edit(2);
    await settle();
    assert.deepEqual(numbersInHistory(tab), [2]);
    await tab.pasteLink(linkTo(8));
    assert.equal(page.notices.size, 0);
  });
}

test('playground: an edit that leaves the scene as it is keeps the address as it came', async () => {
  const hash = `${PLAYGROUND.linkTo(1)}。`;
  const tab = new FakeTab(hash);
  const page = await PLAYGROUND.start(tab);
  page.edit(1);
  await settle();
  assert.deepEqual(tab.entry, { hash, state: { version: 1, wish: page.editor.requested } });
});

test('playground: Back returns to the default scene with the seed that it had', async () => {
  const tab = new FakeTab();
  const page = await PLAYGROUND.start(tab);
  const { scene } = page.editor;
  page.open(8);
  await tab.go(-1);
  assert.deepEqual(page.editor.scene, scene);
  assert.equal(tab.entry.hash, '');
});

test('playground: an anchor in the page is not a link', async () => {
  const { tab, page } = await startWithUnwrittenEdit(PLAYGROUND);
  await tab.pasteLink('#share');
  assert.equal(page.shown(), 3);
  assert.equal(page.notices.size, 0);
  await tab.waitOneInterval();
  assert.equal(PLAYGROUND.numberIn(tab.entry.hash), 3);
});

test('playground: requested settings outlast a reload that drops the state', async () => {
  for (const [navigationType, isKept] of Object.entries({ reload: true, navigate: false })) {
    const tab = new FakeTab(PLAYGROUND.linkTo(7));
    (await PLAYGROUND.start(tab)).editor.switchSection('drum', false);
    await settle();
    tab.leave(navigationType);
    tab.entry = { hash: tab.entry.hash, state: null };
    const page = await PLAYGROUND.start(tab);
    page.editor.switchSection('drum', true);
    assert.equal(page.shown() === 7, isKept, navigationType);
  }
});

test('playground: a state of version 1 opens, and one that cannot be read yields to the link', async () => {
  const { link, state } = fixture('playground-state-v1');
  const { editor } = await PLAYGROUND.start(new FakeTab(`#${link}`, state));
  assert.deepEqual(editor.requested, state.wish);

  for (const unreadable of [{ ...state, version: 2 }, { version: 1, wish: {} }, 'text']) {
    const page = await PLAYGROUND.start(new FakeTab(PLAYGROUND.linkTo(7), unreadable));
    assert.equal(page.shown(), 7);
  }
});

test('playground: the session is stored in the format of version 1', async () => {
  const hash = PLAYGROUND.linkTo(1);
  const tab = new FakeTab(hash);
  const page = await PLAYGROUND.start(tab);
  const first = page.editor.requested;
  page.edit(2);
  await settle();
  tab.leave('reload');
  const wish = page.editor.requested;
  const entries = [
    JSON.stringify([PLAYGROUND.linkTo(2), { version: 1, wish }]),
    JSON.stringify([hash, null]),
  ];
  assert.equal(
    tab.loadFromSession('latest'),
    JSON.stringify({ version: 1, value: { entries, wish } }),
  );
  const undo = { wishes: [first, wish], at: 1 };
  assert.equal(tab.loadFromSession('undo'), JSON.stringify({ version: 1, value: undo }));
});

test('playground: a long scene is in the address, and opens from it alone', async () => {
  const tab = new FakeTab(PLAYGROUND.linkTo(1));
  const page = await PLAYGROUND.start(tab);
  page.editor.set('walls', longScene().walls);
  await settle();
  assert.deepEqual(sceneFileIn(tab.entry.hash).scene, page.editor.scene);

  const otherTab = new FakeTab(tab.entry.hash);
  const other = await PLAYGROUND.start(otherTab);
  assert.deepEqual(other.editor.scene, page.editor.scene);
  assert.deepEqual([other.steps.canUndo, other.notices.size, otherTab.writeCount], [false, 0, 0]);
  other.editor.set('walls', []);
  await settle();
  assert.match(otherTab.entry.hash, /^#v1\./);
});

test('playground: an entry that holds a long scene in its state alone gains the link', async () => {
  const { editor, stage } = await PLAYGROUND.start(new FakeTab());
  stage.open(longScene());
  const tab = new FakeTab('', { version: 1, wish: editor.requested });
  await PLAYGROUND.start(tab);
  assert.deepEqual(sceneFileIn(tab.entry.hash).scene, editor.scene);
});

test('playground: a long link that does not open says why, in whole sentences', async () => {
  const cases = [
    [longLinkOf(' '.repeat(2e6)), /at most 1,024 kB\. Showing the default/],
    [longLinkOf('{ "drum": { "sides": 2 } }'), /drum\.sides is 2, .*\w\. Showing the default/],
    [longLinkOf('{ "title": 1 }'), /not a scene file\. It is JSON, but/],
  ];
  for (const [link, words] of cases) {
    const { notices } = await PLAYGROUND.start(new FakeTab(`#${link}`));
    assert.match([...notices].join(), words);
  }
});

test('playground: a notice shows for as long as no link can hold the scene', async () => {
  // Every valid scene fits in a scene file, so this engine pads the file with its version.
  const padded = { ...engine, engineVersion: () => ' '.repeat(2 ** 20) };
  const tab = new FakeTab();
  const page = await PLAYGROUND.start(tab, padded);
  const isWarned = () => /too large for a link/.test([...page.notices].join());
  page.stage.open(longScene());
  assert.deepEqual([isWarned(), tab.entry.hash], [true, '#']);
  await tab.go(-1);
  assert.equal(isWarned(), false);
  await tab.go(1);
  assert.equal(isWarned(), true);
  page.editor.set('walls', []);
  await settle();
  assert.equal(isWarned(), false);
});

test('playground: what an edit takes out is remembered for that scene alone', async () => {
  const tab = new FakeTab(PLAYGROUND.linkTo(1));
  const { editor } = await PLAYGROUND.start(tab);
  const own = { 'view.labels': ['Gold Prize'], 'view.background': '#102030' };
  editor.setAll({ ...own, 'drum.sides': 256, 'drum.wallTest': 'edges' });
  editor.setAll({ 'view.labels': 'numbers', 'view.background': 'auto' });
  editor.setAll({ 'drum.sides': 10, 'drum.outline': [1, 0.5] });
  const expected = [...Object.values(own), { sides: 256, wallTest: 'edges' }];
  const names = [...Object.keys(own), 'plain'];
  const recalledBy = (page) => names.map((name) => page.editor.recall(name));

  tab.leave('reload');
  const page = await PLAYGROUND.start(tab);
  assert.deepEqual(recalledBy(page), expected, 'after a reload');
  page.stage.open(engine.preset('star'));
  assert.deepEqual(recalledBy(page), [undefined, undefined, undefined]);
  await tab.go(-1);
  assert.deepEqual(recalledBy(page), expected, 'after Back');
});

test('playground: a drag remembers the value at which it began', async () => {
  const { editor } = await PLAYGROUND.start(new FakeTab());
  editor.set('flock.predators', 5);
  const gesture = {};
  for (const count of [3, 1, 0]) editor.set('flock.predators', count, gesture);
  assert.equal(editor.recall('flock.predators'), 5);
});

test('playground: a state of version 1 with remembered values opens', async () => {
  const { state } = fixture('playground-state-v1-remembered');
  const { editor } = await PLAYGROUND.start(new FakeTab('', state));
  for (const [name, value] of Object.entries(state.wish.remembered)) {
    assert.deepEqual(editor.recall(name), value, name);
  }
});

test('unwritten edits of version 1 open, and are stored in that format', async () => {
  const stored = fixture('unwritten-edits-v1')['garapon.sketch.unwritten'];
  const [{ entry, content }] = stored.value;
  const tab = new FakeTab();
  tab.entries.push(entry);
  tab.saveToSession('sketch.unwritten', JSON.stringify(stored));
  await CODE_PAGE.start(tab);
  tab.leave('reload');
  assert.deepEqual(tab.stored('sketch.unwritten'), stored);
  const { editor } = await CODE_PAGE.start(tab);
  await tab.go(1);
  assert.equal(editor.text, content);
});

test('code page: a bad link shows a starter at first, and later leaves the text', async () => {
  const tab = new FakeTab('#c1.H4sI');
  const page = await CODE_PAGE.start(tab);
  assert.equal(page.editor.text, starters.star);
  page.edit(2);
  assert.equal(page.notices.size, 0);
  await tab.pasteLink('#c2.x');
  assert.equal(page.shown(), 2);
  assert.match([...page.notices].join(), /still here/);
});

test('code page: of two links in quick succession, the second is shown', async () => {
  const tab = new FakeTab(CODE_PAGE.linkTo(1));
  const page = await CODE_PAGE.start(tab);
  await Promise.all([tab.pasteLink(CODE_PAGE.linkTo(2)), tab.pasteLink('')]);
  assert.equal(page.editor.text, starters.star);
});

test('code page: opening the sketch that is in the address adds no entry', async () => {
  const tab = new FakeTab();
  const page = await CODE_PAGE.start(tab);
  await page.open(8);
  await page.open(8);
  assert.equal(tab.entries.length, 2);
});

test('code page: a link to a scene leads to the playground', async () => {
  const hash = PLAYGROUND.linkTo(1);
  const loadedThere = new FakeTab(hash);
  await CODE_PAGE.start(loadedThere);
  const { tab: pastedThere } = await startWithUnwrittenEdit(CODE_PAGE);
  await pastedThere.pasteLink(hash);
  await pastedThere.waitOneInterval();
  for (const tab of [loadedThere, pastedThere]) {
    assert.deepEqual(tab.redirects, [`index.html?lang=en${hash}`]);
    assert.equal(tab.entry.hash, hash);
  }
});

test('code page: a long link to a scene leads to the playground too', async () => {
  const tab = new FakeTab(`#${longLinkOf('{}')}`);
  await CODE_PAGE.start(tab);
  assert.deepEqual(tab.redirects, [`index.html?lang=en${tab.entry.hash}`]);
});

test('code page: a session of version 1 opens, and is stored in that format', async () => {
  const stored = fixture('code-state-v1').sessionStorage['garapon.sketch'];
  const tab = new FakeTab();
  tab.saveToSession('sketch', JSON.stringify(stored));
  const { editor } = await CODE_PAGE.start(tab);
  assert.equal(editor.text, stored.value.text);
  tab.leave('reload');
  const written = { text: editor.text, hash: tab.entry.hash, isWritten: true, replaced: '' };
  assert.deepEqual(tab.stored('sketch'), { version: 1, value: written });

  await CODE_PAGE.start(tab);
  tab.leave('reload');
  assert.deepEqual(tab.stored('sketch'), { version: 1 }, 'without an edit, nothing is kept');

  const { tab: busyTab } = await startWithUnwrittenEdit(CODE_PAGE);
  busyTab.leave('reload');
  assert.deepEqual(busyTab.stored('sketch').value, {
    text: '// 3',
    hash: busyTab.entry.hash,
    isWritten: false,
    replaced: CODE_PAGE.linkTo(1),
  });
});

/** Undoes every step, and returns the drum's speed after each. */
function undoAll(page) {
  const speeds = [];
  while (page.steps.canUndo) {
    page.steps.undo();
    speeds.push(page.shown());
  }
  return speeds;
}

const startAtOne = () => PLAYGROUND.start(new FakeTab(PLAYGROUND.linkTo(1)));

test('undo: edits and opened scenes are undone and redone, and no further', async () => {
  const page = await startAtOne();
  page.edit(2);
  page.open(3);
  assert.deepEqual(undoAll(page), [2, 1]);
  page.steps.undo();
  assert.equal(page.shown(), 1);
  for (const expected of [2, 3, 3]) {
    page.steps.redo();
    assert.equal(page.shown(), expected);
  }
  assert.equal(page.steps.canRedo, false);
});

test('undo: an edit drops the steps that could be redone', async () => {
  const page = await startAtOne();
  page.edit(2);
  page.edit(3);
  page.steps.undo();
  page.edit(4);
  assert.equal(page.steps.canRedo, false);
  assert.deepEqual(undoAll(page), [2, 1]);
});

test('undo: a drag is one step, and none if it ends where it began', async () => {
  const page = await startAtOne();
  for (const speeds of [
    [2, 3, 4],
    [5, 6, 4],
    [5, 4, 7],
  ]) {
    const gesture = {};
    for (const speed of speeds) page.edit(speed, gesture);
  }
  assert.deepEqual(undoAll(page), [4, 1]);
});

test('undo: a request that leaves the scene as it is makes no step', async () => {
  const page = await PLAYGROUND.start(new FakeTab());
  page.editor.set('drum.radius', page.editor.scene.drum.radius);
  assert.equal(page.steps.canUndo, false);
});

test('undo: the last 200 steps are kept', async () => {
  const page = await startAtOne();
  for (let speed = 2; speed <= 210; speed++) page.edit(speed);
  const speeds = undoAll(page);
  assert.equal(speeds.length, 200);
  assert.equal(speeds.at(-1), 10);
});

test('undo: the steps outlast a reload, but do not apply to another link', async () => {
  const { tab, page } = await startWithUnwrittenEdit(PLAYGROUND);
  page.steps.undo();
  tab.leave('reload');
  const reloaded = await PLAYGROUND.start(tab);
  reloaded.steps.redo();
  assert.equal(reloaded.shown(), 3);
  assert.deepEqual(undoAll(reloaded), [2, 1]);

  tab.leave('navigate');
  tab.addEntry(PLAYGROUND.linkTo(8));
  const { steps } = await PLAYGROUND.start(tab);
  assert.equal(steps.canUndo || steps.canRedo, false);
});

test('undo: of more steps than the tab can store, those nearest the present outlast a reload', async () => {
  const { editor, stage } = await startAtOne();
  stage.open(longScene());
  const step = (rpm) => ({
    ...editor.requested,
    scene: { ...editor.requested.scene, drum: { rpm } },
  });
  const wishes = Array.from({ length: 201 }, (_, rpm) => step(rpm));
  const stored = asSessionText({ wishes, at: 198 });

  for (const quota of [5_000_000, 600_000]) {
    assert.ok(stored.length > quota);
    const tab = new FakeTab('', { version: 1, wish: wishes[198] });
    // Making the 200 edits would take seconds, so the page finds them in its session.
    tab.storage.set('undo', stored);
    await PLAYGROUND.start(tab);
    tab.storage.clear();
    tab.quota = quota;
    tab.leave('reload');

    const page = await PLAYGROUND.start(tab);
    page.steps.redo();
    page.steps.redo();
    assert.equal(page.shown(), 200);
    for (const rpm of [199, 198, 197, 196]) {
      page.steps.undo();
      assert.equal(page.shown(), rpm);
    }
  }
});

/** Starts the playground on a run of 200 steps, whose drum went from 1 to 2 rpm at step 100. */
async function startInPast(tab) {
  const page = await PLAYGROUND.start(tab);
  const { element } = page.editor;
  element.simulation.record();
  element.simulation.step(100);
  page.edit(2);
  element.simulation.step(100);
  await tab.waitOneInterval();
  element.seek(50);
  return { ...page, element };
}

test('a seek changes the controls, but neither the address nor Undo', async () => {
  const tab = new FakeTab(PLAYGROUND.linkTo(1));
  const { editor, element, steps, shown } = await startInPast(tab);
  await tab.waitOneInterval();
  assert.deepEqual([shown(), PLAYGROUND.numberIn(tab.entry.hash)], [1, 2]);
  element.seek(200);
  assert.equal(editor.requested, editor.edited);
  steps.undo();
  assert.deepEqual([shown(), steps.canUndo], [1, false]);
});

test('a change of view in the past, and its undo, leave the tape whole', async () => {
  const tab = new FakeTab(PLAYGROUND.linkTo(1));
  const { editor, element, steps, shown } = await startInPast(tab);
  const state = () => [editor.scene.view.grid, shown(), element.simulation.tapeLength];
  editor.set('view.grid', true);
  await tab.waitOneInterval();
  assert.deepEqual(state(), [true, 1, 200]);
  const { view, drum } = engine.decodeScene(tab.entry.hash);
  assert.deepEqual([view.grid, drum.rpm], [true, 2]);
  steps.undo();
  assert.deepEqual(state(), [false, 1, 200]);
  steps.redo();
  element.seek(200);
  assert.deepEqual(state(), [true, 2, 200]);
});

test('a drag of a setting in the past is one step, whose undo brings the tape back', async () => {
  const tab = new FakeTab(PLAYGROUND.linkTo(1));
  const { element, steps, shown, edit } = await startInPast(tab);
  const gesture = {};
  for (const rpm of [5, 6, 2]) edit(rpm, gesture);
  assert.equal(element.simulation.tapeLength, 50);
  steps.undo();
  await tab.waitOneInterval();
  assert.deepEqual([shown(), element.simulation.tapeLength], [1, 200]);
  assert.equal(PLAYGROUND.numberIn(tab.entry.hash), 2);

  tab.leave('reload');
  assert.equal(tab.stored('undo').value.wishes.length, 2, 'a takeover is not stored');
});

test('an undo that takes over in the past loses nothing', async () => {
  const tab = new FakeTab(PLAYGROUND.linkTo(1));
  const { element, steps } = await startInPast(tab);
  element.seek(150);
  steps.undo();
  assert.equal(element.simulation.tapeLength, 150);
  steps.redo();
  assert.equal(element.simulation.tapeLength, 200);
});

test('a replay keeps its address, and Back returns to it after a takeover', async () => {
  const hash = `#${linkOf(playSmallScene().tape())}.350`;
  const tab = new FakeTab(hash);
  const first = await PLAYGROUND.start(tab);
  first.editor.set('view.grid', true);
  await tab.waitOneInterval();
  assert.deepEqual(tab.entries, [{ hash, state: null }]);

  tab.leave('reload');
  const { editor, edit, shown } = await PLAYGROUND.start(tab);
  assert.equal(shown(), 30);
  edit(7);
  assert.equal(PLAYGROUND.numberIn(tab.entry.hash), 7);
  await tab.go(-1);
  assert.deepEqual([tab.entry.hash, editor.element.simulation.tapeLength], [hash, 600]);
});
