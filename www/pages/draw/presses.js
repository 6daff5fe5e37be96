// Which presses turn the drum, and which only look as if they should.
import { byId } from '../../ui/dom.js';

/** The last two are also what a presenter's remote sends. */
const KEYS = [' ', 'Enter', 'PageDown'];
const DOUBLE_TAP = { ms: 500, px: 40 };

/** The second half of a double tap on a dialog's button must not reach what lay under it. */
function ignoreSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let last;
  const isInDialog = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest('dialog');
  /** @param {MouseEvent} event */
  function guard(event) {
    if (isInDialog(event)) return;
    if (!last || event.timeStamp - last.timeStamp > DOUBLE_TAP.ms) return;
    if (Math.hypot(event.x - last.x, event.y - last.y) > DOUBLE_TAP.px) return;
    if (!Object(event.target).closest?.('.stage')) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('pointerdown', guard, true);
  addEventListener('click', guard, true);
  addEventListener(
    'click',
    (event) => {
      if (isInDialog(event) && event.detail > 0) last = event;
    },
    true,
  );
}

/** @param {import('./show.js').Show} show */
export function connectPresses(show) {
  byId('turn').addEventListener('click', () => show.turn());
  ignoreSecondTaps();

  // A key works the control that was reached with Tab, and otherwise turns the drum: a button that
  // the organiser has just clicked must not take the next guest's press.
  let isTabbing = false;
  addEventListener('pointerdown', () => {
    isTabbing = false;
  });
  /** @param {KeyboardEvent} event */
  const isForDrum = ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (!KEYS.includes(key) || ctrlKey || metaKey || altKey) return false;
    if (!show.session.view || show.session.view.ended || document.querySelector('dialog[open]'))
      return false;
    if (!(target instanceof Element) || target.matches('#turn, #at-once')) return true;
    const usesKey = key === 'PageDown' ? '.rows' : 'button, summary, a, .rows';
    return !target.matches(isTabbing ? `input, ${usesKey}` : 'input');
  };
  addEventListener('keydown', (event) => {
    isTabbing ||= event.key === 'Tab';
    if (!isForDrum(event)) return;
    event.preventDefault();
    if (!event.repeat) show.turn();
  });
  addEventListener('keyup', (event) => isForDrum(event) && event.preventDefault());
}
