// The modal dialog that the sharing features use, and helpers for the markup inside it.
import { find, make } from '../ui/dom.js';
import { drawIcons } from '../ui/icons.js';
import { renderOnLanguageChange, translate } from '../ui/language.js';
import { t } from './strings.js';

/** @import { Phrase } from './strings.js' */

/**
 * Returns the markup of a span that will be filled with a translated string.
 * @param {Phrase} key
 */
export function translatedSpan(key) {
  return `<span data-text="${key}"></span>`;
}

/**
 * Returns the markup of a group of radio buttons.
 * @template {string} Value
 * @param {object} group
 * @param {string} group.name
 * @param {Phrase} group.label
 * @param {readonly Value[]} group.values the first one starts checked
 * @param {(value: Value) => string} group.markupFor returns the markup of one button's label
 * @param {string} [group.classes]
 */
export function radioGroup({ name, label, values, markupFor, classes = 'segments' }) {
  const buttons = values.map((value, index) => {
    const checked = index === 0 ? ' checked' : '';
    const input = `<input type="radio" name="${name}" value="${value}"${checked}>`;
    return `<label>${input}${markupFor(value)}</label>`;
  });
  return `<div class="${classes}" role="radiogroup" data-label="${label}">${buttons.join('')}</div>`;
}

/**
 * Returns the checked button of a radio group.
 * @param {Element} dialog
 * @param {string} name
 */
export function checkedRadio(dialog, name) {
  return find(dialog, 'input', `[name=${name}]:checked`);
}

/**
 * Adds a dialog to the page. It closes on its close button, on a press outside it, and when the
 * reader goes back or forward.
 * @param {string} id
 * @param {Phrase} title
 * @param {string} markup is parsed as HTML, so it must contain nothing that a user wrote
 */
export function mountDialog(id, title, markup) {
  const dialog = make('dialog', { id, class: 'share-dialog', 'aria-labelledby': `${id}-title` });
  dialog.innerHTML = `<div class="share-sheet">
    <div class="share-heading">
      <h2 id="${id}-title" data-text="${title}"></h2>
      <button type="button" class="round share-close" data-label="close" data-icon="close"></button>
    </div>${markup}</div>`;
  drawIcons(dialog);
  renderOnLanguageChange(() => translate(dialog, t));
  find(dialog, 'button', '.share-close').addEventListener('click', () => dialog.close());
  dialog.addEventListener('mousedown', ({ target }) => {
    // The sheet covers the whole dialog, so only a press on the backdrop has this target.
    if (target === dialog) dialog.close();
  });
  window.addEventListener('popstate', () => dialog.close());
  document.body.append(dialog);
  return dialog;
}
