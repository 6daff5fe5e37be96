// The code page: a sketch, its result, and the ways to take it elsewhere.
import { Sandbox } from '../../share/sketch/sandbox.js';
import { byId } from '../../ui/dom.js';
import { drawIcons } from '../../ui/icons.js';
import { connectLanguage } from '../../ui/language.js';
import { notifier } from '../../ui/notices.js';
import { browserTab } from '../../ui/session.js';
import { connectAddress } from './address.js';
import { Console } from './console.js';
import { keepDrafts } from './drafts.js';
import { Editor } from './editor.js';
import { connectExports } from './exports.js';
import { wasFrozen } from './freeze.js';
import { connectStarters } from './starters.js';
import { t } from './strings.js';
import { connectTabs } from './tabs.js';

/** The result follows a pause of this length in typing. */
const PAUSE_MS = 600;

drawIcons(document);
connectLanguage(t);
const notify = notifier(byId('notices'), () => t('dismiss'));
const showTab = connectTabs();
const editor = new Editor(notify, run);
const output = new Console(editor, () => showTab('code'));
const sandbox = new Sandbox(byId('frames'), (entries) => output.add(entries));

/** @type {ReturnType<typeof setTimeout> | undefined} */
let due;
let isWary = wasFrozen();

/** @param {{ isHeld?: boolean }} [options] */
function run(options) {
  clearTimeout(due);
  due = undefined;
  output.clear();
  sandbox.run(editor.text, options);
}

editor.onChange(({ isOpened }) => {
  clearTimeout(due);
  if (!isOpened) {
    due = setTimeout(run, PAUSE_MS);
    return;
  }
  // What ran has nothing to do with this text, even if this one cannot run.
  sandbox.stop();
  showTab('result');
  if (isWary) output.add([{ kind: 'warn', text: t('frozen') }]);
  else run();
  isWary = false;
});
byId('run').addEventListener('click', () => run());
document.addEventListener('languagechange', () => run());

keepDrafts(editor, notify);
connectStarters(connectAddress(browserTab(), editor, notify));
connectExports(editor, sandbox, { run, catchUp: () => due && run() }, notify);
