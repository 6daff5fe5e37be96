// Helpers for controls, which are all native so that the keyboard works. controls.css styles them.
import { make } from './dom.js';

/**
 * @param {Record<string, string>} attributes
 * @param {() => unknown} onClick
 * @param {(Node | string)[]} children
 * @returns {HTMLButtonElement}
 */
export function button(attributes, onClick, ...children) {
  const node = make('button', { type: 'button', ...attributes }, ...children);
  node.addEventListener('click', onClick);
  return node;
}

/**
 * Moves a slider, fills its track up to the thumb, and sets the text that a screen reader speaks.
 * @param {HTMLInputElement} slider
 * @param {number} position between the slider's `min` and `max`
 * @param {string} valueText
 */
export function setSlider(slider, position, valueText) {
  slider.valueAsNumber = position;
  slider.setAttribute('aria-valuetext', valueText);
  const min = Number(slider.min);
  const max = Number(slider.max);
  slider.style.setProperty('--filled', String((position - min) / (max - min)));
}

/**
 * Makes a button switch an element into and out of full screen.
 * @param {HTMLElement} toggle
 * @param {Element} target
 * @param {(error: unknown) => void} onError
 */
export function connectFullscreen(toggle, target, onError) {
  // An iPhone allows full screen only for videos.
  toggle.hidden = !document.fullscreenEnabled;
  toggle.onclick = () => {
    if (document.fullscreenElement) document.exitFullscreen().catch(onError);
    else target.requestFullscreen().catch(onError);
  };
}
