// The page's keys work from anywhere on it, unless a key means something where the focus is.
import { byId } from '../../ui/dom.js';

const TAKES_LETTERS =
  'textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox], [type=color])';
const TAKES_SPACE = 'button, summary, input:not([type=range])';

/** @param {KeyboardEvent} event */
function undoButtonFor({ key, code, ctrlKey, metaKey, shiftKey, altKey, target }) {
  // A box that is being typed in has the browser's own undo.
  const isTyping =
    target instanceof HTMLInputElement &&
    target.type === 'text' &&
    target.value !== target.defaultValue;
  if (isTyping || altKey) return null;
  // On a layout without Latin letters, the key's place counts.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z' && (ctrlKey || metaKey)) return byId(shiftKey ? 'redo' : 'undo');
  return letter === 'Y' && ctrlKey ? byId('redo') : null;
}

/** @param {import('../../element/index.ts').GaraponSim} element */
export function connectKeys(element) {
  /** @type {Element | null | undefined} A control that has the focus only because it was clicked. */
  let clicked = null;
  document.addEventListener('pointerup', ({ target }) => {
    if (!(target instanceof Element)) return;
    clicked = target.closest('label')?.control ?? target.closest('button, summary, input');
  });

  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (key === 'Tab') clicked = null;
    // The element has had its turn, if it has the focus.
    if (event.defaultPrevented || event.isComposing || !(target instanceof HTMLElement)) return;
    if (document.querySelector('dialog[open]')) return;
    const undoButton = undoButtonFor(event);

    if (undoButton) {
      undoButton.click();
    } else if (event.ctrlKey || event.metaKey || event.altKey || target.matches(TAKES_LETTERS)) {
      return;
    } else if (key === ' ' && (target === clicked || !target.matches(TAKES_SPACE))) {
      // Some browsers would still click it when the key comes up.
      if (target === clicked) target.blur();
      if (!event.repeat) element.paused = !element.paused;
    } else if (key === 'r' || key === 'R') {
      if (!event.repeat) element.reset();
    } else {
      return;
    }
    event.preventDefault();
  });
}
