// The prize-draw page. `event/` is the model of an event and its storage, `organiser.js` has the
// actions on it, such as starting and ending a draw, and `controller.js` runs and shows the turns.
import init from '../../engine/draw/index.js';
import { connectFullscreen } from '../../ui/controls.js';
import { byId, setPressed } from '../../ui/dom.js';
import { guardAgainstDoubleClicks } from '../../ui/double-click.js';
import { drawIcons, setIconAndLabel } from '../../ui/icons.js';
import { connectLanguage, renderOnLanguageChange } from '../../ui/language.js';
import { mountSiteNav } from '../../ui/site-nav.js';
import { connectBanner } from './banner.js';
import { Controller } from './controller.js';
import { Editor } from './editor.js';
import { Session } from './event/session.js';
import { enableOffline } from './offline.js';
import { connectOrganiserControls } from './organiser-controls.js';
import { showNotice } from './prompts.js';
import { Sound } from './sound.js';
import { checkWritable, updateStoredEvent } from './storage.js';
import { PageError, t } from './strings.js';
import { connectTurnInput } from './turn-input.js';

/**
 * Connects the links and buttons in the page's header.
 * @param {Sound} sound
 */
function connectHeader(sound) {
  // When the page is opened as a file, the site's other pages are not there to link to.
  if (location.protocol.startsWith('http')) mountSiteNav('draw');
  else byId('site-nav').hidden = true;
  drawIcons(document);

  function renderMuteButton() {
    setIconAndLabel(byId('mute'), sound.muted ? 'muted' : 'sound', t('mute'));
    setPressed(byId('mute'), sound.muted);
  }
  renderOnLanguageChange(renderMuteButton);
  byId('mute').addEventListener('click', () => {
    sound.muted = !sound.muted;
    renderMuteButton();
  });

  connectFullscreen(byId('fullscreen'), document.documentElement, showNotice);
}

/**
 * Keeps this tab up to date with the others.
 * @param {Controller} controller
 */
function connectTabs(controller) {
  const { session } = controller;
  const channel = new BroadcastChannel('garapon-draw');
  channel.onmessage = () => controller.refresh();
  session.addEventListener('stored', () => channel.postMessage(null));
  session.addEventListener('conflict', () => showNotice(new PageError('listChanged')));

  // Pages that were opened as files may not receive those messages.
  function refreshOnReturn() {
    if (!document.hidden) controller.refresh();
  }
  document.addEventListener('visibilitychange', refreshOnReturn);
  addEventListener('focus', refreshOnReturn);
}

async function main() {
  guardAgainstDoubleClicks();
  connectLanguage(t);
  const sound = new Sound();
  connectHeader(sound);
  const session = new Session(updateStoredEvent);
  connectBanner(session);
  enableOffline();
  try {
    await init();
  } catch (error) {
    showNotice(error);
    return;
  }

  const controller = new Controller(session, sound);
  const editor = new Editor(session);
  connectOrganiserControls(controller, editor);
  connectTurnInput(controller);
  connectTabs(controller);
  await controller.run(async () => {
    await session.refresh();
    await checkWritable();
  });
  document.addEventListener('languagechange', () => {
    editor.render();
    controller.render();
  });
}

main();
