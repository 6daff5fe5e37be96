// The code page: a sketch, its result, and the ways to take it elsewhere.
import { Sandbox } from '../../share/sketch/sandbox.js';
import { byId } from '../../ui/dom.js';
import { guardAgainstDoubleClicks } from '../../ui/double-click.js';
import { drawIcons } from '../../ui/icons.js';
import { connectLanguage } from '../../ui/language.js';
import { notifier } from '../../ui/notices.js';
import { browserTab } from '../../ui/session.js';
import { mountSiteNav } from '../../ui/site-nav.js';
import { connectAddress } from './address.js';
import { Console } from './console.js';
import { keepDrafts } from './drafts.js';
import { Editor } from './editor.js';
import { connectExports } from './exports.js';
import { trackFreezes } from './freeze.js';
import { Runner } from './runner.js';
import { connectStarters } from './starters.js';
import { t } from './strings.js';
import { connectTabs } from './tabs.js';

drawIcons(document);
guardAgainstDoubleClicks();
connectLanguage(t);
mountSiteNav('code');
const notify = notifier(byId('notices'), () => t('dismiss'));
const showTab = connectTabs();
const editor = new Editor(notify, () => runner.run());
const output = new Console(editor, () => showTab('code'));
const sandbox = new Sandbox(byId('frames'), (entries) => output.add(entries));
const runner = new Runner(editor, sandbox, output);

/**
 * Whether the tab froze before this page was loaded. That concerns only the first sketch.
 * @type {Promise<boolean> | undefined}
 */
let wasFrozen = trackFreezes();

function runOpenedSketch() {
  // The last sketch has nothing to do with this one, so it stops even if this one cannot run.
  runner.stop();
  showTab('result');
  if (wasFrozen) runner.runUnless(wasFrozen);
  else runner.run();
  wasFrozen = undefined;
}

/**
 * The browser's own Find would miss most of a long sketch, because only the lines in view are in
 * the page. So Ctrl+F opens the editor's, unless the reader is in a dialog or in the console.
 * @param {KeyboardEvent} event
 */
function openFindOnShortcut(event) {
  const hasModifier = /Mac|iP/.test(navigator.platform) ? event.metaKey : event.ctrlKey;
  const isShortcut = hasModifier && event.key === 'f' && !event.altKey && !event.defaultPrevented;
  if (!isShortcut || document.querySelector('dialog[open], #console:focus-within')) return;
  event.preventDefault();
  showTab('code');
  editor.openFind();
}

editor.onChange(({ isOpened }) => {
  if (isOpened) runOpenedSketch();
  else runner.runAfterPause();
});
byId('run').addEventListener('click', () => runner.run());
document.addEventListener('languagechange', () => runner.translate());
document.addEventListener('keydown', openFindOnShortcut);

keepDrafts(editor, notify);
const openSketch = connectAddress(browserTab(), editor, notify);
connectStarters(openSketch);
connectExports(editor, sandbox, runner, notify);
