// The page's keyboard shortcuts. They work from anywhere on the page, unless the key means
// something to the control that has the focus.
import { byId } from '../../ui/dom.js';

const TAKES_LETTERS =
  'textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox], [type=color])';
const TAKES_SPACE = 'button, summary, input:not([type=range])';

/**
 * Returns the Undo or the Redo button, if the keys are its shortcut.
 * @param {KeyboardEvent} event
 */
function undoButtonFor({ key, code, ctrlKey, metaKey, shiftKey, altKey, target }) {
  // A box that is being typed in has the browser's own undo.
  const isTyping =
    target instanceof HTMLInputElement &&
    target.type === 'text' &&
    target.value !== target.defaultValue;
  if (isTyping || altKey) return null;
  // On a layout without Latin letters, the key's position on the keyboard decides.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z' && (ctrlKey || metaKey)) return byId(shiftKey ? 'redo' : 'undo');
  return letter === 'Y' && ctrlKey ? byId('redo') : null;
}

/** @param {import('../../element/index.ts').GaraponSim} element */
export function connectKeys(element) {
  /**
   * A control that has the focus only because it was clicked. Space pauses, and does not press it.
   * @type {Element | null}
   */
  let clicked = null;

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLElement} focused
   * @returns {boolean} whether the key was a shortcut
   */
  function runShortcut(event, focused) {
    const undoButton = undoButtonFor(event);
    if (undoButton) {
      undoButton.click();
      return true;
    }
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || focused.matches(TAKES_LETTERS)) return false;
    if (key === ' ' && (focused === clicked || !focused.matches(TAKES_SPACE))) {
      // Some browsers would still click the control when the key comes up.
      if (focused === clicked) focused.blur();
      if (!repeat) element.paused = !element.paused;
      return true;
    }
    if (key === 'r' || key === 'R') {
      if (!repeat) element.reset();
      return true;
    }
    return false;
  }

  document.addEventListener('pointerup', ({ target }) => {
    if (!(target instanceof Element)) return;
    clicked = target.closest('label')?.control ?? target.closest('button, summary, input');
  });

  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (key === 'Tab') clicked = null;
    // If <garapon-sim> has the focus, it has handled its own keys and prevented their default.
    if (event.defaultPrevented || event.isComposing || !(target instanceof HTMLElement)) return;
    if (document.querySelector('dialog[open]')) return;
    if (runShortcut(event, target)) event.preventDefault();
  });
}
