// The buttons for pause, step, slow motion and reset.
import { byId, setPressed } from '../../ui/dom.js';
import { setIconAndLabel } from '../../ui/icons.js';
import { renderOnLanguageChange } from '../../ui/language.js';
import { t } from './strings.js';

const SLOW_MOTION_SPEED = 0.2;

/** @param {import('../../element/index.ts').GaraponSim} element */
export function connectTransport(element) {
  const playButton = byId('toggle');
  const slowButton = byId('slow');

  function updatePlayButton() {
    const action = element.paused ? 'play' : 'pause';
    setIconAndLabel(playButton, action, t(action));
  }
  element.addEventListener('play', updatePlayButton);
  element.addEventListener('pause', updatePlayButton);
  renderOnLanguageChange(updatePlayButton);

  playButton.addEventListener('click', () => {
    if (element.paused) element.play();
    else element.pause();
  });
  byId('step').addEventListener('click', () => element.step());
  byId('reset').addEventListener('click', () => element.reset());
  slowButton.addEventListener('click', () => {
    element.speed = element.speed === 1 ? SLOW_MOTION_SPEED : 1;
    setPressed(slowButton, element.speed !== 1);
  });
}
