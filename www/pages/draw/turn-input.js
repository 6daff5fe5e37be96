// Decides which clicks and keys turn the drum. Taps and drags on the drum itself are in stage.js.
import { byId } from '../../ui/dom.js';

/** @import { Controller } from './controller.js' */

/** Enter and Page Down are also what a presenter's remote sends. */
const TURN_KEYS = [' ', 'Enter', 'PageDown'];
/** Two taps that are at most this far apart in time and in space are a double tap. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 40;

/**
 * Whether an event's target is inside an element that matches a selector.
 * @param {Event} event
 * @param {string} selector
 */
function isInside({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/**
 * The first half of a double tap on a dialog's button closes the dialog. This keeps the second half
 * from reaching the stage that lay under it.
 */
function blockTapsThroughDialogs() {
  /** @type {MouseEvent | undefined} */
  let lastDialogClick;

  /** @param {MouseEvent} event */
  function blockSecondTap(event) {
    if (!lastDialogClick || isInside(event, 'dialog') || !isInside(event, '.stage')) return;
    const elapsed = event.timeStamp - lastDialogClick.timeStamp;
    const distance = Math.hypot(event.x - lastDialogClick.x, event.y - lastDialogClick.y);
    if (elapsed > DOUBLE_TAP_MS || distance > DOUBLE_TAP_PX) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function rememberDialogClick(event) {
    // A click that comes from the keyboard has a `detail` of 0.
    if (isInside(event, 'dialog') && event.detail > 0) lastDialogClick = event;
  }

  addEventListener('pointerdown', blockSecondTap, { capture: true });
  addEventListener('click', blockSecondTap, { capture: true });
  addEventListener('click', rememberDialogClick, { capture: true });
}

/**
 * Lets a key turn the drum wherever the focus is, except in an input or on a control that was
 * reached with Tab. A button that the organiser has just clicked must not take a guest's key.
 * @param {Controller} controller
 */
function connectTurnKeys(controller) {
  let isTabbing = false;

  /** @param {KeyboardEvent} event */
  function focusNeedsKey({ key, target }) {
    if (!(target instanceof Element) || target.matches('#turn, #at-once')) return false;
    if (target.matches('input')) return true;
    const controlsThatUseKey = key === 'PageDown' ? '.rows' : 'button, summary, a, .rows';
    return isTabbing && target.matches(controlsThatUseKey);
  }

  /** @param {KeyboardEvent} event */
  function turnsDrum(event) {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!TURN_KEYS.includes(event.key) || hasModifier) return false;
    const { view } = controller.session;
    if (!view || view.ended || document.querySelector('dialog[open]')) return false;
    return !focusNeedsKey(event);
  }

  addEventListener('pointerdown', () => {
    isTabbing = false;
  });
  addEventListener('keydown', (event) => {
    if (event.key === 'Tab') isTabbing = true;
    if (!turnsDrum(event)) return;
    event.preventDefault();
    if (!event.repeat) controller.turn();
  });
  // A browser clicks the focused button when Space is released.
  addEventListener('keyup', (event) => {
    if (turnsDrum(event)) event.preventDefault();
  });
}

/** @param {Controller} controller */
export function connectTurnInput(controller) {
  byId('turn').addEventListener('click', () => controller.turn());
  blockTapsThroughDialogs();
  connectTurnKeys(controller);
}
