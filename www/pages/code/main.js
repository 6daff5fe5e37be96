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
import { trackFreezes } from './freeze.js';
import { connectStarters } from './starters.js';
import { t } from './strings.js';
import { connectTabs } from './tabs.js';

/** The sketch runs again after a pause of this length in typing. */
const TYPING_PAUSE_MS = 600;

drawIcons(document);
connectLanguage(t);
const notify = notifier(byId('notices'), () => t('dismiss'));
const showTab = connectTabs();
const editor = new Editor(notify, run);
const output = new Console(editor, () => showTab('code'));
const sandbox = new Sandbox(byId('frames'), (entries) => output.add(entries));

/**
 * The timer of the run that follows an edit.
 * @type {ReturnType<typeof setTimeout> | undefined}
 */
let scheduledRun;
/** A sketch that may have frozen this tab before the reload does not run until it is asked to. */
let skipsNextOpened = trackFreezes().wasFrozen;

/** @param {import('../../share/sketch/sandbox.js').RunOptions} [options] */
function run(options) {
  clearTimeout(scheduledRun);
  scheduledRun = undefined;
  output.clear();
  sandbox.run(editor.text, options);
}

function runIfScheduled() {
  if (scheduledRun) run();
}

function runOpenedSketch() {
  // The last sketch has nothing to do with this one, so it stops even if this one cannot run.
  sandbox.stop();
  showTab('result');
  if (skipsNextOpened) output.add([{ kind: 'warn', text: t('frozen') }]);
  else run();
  skipsNextOpened = false;
}

editor.onChange(({ isOpened }) => {
  clearTimeout(scheduledRun);
  if (isOpened) runOpenedSketch();
  else scheduledRun = setTimeout(run, TYPING_PAUSE_MS);
});
byId('run').addEventListener('click', () => run());
document.addEventListener('languagechange', () => run());

keepDrafts(editor, notify);
const openSketch = connectAddress(browserTab(), editor, notify);
connectStarters(openSketch);
connectExports(editor, sandbox, { run, runIfScheduled }, notify);
