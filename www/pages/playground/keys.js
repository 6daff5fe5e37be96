// R resets and Space pauses from anywhere on the page, unless the key means something there.

const TAKES_LETTERS =
  'textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])';
const TAKES_SPACE = `${TAKES_LETTERS}, button, summary, input:not([type=range])`;

/** @param {import('../../element/index.ts').GaraponSim} element */
export function connectKeys(element) {
  /** @type {EventTarget | null} A button that has the focus only because it was clicked. */
  let clicked = null;
  document.addEventListener('click', ({ target, detail }) => {
    clicked = detail > 0 && target instanceof Element ? target.closest('button') : null;
  });
  document.addEventListener('focusout', () => {
    clicked = null;
  });

  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    // The element has had its turn, if it has the focus.
    if (event.defaultPrevented || event.isComposing || !(target instanceof HTMLElement)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('dialog[open]')) return;

    if (key === ' ' && (target === clicked || !target.matches(TAKES_SPACE))) {
      // Some browsers would still click it when the key comes up.
      if (target === clicked) target.blur();
      if (!event.repeat) element.toggleAttribute('paused');
    } else if ((key === 'r' || key === 'R') && !target.matches(TAKES_LETTERS)) {
      if (!event.repeat) element.reset();
    } else {
      return;
    }
    event.preventDefault();
  });
}
