// Pause, step, slow motion and reset.
import { byId, setPressed } from '../../ui/dom.js';
import { dress } from '../../ui/icons.js';
import { inEachLanguage } from '../../ui/language.js';
import { t } from './strings.js';

const SLOW_MOTION = 0.2;

/** @param {import('../../element/index.ts').GaraponSim} element */
export function connectTransport(element) {
  const [toggle, slow] = [byId('toggle'), byId('slow')];

  function showToggle() {
    const action = element.paused ? 'play' : 'pause';
    dress(toggle, action, t(action));
  }
  element.addEventListener('play', showToggle);
  element.addEventListener('pause', showToggle);
  inEachLanguage(showToggle);

  toggle.addEventListener('click', () => (element.paused ? element.play() : element.pause()));
  byId('step').addEventListener('click', () => element.step());
  byId('reset').addEventListener('click', () => element.reset());
  slow.addEventListener('click', () => {
    element.speed = element.speed === 1 ? SLOW_MOTION : 1;
    setPressed(slow, element.speed !== 1);
  });
}
