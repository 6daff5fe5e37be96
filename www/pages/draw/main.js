// The prize-draw page. `show.js` runs the turns, and `organiser.js` everything around them.
import init from '../../engine/draw/index.js';
import { connectFullscreen } from '../../ui/controls.js';
import { byId, setPressed } from '../../ui/dom.js';
import { drawIcons, dress } from '../../ui/icons.js';
import { connectLanguage, inEachLanguage } from '../../ui/language.js';
import { Banner } from './banner.js';
import { Editor } from './editor.js';
import { connectOrganiser } from './organiser.js';
import { connectPresses } from './presses.js';
import { notify } from './prompts.js';
import { Show } from './show.js';
import { Sound } from './sound.js';
import { store } from './storage.js';
import { t } from './strings.js';
import { keepOffline } from './tablet.js';

/** @param {Sound} sound */
function connectTools(sound) {
  // Saved as a file, the page has no neighbours to link to.
  byId('links').hidden = !location.protocol.startsWith('http');
  drawIcons(document);

  function showMuted() {
    dress(byId('mute'), sound.muted ? 'muted' : 'sound', t('mute'));
    setPressed(byId('mute'), sound.muted);
  }
  inEachLanguage(showMuted);
  byId('mute').addEventListener('click', () => {
    sound.muted = !sound.muted;
    showMuted();
  });

  connectFullscreen(byId('fullscreen'), document.documentElement, notify);
}

async function main() {
  connectLanguage(t);
  const sound = new Sound();
  connectTools(sound);
  const banner = new Banner();
  keepOffline();
  try {
    await init();
  } catch (error) {
    return notify(error);
  }

  const [show, editor] = [new Show(sound), new Editor()];
  connectOrganiser(show, editor, banner);
  connectPresses(show);
  await show.run(async () => {
    try {
      await editor.catchUp();
      await banner.restore();
      await show.session.refresh();
      // Reading can succeed where writing will not, and the organiser should hear that now.
      await store('probe', Date.now());
    } finally {
      editor.render();
    }
  });
  document.addEventListener('languagechange', () => {
    editor.render();
    show.render();
  });
  // Pages opened from files may not hear each other's messages.
  const catchUp = () => document.hidden || [show.catchUp(), editor.catchUp().catch(notify)];
  document.addEventListener('visibilitychange', catchUp);
  addEventListener('focus', catchUp);
}

main();
