// The prize-draw page. `show.js` runs the turns, and `organiser.js` everything around them.
import init from '../../engine/draw/index.js';
import { connectFullscreen } from '../../ui/controls.js';
import { byId, setPressed } from '../../ui/dom.js';
import { drawIcons, dress } from '../../ui/icons.js';
import { connectLanguage, inEachLanguage } from '../../ui/language.js';
import { Editor } from './editor.js';
import { connectOrganiser } from './organiser.js';
import { notify } from './prompts.js';
import { Show } from './show.js';
import { Sound } from './sound.js';
import { store } from './storage.js';
import { t } from './strings.js';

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

/** @param {Show} show */
function connectPresses(show) {
  const turn = byId('turn');
  turn.addEventListener('click', () => show.turn());

  // Space works the control that was reached with Tab, and otherwise turns the drum: a button that
  // the organiser has just clicked must not take the next guest's press.
  let isTabbing = false;
  addEventListener('pointerdown', () => {
    isTabbing = false;
  });
  /** @param {KeyboardEvent} event */
  const isForDrum = ({ key, target }) => {
    if (key !== ' ' || !show.session.view || document.querySelector('dialog[open]')) return false;
    if (!(target instanceof Element) || target.matches('#turn, #at-once')) return true;
    return !target.matches(isTabbing ? 'input, button, summary' : 'input');
  };
  addEventListener('keydown', (event) => {
    isTabbing ||= event.key === 'Tab';
    const isHeldEnter = event.repeat && event.key === 'Enter' && event.target === turn;
    if (isForDrum(event) || isHeldEnter) event.preventDefault();
    if (isForDrum(event) && !event.repeat) show.turn();
  });
  addEventListener('keyup', (event) => isForDrum(event) && event.preventDefault());
}

async function main() {
  connectLanguage(t);
  const sound = new Sound();
  connectTools(sound);
  try {
    await init();
  } catch (error) {
    return notify(error);
  }

  const [show, editor] = [new Show(sound), new Editor()];
  connectOrganiser(show, editor);
  connectPresses(show);
  await show.run(async () => {
    try {
      await editor.restore();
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
  document.addEventListener('visibilitychange', () => document.hidden || show.catchUp());
  addEventListener('focus', () => show.catchUp());
}

main();
