// Messages over the picture. At most one "info" and one "problem" are shown at a time.
import { button } from './controls.js';
import { make, setText } from './dom.js';
import { setIconAndLabel } from './icons.js';
import { renderOnLanguageChange } from './language.js';

/**
 * Shows a message, and returns a function that dismisses it. `getText` is called again whenever the
 * language changes.
 * @typedef {(getText: () => string, kind: 'info' | 'problem') => () => void} Notify
 */

const INFO_DURATION_MS = 6000;

/**
 * Returns a function that shows messages in a container. An "info" disappears by itself. A
 * "problem" stays until it is dismissed or another replaces it.
 * @param {Element} container
 * @param {() => string} getDismissLabel
 * @returns {Notify}
 */
export function notifier(container, getDismissLabel) {
  /**
   * For each kind, the function that writes the text of its latest message.
   * @type {Map<string, () => void>}
   */
  const renderers = new Map();
  renderOnLanguageChange(() => {
    for (const render of renderers.values()) render();
  });

  return (getText, kind) => {
    const text = make('p', { role: kind === 'problem' ? 'alert' : 'status' });
    const dismiss = () => notice.remove();
    const closeButton = button({}, dismiss);
    const notice = make('div', { class: `notice ${kind}` }, text, closeButton);
    const render = () => {
      setText(text, getText());
      setIconAndLabel(closeButton, 'close', getDismissLabel());
    };
    renderers.set(kind, render);
    render();

    container.querySelector(`.${kind}`)?.remove();
    container.append(notice);
    if (kind === 'info') setTimeout(dismiss, INFO_DURATION_MS);
    return dismiss;
  };
}
