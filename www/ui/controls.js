// Native controls, so that the keyboard works. Their shapes are in controls.css.
import { make } from './dom.js';

/** @type {(attributes: Record<string, string>, pressed: () => unknown, ...children: (Node | string)[]) => HTMLButtonElement} */
export function button(attributes, pressed, ...children) {
  const node = make('button', { type: 'button', ...attributes }, ...children);
  node.addEventListener('click', pressed);
  return node;
}

/** @type {(input: HTMLInputElement, notch: number, valueInWords: string) => void} */
export function showNotch(input, notch, valueInWords) {
  input.valueAsNumber = notch;
  input.setAttribute('aria-valuetext', valueInWords);
  const least = Number(input.min);
  input.style.setProperty('--filled', String((notch - least) / (Number(input.max) - least)));
}

/** @type {(toggle: HTMLElement, target: Element, failed: (error: unknown) => void) => void} */
export function connectFullscreen(toggle, target, failed) {
  // An iPhone gives the whole screen to videos only.
  toggle.hidden = !document.fullscreenEnabled;
  toggle.onclick = () =>
    (document.fullscreenElement ? document.exitFullscreen() : target.requestFullscreen()).catch(
      failed,
    );
}
