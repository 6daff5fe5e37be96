// Messages over the picture: at most one piece of news and one problem at a time.
import { button } from './controls.js';
import { make, say } from './dom.js';
import { dress } from './icons.js';
import { inEachLanguage } from './language.js';

/**
 * Shows a message, and returns what takes it away. It is worded again if the language changes.
 * @typedef {(words: () => string, tone: 'info' | 'problem') => () => void} Notify
 */

const INFO_MS = 6000;

/**
 * News fades by itself. A problem stays until it is dismissed or another takes its place.
 * @param {Element} container
 * @param {() => string} dismissLabel
 * @returns {Notify}
 */
export function notifier(container, dismissLabel) {
  /** @type {Record<string, () => void>} */
  const shown = {};
  inEachLanguage(() => {
    for (const write of Object.values(shown)) write();
  });
  return (words, tone) => {
    const text = make('p', { role: tone === 'problem' ? 'alert' : 'status' });
    const dismiss = () => notice.remove();
    const close = button({}, dismiss);
    const notice = make('div', { class: `notice ${tone}` }, text, close);
    shown[tone] = () => {
      say(text, words());
      dress(close, 'close', dismissLabel());
    };
    shown[tone]();
    container.querySelector(`.${tone}`)?.remove();
    container.append(notice);
    if (tone === 'info') setTimeout(dismiss, INFO_MS);
    return dismiss;
  };
}
