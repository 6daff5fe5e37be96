// The speaker button. The page is silent until the visitor presses it or chooses a sound.
import { byId, setPressed } from '../../ui/dom.js';
import { setIconAndLabel } from '../../ui/icons.js';
import { renderOnLanguageChange } from '../../ui/language.js';
import { t } from './strings.js';

/** @param {import('../../element/index.ts').GaraponSim} element */
export function connectSpeaker(element) {
  const button = byId('speaker');

  function updateButton() {
    setIconAndLabel(button, element.audible ? 'sound' : 'muted', t('speaker'));
    setPressed(button, element.audible);
  }

  /** @param {boolean} isOn */
  function setAudible(isOn) {
    element.audible = isOn;
    updateButton();
  }

  button.addEventListener('click', () => setAudible(!element.audible));
  // Pressing the sound that is already chosen asks to hear it too, and sends no `change` event.
  byId('pages').addEventListener('click', ({ target }) => {
    const isSound = target instanceof Element && target.matches('[name="view.sound"]');
    if (isSound) setAudible(target.getAttribute('value') !== 'none');
  });
  renderOnLanguageChange(updateButton);
}
